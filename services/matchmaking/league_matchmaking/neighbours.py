"""What matchmaking asks of gameplay and accounts. Never called inside a transaction."""

from collections.abc import Collection, Sequence

from league_contracts import rpc
from league_contracts.accounts_pb2 import CheckMayPlayRequest
from league_contracts.gameplay_pb2 import ListGamesRequest, ListSeatsRequest
from league_matchmaking.catalogue import Catalogue
from league_matchmaking.reasons import ALREADY_PLAYING, AWAITED, RESERVED, Reason
from league_matchmaking.settings import Settings
from league_runtime.service import Service


async def load_catalogue(service: Service[Settings]) -> Catalogue:
    return Catalogue((await service.recall(rpc.ListGames, ListGamesRequest(include_hidden=True))).items)


async def seated_among(service: Service[Settings], player_ids: Collection[str]) -> frozenset[str]:
    """Those who are in a live match, or reserved for a team match."""
    return frozenset(await engaged_among(service, player_ids))


async def engaged_among(service: Service[Settings], player_ids: Collection[str]) -> dict[str, Reason]:
    """The same players, each with what to tell them."""
    seats = await service.peers.call(rpc.ListSeats, ListSeatsRequest(player_ids=player_ids))
    return {
        seat.player_id: RESERVED if seat.reserved else AWAITED if seat.awaited else ALREADY_PLAYING
        for seat in seats.items
    }


async def check_may_play(service: Service[Settings], asker_id: str, player_ids: Sequence[str], rated: bool) -> None:
    request = CheckMayPlayRequest(player_ids=player_ids, rated=rated, asker_id=asker_id)
    await service.peers.call(rpc.CheckMayPlay, request)
