"""Inviting a player to a casual 1v1 or its rematch, and answering."""

from dataclasses import replace

from league_contracts import duels_pb2 as pb
from league_contracts import rpc
from league_contracts.rooms_pb2 import GetRoomRequest
from league_matchmaking.duels import checks, invites, setups
from league_matchmaking.duels.admission import Admission, admitting, require_offered
from league_matchmaking.duels.invite import TIMER, Accept, Deadline, Drop, Invite, Terms, create
from league_matchmaking.duels.pairing import Entrant, check_platform
from league_matchmaking.duels.terms import check_invitee, invite_terms, rematch_terms
from league_matchmaking.neighbours import check_may_play
from league_matchmaking.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()

# A room has one rematch. One whose ready check failed can be offered again.
AGREED_REMATCH = "rematch_of = $1 AND (SELECT status FROM ready_checks WHERE ready_checks.id = check_id) <> 'off'"


@feature.handle(rpc.CreateDuelInvite)
async def invite(service: Service[Settings], caller: Caller, request: pb.CreateDuelInviteRequest) -> pb.DuelInvite:
    await require_offered(service, request.game)
    check_platform(request.game, request.platform)
    check_invitee(caller.player_id, request.to)
    player_ids, invite_id = [caller.player_id, request.to], caller.creation_id or new_id()
    await check_may_play(service, caller.player_id, player_ids, rated=False)

    async def send(tx: Transaction[Settings], admission: Admission) -> Invite:
        for earlier_attempt in await invites.where(tx, "id = $1", invite_id):
            return earlier_attempt
        sender = Entrant(caller.player_id, request.platform, request.crossplay)
        looking = await setups.in_game(tx, request.game, [request.to], looking=True)
        await setups.save(tx, request.game, sender)
        return await _offer(tx, admission, invite_id, invite_terms(request.game, sender, looking.get(request.to)))

    return invites.as_message(await admitting(service, player_ids, caller.player_id, send), service.clock.instant())


@feature.handle(rpc.OfferRoomRematch)
async def rematch(service: Service[Settings], caller: Caller, request: pb.OfferRoomRematchRequest) -> pb.DuelInvite:
    room = await service.peers.call(rpc.GetRoom, GetRoomRequest(id=request.id))
    stored = await setups.in_game(service.db, room.game, [each for side in room.sides for each in side.player_ids])
    terms = rematch_terms(caller.player_id, room, stored, service.clock.now_ms())
    await require_offered(service, room.game)
    await check_may_play(service, caller.player_id, terms.player_ids, rated=False)
    invite_id = caller.creation_id or new_id()

    async def send(tx: Transaction[Settings], admission: Admission) -> Invite:
        for standing in await invites.where(tx, f"({AGREED_REMATCH}) OR id = $2", room.id, invite_id):
            return standing
        return await _offer(tx, admission, invite_id, terms, room.rematch_until_ms)

    offered = await admitting(service, terms.player_ids, caller.player_id, send)
    return invites.as_message(offered, service.clock.instant())


@feature.handle(rpc.AcceptDuelInvite)
async def accept(service: Service[Settings], caller: Caller, request: pb.AcceptDuelInviteRequest) -> pb.DuelInvite:
    found = await invites.find(service.db, request.id, caller.player_id)
    if found.status == "pending":
        await require_offered(service, found.terms.game)
        await check_may_play(service, caller.player_id, found.terms.player_ids, rated=False)

    async def take(tx: Transaction[Settings], admission: Admission) -> Invite:
        return await _accept(tx, admission, found.id, caller.player_id)

    accepted = await admitting(service, found.terms.player_ids, caller.player_id, take)
    return invites.as_message(accepted, service.clock.instant())


@feature.command(rpc.DropDuelInvite)
async def drop(tx: Transaction[Settings], caller: Caller, request: pb.DropDuelInviteRequest) -> pb.DuelInvite:
    return invites.as_message(await invites.WORKFLOW.run(tx, request.id, Drop(caller.player_id)), tx.at)


@feature.timer(TIMER)
async def lapse(tx: Transaction[Settings], invite_id: str) -> None:
    await invites.WORKFLOW.run(tx, invite_id, Deadline())


async def _offer(
    tx: Transaction[Settings], admission: Admission, invite_id: str, terms: Terms, until_ms: int | None = None
) -> Invite:
    """A new invite, or the one that already stands between the two. If that is the other's, it is accepted."""
    sender_id = terms.sender.player_id
    pending = await invites.pending(tx, [sender_id], tx.at)
    for each in pending:
        same_match = (each.terms.game, each.terms.rematch_of) == (terms.game, terms.rematch_of)
        if same_match and terms.invitee.player_id in each.terms.player_ids:
            mine = each.terms.sender.player_id == sender_id
            return each if mine else await _accept(tx, admission, each.id, sender_id)
    await admission.require_free(tx)
    out = [each for each in pending if each.terms.sender.player_id == sender_id]
    step = create(invite_id, _as_admitted(terms, admission), out, tx.at, tx.settings, until_ms)
    return await invites.WORKFLOW.store(tx, step)


async def _accept(tx: Transaction[Settings], admission: Admission, invite_id: str, player_id: str) -> Invite:
    check_id = new_id()
    accepted = await invites.WORKFLOW.run(tx, invite_id, Accept(player_id, check_id))
    if accepted.check_id == check_id:
        await admission.require_free(tx)
        terms = _as_admitted(accepted.terms, admission)
        entrants = (terms.sender, terms.invitee)
        await checks.begin(tx, check_id, terms.game, entrants, "rematch" if terms.rematch_of else "invite")
    return accepted


def _as_admitted(terms: Terms, admission: Admission) -> Terms:
    sender, invitee = (replace(each, asked_ms=admission.asked_ms) for each in (terms.sender, terms.invitee))
    return replace(terms, sender=sender, invitee=invitee)
