import type { Match } from "../api/generated";
import { useKeys } from "../lib/useKeys";
import { IconButton } from "../ui/buttons";
import { Emblem, factionName } from "./factions";
import { type History, LOGGED_MOVES } from "./useHistory";
import type { Roll, View } from "./view";
import { describeMove } from "./wording";

/** A forfeit can come in anyone's turn, and names its own seat. */
export const moverOf = (match: Match, index: number) =>
  Number(/^forfeit:(\d)/.exec(match.moves[index] ?? "")?.[1] ?? match.move_sides[index]);

export function Log({ match, view, history }: { match: Match; view: View; history: History }) {
  const { ply, goTo, views } = history;
  const nameOf = (seat: number) => factionName(view.seats[seat]?.faction);
  const plies = Array.from({ length: Math.min(LOGGED_MOVES, ply) }, (_, ago) => ply - ago);
  useKeys({ ArrowLeft: () => goTo(ply - 1), ArrowRight: () => goTo(ply + 1) });
  return (
    <section class="hyper-log stack" aria-label="Log">
      <div class="row">
        <IconButton icon="back" label="Previous move" disabled={ply === 0} onClick={() => goTo(ply - 1)} />
        <input
          type="range"
          class="grow"
          aria-label="Move"
          max={match.moves.length}
          value={ply}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <IconButton icon="forward" label="Next move" disabled={history.atEnd} onClick={() => goTo(ply + 1)} />
        <button type="button" class="button small" onClick={() => history.run(!history.running)}>
          {history.running ? "Pause" : "Replay"}
        </button>
      </div>
      <ol>
        {plies
          .filter((each) => match.moves[each - 1] !== "next")
          .map((each) => (
            <li key={each}>
              <button type="button" onClick={() => goTo(each)}>
                <Emblem faction={view.seats[moverOf(match, each - 1)]?.faction} />
                <span>
                  <strong>{nameOf(moverOf(match, each - 1))}</strong>{" "}
                  {describeMove(match.moves[each - 1] ?? "", views.get(each)?.report, nameOf)}
                </span>
              </button>
            </li>
          ))}
        {ply === 0 && <li class="quiet">The land is dealt.</li>}
      </ol>
    </section>
  );
}

const PIPS = ["", "5", "19", "159", "1379", "13579", "134679"];

function Die({ value, side }: { value: number; side: string }) {
  return (
    <svg class={`hyper-die ${side}`} viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" rx="5" />
      {[...(PIPS[value] ?? "")].map(Number).map((pip) => (
        <circle key={pip} cx={6 + 6 * ((pip - 1) % 3)} cy={6 + 6 * Math.floor((pip - 1) / 3)} r="2.2" />
      ))}
    </svg>
  );
}

export function Dice({ roll: { attack, defence, bonuses } }: { roll: Roll }) {
  const thrown = (dice: number[], bonus: number, side: string) => (
    <span>
      {bonus > 0 && <strong>+{bonus}</strong>}
      {dice.map((value, rank) => (
        <Die key={rank} value={value} side={side} />
      ))}
    </span>
  );
  return (
    <div class="hyper-dice" role="img" aria-label={`Dice: ${attack.join(", ")} against ${defence.join(", ")}`}>
      {thrown(attack, bonuses[0], "attack")} vs {thrown(defence, bonuses[1], "defence")}
    </div>
  );
}
