"""Asks rating whether players may play rated. Never called inside a transaction."""

from collections.abc import Sequence

from league_contracts import rpc
from league_contracts.seasons_pb2 import ForeseeMatchRequest, Outlook, PairLimitChanged
from league_matchmaking import rules
from league_matchmaking.neighbours import check_may_play
from league_matchmaking.rated import copies
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service

RATED_PLAY_DOWN = "Rated play is unavailable at the moment. Try again shortly, or play a casual game."


async def check_rated(service: Service[Settings], game: str, mode: str, asker_id: str, opponent_id: str = "") -> int:
    """Refuses players who may not play rated. Gives the running season, or 0."""
    outlook = await foresee(service, game, mode, asker_id, opponent_id)
    if outlook.HasField("refusal"):
        raise Refusal.of(outlook.refusal)
    player_ids = sorted(filter(None, (asker_id, opponent_id)))
    if not outlook.season:
        # Rating has vetted nobody, but a suspension holds between seasons too.
        await check_may_play(service, asker_id, player_ids, rated=True)
        return 0
    # The events may still be on their way, and the answer to this request must not lag behind what rating has said.
    await copies.note_season(service.db, outlook.season, ended=False)
    if outlook.casual.rule == rules.PAIR_LIMIT_ID:
        until_ms = outlook.casual.until_ms
        limit = PairLimitChanged(game=game, mode=mode, player_ids=player_ids, until_ms=until_ms, reached=True)
        await copies.note_pair_limit(service.db, limit)
    return outlook.season


async def obstacles_of(
    service: Service[Settings], game: str, mode: str, player_ids: Sequence[str]
) -> dict[str, Reason]:
    """Those of the players who may not play rated, each with the reason in words meant for them."""
    outlooks = {player_id: await foresee(service, game, mode, player_id) for player_id in player_ids}
    return {
        player_id: Reason(outlook.refusal.rule or None, outlook.refusal.detail)
        for player_id, outlook in outlooks.items()
        if outlook.HasField("refusal")
    }


async def foresee(service: Service[Settings], game: str, mode: str, asker_id: str, opponent_id: str = "") -> Outlook:
    request = ForeseeMatchRequest(game=game, mode=mode, asker_id=asker_id, opponent_id=opponent_id)
    try:
        return await service.peers.call(rpc.ForeseeMatch, request)
    except Unavailable:
        raise Unavailable(RATED_PLAY_DOWN) from None
