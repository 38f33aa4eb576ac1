"""What a match's players are told in their inboxes. A live game is watched, so it tells little."""

from collections.abc import Collection, Iterator
from typing import Any

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_gameplay.matches.record import MatchRecord
from league_gameplay.refereed.contest import RULED
from league_gameplay.refereed.progress import Event
from league_runtime.instant import Instant

ON_TIME = ("timeout", "no-first-move")


def of_event(record: MatchRecord, event: Event, at: Instant, out: Collection[int] = ()) -> Iterator[NoticeRaised]:
    """`out` are the sides whose turns a bot plays."""
    if not record.by_correspondence and not record.in_tournament:
        return
    # A turn at a table has many moves, and is told once.
    if record.at_table and event.move is not None and event.turn == event.side:
        return
    due_ms = at.rule_time_of(event.deadline_ms)
    for side in range(len(record.sides)):
        if event.kind == "restart":
            yield from _tell(record, side, "game-restarted", at.now_ms, due_ms=due_ms if side == event.turn else None)
        elif record.control.live:
            yield from _tell(record, side, "game-begun", at.now_ms) if event.kind == "start" else ()
        elif event.kind == "reminder" and side == event.turn:
            yield from _tell(record, side, "reminder", at.now_ms, due_ms=due_ms)
        elif event.kind in ("start", "move", "forced-move", "takeback"):
            if side == event.turn and side not in out:
                yield from _tell(record, side, "turn", at.now_ms, due_ms=due_ms)
            else:
                yield from _tell(record, side, "started" if event.kind == "start" else "", at.now_ms)


def of_result(record: MatchRecord, now_ms: int) -> Iterator[NoticeRaised]:
    missed = record.in_tournament and (record.forfeit or not record.places)
    ruled = "game-decided" if record.ruling and record.ruling.of_tournament else "ruling"
    for side in range(len(record.sides)):
        if record.reason == RULED or record.by_correspondence or missed:
            kind = ruled if record.reason == RULED else "deadline" if record.reason in ON_TIME else "result"
            yield from _tell(record, side, kind, now_ms, outcome=outcome_of(record, side))
        elif record.in_tournament:
            yield from _tell(record, side, "", now_ms)


def of_waiting(record: MatchRecord, player_id: str, due_ms: int, now_ms: int) -> Iterator[NoticeRaised]:
    """A tournament's game cannot start while this player is in another."""
    return _tell(record, record.side_of(player_id) or 0, "game-waiting", now_ms, due_ms=due_ms)


def outcome_of(record: MatchRecord, side: int) -> str:
    if not record.places:
        return record.status
    shared = any(record.places[other] == 1 for other in _opponents(record, side))
    return "lost" if record.places[side] > 1 else "drawn" if shared else "won"


def _opponents(record: MatchRecord, side: int) -> list[int]:
    team = record.sides[side].team
    return [index for index, other in enumerate(record.sides) if index != side and not (team and other.team == team)]


def _tell(record: MatchRecord, side: int, kind: str, now_ms: int, **more: Any) -> Iterator[NoticeRaised]:
    other = next((player for each in _opponents(record, side) for player in record.sides[each].player_ids), None)
    about: dict[str, Any] = {"subject_id": record.id, "game": record.game, "mode": record.mode, "player_id": other}
    for player in record.sides[side].player_ids:
        yield NoticeRaised(player_id=player, notice=Notice(kind=kind, at_ms=now_ms, **about, **more))
