"""A team match from its start to its result."""

from collections.abc import Sequence
from dataclasses import replace

from league_gameplay.appointment import play_time_of
from league_gameplay.matches.record import Ruling
from league_gameplay.settings import Settings
from league_gameplay.teams.team import SIDES, Board, Status, TeamMatch
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal


def start(team: TeamMatch, at: Instant, settings: Settings) -> TeamMatch:
    if team.status != "locked" or not team.boards or at.now_ms < team.start_ms:
        return team
    first_move_by_ms = play_time_of(team.start_ms, team.awake, at) + settings.appointed_first_move_s * 1000
    return replace(team, status="playing", first_move_by_ms=first_move_by_ms)


def score(team: TeamMatch, boards: Sequence[Board], at: Instant) -> TeamMatch:
    """Follows the boards, also after the end, when an admin has ruled on one."""
    if tuple(boards) == team.boards:
        return team
    team = replace(team, boards=tuple(boards))
    if team.ruling or not all(board.ended for board in boards):
        return team
    ours, theirs = map(team.points, SIDES)
    winner = None if ours == theirs else int(theirs > ours)
    return end(team, "finished" if ours + theirs else "void", winner, "boards", at)


def void(team: TeamMatch, ruling: Ruling, at: Instant) -> TeamMatch:
    if team.status == "playing":
        raise Refusal(409, "The boards are still being played. Void the team match once it has ended.")
    if team.status == "cancelled":
        raise Refusal(409, "The team match was cancelled, so it has no result to void.")
    return team if team.ruling else replace(end(team, "void", None, "ruling", at), ruling=ruling)


def end(team: TeamMatch, status: Status, winner: int | None, reason: str, at: Instant) -> TeamMatch:
    """A result that differs from the one in force is its next revision."""
    changed = (status, winner) != (team.status, team.winner)
    return replace(
        team,
        status=status,
        winner=winner,
        reason=reason,
        cancel_offer=None,
        revision=team.revision + changed,
        finished_ms=team.finished_ms or at.now_ms,
    )
