import type { StandingsTable } from "../api/generated";
import { useChoice } from "../lib/useChoice";
import { Choice } from "../ui/forms";
import { Paged } from "../ui/Paged";
import { Missing } from "../ui/states";
import { Tree } from "./BracketView";
import { foremost } from "./bracket";
import { CrossTable } from "./CrossTable";
import { type PlayProps, usePairings, useStandings } from "./data";
import { groupName } from "./figures";
import { hasSeed } from "./pairing";
import { PairingGrid, Tiebreakers } from "./Rounds";
import { Legend, Table } from "./Standings";

const PAGE_SIZE = 8;
const GSL_ADVANCING = 2;

const holds = (table: StandingsTable, seed: number) => table.rows.some((row) => row.seed === seed);

/** The round-robin groups before a playoff. */
export function Groups(play: PlayProps) {
  const standings = useStandings(play.tournament.id);
  const pairings = usePairings(play.tournament.id);
  if (!standings.data || !pairings.data) return <Missing problem={standings.problem ?? pairings.problem} />;
  const { groups } = standings.data;
  const { items } = pairings.data;
  const advancing = play.tournament.plan.options?.group_advance ?? undefined;
  return (
    <>
      <Paged items={groups} size={PAGE_SIZE} subject={play.focus} holds={holds}>
        {(shown) =>
          shown.map((table) => (
            <div key={table.group} class="card stack">
              <h3>{groupName(table.group)}</h3>
              <CrossTable
                {...play}
                label={groupName(table.group)}
                table={table}
                pairings={items.filter(({ group }) => group === table.group)}
                advancing={advancing}
              />
            </div>
          ))
        }
      </Paged>
      <p class="fine">Those above the line go on to the playoff.</p>
      <Legend columns={groups[0]?.columns ?? []} />
    </>
  );
}

/** One stage at a time. Each group is a small bracket, with its table once its players are known. */
export function GslStages(play: PlayProps) {
  const { seeds, focus } = play;
  const standings = useStandings(play.tournament.id);
  const pairings = usePairings(play.tournament.id);
  const all = pairings.data?.items.filter(({ stage }) => stage !== "tiebreak") ?? [];
  const [phase, setPhase] = useChoice(foremost(all, focus)?.phase ?? 1, focus);
  if (!standings.data || !pairings.data) return <Missing problem={standings.problem ?? pairings.problem} />;
  const tables = standings.data.groups.filter((table) => table.phase === phase);
  const finalPhase = all.find(({ stage }) => stage === "final")?.phase;
  const ofPhase = all.filter((pairing) => pairing.phase === phase);
  const groups = ascending(ofPhase.map(({ group }) => group)).map((number) => ({
    number,
    matches: ofPhase.filter(({ group }) => group === number),
    table: tables.find(({ group }) => group === number),
  }));
  return (
    <>
      <div class="row play-controls">
        <Choice
          label="Stage"
          value={String(phase)}
          options={ascending(all.map((each) => each.phase)).map((n) => [`${n}`, n === finalPhase ? "Final" : `${n}`])}
          onChange={(value) => setPhase(Number(value))}
        />
      </div>
      {phase === finalPhase ? (
        <PairingGrid pairings={ofPhase} seeds={seeds} />
      ) : (
        <Paged
          key={phase}
          items={groups}
          size={PAGE_SIZE}
          subject={focus}
          holds={({ matches }, seed) => matches.some((match) => hasSeed(match, seed))}
        >
          {(shown) =>
            shown.map(({ number, matches, table }) => (
              <div key={number} class="card stack">
                <h3>Group {number}</h3>
                <div class="gsl-group">
                  <Tree name={`Matches of group ${number}`} pairings={matches} seeds={seeds} />
                  {table && <Table {...play} label={`Group ${number}`} table={table} advancing={GSL_ADVANCING} />}
                </div>
              </div>
            ))
          }
        </Paged>
      )}
      <Tiebreakers pairings={pairings.data.items} seeds={seeds} />
    </>
  );
}

const ascending = (numbers: number[]) => [...new Set(numbers)].sort((a, b) => a - b);
