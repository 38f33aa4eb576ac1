"""Asks the other services whether a challenge can be played. Never called inside a transaction."""

from collections.abc import Sequence

from league_contracts import rpc
from league_contracts.challenges_pb2 import ChallengeOutlook
from league_contracts.clans_pb2 import GetClanRequest, GetPlayerClanRequest
from league_contracts.seasons_pb2 import ForeseeFixtureRequest
from league_matchmaking.challenges import booking
from league_matchmaking.challenges.challenge import Actor, Side
from league_matchmaking.challenges.clan_sides import LEADING_ROLES, clan_side, lineup_of
from league_matchmaking.challenges.terms import DUEL, SERIES, Terms
from league_matchmaking.duels.pause import require_unpaused
from league_matchmaking.neighbours import check_may_play
from league_matchmaking.rated.gate import check_rated
from league_matchmaking.settings import Settings
from league_runtime.accounts import require_offered
from league_runtime.service import Service


async def actor_of(service: Service[Settings], player_id: str) -> Actor:
    place = await service.peers.call(rpc.GetPlayerClan, GetPlayerClanRequest(id=player_id))
    return Actor(player_id, place.clan.id or None, place.role in LEADING_ROLES)


async def vetted_sides(
    service: Service[Settings], terms: Terms, ids: Sequence[str], asker_id: str
) -> tuple[Side, Side]:
    """The two players or clans, unless something keeps them from this match now."""
    await require_offered(service, terms.game)
    if terms.between_clans:
        one, other = [clan_side(terms, await service.peers.call(rpc.GetClan, GetClanRequest(id=each))) for each in ids]
        return one, other
    if terms.kind == "rated":
        await check_rated(service, terms.game, terms.mode, asker_id, next(each for each in ids if each != asker_id))
    else:
        await check_may_play(service, asker_id, ids, rated=False)
    if terms.format == DUEL:
        await require_unpaused(service.db, service.settings, ids, asker_id, service.clock.now_ms())
    return Side(ids[0], (ids[0],)), Side(ids[1], (ids[1],))


async def outlook_of(
    service: Service[Settings], terms: Terms, sides: Sequence[Side], asker_id: str
) -> ChallengeOutlook:
    now_ms, outlook = service.clock.now_ms(), ChallengeOutlook()
    for start_ms in filter(lambda each: terms.can_meet(each, now_ms), terms.times_ms):
        refusal = await booking.foreseen_refusal(service, terms, sides, start_ms)
        outlook.times.add(start_ms=start_ms, refusal=refusal and refusal.problem())
    if not terms.times_ms:
        outlook.times.add(start_ms=now_ms)
    if terms.kind != "rated":
        return outlook
    asked = ForeseeFixtureRequest(game=terms.game, mode=terms.mode, asker_id=asker_id)
    # A team match's players and pairs are checked as they are named.
    if terms.format == SERIES:
        asked.holder_ids.extend(side.lineup_id or side.id for side in sides)
        asked.player_ids.extend([each for side in sides for each in await _players_of(service, terms, side)])
    for time in outlook.times:
        asked.start_ms = time.start_ms
        foreseen = await service.peers.call(rpc.ForeseeFixture, asked)
        if foreseen.HasField("casual"):
            time.casual.CopyFrom(foreseen.casual)
        outlook.obstacles.extend(foreseen.obstacles)
        asked.ClearField("player_ids")
    return outlook


async def _players_of(service: Service[Settings], terms: Terms, side: Side) -> Sequence[str]:
    if not terms.between_clans:
        return [side.id]
    return lineup_of(terms, await service.peers.call(rpc.GetClan, GetClanRequest(id=side.id))).player_ids
