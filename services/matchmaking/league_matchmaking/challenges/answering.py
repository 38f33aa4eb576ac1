"""Accepting, declining and withdrawing a challenge, and letting it lapse."""

from league_contracts import challenges_pb2 as pb
from league_contracts import rpc
from league_matchmaking.challenges import booking, machine, store
from league_matchmaking.challenges.machine import Accept, Deadline, Decline, Withdraw
from league_matchmaking.challenges.vetting import actor_of, vetted_sides
from league_matchmaking.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.refusal import Unavailable
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()

STILL_BOOKING = "Your acceptance is stored, but the match cannot be booked at the moment. The league keeps trying."


@feature.handle(rpc.AcceptChallenge)
async def accept(
    service: Service[Settings], caller: Caller, request: pb.AcceptChallengeRequest
) -> pb.ScheduledChallenge:
    actor = await actor_of(service, caller.player_id)
    command = Accept(actor, request.start_ms, new_id())
    challenge = await store.find(service.db, request.id)
    # What the challenge itself refuses comes first, and a repeat is answered whatever has changed since.
    machine.decide(challenge, command, service.clock.instant())
    if challenge.status == "pending":
        await vetted_sides(service, challenge.terms, [side.id for side in challenge.sides], actor.player_id)
    async with service.transaction() as tx:
        challenge = await store.WORKFLOW.run(tx, request.id, command)
    if challenge.status == "booking":
        try:
            challenge, refusal = await booking.book(service, challenge)
        except Unavailable:
            raise Unavailable(STILL_BOOKING) from None
        if refusal:
            raise refusal
    return store.as_message(challenge, actor, service.clock.instant())


@feature.handle(rpc.DeclineChallenge)
async def decline(
    service: Service[Settings], caller: Caller, request: pb.DeclineChallengeRequest
) -> pb.ScheduledChallenge:
    return await _end(service, request.id, Decline(await actor_of(service, caller.player_id)))


@feature.handle(rpc.WithdrawChallenge)
async def withdraw(
    service: Service[Settings], caller: Caller, request: pb.WithdrawChallengeRequest
) -> pb.ScheduledChallenge:
    return await _end(service, request.id, Withdraw(await actor_of(service, caller.player_id)))


@feature.timer(machine.UNANSWERED_TIMER)
@feature.timer(machine.TIMES_PASSED_TIMER)
async def lapse(tx: Transaction[Settings], challenge_id: str) -> None:
    await store.WORKFLOW.run(tx, challenge_id, Deadline())


async def _end(service: Service[Settings], challenge_id: str, command: Decline | Withdraw) -> pb.ScheduledChallenge:
    async with service.transaction() as tx:
        return store.as_message(await store.WORKFLOW.run(tx, challenge_id, command), command.actor, tx.at)
