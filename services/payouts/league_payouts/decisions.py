"""What admins decide about payouts."""

from league_contracts import payouts_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_payouts import chores, ledger, profiles, views
from league_payouts.lists import store as lists
from league_payouts.payments import actions, machine
from league_payouts.payments import store as payouts
from league_payouts.real_time import real_s
from league_payouts.rules import ADDRESS, APPROVAL
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.transaction import Transaction

MAX_APPROVED = 200

feature = Feature[Settings]()


@feature.command(rpc.ApprovePayouts)
async def approve(tx: Transaction[Settings], admin: Caller, request: pb.ApprovePayoutsRequest) -> pb.PayoutList:
    if not 1 <= len(request.payouts) <= MAX_APPROVED:
        raise Refusal(422, f"`payouts` names 1 to {MAX_APPROVED} payouts.")
    await ledger.lock(tx)
    listed = await lists.get(tx, request.id)
    if not listed.revision:
        raise APPROVAL.refuse("There are no final places to approve.")
    if request.revision != listed.revision or listed.places_lock == "broken":
        raise APPROVAL.refuse("The final places have changed. Check them again.")
    for named in request.payouts:
        payout = await payouts.find(tx, named.payout_id)
        if not payout or payout.list_id != listed.id:
            raise Refusal(404, "One of these payouts is not on this list. Look again.")
        actions.require("approve", payout, admin, real_s(), tx.settings)
        if named.address != (await profiles.views_of(tx, [payout.player_id]))[payout.player_id].address:
            raise ADDRESS.refuse("One of these addresses is not the one in the player's profile. Check them again.")
        await payouts.save(tx, payout, machine.approved(payout, admin, named.address or None))
    if listed.may_pay:
        await chores.PAY.start(tx, *(named.payout_id for named in request.payouts))
    else:
        await lists.set_lock(tx, listed.id, "wanted")
        await chores.FOLLOW_LIST.start(tx, listed.id)
    return await views.list_view(tx, tx.settings, await lists.get(tx, listed.id))


@feature.command(rpc.WithdrawApproval)
async def withdraw(tx: Transaction[Settings], _: Caller, request: pb.WithdrawApprovalRequest) -> pb.PayoutList:
    if not request.reason.strip():
        raise Refusal(422, "Give a `reason`. It goes into the log of what admins do.")
    await ledger.lock(tx)
    listed = await lists.get(tx, request.id)
    if await lists.has_sent(tx, listed.id):
        raise APPROVAL.refuse("A payment has gone to the wallet, and is paid or may be. The approval now stands.")
    for payout in await payouts.of_list(tx, listed.id):
        if payout.is_owed:
            await payouts.save(tx, payout, machine.unapproved(payout))
    if not listed.season:
        await lists.set_lock(tx, listed.id, "releasing")
        await chores.FOLLOW_LIST.start(tx, listed.id)
    return await views.list_view(tx, tx.settings, await lists.get(tx, listed.id))


@feature.command(rpc.ResolvePayout)
async def resolve(tx: Transaction[Settings], admin: Caller, request: pb.ResolvePayoutRequest) -> Done:
    await ledger.lock(tx)
    if not (payout := await payouts.find(tx, request.id)):
        raise Refusal(404, "There is no such payout.")
    resolved = actions.resolved(payout, request, admin, real_s(), tx.settings)
    await payouts.save(tx, payout, resolved)
    await chores.PAY.start(tx, payout.id)
    return Done()
