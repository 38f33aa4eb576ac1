"""Showing and listing invites."""

from collections.abc import AsyncIterator

from league_contracts import matchmaking_pb2, rpc
from league_contracts.matchmaking_pb2 import (
    GetInviteRequest,
    ListInvitesResponse,
    ListMyInvitesRequest,
    ListPostedInvitesRequest,
)
from league_matchmaking.invites import store
from league_matchmaking.neighbours import load_catalogue
from league_matchmaking.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, MAX_SIZE, Page, PagedRequest
from league_runtime.service import Service

feature = Feature[Settings]()

NEWEST = (HIGHEST_KEY, "")
NEXT_PAGE = "(created_ms, id) < ($1, $2) ORDER BY created_ms DESC, id DESC LIMIT $3"


@feature.handle(rpc.GetInvite)
async def get_invite(service: Service[Settings], caller: Caller, request: GetInviteRequest) -> matchmaking_pb2.Invite:
    invite = await store.find(service.db, request.id, caller.player_id)
    return (await store.shown_to(service, caller.player_id, [invite]))[0]


@feature.handle(rpc.ListPostedInvites)
async def posted(service: Service[Settings], caller: Caller, request: ListPostedInvitesRequest) -> ListInvitesResponse:
    return await _pending(service, caller, request, "posted AND NOT sender_absent")


@feature.handle(rpc.ListMyInvites)
async def mine(service: Service[Settings], caller: Caller, request: ListMyInvitesRequest) -> ListInvitesResponse:
    return await _pending(service, caller, request, "(sender_id = $6 OR invitee_id = $6)", caller.player_id)


@feature.export("invites")
async def export(service: Service[Settings], player_id: str) -> AsyncIterator[matchmaking_pb2.Invite]:
    condition = f"(sender_id = $4 OR invitee_id = $4 OR (invitee_id IS NULL AND acceptor_id = $4)) AND {NEXT_PAGE}"
    after = NEWEST
    while invites := await store.invites_where(service.db, condition, *after, MAX_SIZE, player_id):
        for invite in invites:
            yield store.as_message(invite, service.clock.instant())
        after = invites[-1].created_ms, invites[-1].id


async def _pending(
    service: Service[Settings], caller: Caller, request: PagedRequest, condition: str, *arguments: object
) -> ListInvitesResponse:
    page = Page.of(request, *NEWEST)
    offered, at = (await load_catalogue(service)).offered, service.clock.instant()
    condition = f"{condition} AND status = 'pending' AND expires_play_ms > $4 AND game = ANY($5) AND {NEXT_PAGE}"
    found = await store.invites_where(service.db, condition, *page.after, page.limit, at.play_ms, offered, *arguments)
    invites, token = page.cut(found, lambda invite: (invite.created_ms, invite.id))
    return ListInvitesResponse(items=await store.shown_to(service, caller.player_id, invites), next_page_token=token)
