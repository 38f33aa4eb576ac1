"""What must hold before players search, invite or accept."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from typing import TypeVar

from league_contracts import rpc
from league_contracts.room_games import ROOM_GAMES
from league_contracts.rooms_pb2 import ListRoomGamesRequest
from league_matchmaking import rules
from league_matchmaking.duels import checks
from league_matchmaking.duels.lock import lock_duels
from league_matchmaking.duels.pause import require_unpaused
from league_matchmaking.neighbours import engaged_among
from league_matchmaking.players import lock_players
from league_matchmaking.reasons import NOT_OFFERED, Reason
from league_matchmaking.settings import Settings
from league_matchmaking.starts.turns import Unsettled, once_settled
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction

Answer = TypeVar("Answer")


async def offered_games(service: Service[Settings]) -> list[str]:
    games = await service.recall(rpc.ListRoomGames, ListRoomGamesRequest(include_hidden=True))
    return [game.id for game in games.items if game.offered]


def require_known(game: str) -> None:
    if game not in ROOM_GAMES:
        raise Refusal(422, f"`game` must be one of: {', '.join(ROOM_GAMES)}.")


async def require_offered(service: Service[Settings], game: str) -> None:
    require_known(game)
    if game not in await offered_games(service):
        raise NOT_OFFERED.refusal()


@dataclass(frozen=True)
class Admission:
    """Gameplay's word, at `asked_ms`, on which of some players are in a live match."""

    player_ids: Collection[str]
    asker_id: str
    seated: Mapping[str, Reason]
    asked_ms: int

    async def require_free(self, tx: Transaction[Settings]) -> None:
        if own := self.seated.get(self.asker_id):
            raise own.refusal()
        if self.seated:
            raise rules.ONE_LIVE_GAME.refuse("This player is in a live match. Try again when it has ended.")
        await require_unpaused(tx, tx.settings, self.player_ids, self.asker_id, tx.at.now_ms)
        await checks.require_none(tx, self.player_ids, self.asker_id)


async def admitting(
    service: Service[Settings],
    player_ids: Collection[str],
    asker_id: str,
    work: Callable[[Transaction[Settings], Admission], Awaitable[Answer]],
) -> Answer:
    """Runs `work` with the players and the duels locked. It may answer a repeat before it requires them to be free."""

    async def attempt() -> Answer:
        asked_ms = service.clock.now_ms()
        seated = await engaged_among(service, player_ids)
        async with service.transaction() as tx:
            players = (await lock_players(tx, player_ids)).values()
            if not all(player.is_settled_since(asked_ms) for player in players):
                raise Unsettled(players)
            await lock_duels(tx)
            return await work(tx, Admission(player_ids, asker_id, seated, asked_ms))

    return await once_settled(service, attempt)
