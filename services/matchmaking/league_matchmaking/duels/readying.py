"""Pressing Ready, declining, and letting a ready check run out."""

from functools import partial

from league_contracts import duels_pb2 as pb
from league_contracts import rpc
from league_matchmaking.duels import checks
from league_matchmaking.duels.lock import lock_duels
from league_matchmaking.duels.ready_check import TIMER, Deadline, Decline, Press, no_such_check, start_of
from league_matchmaking.settings import Settings
from league_matchmaking.starts import store as starts
from league_matchmaking.starts.starter import Starter
from league_matchmaking.starts.turns import lock_settled, once_settled
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.handle(rpc.PressReady)
async def press(service: Service[Settings], caller: Caller, request: pb.PressReadyRequest) -> pb.ReadyCheck:
    player_ids = (await checks.find(service.db, request.id)).player_ids
    if caller.player_id not in player_ids:
        raise no_such_check()
    await once_settled(service, partial(_press, service, request.id, player_ids, caller.player_id))
    await service.part(Starter).resume(request.id)
    check = await checks.find(service.db, request.id)
    if reason := check.ended_for(caller.player_id):
        raise reason.refusal()
    return checks.as_message(check, caller.player_id, service.clock.instant())


@feature.command(rpc.DeclineReadyCheck)
async def decline(tx: Transaction[Settings], caller: Caller, request: pb.DeclineReadyCheckRequest) -> pb.ReadyCheck:
    check = await checks.WORKFLOW.run(tx, request.id, Decline(caller.player_id))
    return checks.as_message(check, caller.player_id, tx.at)


@feature.timer(TIMER)
async def run_out(tx: Transaction[Settings], check_id: str) -> None:
    await checks.WORKFLOW.run(tx, check_id, Deadline())


async def _press(service: Service[Settings], check_id: str, player_ids: frozenset[str], player_id: str) -> None:
    async with service.transaction() as tx:
        await lock_settled(tx, player_ids)
        await lock_duels(tx)
        before = await checks.find(tx, check_id)
        check = await checks.apply(tx, before, Press(player_id))
        if (before.status, check.status) == ("open", "starting"):
            await starts.begin(tx, [start_of(check)])
