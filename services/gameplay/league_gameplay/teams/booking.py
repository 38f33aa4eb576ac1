"""Booking a team match that two captains have agreed on."""

import re

from league_contracts import rpc
from league_contracts import team_matches_pb2 as api
from league_contracts.common_pb2 import Done
from league_gameplay.matches import start_ids
from league_gameplay.settings import Settings
from league_gameplay.teams import store, terms
from league_gameplay.teams.asking import captains_of, clans_of
from league_gameplay.teams.messages import team_message
from league_gameplay.teams.rules import FORMAT
from league_gameplay.teams.team import GAMES, MODE, TeamMatch
from league_runtime.accounts import hidden_games, require_offered
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, answer_or_refusal
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.GetTeamMatchTerms)
async def get_terms(service: Service[Settings], _: Caller, __: api.GetTeamMatchTermsRequest) -> api.TeamMatchTerms:
    return api.TeamMatchTerms(
        games=await _offered(service),
        boards=terms.board_counts(service.settings),
        lock_ms=service.settings.team_lock_s * 1000,
        min_lead_ms=terms.min_lead_s(service.settings) * 1000,
        mode=MODE,
    )


@feature.handle(rpc.CheckTeamMatch)
async def check(service: Service[Settings], _: Caller, request: api.CheckTeamMatchRequest) -> Done:
    captains = await _captains(service, request.match)
    earlier = await _between(service.db, request.match)
    terms.book(request.match, captains, earlier, service.clock.instant(), service.settings)
    return Done()


@feature.handle(rpc.StartTeamMatch)
async def start(service: Service[Settings], _: Caller, request: api.StartTeamMatchRequest) -> api.TeamMatch:
    # A board's id is this one with its number.
    if not re.fullmatch(r"[\w-]{1,60}", request.id, re.ASCII):
        raise Refusal(422, "A team match's id is 1 to 60 letters, digits, hyphens or underscores.")
    if not await _is_answered(service.db, request.id):
        await _book(service, request)
    await start_ids.require_unrefused(service.db, request.id)
    return team_message(await store.load(service.db, request.id))


async def _book(service: Service[Settings], request: api.StartTeamMatchRequest) -> None:
    """Stores the match, or its refusal."""
    captains = await answer_or_refusal(_captains(service, request))
    async with service.transaction() as tx:
        pair = " ".join(sorted(request.clan_ids))
        await tx.lock(f"team match {pair}")
        if await _is_answered(tx, request.id):
            return
        try:
            if isinstance(captains, Refusal):
                raise captains
            team = terms.book(request, captains, await _between(tx, request), tx.at, tx.settings)
        except Refusal as refusal:
            await start_ids.refuse(tx, request.id, refusal)
        else:
            await store.save(tx, None, team)


async def _is_answered(db: Queries, team_id: str) -> bool:
    either = "SELECT true FROM team_matches WHERE id = $1 UNION ALL SELECT true FROM refused_starts WHERE match_id = $1"
    return bool(await db.fetchval(either, team_id))


async def _between(db: Queries, request: api.StartTeamMatchRequest) -> list[TeamMatch]:
    select = "SELECT state FROM team_matches WHERE clan_ids @> $1 AND kind = 'rated' AND id <> $2"
    return [store.team_of(row) for row in await db.fetch(select, list(request.clan_ids), request.id)]


async def _captains(service: Service[Settings], request: api.StartTeamMatchRequest) -> list[tuple[str, ...]]:
    """Refuses a game that is switched off, and a clan that is no more."""
    terms.check_form(request, service.settings)
    await require_offered(service, request.game)
    clans = await clans_of(service, request.clan_ids)
    if gone := next((each.clan for each in clans if each.clan.HasField("disbanded_ms")), None):
        raise FORMAT.refuse(f"{gone.name} has been disbanded. Challenge another clan.")
    return [captains_of(clan) for clan in clans]


async def _offered(service: Service[Settings]) -> list[str]:
    hidden = await hidden_games(service)
    return [game for game in GAMES if game not in hidden]
