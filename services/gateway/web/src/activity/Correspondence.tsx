import { myId } from "../account/session";
import { counted } from "../lib/format";
import { byUrgency, isTurnOf } from "../my-games/order";
import { Countdown } from "../ui/time";
import { myInvites, myMatches, shownMatchId } from "./activity";

/** All correspondence games and challenges in one line, however many there are. */
export function Correspondence() {
  const shown = shownMatchId.value;
  const matches = myMatches.data.value?.items.filter(
    (match) => !match.live && match.kind !== "practice" && match.id !== shown,
  );
  const due = byUrgency(matches?.filter((match) => isTurnOf(match, myId.value)) ?? [], myId.value);
  const challenges = myInvites.data.value?.items.filter((invite) => !invite.live) ?? [];
  const received = challenges.filter((invite) => invite.by !== myId.value).length;
  const sent = challenges.length - received;
  const toDo = [
    due.length > 0 && `Your move in ${counted(due.length, "game")}`,
    received > 0 && `${counted(received, "challenge")}${due.length > 0 ? "" : " for you"}`,
  ].filter(Boolean);
  const toAwait = [
    matches?.length && `Their move in ${counted(matches.length, "game")}`,
    sent > 0 && `${counted(sent, "challenge")} sent`,
  ].filter(Boolean);
  // Beside a board, only what needs doing is worth the space.
  const parts = toDo.length > 0 || shown ? toDo : toAwait;
  if (parts.length === 0) return null;
  const [next] = due;
  return (
    <div class={toDo.length > 0 ? "activity-item summary urgent" : "activity-item summary"}>
      <a href="/games">{parts.join(" · ")}</a>
      {next && (
        <a class="button small primary" href={`/match/${next.id}`} title="The game whose deadline is nearest">
          Next
          {next.clock?.deadline_ms && (
            <span class={received > 0 ? "wide-only" : undefined}>
              · <Countdown to={next.clock.deadline_ms} />
            </span>
          )}
        </a>
      )}
    </div>
  );
}
