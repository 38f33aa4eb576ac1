"""Turns what other services say into facts for the record, field by field. Whatever is not named here stays out."""

from collections.abc import Iterable

import orjson

from league_contracts import common_pb2
from league_contracts.gameplay_pb2 import MatchResult
from league_contracts.rating_pb2 import AdmitMatchRequest
from league_rating.entries import Admission, EloSettings, Result, Side
from league_rating.settings import Settings


def elo_settings(settings: Settings) -> EloSettings:
    return EloSettings(
        start=settings.start,
        k=settings.k,
        provisional_k=settings.provisional_k,
        provisional_results=settings.provisional_results,
        scale=settings.scale,
    )


def admission(request: AdmitMatchRequest) -> Admission:
    return Admission.model_validate(
        {
            "match_id": request.match_id,
            "game": request.game,
            "mode": request.mode,
            "kind": request.kind,
            "sides": _sides(request.sides),
        }
    )


def result(event: MatchResult) -> Result:
    return Result.model_validate(
        {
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
            "moves": tuple(event.moves),
            "setup": orjson.loads(event.setup) if event.setup else None,
        }
    )


def _sides(sides: Iterable[common_pb2.Side]) -> tuple[Side, ...]:
    return tuple(
        Side(
            player_ids=tuple(side.player_ids),
            lineup_id=side.lineup_id or None,
            bot=side.bot or None,
            place=side.place or None,
        )
        for side in sides
    )
