import { signal } from "@preact/signals";
import { ensureSignedIn } from "../account/session";
import { goToMatch, myInvites, myMatches } from "../activity/activity";
import type { CreateInviteRequest, Invite } from "../api/generated";
import { call } from "../api/http";
import { describeMode, findMode, gameName, timeControl } from "../app/league";
import { kindName } from "../rated/kind";

/** What the challenge dialog starts with. Without `kind`, it starts as the kind that was last chosen in the lobby. */
export type ChallengeDraft = Pick<CreateInviteRequest, "to" | "game" | "mode" | "posted"> & { kind?: "casual" };

/** Set while the challenge dialog is open. */
export const challengeRequest = signal<ChallengeDraft | null>(null);

export async function openChallenge(draft: ChallengeDraft): Promise<void> {
  if (await ensureSignedIn("Sign in to play")) challengeRequest.value = draft;
}

export function describeInvite(invite: Invite): string {
  const mode = findMode(invite.game, invite.mode);
  const terms = mode && !mode.live ? `${gameName(invite.game)} · ${timeControl(mode)}` : describeMode(invite);
  return `${terms} · ${kindName(invite)}`;
}

function settle(invite: Invite): void {
  myInvites.refresh();
  if (invite.status === "accepted" && invite.match_id) goToMatch(invite.match_id);
}

export async function acceptInvite({ id }: Invite): Promise<void> {
  if (await ensureSignedIn("Sign in to accept")) settle(await call("AcceptInvite", { id }));
}

/** For a list, where more may wait to be answered: only a live game leaves the page. */
export async function acceptInPlace(invite: Invite): Promise<void> {
  if (invite.live) return acceptInvite(invite);
  await call("AcceptInvite", { id: invite.id });
  myInvites.refresh();
  myMatches.refresh();
}

export const declineInvite = ({ id }: Invite) => call("DeclineInvite", { id }).then(settle);

export const withdrawInvite = ({ id }: Invite) => call("WithdrawInvite", { id }).then(settle);

export const offerRematch = (matchId: string) => call("OfferRematch", { id: matchId }).then(settle);
