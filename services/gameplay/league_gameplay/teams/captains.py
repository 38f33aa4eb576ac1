"""What owners and captains do before the lock."""

import asyncio
from collections.abc import Sequence

from league_contracts import rpc
from league_contracts import team_matches_pb2 as api
from league_contracts.clans_pb2 import ClanDetail, ClanLeadersChanged
from league_gameplay.settings import Settings
from league_gameplay.teams import asking, preparing, store
from league_gameplay.teams.messages import team_message
from league_gameplay.teams.rules import LOCK
from league_gameplay.teams.team import TeamMatch
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction

# Members whom accounts and rating are asked about at one time.
ASKED_AT_ONCE = 4

feature = Feature[Settings]()


@feature.handle(rpc.ListTeamCandidates)
async def list_candidates(
    service: Service[Settings], caller: Caller, request: api.ListTeamCandidatesRequest
) -> api.ListTeamCandidatesResponse:
    team, side, clans = await _as_captain(service, caller, request.id)
    members = asking.members_of(clans[side])
    players = list(dict.fromkeys([*members, *team.squads[side].player_ids]))
    obstacles = await _obstacles(service, team, side, players, members, caller)
    return api.ListTeamCandidatesResponse(
        items=[
            api.TeamCandidate(player_id=player_id, obstacle=obstacle.problem() if obstacle else None)
            for player_id, obstacle in zip(players, obstacles, strict=True)
        ]
    )


@feature.handle(rpc.NameTeam)
async def name_team(service: Service[Settings], caller: Caller, request: api.NameTeamRequest) -> api.TeamMatch:
    team, side, clans = await _as_captain(service, caller, request.id)
    preparing.require_open(team, service.clock.instant())
    preparing.check_lineup(team, request.player_ids)
    # Only newcomers are judged, so that one who has since become unfit does not block other changes.
    added = [player_id for player_id in request.player_ids if player_id not in team.squads[side].player_ids]
    for obstacle in await _obstacles(service, team, side, added, asking.members_of(clans[side]), caller):
        if obstacle:
            raise obstacle
    async with service.transaction() as tx:
        team = await store.current(tx, request.id)
        # Two captains may be naming one player for two matches.
        for player_id in sorted(request.player_ids):
            await tx.lock(f"naming {player_id}")
        others = await store.unfinished_of(tx, request.player_ids)
        named = preparing.name(team, side, request.player_ids, others, tx.at, tx.settings)
        return team_message(await store.save(tx, team, asking.with_captains(named, clans)))


@feature.handle(rpc.CancelTeamMatch)
async def cancel(service: Service[Settings], caller: Caller, request: api.CancelTeamMatchRequest) -> api.TeamMatch:
    _, side, clans = await _as_captain(service, caller, request.id)
    async with service.transaction() as tx:
        team = await store.current(tx, request.id)
        offered = preparing.offer_to_cancel(team, side, tx.at)
        return team_message(await store.save(tx, team, asking.with_captains(offered, clans)))


@feature.handle(rpc.KeepTeamMatch)
async def keep(service: Service[Settings], caller: Caller, request: api.KeepTeamMatchRequest) -> api.TeamMatch:
    await _as_captain(service, caller, request.id)
    async with service.transaction() as tx:
        team = await store.current(tx, request.id)
        return team_message(await store.save(tx, team, preparing.keep(team, tx.at)))


@feature.consume(ClanLeadersChanged)
async def on_leaders_changed(tx: Transaction[Settings], event: ClanLeadersChanged) -> None:
    """Notices and the captains' chat follow the role. From the lock, whoever led then stays a party to the match."""
    select = "SELECT state FROM team_matches WHERE clan_ids @> ARRAY[$1] AND status = 'booked' ORDER BY id FOR UPDATE"
    for team in map(store.team_of, await tx.fetch(select, event.clan_id)):
        side = team.clan_ids.index(event.clan_id)
        await store.save(tx, team, team.with_squad(side, captain_ids=tuple(event.leader_ids)))


async def _as_captain(
    service: Service[Settings], caller: Caller, team_id: str
) -> tuple[TeamMatch, int, list[ClanDetail]]:
    """The match, the side that the caller leads, and both clans."""
    team = await store.load(service.db, team_id)
    clans = await asking.clans_of(service, team.clan_ids)
    for side, clan in enumerate(clans):
        if caller.player_id in asking.captains_of(clan):
            return preparing.allow_for_outage(team, service.clock.instant(), service.settings), side, clans
    raise LOCK.refuse("Only the owner or a captain of one of the two clans can do this.", status=403)


async def _obstacles(
    service: Service[Settings],
    team: TeamMatch,
    side: int,
    player_ids: Sequence[str],
    members: Sequence[str],
    caller: Caller,
) -> list[Refusal | None]:
    others, turns = await store.unfinished_of(service.db, player_ids), asyncio.Semaphore(ASKED_AT_ONCE)

    async def obstacle(player_id: str) -> Refusal | None:
        if player_id not in members:
            return LOCK.refuse("This player is not in your clan. Name one of its members.", status=422)
        async with turns:
            found = preparing.clash(team, side, player_id, others, service.settings)
            found = found or await asking.bar_on(service, team, player_id, caller.player_id)
            if found or team.kind != "rated":
                return found
            return await asking.why_unrated(service, team, side, player_id, caller.player_id)

    return await asyncio.gather(*map(obstacle, player_ids))
