"""What team matches need to know of accounts and rating. None of it is asked inside a transaction."""

import asyncio
from collections.abc import Sequence

from league_contracts import rpc
from league_contracts.accounts_pb2 import CheckMayPlayRequest, VetForRatedPlayRequest
from league_contracts.clans_pb2 import ClanDetail, GetClanRequest
from league_contracts.rating_pb2 import ListLadderRequest
from league_contracts.seasons_pb2 import ForeseeFixtureRequest
from league_gameplay.settings import Settings
from league_gameplay.teams.preparing import Strength
from league_gameplay.teams.team import MODE, TeamMatch
from league_runtime.refusal import Refusal, refusal_of
from league_runtime.service import Service

# Rating states this rule.
PAIR_LIMIT_ID = "season.pair-limit"


async def clans_of(service: Service[Settings], clan_ids: Sequence[str]) -> list[ClanDetail]:
    return await asyncio.gather(*(service.peers.call(rpc.GetClan, GetClanRequest(id=each)) for each in clan_ids))


def captains_of(clan: ClanDetail) -> tuple[str, ...]:
    return tuple(member.player_id for member in clan.members if member.role != "member")


def members_of(clan: ClanDetail) -> list[str]:
    return [member.player_id for member in clan.members]


def with_captains(team: TeamMatch, clans: Sequence[ClanDetail]) -> TeamMatch:
    for side, clan in enumerate(clans):
        team = team.with_squad(side, captain_ids=captains_of(clan))
    return team


async def bar_on(service: Service[Settings], team: TeamMatch, player_id: str, asker_id: str = "") -> Refusal | None:
    request = CheckMayPlayRequest(player_ids=[player_id], rated=team.kind == "rated", asker_id=asker_id)
    if refusal := await refusal_of(service.peers.call(rpc.CheckMayPlay, request)):
        return _reworded(refusal, player_id == asker_id, "cannot play such a match at present")
    return None


def _reworded(refusal: Refusal, own: bool, what: str) -> Refusal:
    """Accounts words another player's obstacle for someone who is choosing an opponent."""
    return refusal if own else Refusal(409, f"This player {what}.", rule=refusal.rule, until_ms=refusal.until_ms)


async def why_unrated(
    service: Service[Settings], team: TeamMatch, side: int, player_id: str, asker_id: str
) -> Refusal | None:
    """Boards are drawn only at the lock, so the pair limit must allow each of the other clan's players."""
    asked = ForeseeFixtureRequest(game=team.game, mode=MODE, start_ms=team.start_ms)
    outlook = await service.peers.call(rpc.ForeseeFixture, asked)
    # Between seasons, `until_ms` is when the next one opens.
    if not outlook.season and not 0 < outlook.casual.until_ms <= team.start_ms:
        return None
    vetting = VetForRatedPlayRequest(player_ids=[player_id], asker_id=asker_id)
    if refusal := await refusal_of(service.peers.call(rpc.VetForRatedPlay, vetting)):
        return _reworded(refusal, player_id == asker_id, "may not play rated yet")
    for opponent_id in team.squads[1 - side].player_ids:
        asked.holder_ids[:] = [player_id, opponent_id]
        outlook = await service.peers.call(rpc.ForeseeFixture, asked)
        # A start after the season's end makes a board casual too, but that is no reason to keep anybody out.
        if outlook.casual.rule == PAIR_LIMIT_ID:
            detail = "This player has used up that day's rated games against one whom the other clan has named."
            return Refusal(409, detail, rule=outlook.casual.rule)
    return None


async def strengths_of(service: Service[Settings], team: TeamMatch) -> dict[str, Strength]:
    season = (await service.peers.call(rpc.ForeseeFixture, ForeseeFixtureRequest(game=team.game, mode=MODE))).season
    strengths: dict[str, Strength] = dict.fromkeys(team.players, ())
    for kind in ("rated", "casual") if season else ("casual",):
        request = ListLadderRequest(game=team.game, mode=MODE, kind=kind, season=season, holder_ids=team.players)
        ladder = await service.peers.call(rpc.ListLadder, request)
        ratings = {each.player_id: each.rating for each in ladder.items}
        strengths = {
            player: (*known, ratings.get(player, ladder.starting_rating)) for player, known in strengths.items()
        }
    return strengths
