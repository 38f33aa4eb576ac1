"""Turns what other services say into facts for the record, field by field. Whatever is not named here stays out."""

from collections.abc import Iterable, Mapping

import orjson
from msgspec import convert

from league_contracts import common_pb2
from league_contracts.gameplay_pb2 import MatchResult
from league_contracts.rating_pb2 import AdmitMatchRequest
from league_rating.record.facts import Admission, Result


def admission(request: AdmitMatchRequest, clans: Mapping[str, str]) -> Admission:
    fields = {
        "match_id": request.match_id,
        "game": request.game,
        "mode": request.mode,
        "kind": request.kind,
        "sides": _sides(request.sides),
        "clans": dict(clans),
    }
    return convert(fields, Admission)


def result(event: MatchResult) -> Result:
    fields = {
        "match_id": event.match_id,
        "revision": event.revision,
        "game": event.game,
        "mode": event.mode,
        "kind": event.kind,
        "status": event.status,
        "sides": _sides(event.sides),
        "reason": event.reason or None,
        "forfeit": event.forfeit,
        "started_ms": event.started_ms,
        "finished_ms": event.finished_ms,
        "moves": event.moves[:],
        "first_mover_moves": event.first_mover_moves,
        "setup": orjson.loads(event.setup) if event.setup else None,
    }
    return convert(fields, Result)


def _sides(sides: Iterable[common_pb2.Side]) -> list[object]:
    return [
        {
            "player_ids": side.player_ids[:],
            "lineup_id": side.lineup_id or None,
            "bot": side.bot or None,
            "place": side.place or None,
        }
        for side in sides
    ]
