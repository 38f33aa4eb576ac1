import type { DuelInvite, MyDuels, ReadyCheck } from "../api/generated";

export const isRunning = ({ status }: Pick<ReadyCheck, "status">) => status === "open" || status === "starting";

export const isFrom = (invite: DuelInvite, playerId: string | null) => invite.by?.player_id === playerId;

/** What has happened between two looks. What was there when the page loaded is no news. */
export function newsBetween(before: MyDuels, after: MyDuels, me: string | null) {
  const missingFrom = (list: DuelInvite[]) => (invite: DuelInvite) => !list.some((each) => each.id === invite.id);
  const roomId = after.ready_check?.room_id;
  return {
    roomId: roomId && roomId !== before.ready_check?.room_id ? roomId : null,
    ended: after.ended_ms !== before.ended_ms ? after.ended : null,
    invited: after.invites.filter(missingFrom(before.invites)).some((invite) => !isFrom(invite, me)),
    /** The player's own invites that are no longer pending. */
    answered: before.invites.filter(missingFrom(after.invites)).filter((invite) => isFrom(invite, me)),
  };
}
