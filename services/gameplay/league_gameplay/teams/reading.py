"""Team matches to look at."""

from collections.abc import AsyncIterator

from google.api.httpbody_pb2 import HttpBody

from league_contracts import rpc
from league_contracts import team_matches_pb2 as api
from league_contracts.clans_pb2 import GetPlayerClanRequest
from league_gameplay.games import GAMES
from league_gameplay.settings import Settings
from league_gameplay.teams import asking, store
from league_gameplay.teams.messages import team_message
from league_runtime.calendar_file import calendar_file
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.selection import Selection
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.GetTeamMatch)
async def get_team_match(service: Service[Settings], _: Caller, request: api.GetTeamMatchRequest) -> api.TeamMatch:
    return team_message(await store.load(service.db, request.id))


@feature.handle(rpc.ListTeamMatches)
async def list_team_matches(
    service: Service[Settings], _: Caller, request: api.ListTeamMatchesRequest
) -> api.ListTeamMatchesResponse:
    ended = [request.ended] if request.HasField("ended") else [False, True]
    coming = ended == [False]
    teams = Selection("team_matches", "state")
    teams.within("ended", ended)
    for column, value in {"clan_ids": request.clan_id, "player_ids": request.player_id}.items():
        if value:
            teams.among(f"{column} @> ARRAY[{{}}]{' AND NOT ended' * coming}", value)
    return await _list(service.db, teams, Page.of(request, 0 if coming else HIGHEST_KEY, ""), coming)


@feature.handle(rpc.ListMyTeamMatches)
async def list_mine(
    service: Service[Settings], caller: Caller, request: api.ListMyTeamMatchesRequest
) -> api.ListTeamMatchesResponse:
    membership = await service.peers.call(rpc.GetPlayerClan, GetPlayerClanRequest(id=caller.player_id))
    led = [membership.clan.id] if membership.role in ("owner", "captain") else []
    teams = Selection("team_matches", "state")
    teams.among("NOT ended AND (player_ids && {} OR clan_ids && {})", [caller.player_id], led)
    return await _list(service.db, teams, Page.of(request, 0, ""), coming=True)


@feature.stream(rpc.ExportTeamMatchCalendar)
async def export_calendar(
    service: Service[Settings], _: Caller, request: api.ExportTeamMatchCalendarRequest
) -> AsyncIterator[HttpBody]:
    team = await store.load(service.db, request.id)
    names = " v ".join(each.clan.name for each in await asking.clans_of(service, team.clan_ids))
    yield calendar_file(
        url=f"{service.site.public_url}/team-match/{team.id}",
        title=f"{GAMES[team.game].name} team match: {names}",
        start_ms=team.start_ms,
        remind_ms=team.start_ms - team.lock_ms,
        now_ms=service.clock.now_ms(),
        sequence=team.revision,
        off=team.ended and not any(board.ended for board in team.boards),
    )


@feature.export("team_matches")
async def export_team_matches(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    select = "SELECT state FROM team_matches WHERE player_ids @> $1 ORDER BY start_ms DESC"
    for row in await service.db.fetch(select, [player_id]):
        yield team_message(store.team_of(row))


async def _list(db: Queries, teams: Selection, page: Page, coming: bool) -> api.ListTeamMatchesResponse:
    shown, token = await teams.page(db, page, "start_ms", "id", descending=not coming)
    return api.ListTeamMatchesResponse(items=[team_message(store.team_of(row)) for row in shown], next_page_token=token)
