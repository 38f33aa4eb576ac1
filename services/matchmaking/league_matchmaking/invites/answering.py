"""Accepting, declining and withdrawing an invite, and letting it lapse."""

from functools import partial

from league_contracts import matchmaking_pb2, rpc
from league_contracts.matchmaking_pb2 import AcceptInviteRequest, DeclineInviteRequest, WithdrawInviteRequest
from league_matchmaking.invites import store
from league_matchmaking.invites.invite import LAPSE_TIMER, Accept, Deadline, Decline, Invite, Withdraw, start_of
from league_matchmaking.neighbours import check_may_play, load_catalogue
from league_matchmaking.rated.gate import check_rated
from league_matchmaking.reasons import CHALLENGER_RESERVED, RESERVED
from league_matchmaking.settings import Settings
from league_matchmaking.starts import store as starts
from league_matchmaking.starts.starter import Starter
from league_matchmaking.starts.turns import Unsettled, lock_settled, once_settled
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.handle(rpc.AcceptInvite)
async def accept(service: Service[Settings], caller: Caller, request: AcceptInviteRequest) -> matchmaking_pb2.Invite:
    invite = await store.find(service.db, request.id, caller.player_id)
    return store.as_message(await accept_invite(service, invite, caller.player_id), service.clock.instant())


@feature.command(rpc.DeclineInvite)
async def decline(tx: Transaction[Settings], caller: Caller, request: DeclineInviteRequest) -> matchmaking_pb2.Invite:
    return store.as_message(await store.WORKFLOW.run(tx, request.id, Decline(caller.player_id)), tx.at)


@feature.command(rpc.WithdrawInvite)
async def withdraw(tx: Transaction[Settings], caller: Caller, request: WithdrawInviteRequest) -> matchmaking_pb2.Invite:
    return store.as_message(await store.WORKFLOW.run(tx, request.id, Withdraw(caller.player_id)), tx.at)


@feature.timer(LAPSE_TIMER)
async def lapse(tx: Transaction[Settings], invite_id: str) -> None:
    await store.WORKFLOW.run(tx, invite_id, Deadline())


async def accept_invite(service: Service[Settings], invite: Invite, player_id: str) -> Invite:
    """Returns once the match has started, and refuses if it has not."""
    terms = invite.terms
    # A dead invite is refused as such below, and a repeat is answered whatever has changed since.
    if invite.status in ("pending", "starting") and player_id not in (terms.sender_id, invite.acceptor_id):
        (await load_catalogue(service)).is_live(terms.game, terms.mode)
        if terms.kind == "rated":
            await check_rated(service, terms.game, terms.mode, player_id, terms.sender_id)
        else:
            await check_may_play(service, player_id, [terms.sender_id, player_id], rated=False)
    return await once_settled(service, partial(_accept_and_start, service, invite, player_id))


async def _accept_and_start(service: Service[Settings], invite: Invite, player_id: str) -> Invite:
    async with service.transaction() as tx:
        await lock_settled(tx, [invite.terms.sender_id, player_id])
        invite = await store.WORKFLOW.run(tx, invite.id, Accept(player_id, new_id()))
        if invite.status == "accepted":
            return invite
        start = start_of(invite)
        await starts.begin(tx, [start])
    refused = await service.part(Starter).finish(start)
    if refused and player_id in refused.culprits:
        raise refused.reason_for(player_id).refusal()
    if refused and refused.culprits and refused.reason == RESERVED and not invite.terms.live:
        raise CHALLENGER_RESERVED.refusal()
    invite = await store.find(service.db, invite.id, player_id)
    if invite.status != "accepted" or invite.acceptor_id != player_id:
        # The next attempt says why the invite has ended, or finds that whoever was seated is free by now.
        raise Unsettled([])
    return invite
