import type { Room } from "../api/generated";
import { Icon } from "../ui/Icon";

const LABELS: Record<string, string> = {
  "check-in": "Check in",
  host: "Host",
  join: "Join",
  play: "Play",
  answer: "Confirm",
};

/** The steps of an open room, and where it stands among them. */
export function Progress({ room }: { room: Room }) {
  if (room.stage === "ended" || room.stage === "admins") return null;
  const skipped = [room.start_ms === null && "check-in", room.format === "series" && "join"];
  const stages = Object.keys(LABELS).filter((stage) => !skipped.includes(stage));
  const at = stages.indexOf(room.stage);
  return (
    <ol class="room-progress" aria-label="Steps">
      {stages.map((stage, index) => (
        <li key={stage} class={index < at ? "done" : undefined} aria-current={index === at ? "step" : undefined}>
          <span class="room-progress-mark">{index < at ? <Icon name="check" /> : index + 1}</span>
          {LABELS[stage]}
          {index < at && <span class="spoken">, done</span>}
        </li>
      ))}
    </ol>
  );
}
