"""Turns what other services say into facts for the record, field by field. Whatever is not named here stays out."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

import orjson
from google.protobuf.message import Message
from msgspec import ValidationError, convert
from msgspec.structs import replace

from league_contracts import common_pb2
from league_contracts.attempts_pb2 import TimeVerified
from league_contracts.gameplay_pb2 import MatchResult
from league_contracts.rating_pb2 import AdmitMatchRequest
from league_contracts.record_pb2 import PrizeReported
from league_contracts.reflection import field_options
from league_contracts.team_matches_pb2 import TeamMatchResult
from league_rating.record.facts import TEAM_MATCH, TOURNAMENT, Admission, Result, TeamResult
from league_rating.record.payout_facts import Approval, PayoutFact, Receipt, Withdrawal
from league_rating.record.public import MAX_MOVE_LENGTH, Public
from league_rating.record.score_facts import VerifiedTime

Reported = TypeVar("Reported", bound=Public)

PAYOUT_FACTS: dict[str, type[PayoutFact]] = {"approval": Approval, "withdrawal": Withdrawal, "receipt": Receipt}


def admission(request: AdmitMatchRequest, clans: Mapping[str, str], points: Sequence[int] = ()) -> Admission:
    fields = {
        "match_id": request.match_id,
        "game": request.game,
        "mode": request.mode,
        "kind": request.kind,
        "sides": _sides(request.sides),
        "clans": dict(clans),
        "points": list(points),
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
        "moves": (),
        "first_mover_moves": event.first_mover_moves,
        "setup": orjson.loads(event.setup) if event.setup else None,
        "origin": event.origin.kind if event.origin.kind in (TEAM_MATCH, TOURNAMENT) else None,
    }
    # Checking the moves one by one would be a tenth of all the work on a result.
    moves = tuple(event.moves)
    if moves and not (
        (text := "".join(moves)).isascii()
        and text.isprintable()
        and all(moves)
        and max(map(len, moves)) <= MAX_MOVE_LENGTH
    ):
        raise ValidationError(f"each move must be 1 to {MAX_MOVE_LENGTH} printable ASCII characters")
    return replace(convert(fields, Result), moves=moves)


def team_result(event: TeamMatchResult) -> TeamResult:
    fields = {
        "match_id": event.match_id,
        "revision": event.revision,
        "game": event.game,
        "kind": event.kind,
        "status": event.status,
        "clan_ids": event.clan_ids[:],
        "winner_id": event.winner_clan_id or None,
        "forfeit": event.forfeit,
        "boards": [(board.match_id, board.revision) for board in event.boards],
        "started_ms": event.started_ms,
    }
    return convert(fields, TeamResult)


def verified_time(event: TimeVerified) -> VerifiedTime:
    fields = {name: getattr(event, name) for name in ("attempt_id", "player_id", "game", "time_ms", "finished_ms")}
    course = ("blocks", "replay_hash") if event.game == "blockfill" else ("track_uid", "author_time_ms")
    return convert(fields | {name: getattr(event, name) or None for name in course}, VerifiedTime)


def reported(event: Message, fact: type[Reported]) -> Reported:
    """For an event that is made for the record. The fact's model names the fields, and checks each."""
    return convert({name: value for name, value in _set_in(event).items() if name in fact.__struct_fields__}, fact)


def payout(event: PrizeReported) -> PayoutFact:
    return reported(event, PAYOUT_FACTS[event.what])


def _set_in(message: Message) -> dict[str, Any]:
    values = {}
    for field, value in message.ListFields():
        if field.message_type:
            values[field.name] = list(map(_set_in, value)) if field.is_repeated else _set_in(value)
        elif field.is_repeated:
            values[field.name] = value[:]
        else:
            values[field.name] = orjson.loads(value) if isinstance(value, str) and field_options(field).json else value
    return values


def _sides(sides: Iterable[common_pb2.Side]) -> list[object]:
    return [
        {
            "player_ids": side.player_ids[:],
            "lineup_id": side.lineup_id or None,
            "bot": side.bot or None,
            "place": side.place or None,
            "team": side.team,
            "forfeit": side.forfeit,
            "loot_sats": side.loot_sats,
        }
        for side in sides
    ]
