"""How invites and ready checks store and show their two players and their reason."""

from collections.abc import Iterable
from dataclasses import astuple

from league_contracts.duels_pb2 import DuelPlayer
from league_matchmaking.duels.pairing import Entrant
from league_matchmaking.reasons import Reason
from league_runtime.database import Row

ENTRANTS = "player_ids, platforms, crossplay, asked_ms"


def entrant_arrays(entrants: Iterable[Entrant]) -> list[tuple[object, ...]]:
    return list(zip(*map(astuple, entrants), strict=True))


def entrants_of(row: Row) -> tuple[Entrant, ...]:
    return tuple(map(Entrant, row["player_ids"], row["platforms"], row["crossplay"], row["asked_ms"]))


def reason_values(reason: Reason | None) -> tuple[str | None, str | None]:
    return (reason.rule, reason.detail) if reason else (None, None)


def reason_of(row: Row) -> Reason | None:
    return Reason(row["ended_rule"], row["ended_detail"]) if row["ended_detail"] else None


def player_message(entrant: Entrant) -> DuelPlayer:
    return DuelPlayer(player_id=entrant.player_id, platform=entrant.platform)
