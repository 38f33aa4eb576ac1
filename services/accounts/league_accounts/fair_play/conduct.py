"""A player's record, for them and for admins."""

from collections.abc import AsyncIterator

from league_accounts import store
from league_accounts.fair_play import bars
from league_accounts.settings import Settings
from league_contracts import fair_play_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.service import Service

GROUP = """
    SELECT * FROM account_links
    WHERE main_id = coalesce((SELECT main_id FROM account_links WHERE player_id = $1), $1)
    ORDER BY since_ms, player_id"""

feature = Feature[Settings]()


@feature.handle(rpc.GetMyConduct)
async def get_own(service: Service[Settings], caller: Caller, request: pb.GetMyConductRequest) -> pb.Conduct:
    return await conduct_of(service.db, caller.player_id, service.clock.now_ms(), service.settings)


@feature.handle(rpc.GetConduct)
async def get_for_admin(service: Service[Settings], _: Caller, request: pb.GetConductRequest) -> pb.Conduct:
    account = await store.load(service.db, request.id)
    return await conduct_of(service.db, account.id, service.clock.now_ms(), service.settings)


@feature.export("conduct")
async def export_conduct(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    yield await conduct_of(service.db, player_id, service.clock.now_ms(), service.settings)


async def conduct_of(db: Queries, player_id: str, now_ms: int, settings: Settings) -> pb.Conduct:
    select = "SELECT match_id, at_ms FROM false_reports WHERE player_id = $1 ORDER BY at_ms DESC, match_id"
    reports, links = await db.fetch(select, player_id), await db.fetch(GROUP, player_id)
    window_ms = settings.ban_window_s * 1000
    return pb.Conduct(
        player_id=player_id,
        false_reports=[pb.FalseReport(**row, counts_until_ms=row["at_ms"] + window_ms) for row in reports],
        banned_until_ms=bars.banned_until_ms((row["at_ms"] for row in reports), now_ms, settings),
        main_id=links[0]["main_id"] if links else None,
        links=[pb.LinkedAccount(player_id=row["player_id"], since_ms=row["since_ms"]) for row in links],
    )
