"""Sending an invite, and offering a rematch."""

from dataclasses import replace
from functools import partial

from league_contracts import matchmaking_pb2, rpc
from league_contracts.gameplay_pb2 import GetMatchRequest
from league_contracts.matchmaking_pb2 import CreateInviteRequest, OfferRematchRequest
from league_matchmaking.invites import store
from league_matchmaking.invites.answering import accept_invite
from league_matchmaking.invites.invite import Deadline, Invite, Terms, create
from league_matchmaking.invites.looking import require_looking
from league_matchmaking.invites.terms import (
    check_challenge_limit,
    check_room_for_another,
    invite_terms,
    rematch_terms,
)
from league_matchmaking.neighbours import check_may_play, engaged_among, load_catalogue
from league_matchmaking.rated.gate import check_rated
from league_matchmaking.reasons import RESERVED
from league_matchmaking.settings import Settings
from league_matchmaking.starts.turns import Unsettled, lock_settled, once_settled
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_runtime.units import day_start_ms

feature = Feature[Settings]()


@feature.handle(rpc.CreateInvite)
async def invite(service: Service[Settings], caller: Caller, request: CreateInviteRequest) -> matchmaking_pb2.Invite:
    offered = await _offer(service, caller, invite_terms(caller.player_id, request))
    return (await store.shown_to(service, caller.player_id, [offered]))[0]


@feature.handle(rpc.OfferRematch)
async def rematch(service: Service[Settings], caller: Caller, request: OfferRematchRequest) -> matchmaking_pb2.Invite:
    match = await service.peers.call(rpc.GetMatch, GetMatchRequest(id=request.id))
    offered = await _offer(service, caller, rematch_terms(caller.player_id, match))
    if offered.terms.sender_id != caller.player_id:
        offered = await accept_invite(service, offered, caller.player_id)
    return (await store.shown_to(service, caller.player_id, [offered]))[0]


async def _offer(service: Service[Settings], caller: Caller, terms: Terms) -> Invite:
    """A new invite, or the live one that already stands for these terms. Each challenge is a game of its own."""
    catalogue = await load_catalogue(service)
    terms = replace(
        terms, live=catalogue.is_live(terms.game, terms.mode), kind=catalogue.kind_for(terms.game, terms.kind)
    )
    if terms.kind == "rated":
        await check_rated(service, terms.game, terms.mode, terms.sender_id, terms.invitee_id or "")
    elif terms.invitee_id:
        await check_may_play(service, terms.sender_id, terms.player_ids, rated=False)
    if terms.invitee_id and not terms.rematch_of and catalogue.game(terms.game).by_invite:
        await require_looking(service.db, terms.game, terms.invitee_id)
    return await once_settled(service, partial(_find_or_create, service, caller.creation_id or new_id(), terms))


async def _find_or_create(service: Service[Settings], invite_id: str, terms: Terms) -> Invite:
    asked_ms = service.clock.now_ms()
    engaged = (await engaged_among(service, [terms.sender_id])).get(terms.sender_id)
    async with service.transaction() as tx:
        sender = (await lock_settled(tx, terms.player_ids))[terms.sender_id]
        for earlier_attempt in await store.invites_where(tx, "id = $1", invite_id):
            return earlier_attempt
        if terms.rematch_of and (standing := await _standing_rematch(tx, terms.rematch_of)):
            return standing
        if engaged and (terms.live or engaged == RESERVED):
            raise engaged.refusal()
        if not terms.live:
            today = "sender_id = $1 AND NOT live AND created_ms >= $2"
            sent = await store.invites_where(tx, today, sender.id, day_start_ms(tx.at.now_ms))
            check_challenge_limit(terms, sent, tx.at, tx.settings)
            return await store.WORKFLOW.store(tx, create(invite_id, terms, tx.at, tx.settings))
        if not sender.is_settled_since(asked_ms):
            raise Unsettled([sender])
        condition = "sender_id = $1 AND live AND status = 'pending' AND expires_play_ms > $2"
        pending = await store.invites_where(tx, condition, sender.id, tx.at.play_ms)
        if same := next((each for each in pending if each.terms == terms), None):
            return same
        check_room_for_another(pending, tx.at, tx.settings)
        return await store.WORKFLOW.store(tx, create(invite_id, terms, tx.at, tx.settings))


async def _standing_rematch(tx: Transaction[Settings], match_id: str) -> Invite | None:
    """A match has one rematch at most, whichever player offered it."""
    condition = "rematch_of = $1 AND status IN ('pending', 'starting', 'accepted') FOR UPDATE"
    for stored in await store.invites_where(tx, condition, match_id):
        if (current := await store.apply(tx, stored, Deadline())).status != "lapsed":
            return current
    return None
