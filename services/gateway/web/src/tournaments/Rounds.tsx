import type { TournamentPairing } from "../api/generated";
import { useChoice } from "../lib/useChoice";
import { Choice, Select } from "../ui/forms";
import { Paged } from "../ui/Paged";
import { Empty, Loaded, Missing } from "../ui/states";
import { shortName } from "./bracket";
import { type PlayProps, type Seeds, usePairings, useStandings } from "./data";
import { PairingCard } from "./PairingCard";
import { hasSeed } from "./pairing";

const MOST_BUTTONS = 9;
const PAGE_SIZE = 48;

/** One round at a time, which is all that is fetched: a Swiss can have thousands of pairings in each. */
export function Rounds({ tournament, seeds, focus }: PlayProps) {
  const { data: standings, problem } = useStandings(tournament.id);
  const latest = Math.max(1, standings?.round ?? 1);
  const [round, setRound] = useChoice(latest, null);
  if (!standings) return <Missing problem={problem} />;
  const known = tournament.plan.format === "round-robin" ? (standings.rounds ?? latest) : latest;
  const options = Array.from({ length: known }, (_, index) => [`${index + 1}`, `${index + 1}`] as const);
  const Picker = known > MOST_BUTTONS ? Select : Choice;
  return (
    <>
      {known > 1 && (
        <div class="row play-controls">
          <Picker
            label="Round"
            value={String(round)}
            options={options}
            onChange={(to: string) => setRound(Number(to))}
          />
        </div>
      )}
      <Round key={round} round={Math.min(round, known)} {...{ tournament, seeds, focus }} />
    </>
  );
}

function Round({ tournament, seeds, focus, round }: PlayProps & { round: number }) {
  return (
    <Loaded answer={usePairings(tournament.id, round)}>
      {({ items }) =>
        items.length === 0 ? (
          <Empty icon="swords" title="This round has not been paired" />
        ) : (
          <Paged items={items.toSorted((a, b) => a.row - b.row)} size={PAGE_SIZE} subject={focus} holds={hasSeed}>
            {(shown) => <PairingGrid pairings={shown} seeds={seeds} short />}
          </Paged>
        )
      }
    </Loaded>
  );
}

export function PairingGrid(props: { pairings: TournamentPairing[]; seeds: Seeds; short?: boolean }) {
  return (
    <ol class="pairing-grid">
      {props.pairings.map((pairing) => (
        <li key={pairing.id}>
          <PairingCard pairing={pairing} seeds={props.seeds} title={props.short ? shortName(pairing) : undefined} />
        </li>
      ))}
    </ol>
  );
}

export function Tiebreakers({ pairings, seeds }: { pairings: TournamentPairing[]; seeds: Seeds }) {
  const games = pairings.filter(({ stage }) => stage === "tiebreak");
  if (games.length === 0) return null;
  return (
    <div class="stack">
      <h3>Tiebreakers</h3>
      <PairingGrid pairings={games} seeds={seeds} />
    </div>
  );
}
