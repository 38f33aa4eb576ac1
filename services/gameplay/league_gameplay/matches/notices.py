"""What a match's players are told in their inboxes. A live game is watched, so it tells only of rulings."""

from collections.abc import Iterator
from typing import Any

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_gameplay.matches.record import MatchRecord
from league_gameplay.refereed.progress import Event
from league_runtime.instant import Instant

ON_TIME = ("timeout", "no-first-move")


def of_event(record: MatchRecord, event: Event, at: Instant) -> Iterator[NoticeRaised]:
    if not record.by_correspondence:
        return
    due_ms = at.rule_time_of(event.deadline_ms)
    for side in range(len(record.sides)):
        if event.kind == "reminder" and side == event.turn:
            yield from _tell(record, side, "reminder", at.now_ms, due_ms=due_ms)
        elif event.kind in ("start", "move", "forced-move", "takeback"):
            if side == event.turn:
                yield from _tell(record, side, "turn", at.now_ms, due_ms=due_ms)
            else:
                yield from _tell(record, side, "started" if event.kind == "start" else "", at.now_ms)


def of_result(record: MatchRecord, now_ms: int) -> Iterator[NoticeRaised]:
    if record.revision > 1 or record.by_correspondence:
        kind = "ruling" if record.revision > 1 else "deadline" if record.reason in ON_TIME else "result"
        for side in range(len(record.sides)):
            yield from _tell(record, side, kind, now_ms, outcome=outcome_of(record, side))


def outcome_of(record: MatchRecord, side: int) -> str:
    if not record.places:
        return record.status
    return "lost" if record.places[side] > 1 else "drawn" if record.places.count(1) > 1 else "won"


def _tell(record: MatchRecord, side: int, kind: str, now_ms: int, **more: Any) -> Iterator[NoticeRaised]:
    other = next((player for player in record.players if record.side_of(player) != side), None)
    about: dict[str, Any] = {"subject_id": record.id, "game": record.game, "mode": record.mode, "player_id": other}
    for player in record.sides[side].player_ids:
        yield NoticeRaised(player_id=player, notice=Notice(kind=kind, at_ms=now_ms, **about, **more))
