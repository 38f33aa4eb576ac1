"""What follows from a change of a team match: its events, its notices and its next deadline."""

from collections.abc import Iterable, Iterator
from typing import Any

from google.protobuf.message import Message

from league_contracts.gameplay_pb2 import PlayersSeated
from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_gameplay.settings import Settings
from league_gameplay.teams.messages import result_event
from league_gameplay.teams.preparing import reminder_ms
from league_gameplay.teams.team import MODE, SIDES, TeamMatch
from league_runtime.instant import Instant
from league_runtime.step import Step, Timer

NEXT_STEP = "team-step"
# How often a board is tried again while one of its players is in another match.
WAITING_MS = 5_000


def step(before: TeamMatch | None, team: TeamMatch, at: Instant, settings: Settings) -> Step[TeamMatch]:
    events: list[Message] = []
    if before:
        if team.boards and not before.boards:
            events.append(PlayersSeated(holder_id=team.id, player_ids=team.players, at_ms=at.now_ms))
        if team.revision > before.revision:
            events.append(result_event(team, at.now_ms))
        events += (notice for side in SIDES for notice in _notices(before, team, side, at))
    return Step(team, events, [_next_step(team, at, settings)])


def _next_step(team: TeamMatch, at: Instant, settings: Settings) -> Timer:
    due_ms = None
    if team.status == "booked":
        due_ms = team.lock_ms if team.reminded else reminder_ms(team, settings)
    elif team.status == "locked":
        due_ms = team.start_ms if team.boards else team.lock_ms
    elif team.status == "playing" and any(board.status == "waiting" for board in team.boards):
        last_ms = at.rule_time_of(team.first_move_by_ms)
        due_ms = min(at.now_ms + WAITING_MS, last_ms) if at.now_ms < last_ms else at.now_ms + WAITING_MS
    return Timer(NEXT_STEP, team.id, due_ms)


def _notices(before: TeamMatch, team: TeamMatch, side: int, at: Instant) -> Iterator[NoticeRaised]:
    squad, named = team.squads[side], before.squads[side].player_ids

    def tell(players: Iterable[str], kind: str, **more: Any) -> Iterator[NoticeRaised]:
        notice = Notice(kind=kind, subject_id=team.id, game=team.game, mode=MODE, at_ms=at.now_ms, **more)
        return (NoticeRaised(player_id=player, notice=notice) for player in dict.fromkeys(players))

    yield from tell((player for player in named if player not in squad.player_ids), "team-dropped")
    if team.revision > before.revision:
        kind = "team-cancelled" if team.status == "cancelled" else "team-ruling" if before.ended else "team-result"
        yield from tell((*squad.player_ids, *squad.captain_ids), kind, outcome=_outcome(team, side))
    elif team.status == "playing" and before.status != "playing":
        yield from tell(squad.player_ids, "team-started", due_ms=at.rule_time_of(team.first_move_by_ms))
    elif team.boards and not before.boards:
        yield from tell(squad.player_ids, "team-locked", due_ms=team.start_ms)
    elif team.status == "booked":
        yield from tell((player for player in squad.player_ids if player not in named), "team-named")
        if team.reminded and not before.reminded and not team.is_complete(side):
            yield from tell(squad.captain_ids, "team-reminder", due_ms=team.lock_ms)
        if team.cancel_offer != before.cancel_offer and team.cancel_offer == 1 - side:
            yield from tell(squad.captain_ids, "team-cancel-offer", due_ms=team.lock_ms)
        if team.cancel_offer is None and before.cancel_offer is not None:
            yield from tell(squad.captain_ids, "team-kept")


def _outcome(team: TeamMatch, side: int) -> str:
    if team.status != "finished":
        return "void"
    return "drawn" if team.winner is None else "won" if team.winner == side else "lost"
