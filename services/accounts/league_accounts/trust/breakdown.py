"""A trust rank, as each audience sees it."""

from collections.abc import AsyncIterator

from league_accounts import store
from league_accounts.settings import Settings
from league_accounts.trust.standings import standings_of
from league_contracts import rpc
from league_contracts import trust_pb2 as pb
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.GetMyTrust)
async def get_own(service: Service[Settings], caller: Caller, request: pb.GetMyTrustRequest) -> pb.TrustRank:
    return await _breakdown(service, caller.player_id)


@feature.handle(rpc.GetAccountTrust)
async def get_for_admin(service: Service[Settings], _: Caller, request: pb.GetAccountTrustRequest) -> pb.TrustRank:
    return await _breakdown(service, (await store.load(service.db, request.id)).id)


@feature.handle(rpc.GetPlayerTrust)
async def get_public(service: Service[Settings], _: Caller, request: pb.GetPlayerTrustRequest) -> pb.PlayerTrust:
    account = await store.load(service.db, request.id)
    return pb.PlayerTrust(trusted=not account.deleted and (await _breakdown(service, account.id)).trusted)


@feature.export("trust")
async def export_rank(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    yield await _breakdown(service, player_id)


async def _breakdown(service: Service[Settings], player_id: str) -> pb.TrustRank:
    settings = service.settings
    standing = (await standings_of(service.db, [player_id], settings))[player_id]
    sources = [
        pb.TrustSource(kind=kind, count=len(players), points_each=each, player_ids=sorted(players))
        for kind, players, each in (
            ("members_played", standing.ties.members_played, settings.trust_per_member_played),
            ("members_listed", standing.ties.members_listed, settings.trust_per_member_listed),
            ("players_listed", standing.players_listed, settings.trust_per_player_listed),
        )
    ]
    sources.append(pb.TrustSource(kind="reports", count=len(standing.reports), points_each=-settings.trust_per_report))
    return pb.TrustRank(
        rank=standing.rank,
        trusted=standing.trusted,
        member=standing.ties.member,
        needed=settings.trusted_rank,
        most=settings.max_trust_rank,
        sources=[] if standing.ties.member else sources,
    )
