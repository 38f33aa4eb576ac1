"""Whether the league offers a score game."""

from league_contracts import rpc
from league_contracts.accounts_pb2 import GetLeagueRequest
from league_replay_verifier.settings import Settings
from league_runtime.refusal import Refusal
from league_runtime.service import Service


async def require_offered(service: Service[Settings], game: str) -> None:
    if game in (await service.recall(rpc.GetLeague, GetLeagueRequest())).offer.hidden_games:
        raise Refusal(409, "The league does not offer this game at the moment. Choose another.", rule="league.offer")
