"""What only a tournament's game knows: being declined, delayed, left, and decided while it runs."""

from collections.abc import Iterable

from league_gameplay.games.protocol import Outcome
from league_gameplay.refereed.contest import DECLINED, RULED, Change, Contest, end, noted, require_running, resign
from league_gameplay.rules import DECLINE
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal


def decline(contest: Contest, side: int, survival: bool, at: Instant) -> Change:
    if not survival:
        raise Refusal(409, "Only a game of a survival format can be declined.", rule=DECLINE)
    if contest.outcome == Outcome.win(1 - side, DECLINED):
        return ()
    require_running(contest)
    if contest.progress.moves:
        raise Refusal(409, "A game can be declined only until its first move. Play on, or resign.", rule=DECLINE)
    return (end(contest, Outcome.win(1 - side, DECLINED), at),)


def delay(contest: Contest, held: bool, extended_ms: int, at: Instant) -> Change:
    """Brings the deadline in line with the tournament's word, of which `extended_ms` is the sum so far."""
    change: list[Contest] = []
    progress, last = contest.progress, contest.progress.last
    if contest.outcome:
        return ()
    if held != progress.standing.paused:
        timing = {}
        if progress.under_limit:
            since_ms = max(at.play_ms, last.since_ms)
            timing = {"since_ms": since_ms, "deadline_ms": last.deadline_ms + (0 if held else since_ms - last.since_ms)}
        change.append(contest := noted(contest, "pause" if held else "unpause", last.turn, at, **timing))
    if (more_ms := extended_ms - progress.standing.extended_ms) > 0 and progress.under_limit:
        deadline_ms = contest.progress.last.deadline_ms + more_ms
        change.append(noted(contest, "extension", last.turn, at, deadline_ms=deadline_ms))
    return tuple(change)


def unseat(contest: Contest, sides: Iterable[int], at: Instant) -> Change:
    """At a table, those who have left the tournament forfeit."""
    change = [contest]
    for side in sides if contest.progress.standing.at_table else ():
        if not change[-1].outcome:
            change += resign(change[-1], side, at)
    return tuple(change[1:])


def decide(contest: Contest, places: tuple[int, ...], at: Instant) -> Change:
    """No places voids the game."""
    return () if contest.outcome else (end(contest, Outcome(places, RULED), at),)
