"""What several services ask of accounts. Never called inside a transaction."""

from collections.abc import Sequence
from typing import Any

from league_contracts import rpc
from league_contracts.accounts_pb2 import GetLeagueRequest, ListAccountsRequest
from league_contracts.offer import GAME_NOT_OFFERED, OFFER_ID
from league_runtime.paging import MAX_SIZE
from league_runtime.refusal import Refusal
from league_runtime.service import Service


async def hidden_games(service: Service[Any]) -> Sequence[str]:
    """As they are now, or while accounts is down as they were last heard of."""
    return (await service.recall(rpc.GetLeague, GetLeagueRequest(), max_age_s=0)).offer.hidden_games


async def require_offered(service: Service[Any], game: str) -> None:
    if game in await hidden_games(service):
        raise Refusal(409, GAME_NOT_OFFERED, rule=OFFER_ID)


async def admins(service: Service[Any]) -> set[str]:
    found = await service.peers.call(rpc.ListAccounts, ListAccountsRequest(role="admin", page_size=MAX_SIZE))
    return {account.player.id for account in found.items}
