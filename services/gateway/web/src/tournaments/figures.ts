// How a table of standings reads.
import type { StandingsColumn, StandingsRow, StandingsTable } from "../api/generated";
import { scoreTime } from "../scores/format";
import { halves } from "./pairing";

const YES_OR_NO = ["in", "third"];

export function figureText(column: StandingsColumn, value: number | null | undefined, game: string): string {
  if (value == null) return "–";
  if (YES_OR_NO.includes(column.id)) return value ? "Yes" : "No";
  return column.id === "time-ms" ? scoreTime(value, game) : halves(value);
}

/** What a yes and a no mean, where the league explains a 1 and a 0. */
export const meaningOf = ({ id, meaning }: StandingsColumn) =>
  YES_OR_NO.includes(id) ? meaning.replace(/^1 for/, "Yes for") : meaning;

/** Why the row at `index` is behind the one above. Empty where the leading figure already shows it. */
export function whyBehind({ columns, rows }: StandingsTable, index: number, game: string): string {
  const [above, row] = [rows[index - 1], rows[index]];
  const at = columns.findIndex(({ id }) => id === row?.behind_on);
  const column = columns[at];
  const leading = columns.findIndex(({ id }) => !YES_OR_NO.includes(id));
  if (!above || !row || !column || at <= leading) return "";
  const [own, theirs] = [row, above].map((each: StandingsRow) => figureText(column, each.figures[at]?.value, game));
  return `Behind on “${column.name}”: ${own} against ${theirs}`;
}

/** Group A to Group Z, then Group AA, as the league names their pairings. */
export function groupName(group: number): string {
  let letters = "";
  for (let rest = group; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return `Group ${letters}`;
}

export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}
