import { isAdmin } from "../account/session";
import { call } from "../api/http";
import { useNow } from "../api/time";
import { saveFile } from "../lib/download";
import { localTime } from "../lib/format";
import { DeclineButton } from "../match/DeclineButton";
import { isCup, tournamentOf } from "../match/kinds";
import { CallDirector } from "../tournaments/CallDirector";
import { ActionButton } from "../ui/buttons";
import type { Controls, RoomDialog } from "./controls";
import { standingReport } from "./scores";
import { useNext } from "./useNext";

/** All that the viewer can do besides the next thing. */
export function MoreActions({ room, open }: Controls) {
  const { task } = useNext(room);
  const now = useNow(10_000);
  const can = (action: string) => room.actions.includes(action);
  const ended = room.stage === "ended";
  const reported = room.dispute ?? standingReport(room, room.my_side ?? 0);
  const isAnswering = task === "confirm" || (task !== null && room.claimed_by !== null);
  const disputable = can("dispute") && !room.dispute && !isAnswering && now < (room.dispute_until_ms ?? Infinity);
  const offers: [RoomDialog, string, boolean][] = [
    [
      "score",
      reported ? "Send a corrected score" : "Send the final score now",
      can("report") && task !== "report" && task !== "confirm",
    ],
    ["move", "Move the match", can("move")],
    ["cancel", "Cancel the match", can("cancel")],
    ["end", "Vote to end", can("end") && room.proposal?.kind !== "end"],
    ["dispute", ended ? "Dispute this result" : "Report a problem", disputable],
    ["ruling", "Rule as an admin", isAdmin.value && room.status !== "aborted"],
  ];
  const shown = offers.filter(([, , offered]) => offered);
  const ahead = room.start_ms !== null && room.stage === "scheduled";
  const playingIn = room.my_side !== null && !ended && !room.dispute && tournamentOf(room);
  if (shown.length === 0 && !ahead && !playingIn) return null;
  const saveCalendar = async () => saveFile("match.ics", await call("ExportRoomCalendar", { id: room.id }));
  return (
    <section class="row" aria-label="More actions">
      {ahead && (
        <ActionButton look="small" icon="download" action={saveCalendar}>
          Add to calendar
        </ActionButton>
      )}
      {shown.map(([dialog, label]) => (
        <button key={dialog} type="button" class="button small" onClick={() => open(dialog)}>
          {label}
        </button>
      ))}
      {can("decline") && <DeclineButton matchId={room.id} />}
      {playingIn && <CallDirector about={room.id} cup={isCup(room)} />}
      {ended && disputable && room.dispute_until_ms !== null && (
        <span class="fine">It can be disputed until {localTime(room.dispute_until_ms)}.</span>
      )}
    </section>
  );
}
