"""Proof of Pong against the clock. Each function takes a contest and a time, and gives the change, or refuses.

The server does not tick. An event's `since_ms` is when the present flight begins, and its `deadline_ms` is when the
ball has arrived and the grace is over. A flight begins when the last contact was judged, but never before that ball
had arrived. So a late report takes no time from the opponent, and neither does an early one.
"""

from league_gameplay.games.pong.game import PONG, SILENT, flight_ms
from league_gameplay.games.pong.position import Position
from league_gameplay.games.pong.rules import ABSENCE, REFEREE
from league_gameplay.games.protocol import Outcome, illegal
from league_gameplay.refereed.contest import Change, Contest, end, noted, require_running
from league_gameplay.refereed.presence import Presence
from league_gameplay.refereed.progress import Event, Kind, Progress
from league_runtime.instant import Instant

NO_SERVE, ABANDONED, LEFT = "no-serve", "abandoned", "disconnect"


def is_paused(progress: Progress) -> bool:
    return progress.last.kind in ("start", "hold")


def absences(contest: Contest, presence: Presence, at: Instant) -> dict[int, int]:
    """For each side that play waits for, the play time at which the waiting ends."""
    progress = contest.progress
    waited_for = presence.away(at.play_ms) if is_paused(progress) else []
    return {side: presence.loses_ms(side) if progress.moves else progress.last.deadline_ms for side in waited_for}


def expire(contest: Contest, presence: Presence, at: Instant) -> Change:
    """It comes before every command: the deadline decides."""
    progress, last = contest.progress, contest.progress.last
    if contest.outcome:
        return ()
    if is_paused(progress) and progress.moves:
        ends_ms, winner = presence.verdict()
        if at.play_ms >= ends_ms:
            return (end(contest, Outcome((), ABANDONED) if winner is None else Outcome.win(winner, LEFT), at),)
    if at.play_ms < last.deadline_ms:
        return ()
    if is_paused(progress):
        return (_held(contest, presence, at) if progress.moves else end(contest, Outcome((), NO_SERVE), at),)
    silent = [side for side in (0, 1) if contest.position.due(side)]
    if any(map(presence.left_before_the_serve, silent)):
        return (_held(contest, presence, at),)
    change: Change = (contest,)
    for side in silent:
        change += _judged(change[-1], "forced-move", side, SILENT, presence, at)
    return change[1:]


def serve(contest: Contest, presence: Presence, at: Instant) -> Change:
    """Starts, or goes on, after a countdown once both are there. Leaving again does not stop the ball."""
    if not is_paused(contest.progress) or presence.away(at.play_ms):
        return ()
    position: Position = contest.position
    presence.serve_ms = None
    since_ms = at.play_ms + position.rally.numbers.pong_countdown_ms
    timing = {"since_ms": since_ms, "deadline_ms": _deadline_ms(position, since_ms)}
    return (noted(contest, "resume", contest.progress.last.turn, at, **timing),)


def interrupt(contest: Contest, presence: Presence, outages: int, at: Instant) -> Change:
    """The league was down, so the flight under way will be flown again."""
    if contest.outcome:
        return ()
    last = contest.progress.last
    deadline_ms = presence.loses_ms(0) if contest.progress.moves else max(last.deadline_ms, presence.loses_ms(0))
    return (noted(contest, "hold", last.turn, at, deadline_ms=deadline_ms, outages=outages),)


def earlier_report(contest: Contest, side: int, ply: int) -> str | None:
    """The move that this side's contact of that number became."""
    if not 0 <= ply < contest.position.contacts[side]:
        return None
    progress = contest.progress
    return [move for move, mover in zip(progress.moves, progress.movers, strict=True) if mover == side][ply]


def report(contest: Contest, side: int, ply: int, place: str, presence: Presence, at: Instant) -> Change:
    """`ply` counts this side's own contacts, because with two balls it cannot know which report will come first."""
    if place == SILENT:
        raise illegal(REFEREE, "Report where the middle of your paddle is, as a whole number such as -1200.")
    if earlier := earlier_report(contest, side, ply):
        if earlier == f"{side}:{place}":
            return ()
        why = "no report came in time" if earlier.endswith(SILENT) else "your first report stands"
        raise REFEREE.refuse(f"This contact has been judged: {why}.")
    require_running(contest)
    if is_paused(contest.progress):
        raise ABSENCE.refuse("Play is paused. It goes on once both players are sending their paddles.")
    if ply != contest.position.contacts[side]:
        raise REFEREE.refuse(f"Your next contact is ply {contest.position.contacts[side]}, not {ply}.")
    return _judged(contest, "move", side, place, presence, at)


def resign(contest: Contest, side: int, at: Instant) -> Change:
    require_running(contest)
    outcome = Outcome.win(1 - side, "resignation") if contest.progress.moves else Outcome((), "resignation")
    return (end(contest, outcome, at),)


def _judged(contest: Contest, kind: Kind, side: int, place: str, presence: Presence, at: Instant) -> Change:
    before, last = contest.position, contest.progress.last
    position, move = PONG.play(before, f"{side}:{place}")
    is_serve, since_ms = position.rally.number > before.rally.number, last.since_ms
    if is_serve or position.tick > before.tick:
        since_ms = max(at.play_ms, since_ms + flight_ms(before)) + (_break_ms(position) if is_serve else 0)
    if is_serve:
        presence.serve_ms = since_ms
    timing = since_ms, _deadline_ms(position, since_ms), last.outages, at.now_ms
    event = Event(last.number + 1, kind, side, move, 0, PONG.turn(position), *timing)
    contest = Contest(contest.terms, contest.progress.after(event), position)
    if outcome := PONG.outcome(position):
        return contest, end(contest, outcome, at)
    return (contest, _held(contest, presence, at)) if is_serve and presence.away(at.play_ms) else (contest,)


def _held(contest: Contest, presence: Presence, at: Instant) -> Contest:
    deadline_ms, _ = presence.verdict()
    return noted(contest, "hold", contest.progress.last.turn, at, deadline_ms=deadline_ms)


def _break_ms(position: Position) -> int:
    numbers = position.rally.numbers
    return numbers.pong_announcement_ms if position.rally.event else numbers.pong_break_ms


def _deadline_ms(position: Position, since_ms: int) -> int:
    return since_ms + flight_ms(position) + position.rally.numbers.pong_grace_ms
