import "./season.css";
import type { Season } from "../api/generated";
import { counted, localDate } from "../lib/format";

const STATUSES: Record<string, [label: string, tone: string]> = {
  planned: ["Planned", "accent"],
  running: ["Running", "positive"],
  review: ["In review", "accent"],
  closed: ["Final", ""],
};

export function StatusBadge({ season }: { season: Season }) {
  const [label, tone] = STATUSES[season.status] ?? [season.status, ""];
  return <span class={`badge ${tone}`}>{label}</span>;
}

export function SeasonDates({ season }: { season: Season }) {
  return (
    <p class="fine">
      Season {season.number} · {counted(season.weeks, "week")} · {localDate(season.starts_ms)} to{" "}
      {localDate(season.ends_ms)}
    </p>
  );
}

/** Each links to its number under `path`. */
export function SeasonList({ seasons, path, current }: { seasons: Season[]; path: string; current?: number }) {
  return (
    <ul class="list season-list">
      {seasons.map((season) => (
        <li key={season.number}>
          <div class="grow">
            <a href={`${path}/${season.number}`} aria-current={season.number === current ? "page" : undefined}>
              <bdi>{season.name}</bdi>
            </a>
            <SeasonDates season={season} />
          </div>
          <StatusBadge season={season} />
        </li>
      ))}
    </ul>
  );
}
