"""Asks accounts whether players may play rated."""

from collections.abc import Sequence

from league_contracts import rpc
from league_contracts.accounts_pb2 import VetForRatedPlayRequest
from league_rating.settings import Settings
from league_runtime.service import Service


async def vet(service: Service[Settings], player_ids: Sequence[str], asker_id: str) -> dict[str, str]:
    """Refuses players who may not play rated. Gives the clans of those who are in one."""
    request = VetForRatedPlayRequest(player_ids=player_ids, asker_id=asker_id)
    vetting = await service.peers.call(rpc.VetForRatedPlay, request)
    return {player: clan for player, clan in zip(player_ids, vetting.clan_ids, strict=True) if clan}
