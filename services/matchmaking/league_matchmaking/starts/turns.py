"""A request that meets a match just being started waits for its verdict, and then is judged afresh."""

from collections.abc import Awaitable, Callable, Collection, Iterable
from typing import TypeVar

from league_matchmaking.players import Player, lock_players
from league_matchmaking.settings import Settings
from league_matchmaking.starts.starter import Starter
from league_runtime.refusal import Unavailable
from league_runtime.service import Service
from league_runtime.transaction import Transaction

Answer = TypeVar("Answer")

ATTEMPTS = 8


class Unsettled(Exception):
    """A match is being started for one of these players, or has started since gameplay was asked about them."""

    def __init__(self, players: Iterable[Player]) -> None:
        super().__init__()
        self.match_ids = {player.starting_match_id for player in players if player.starting_match_id}


async def lock_settled(tx: Transaction[Settings], player_ids: Collection[str]) -> dict[str, Player]:
    """Locks players for whom no match is being started. For use inside `once_settled`."""
    players = await lock_players(tx, player_ids)
    if any(player.starting_match_id for player in players.values()):
        raise Unsettled(players.values())
    return players


async def once_settled(service: Service[Settings], attempt: Callable[[], Awaitable[Answer]]) -> Answer:
    for _ in range(ATTEMPTS):
        try:
            return await attempt()
        except Unsettled as unsettled:
            for match_id in unsettled.match_ids:
                await service.part(Starter).resume(match_id)
    raise Unavailable("A match is just being started for you or your opponent. Try again in a moment.")
