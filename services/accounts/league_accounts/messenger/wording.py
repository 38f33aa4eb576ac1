"""The kinds from which a player chooses, and a notice in words."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from league_contracts.inbox_pb2 import Notice
from league_contracts.score_weeks import SCORE_GAMES


@dataclass(frozen=True)
class Kind:
    id: str
    name: str
    # The kinds of notice that it covers, each with those that continue it after a hyphen: `clan` has `clan-owner`.
    notices: tuple[str, ...]


OTHER = Kind("other", "Anything else", ())
KINDS = (
    Kind("invites", "Invites to live games", ("invite", "duel", "table")),
    Kind("challenges", "Challenges and answers", ("challenge", "declined", "lapsed", "fixture")),
    Kind("turns", "Your turn by correspondence", ("started", "turn")),
    Kind("reminders", "Reminders that time is short", ("reminder",)),
    Kind("deadlines", "Games that end on time", ("deadline",)),
    Kind("results", "Results by correspondence", ("result",)),
    Kind("rooms", "Steps and results in match rooms", ("room",)),
    Kind("rulings", "Admins' rulings", ("ruling", "fair")),
    Kind("team-matches", "Team matches", ("team",)),
    Kind("tournaments", "Tournaments and cups", ("tournament", "game")),
    Kind("payouts", "Prizes and payouts", ("payout",)),
    Kind("scores", "Admins' decisions on your times", ("score",)),
    Kind("clans", "News of your clan", ("clan",)),
    OTHER,
)
TEST = "test"

# By kind, or by kind and outcome. `@` stands for the other player, and `#` for the clan.
ABOUT_INVITES = {
    "invite": "@ invites you to a live game",
    "challenge": "@ challenges you",
    "declined": "@ declined your challenge",
    "lapsed": "Your challenge to @ has lapsed",
}
ABOUT_TABLES = {"table-invite": "@ invites you to a table", "table-full": "Your table is full, so start its game"}
ABOUT_FIXTURES = {
    "fixture-challenge": "@ sends a challenge, with times to choose from",
    "fixture-accepted": "@ accepted the challenge to a team match, so name your players",
    "fixture-declined": "@ declined your challenge",
    "fixture-unbooked": "The challenge from @ could not be booked, and awaits another answer",
    "fixture-lapsed": "A challenge has lapsed without an answer",
    "fixture-cancelled": "A challenge was cancelled, because it can no longer be played",
}
ABOUT_MATCHES = {
    "started": "Your game against @ has begun",
    "turn": "It is your move against @",
    "reminder": "Your time against @ is running out",
    "deadline": "Time ran out in your game against @",
    "deadline won": "You won on time against @",
    "deadline lost": "You lost on time against @",
    "deadline drawn": "Time ran out, and you drew with @",
    "deadline aborted": "Your game against @ was called off for want of a first move",
    "result": "Your game against @ has ended",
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
    "ruling": "An admin ruled on your game against @",
    "ruling won": "An admin ruled that you won against @",
    "ruling lost": "An admin ruled that you lost against @",
    "ruling drawn": "An admin ruled that you drew with @",
    "ruling void": "An admin voided your game against @",
}
ABOUT_TEAM_MATCHES = {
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
}
ABOUT_ROOMS = {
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
}
ABOUT_CONDUCT = {
    "fair-false-report": "An admin ruled a report of yours false",
    "fair-cleared": "A false report was taken off your record",
    "fair-ban": "You are barred from rated play for false reports",
    "fair-ban-ended": "Your ban from rated play has ended",
    "fair-linked": "An admin linked this account to @, and only that one plays rated",
    "fair-main": "An admin linked @ to this account, which is your main one",
    "fair-unlinked": "This account is no longer linked to @",
}
ABOUT_CLANS = {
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
}
ABOUT_LISTINGS = {
    "trust-listed": "@ lists you as an opponent, so list them back if you know them",
    "trust-mutual": "@ has listed you back as an opponent",
}
ABOUT_DUELS = {
    "duel-invite": "@ invites you to a 1v1",
    "duel-rematch": "@ wants a rematch",
    "duel-ready": "Your 1v1 against @ is waiting for you to press Ready",
}
ABOUT_PAUSES = {"duel-paused": "You are paused from casual 1v1 for not showing up"}
ABOUT_TIMES = {
    "score-cleared": "An admin has cleared your time, and it counts",
    "score-struck": "An admin has struck your time from the weekly board",
    "score-restored": "An admin has undone the strike of your time",
}
ABOUT_ENTRIES = {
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
}
ABOUT_DESKS = {"tournament-desk": "A match in a tournament waits for you as its director"}
ABOUT_WINNINGS = {
    "payout-address": "Add a Lightning address to your profile, so that you can be paid what you win",
    "payout-no-address": "Your sats are waiting for a Lightning address in your profile",
    "payout-waiting": "Your payout is held up, and your winnings say why",
    "payout-paid": "Your sats have been paid to your Lightning address",
}
ABOUT_PAYOUT_LISTS = {
    "payout-approve": "Payouts are ready for an admin's approval",
    "payout-stuck": "A payout is stuck, and needs an admin",
    "payout-doubled": "A payout may have been paid twice",
}
ABOUT_THE_LEAGUE_WALLET = {"payout-league-short": "The league's wallet holds less than it owes for mining"}
ABOUT_POTS = {"payout-short": "A tournament's wallet does not cover its prizes and their fees"}
PAGES = (
    ("/tournaments/{}", ABOUT_ENTRIES),
    ("/tournaments/{}/desk", ABOUT_DESKS),
    ("/attempt/{}", ABOUT_TIMES),
    ("/duel/{}", ABOUT_DUELS),
    ("/rules#duel.pause", ABOUT_PAUSES),
    ("/invite/{}", ABOUT_INVITES),
    ("/table/{}", ABOUT_TABLES),
    ("/challenge/{}", ABOUT_FIXTURES),
    ("/match/{}", ABOUT_MATCHES),
    ("/room/{}", ABOUT_ROOMS),
    ("/clan/{}", ABOUT_CLANS),
    ("/team-match/{}", ABOUT_TEAM_MATCHES),
    ("/trust", ABOUT_LISTINGS),
    ("/fair-play", ABOUT_CONDUCT),
    ("/winnings", ABOUT_WINNINGS),
    ("/admin/payouts/{}", ABOUT_PAYOUT_LISTS),
    ("/admin/payouts", ABOUT_THE_LEAGUE_WALLET),
    ("/tournaments/{}/prizes", ABOUT_POTS),
)


def kind_of(notice: Notice) -> Kind:
    family = notice.kind.partition("-")[0]
    return next((kind for kind in KINDS if family in kind.notices), OTHER)


def outdates_earlier(notice: Notice) -> bool:
    """Whether older news of its subject is no longer true. After a reminder, it is still the player's move."""
    return notice.kind != "reminder"


def subject_of(notice: Notice) -> str:
    """The id of the invite, match or clan. A notice of someone else's place in a clan has `CLAN:PLAYER`."""
    return notice.subject_id.partition(":")[0]


def text_of(
    notice: Notice, other_name: str, clan_name: str, league_name: str, public_url: str, subject_name: str = ""
) -> str:
    """A kind that has no sentence here still says that there is news, and leads to the inbox."""
    sentence, path = _sentence_and_path(notice)
    if notice.game:
        game = SCORE_GAMES.get(notice.game) or notice.game.capitalize()
        terms = ", ".join(part.replace("-", " ") for part in (game, notice.mode) if part)
        sentence += f" ({terms})"
    if notice.due_ms > notice.at_ms:
        lead = "It lasts" if notice.kind == "fair-ban" else "You have"
        sentence += f". {lead} {_roughly(notice.due_ms - notice.at_ms)}"
    sentence = sentence.translate({ord("@"): _unlinked(other_name), ord("#"): _unlinked(clan_name)})
    heading = f"{league_name}, {_unlinked(subject_name)}" if subject_name else league_name
    return f"{heading}: {sentence}.\n{public_url.rstrip('/')}{path}"


def text_of_test(league_name: str, public_url: str) -> str:
    return f"{league_name}: This is the test that you asked for. Notices arrive here.\n{public_url.rstrip('/')}/inbox"


def _unlinked(name: str) -> str:
    """A Nostr client makes a link of whatever looks like one, and it would seem to come from the league."""
    return re.sub(r"(?<=\w)[.:](?=/|[^\W\d]{2})", r"[\g<0>]", name)


def _sentence_and_path(notice: Notice) -> tuple[str, str]:
    for page, sentences in PAGES:
        if sentence := sentences.get(f"{notice.kind} {notice.outcome}") or sentences.get(notice.kind):
            return sentence, page.format(quote(subject_of(notice), safe=""))
    about = "of your clan" if kind_of(notice).id == "clans" else "for you"
    return f"There is news {about} in your inbox", "/inbox"


def _roughly(span_ms: int) -> str:
    for unit, size_ms, least in (("days", 86_400_000, 3), ("hours", 3_600_000, 2), ("minutes", 60_000, 2)):
        # A notice is dated a moment after its deadline was set, which must not turn 24 hours into 23.
        if (count := (span_ms + 1_000) // size_ms) >= least:
            return f"{count} {unit}"
    return f"{max(2, round(span_ms / 1_000))} seconds"
