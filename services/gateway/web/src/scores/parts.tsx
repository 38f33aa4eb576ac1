import "../ladders/ladders.css";
import "./scores.css";
import type { Attempt } from "../api/generated";
import { scoreTime } from "./format";
import { attemptPath } from "./games";

export function Place({ place }: { place: number }) {
  return <span class={place <= 3 ? "place podium" : "place"}>{place}</span>;
}

export function TimeLink({ game, id, ms }: { game: string; id: string; ms: number }) {
  const replay = game === "blockfill";
  return (
    <a class="time-link digits" href={attemptPath(game, id)} title={replay ? "Watch the replay" : undefined}>
      {replay && (
        <svg viewBox="0 0 10 10" role="img" aria-label="Replay of">
          <path d="M1 0l9 5-9 5z" />
        </svg>
      )}
      {scoreTime(ms, game)}
    </a>
  );
}

export function StatusBadge({ attempt: { status, place } }: { attempt: Attempt }) {
  if (status === "best") return <span class="badge positive">Place {place}</span>;
  if (status === "waiting") return <span class="badge accent">Waits for an admin</span>;
  return status === "struck" ? <span class="badge negative">Struck</span> : <span class="badge">Not the best</span>;
}
