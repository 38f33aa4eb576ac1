// What the player has picked so far, what can be picked next, and the move that a pick makes.
import { useState } from "preact/hooks";
import { TERRITORIES, territory } from "./atlas";
import { areAllies, landOf, total, type Unit, type View } from "./view";
import type { Marks } from "./WorldMap";

export type Batch = "1" | "3" | "all";

interface Picks {
  /** They hold for one phase of one turn. */
  during: string;
  source?: string;
  target?: string;
  /** A card that waits for its territory. */
  card?: string;
}

function targetsFrom(view: View, source: string): string[] {
  const { owner, units } = landOf(view, source);
  if (owner !== view.turn || total(units) < 2) return [];
  return territory(source).neighbours.filter((id) =>
    view.phase === "attack" ? !areAllies(view, owner, landOf(view, id).owner) : landOf(view, id).owner === owner,
  );
}

export type Orders = ReturnType<typeof useOrders>;

export function useOrders(view: View, play: (move: string) => void) {
  const during = `${view.round} ${view.turn} ${view.phase === "occupy" ? "attack" : view.phase}`;
  const [kept, setPicks] = useState<Picks>({ during });
  const [wantedUnit, setUnit] = useState<Unit>("pleb");
  const [batch, setBatch] = useState<Batch>("1");
  const picks = kept.during === during ? kept : { during };
  const unit = view.recruitable[wantedUnit] > 0 ? wantedUnit : "pleb";
  const ids = TERRITORIES.map(({ id }) => id);

  const aimsOf = (card: string) =>
    (view.own?.card_moves ?? [])
      .map((move) => move.split(":"))
      .flatMap(([, each, id]) => (each === card && id ? [id] : []));
  const card = picks.card && aimsOf(picks.card).length > 0 ? picks.card : undefined;
  const targets = picks.source ? targetsFrom(view, picks.source) : [];
  const source = targets.length > 0 ? picks.source : undefined;
  const target = targets.find((id) => id === picks.target);

  function marks(): Marks {
    if (view.conquest) return { glowing: [], pulsing: [], chosen: view.conquest };
    if (card) return { glowing: [], pulsing: aimsOf(card), chosen: [] };
    if (view.phase === "recruit") {
      const own = ids.filter((id) => landOf(view, id).owner === view.turn);
      return { glowing: view.recruitable[unit] > 0 ? own : [], pulsing: [], chosen: [] };
    }
    return {
      glowing: ids.filter((id) => targetsFrom(view, id).length > 0),
      pulsing: targets.filter((id) => id !== target),
      chosen: [source, target].filter((id) => id !== undefined),
    };
  }

  function pick(id: string): void {
    const { glowing, pulsing } = marks();
    if (card) {
      if (pulsing.includes(id)) play(`card:${card}:${id}`);
      setPicks({ during });
    } else if (view.phase === "recruit") {
      const most = view.recruitable[unit];
      if (glowing.includes(id)) play(`${unit}:${id}:${batch === "all" ? most : Math.min(most, Number(batch))}`);
    } else if (targets.includes(id)) setPicks({ during, source, target: id });
    else setPicks({ during, source: id === source ? undefined : id });
  }

  return {
    ...{ unit, setUnit, batch, setBatch, card, source, target, marks, pick, play },
    cancel: () => setPicks({ during }),
    /** The attack goes on from the territory that was won. */
    occupy(troops: string) {
      play(`occupy:${troops}`);
      setPicks({ during, source: view.conquest?.[1] });
    },
    playCard: (id: string) => (aimsOf(id).length > 0 ? setPicks({ during, card: id }) : play(`card:${id}`)),
  };
}
