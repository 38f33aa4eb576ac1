"""Ranks, and who holds the ratings on a ladder."""

from typing import Any

from league_contracts.ladder_table import LADDERS
from league_contracts.rating_pb2 import Rank
from league_rating.settings import Settings


def all_ranks(settings: Settings) -> list[Rank]:
    return [
        Rank(name=name, tier=tier, from_rating=rating)
        for name, tiers in settings.ranks.items()
        for tier, rating in enumerate(tiers, 1)
    ]


def rank_at(rating: int, ranks: list[Rank]) -> Rank:
    return next((rank for rank in reversed(ranks) if rank.from_rating <= rating), ranks[0])


def holder_field(holder_id: str, game: str, mode: str) -> dict[str, Any]:
    of_lineups = (kind := LADDERS.get((game, mode))) and kind.players_a_side > 1
    return {"lineup_id" if of_lineups else "player_id": holder_id}
