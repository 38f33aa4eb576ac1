"""Invitations to a clan and requests to join one."""

from league_accounts.clans import admission, changes, store, views
from league_accounts.clans.clan import INVITATION, REQUEST, Approach, require_leader
from league_accounts.settings import Settings
from league_contracts import clans_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.handle(rpc.ListClanApproaches)
async def list_approaches(
    service: Service[Settings], caller: Caller, request: pb.ListClanApproachesRequest
) -> pb.ListClanApproachesResponse:
    if request.clan_id:
        require_leader(await store.load(service.db, request.clan_id), caller.player_id, "see its invitations")
    column, value = ("clan_id", request.clan_id) if request.clan_id else ("player_id", caller.player_id)
    page = Page.of(request, HIGHEST_KEY)
    found = await service.db.fetch(
        f"SELECT * FROM clan_approaches WHERE {column} = $1 AND number < $2 ORDER BY number DESC LIMIT $3",
        *(value, *page.after, page.limit),
    )
    rows, token = page.cut(found, lambda row: [row["number"]])
    items = [views.approach(row["clan_id"], Approach(row["player_id"], row["by_id"], row["at_ms"])) for row in rows]
    return pb.ListClanApproachesResponse(items=items, next_page_token=token)


@feature.command(rpc.InviteToClan)
async def invite(tx: Transaction[Settings], caller: Caller, request: pb.InviteToClanRequest) -> Done:
    clan = await changes.begin(tx, request.id)
    candidate = await changes.candidate(tx, request.player_id)
    after = admission.invite(clan, caller.player_id, candidate, tx.at.now_ms, tx.settings)
    await changes.commit(tx, clan, after, caller.player_id)
    return Done()


@feature.command(rpc.WithdrawClanInvitation)
async def withdraw_invitation(
    tx: Transaction[Settings], caller: Caller, request: pb.WithdrawClanInvitationRequest
) -> Done:
    clan = await changes.begin(tx, request.id)
    after = admission.drop_as_leader(clan, caller.player_id, request.player_id, INVITATION)
    await changes.commit(tx, clan, after, caller.player_id)
    return Done()


@feature.command(rpc.AcceptClanInvitation)
async def accept(tx: Transaction[Settings], caller: Caller, request: pb.AcceptClanInvitationRequest) -> Done:
    clan = await changes.begin(tx, request.id)
    candidate = await changes.candidate(tx, caller.player_id)
    after = admission.accept(clan, candidate, tx.at.now_ms, tx.settings)
    await changes.commit(tx, clan, after, caller.player_id)
    return Done()


@feature.command(rpc.DeclineClanInvitation)
async def decline_invitation(
    tx: Transaction[Settings], caller: Caller, request: pb.DeclineClanInvitationRequest
) -> Done:
    clan = await changes.begin(tx, request.id)
    after = admission.drop(clan, caller.player_id, INVITATION)
    await changes.commit(tx, clan, after, caller.player_id)
    return Done()


@feature.command(rpc.AskToJoinClan)
async def ask(tx: Transaction[Settings], caller: Caller, request: pb.AskToJoinClanRequest) -> Done:
    clan = await changes.begin(tx, request.id)
    candidate = await changes.candidate(tx, caller.player_id)
    after = admission.ask(clan, candidate, tx.at.now_ms, tx.settings)
    await changes.commit(tx, clan, after, caller.player_id)
    return Done()


@feature.command(rpc.WithdrawRequestToJoinClan)
async def withdraw_request(
    tx: Transaction[Settings], caller: Caller, request: pb.WithdrawRequestToJoinClanRequest
) -> Done:
    clan = await changes.begin(tx, request.id)
    after = admission.drop(clan, caller.player_id, REQUEST)
    await changes.commit(tx, clan, after, caller.player_id)
    return Done()


@feature.command(rpc.ApproveRequestToJoinClan)
async def approve(tx: Transaction[Settings], caller: Caller, request: pb.ApproveRequestToJoinClanRequest) -> Done:
    clan = await changes.begin(tx, request.id)
    after = admission.approve(clan, caller.player_id, request.player_id, tx.at.now_ms, tx.settings)
    await changes.commit(tx, clan, after, caller.player_id)
    return Done()


@feature.command(rpc.DeclineRequestToJoinClan)
async def decline_request(
    tx: Transaction[Settings], caller: Caller, request: pb.DeclineRequestToJoinClanRequest
) -> Done:
    clan = await changes.begin(tx, request.id)
    after = admission.drop_as_leader(clan, caller.player_id, request.player_id, REQUEST)
    await changes.commit(tx, clan, after, caller.player_id)
    return Done()
