import { useState } from "preact/hooks";
import type { TournamentPairing } from "../../api/generated";
import { Choice, Field } from "../../ui/forms";
import { Paged } from "../../ui/Paged";
import { isNamed } from "../entries/named";
import { Section } from "../Section";
import type { Desking } from "./desking";
import { GameRow } from "./GameRow";
import { inReadingOrder, isOpen, type Slot, slotKey } from "./results";

const PAGE_SIZE = 32;

export function Games({ pairings, ...desking }: Desking & { pairings: TournamentPairing[] }) {
  const { tournament, seeds } = desking;
  const [tab, setTab] = useState(tournament.status === "finished" ? "played" : "open");
  const [typed, setTyped] = useState("");
  // A game that was open keeps its row, or the next one would slide under a pointer that is about to click.
  const [seen, setSeen] = useState(() => new Set<string>());
  const slots = pairings
    .filter(({ stage }) => stage !== "board")
    .flatMap((pairing) => pairing.games.filter(({ carried }) => !carried).map((game): Slot => ({ pairing, game })));
  const open = slots.filter(isOpen).sort(inReadingOrder);
  const played = slots.filter(({ game }) => game.status === "finished").reverse();
  if (tab === "open") for (const slot of open) seen.add(slotKey(slot));
  const byKey = new Map(slots.map((slot) => [slotKey(slot), slot]));
  const listed = tab === "open" ? [...seen].flatMap((key) => byKey.get(key) ?? []) : played;
  const found = listed.filter(({ game }) => game.seeds.some((seed) => isNamed(seeds.entries.get(seed), typed)));
  const tidy = () => setSeen(new Set());
  if (slots.length === 0) return null;
  return (
    <Section title="Games">
      <div class="fields">
        <Choice
          label="Show"
          value={tab}
          options={[
            ["open", `Open (${open.length})`],
            ["played", `Played (${played.length})`],
          ]}
          onChange={(next) => {
            setTab(next);
            tidy();
          }}
        />
        <Field label="Find a game" type="search" placeholder="A name" value={typed} onInput={setTyped} />
      </div>
      {found.length === 0 && <p class="quiet">{typed ? "No game matches." : `No game is ${tab}.`}</p>}
      <Paged items={found} size={PAGE_SIZE} subject={`${tab} ${typed}`}>
        {(shown) => (
          <ul class="list">
            {shown.map((slot) => (
              <GameRow key={slotKey(slot)} slot={slot} {...desking} />
            ))}
          </ul>
        )}
      </Paged>
      {tab === "open" && listed.length > open.length && (
        <div class="row">
          <button type="button" class="button small" onClick={tidy}>
            Hide the {listed.length - open.length} decided
          </button>
        </div>
      )}
    </Section>
  );
}
