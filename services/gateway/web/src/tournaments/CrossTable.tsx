import { useMemo, useState } from "preact/hooks";
import type { StandingsTable, TournamentPairing } from "../api/generated";
import { Missing } from "../ui/states";
import { type PlayProps, usePairings, useStandings } from "./data";
import { entryName } from "./EntryName";
import { PairingDialog } from "./PairingDialog";
import { fateOf, markOf } from "./pairing";
import { Legend, Table } from "./Standings";

export function RoundRobin(play: PlayProps) {
  const standings = useStandings(play.tournament.id);
  const pairings = usePairings(play.tournament.id);
  const table = standings.data?.overall;
  if (!table || !pairings.data) return <Missing problem={standings.problem ?? pairings.problem} />;
  return (
    <div class="card stack">
      <CrossTable {...play} label="Cross-table" table={table} pairings={pairings.data.items} />
      <Legend columns={table.columns} />
    </div>
  );
}

interface CrossTableProps extends PlayProps {
  label: string;
  table: StandingsTable;
  pairings: TournamentPairing[];
  advancing?: number;
}

/** Standings, with how each row fared against each other row. */
export function CrossTable({ pairings, ...rest }: CrossTableProps) {
  const { table, seeds } = rest;
  const [openedId, setOpenedId] = useState("");
  const opened = pairings.find(({ id }) => id === openedId);
  const meetings = useMemo(() => {
    const found = new Map<string, TournamentPairing[]>();
    for (const pairing of pairings) {
      const key = pairKey(pairing.sides.map(({ seed }) => seed ?? 0));
      found.set(key, [...(found.get(key) ?? []), pairing]);
    }
    return found;
  }, [pairings]);
  const name = (seed: number) => entryName(seeds.entries.get(seed));
  return (
    <>
      <Table
        {...rest}
        heads={table.rows.map(({ seed, place }) => (
          <th key={seed} scope="col" class="meeting" title={name(seed)} aria-label={`Against ${name(seed)}`}>
            {place}
          </th>
        ))}
        cells={(row) =>
          table.rows.map(({ seed }) => (
            <td key={seed} class={seed === row.seed ? "meeting self" : "meeting"}>
              {meetings.get(pairKey([row.seed, seed]))?.map((pairing) => (
                <Meeting key={pairing.id} pairing={pairing} seed={row.seed} onOpen={() => setOpenedId(pairing.id)} />
              ))}
            </td>
          ))
        }
      />
      {opened && <PairingDialog pairing={opened} seeds={seeds} onClose={() => setOpenedId("")} />}
    </>
  );
}

const pairKey = (seeds: number[]) => seeds.toSorted((a, b) => a - b).join(" ");

function Meeting({ pairing, seed, onOpen }: { pairing: TournamentPairing; seed: number; onOpen(): void }) {
  const own = pairing.sides.find((side) => side.seed === seed);
  const other = pairing.sides.find((side) => side.seed !== seed);
  if (!own || !other || pairing.status === "vacant") return <small title={pairing.name}>R{pairing.round}</small>;
  const fate = fateOf(pairing, own);
  const several = pairing.decided_by === "played" && (own.score ?? 0) + (other.score ?? 0) > 1;
  const mark = several ? `${markOf(pairing, own)}:${markOf(pairing, other)}` : markOf(pairing, own);
  return (
    <button type="button" class={fate} title={`${pairing.name}: ${fate}`} aria-haspopup="dialog" onClick={onOpen}>
      {fate === "open" ? "●" : mark}
    </button>
  );
}
