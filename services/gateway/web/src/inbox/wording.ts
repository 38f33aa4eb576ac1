import type { Notice } from "../api/generated";

type Told = Pick<Notice, "kind" | "outcome" | "subject_id">;

const ABOUT_INVITES = ["invite", "challenge", "declined", "lapsed"];

/** The clan that a notice is about, if it is about one. */
export const clanOf = ({ kind, subject_id }: Told) => (kind.startsWith("clan-") ? subject_id.split(":")[0] : undefined);

export function tournamentOf({ kind, subject_id }: Told): string | undefined {
  return kind.startsWith("tournament-") || kind === "payout-short" ? subject_id.split(":")[0] : undefined;
}

function pathOfPayout({ kind, subject_id }: Told): string {
  const id = subject_id.split(":")[0];
  if (kind === "payout-league-short") return "/admin/payouts";
  return subject_id.endsWith(":payouts") ? `/admin/payouts/${id}` : "/winnings";
}

const TOURNAMENT_TABS: Record<string, string> = { "tournament-desk": "/desk", "payout-short": "/prizes" };

export function pathOf(notice: Told): string {
  const tournamentId = tournamentOf(notice);
  if (tournamentId) return `/tournaments/${tournamentId}${TOURNAMENT_TABS[notice.kind] ?? ""}`;
  if (notice.kind.startsWith("payout-")) return pathOfPayout(notice);
  if (notice.kind.startsWith("fixture-")) return `/challenge/${notice.subject_id}`;
  if (notice.kind.startsWith("table-")) return `/table/${notice.subject_id}`;
  if (notice.kind.startsWith("team-")) return `/team-match/${notice.subject_id}`;
  if (notice.kind.startsWith("room-")) return `/room/${notice.subject_id}`;
  if (notice.kind.startsWith("score-")) return `/attempt/${notice.subject_id}`;
  if (notice.kind === "duel-paused") return "/rules#duel.pause";
  if (notice.kind.startsWith("duel-")) return `/duel/${notice.subject_id.split(":")[0]}`;
  const clanId = clanOf(notice);
  if (clanId) return `/clan/${clanId}`;
  if (notice.kind.startsWith("fair-")) return "/fair-play";
  if (notice.kind.startsWith("trust-")) return "/trust";
  return `/${ABOUT_INVITES.includes(notice.kind) ? "invite" : "match"}/${notice.subject_id}`;
}

/** By kind, or by kind and outcome. `@` stands for the other player, and `#` for the clan. */
const SENTENCES: Record<string, string> = {
  invite: "@ invites you to a live game",
  "table-invite": "@ invites you to a table",
  "table-full": "Your table is full, so start its game",
  "duel-invite": "@ invites you to a 1v1",
  "duel-rematch": "@ wants a rematch",
  "duel-ready": "Your 1v1 against @ is waiting for you to press Ready",
  "duel-paused": "You are paused from casual 1v1 for not showing up",
  challenge: "@ challenges you",
  declined: "@ declined your challenge",
  lapsed: "Your challenge to @ has lapsed",
  "fixture-challenge": "@ sends a challenge, with times to choose from",
  "fixture-accepted": "@ accepted the challenge to a team match, so name your players",
  "fixture-declined": "@ declined your challenge",
  "fixture-unbooked": "The challenge from @ could not be booked, and awaits another answer",
  "fixture-lapsed": "A challenge has lapsed without an answer",
  "fixture-cancelled": "A challenge was cancelled, because it can no longer be played",
  started: "Your game against @ has begun",
  turn: "It is your move against @",
  reminder: "Your time against @ is running out",
  "deadline won": "You won on time against @",
  "deadline lost": "You lost on time against @",
  "deadline drawn": "Time ran out, and you drew with @",
  "deadline aborted": "Your game against @ was called off for want of a first move",
  "result won": "You won against @",
  "result lost": "You lost against @",
  "result drawn": "You drew with @",
  "result aborted": "Your game against @ was called off",
  "game-waiting": "Your tournament game against @ waits until you have finished your other game",
  "game-begun": "Your tournament game against @ has begun",
  "game-restarted": "The first move was missed, so your tournament game against @ has restarted",
  "game-decided won": "The tournament has decided that you won against @",
  "game-decided lost": "The tournament has decided that you lost against @",
  "game-decided drawn": "The tournament has decided that you drew with @",
  "game-decided void": "The tournament has called off your game against @",
  "result void": "Neither you nor @ came, so your game is void",
  "ruling won": "An admin ruled that you won against @",
  "ruling lost": "An admin ruled that you lost against @",
  "ruling drawn": "An admin ruled that you drew with @",
  "ruling void": "An admin voided your game against @",
  "team-named": "You are named for a team match of your clan",
  "team-dropped": "You are no longer in the lineup of a team match",
  "team-reminder": "Your lineup for a team match is incomplete, and it locks soon",
  "team-cancel-offer": "The other clan offers to cancel your team match",
  "team-kept": "The offer to cancel is off, so your team match goes ahead",
  "team-cancelled": "Your team match was cancelled by agreement",
  "team-locked": "The lineups of your team match are locked, and you have a board",
  "team-started": "Your team match has begun, so go to your board",
  "team-result won": "Your clan won its team match",
  "team-result lost": "Your clan lost its team match",
  "team-result drawn": "Your clan drew its team match",
  "team-result void": "Your team match is void",
  "team-ruling won": "After an admin's ruling, your clan has won its team match",
  "team-ruling lost": "After an admin's ruling, your clan has lost its team match",
  "team-ruling drawn": "After an admin's ruling, your clan has drawn its team match",
  "team-ruling void": "After an admin's ruling, your team match is void",
  "room-booked": "Your match against @ is booked",
  "room-moved": "Your match against @ has a new time",
  "room-check-in": "Check-in is open for your match against @",
  "room-host": "You are the host: share the lobby with @",
  "room-join": "@ has shared the lobby: join it",
  "room-claim": "@ claims that your side did not show",
  "room-proposal": "@ has a proposal for your match",
  "room-report": "@ has sent in a score: agree or object",
  "room-dispute": "Your match against @ is with the admins",
  "room-reminder": "Answer @ soon, or the league will decide your match",
  "room-director": "Your match against @ is with the tournament's director",
  "room-result drawn": "Your match against @ was ended by vote",
  "room-result won": "You won against @",
  "room-result lost": "You lost against @",
  "room-result void": "Your match against @ is void",
  "room-result aborted": "Your match against @ was cancelled",
  "trust-listed": "@ lists you as an opponent, so list them back if you know them",
  "trust-mutual": "@ has listed you back as an opponent",
  "fair-false-report": "An admin ruled a report of yours false",
  "fair-cleared": "A false report was taken off your record",
  "fair-ban": "You are barred from rated play for false reports",
  "fair-ban-ended": "Your ban from rated play has ended",
  "fair-linked": "An admin linked this account to @, and only that one plays rated",
  "fair-main": "An admin linked @ to this account, which is your main one",
  "fair-unlinked": "This account is no longer linked to @",
  "tournament-added": "You have been entered in a tournament",
  "tournament-removed": "Your entry was removed from a tournament",
  "tournament-moved": "Your tournament has new times",
  "tournament-check-in": "Check in for your tournament, or you are dropped from it",
  "tournament-absent": "You did not check in, and were dropped from your tournament",
  "tournament-drawn": "The draw of your tournament has been made",
  "tournament-reserve": "The draw of your tournament has left you without a team, as a reserve",
  "tournament-called-off": "Your tournament was called off, because too few entered",
  "tournament-scheduled": "Your next tournament match has its time",
  "tournament-unagreed": "No time is agreed for your cup match against @",
  "tournament-proposal": "@ proposes times for your cup match",
  "tournament-reminder": "Your tournament match starts soon",
  "tournament-ready": "Your tournament match is ready to be played",
  "tournament-report-due": "The places of your lobby or heat have yet to be reported",
  "tournament-reported": "The places of your heat have been reported, and stand unless you report others",
  "tournament-withdrawn": "A director has withdrawn you from your tournament",
  "tournament-disqualified": "You have been disqualified from your tournament",
  "tournament-finished": "Your tournament has its final places",
  "tournament-finished won": "You have won your tournament",
  "tournament-cancelled": "Your tournament was cancelled",
  "tournament-desk": "A match in a tournament waits for you as its director",
  "score-cleared": "An admin has cleared your time, and it counts",
  "score-struck": "An admin has struck your time from the weekly board",
  "score-restored": "An admin has undone the strike of your time",
  "payout-address": "Add a Lightning address to your profile, so that you can be paid what you win",
  "payout-no-address": "Your sats are waiting for a Lightning address in your profile",
  "payout-waiting": "Your payout is held up, and your winnings say why",
  "payout-paid": "Your sats have been paid to your Lightning address",
  "payout-approve": "Payouts are ready for an admin's approval",
  "payout-stuck": "A payout is stuck, and needs an admin",
  "payout-doubled": "A payout may have been paid twice",
  "payout-league-short": "The league's wallet holds less than it owes for mining",
  "payout-short": "A tournament's wallet does not cover its prizes and their fees",
  "clan-invitation": "@ invites you to join #",
  "clan-invitation-accepted": "@ accepted your invitation to #",
  "clan-invitation-declined": "@ declined your invitation to #",
  "clan-request": "@ asks to join #",
  "clan-approved": "You are now a member of #",
  "clan-declined": "# declined your request to join",
  "clan-removed": "You were removed from #",
  "clan-owner": "You are now the owner of #",
  "clan-captain": "You are now a captain of #",
  "clan-demoted": "You are no longer a captain of #",
  "clan-replaced": "An admin has given # a new owner, and you are now a captain",
  "clan-disbanded": "# has been disbanded",
};

/** The sentence in pieces, of which `@` and `#` are each one. */
export function sentenceOf(notice: Told): string[] {
  const unknown = clanOf(notice) ? "There is news of #" : "There is news of your game against @";
  return (SENTENCES[`${notice.kind} ${notice.outcome}`] ?? SENTENCES[notice.kind] ?? unknown).split(/([@#])/);
}
