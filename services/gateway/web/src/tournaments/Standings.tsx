import "../ladders/ladders.css";
import type { ComponentChildren } from "preact";
import type { StandingsColumn, StandingsRow, StandingsTable } from "../api/generated";
import { Paged } from "../ui/Paged";
import { Loaded } from "../ui/states";
import { type PlayProps, useStandings } from "./data";
import { EntryBadges } from "./Entries";
import { EntryLink } from "./EntryName";
import { figureText, meaningOf, whyBehind } from "./figures";
import { Sideways } from "./Sideways";

const PAGE_SIZE = 50;

export function Standings(play: PlayProps) {
  return (
    <Loaded answer={useStandings(play.tournament.id)}>
      {({ overall, final }) =>
        overall && (
          <div class="card stack">
            <Paged items={overall.rows} size={PAGE_SIZE} subject={play.focus} holds={(row, seed) => row.seed === seed}>
              {(rows, offset) => (
                <Table {...play} label="Standings" table={overall} rows={rows} offset={offset} podium={final} />
              )}
            </Paged>
            <Legend columns={overall.columns} />
          </div>
        )
      }
    </Loaded>
  );
}

interface TableProps extends PlayProps {
  label: string;
  table: StandingsTable;
  /** One page of the table's rows, and how many come before it. */
  rows?: StandingsRow[];
  offset?: number;
  podium?: boolean;
  /** A line is drawn under this many rows, unless it would part equals. */
  advancing?: number;
  /** Further cells, after the first figure, which a phone then still has in sight. */
  heads?: ComponentChildren;
  cells?(row: StandingsRow): ComponentChildren;
}

export function Table({ tournament, seeds, focus, label, table, rows = table.rows, offset = 0, ...more }: TableProps) {
  const { game } = tournament.plan;
  const someStay = table.rows.some(({ out }) => !out);
  const heads = table.columns.map((column) => (
    <th key={column.id} scope="col" class="number" title={meaningOf(column)}>
      {column.name}
    </th>
  ));
  return (
    <Sideways label={label}>
      <table class="table standings">
        <thead>
          <tr>
            <th scope="col">
              <span class="spoken">Place</span>
            </th>
            <th scope="col">{tournament.plan.entrants === "players" ? "Player" : "Team"}</th>
            {heads[0]}
            {more.heads}
            {heads.slice(1)}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const entry = seeds.entries.get(row.seed);
            const why = whyBehind(table, offset + index, game);
            const figures = table.columns.map((column, at) => (
              <td key={column.id} class={at === 0 ? "number leading" : "number"}>
                <span class={at > 0 && column.id === row.behind_on ? "deciding" : undefined}>
                  {figureText(column, row.figures[at]?.value, game)}
                </span>
              </td>
            ));
            return (
              <tr
                key={row.seed}
                class={offset + index === more.advancing && row.behind_on ? "below-cut" : undefined}
                aria-current={row.seed === focus || undefined}
              >
                <td>
                  <span class={more.podium && row.place <= 3 ? "place podium" : "place"}>{row.place}</span>
                </td>
                <td class="standings-name">
                  <div class="row">
                    <EntryLink entry={entry} />
                    {/* While others play tiebreakers, the winner plays no more either. */}
                    {entry && <EntryBadges entry={entry} out={row.out && someStay && row.place > 1} />}
                  </div>
                  {why && <p class="fine">{why}</p>}
                </td>
                {figures[0]}
                {more.cells?.(row)}
                {figures.slice(1)}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Sideways>
  );
}

export function Legend({ columns }: { columns: StandingsColumn[] }) {
  return (
    <div class="standings-legend fine">
      <p>{columns.length > 1 ? "Places go by the first of these that differs:" : "Places go by:"}</p>
      <ol>
        {columns.map((column) => (
          <li key={column.id}>
            <strong>{column.name}.</strong> {meaningOf(column)}
          </li>
        ))}
      </ol>
    </div>
  );
}
