"""What captains do in a room."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from league_contracts import rooms_pb2 as pb
from league_contracts import rpc
from league_contracts.accounts_pb2 import CheckMayPlayRequest
from league_gameplay.disputes import files
from league_gameplay.rooms import store
from league_gameplay.rooms.machine import commands
from league_gameplay.rooms.machine.decide import captain
from league_gameplay.rooms.machine.room import Party, Room, WhyCasual, Wish
from league_gameplay.rooms.reading import shown_to
from league_gameplay.rooms.upkeep import foresee, mustered, settled
from league_gameplay.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service

feature = Feature[Settings]()

# Looks up what an action needs from elsewhere, given the room and the caller's side.
Preparation = Callable[[Room, int], Awaitable[commands.Action]]


@feature.handle(rpc.DoRoomStep)
async def do_step(service: Service[Settings], caller: Caller, request: pb.DoRoomStepRequest) -> pb.Room:
    async def prepare(room: Room, side: int) -> commands.Action:
        party = room.parties[side]
        if request.step == room.stage == "check-in" and not party.checked_in:
            await _require_unbarred(service, party, party.roster, caller)
        return commands.DoStep(request.step)

    return await act(service, caller, request.id, prepare)


@feature.handle(rpc.ClaimNoShow)
async def claim_no_show(service: Service[Settings], caller: Caller, request: pb.ClaimNoShowRequest) -> pb.Room:
    return await act(service, caller, request.id, commands.ClaimNoShow())


@feature.handle(rpc.SetRoster)
async def set_roster(service: Service[Settings], caller: Caller, request: pb.SetRosterRequest) -> pb.Room:
    async def prepare(room: Room, side: int) -> commands.Action:
        party = room.parties[side]
        newcomers = [player for player in party.lineup if player in request.player_ids and player not in party.roster]
        await _require_unbarred(service, party, newcomers, caller)
        vetted = newcomers and room.kind == "rated"
        obstacles = (await foresee(service, room, newcomers, caller.player_id)).obstacles if vetted else ()
        why = next((WhyCasual(each.problem.rule, each.problem.detail) for each in obstacles), None)
        return commands.PickRoster(tuple(request.player_ids), why)

    return await act(service, caller, request.id, prepare)


@feature.handle(rpc.EnterGame)
async def enter_game(service: Service[Settings], caller: Caller, request: pb.EnterGameRequest) -> pb.Room:
    if not request.HasField("winner"):
        raise Refusal(422, "`winner` is missing. Send 0 or 1, the side that won the game.")
    return await act(service, caller, request.id, commands.EnterGame(request.number, request.winner))


@feature.handle(rpc.RemoveGame)
async def remove_game(service: Service[Settings], caller: Caller, request: pb.RemoveGameRequest) -> pb.Room:
    return await act(service, caller, request.id, commands.RemoveGame(request.number))


@feature.handle(rpc.ReportScore)
async def report_score(service: Service[Settings], caller: Caller, request: pb.ReportScoreRequest) -> pb.Room:
    return await act(service, caller, request.id, commands.SendScore(tuple(request.score)))


@feature.handle(rpc.ConfirmScore)
async def confirm_score(service: Service[Settings], caller: Caller, request: pb.ConfirmScoreRequest) -> pb.Room:
    return await act(service, caller, request.id, commands.AcceptScore(tuple(request.score)))


@feature.handle(rpc.ProposeInRoom)
async def propose(service: Service[Settings], caller: Caller, request: pb.ProposeInRoomRequest) -> pb.Room:
    wish = Wish(request.kind, request.start_ms if request.HasField("start_ms") else None)
    return await act(service, caller, request.id, commands.Propose(wish))


@feature.handle(rpc.DropRoomProposal)
async def drop_proposal(service: Service[Settings], caller: Caller, request: pb.DropRoomProposalRequest) -> pb.Room:
    return await act(service, caller, request.id, commands.DropProposal())


@feature.handle(rpc.RestartGame)
async def restart_game(service: Service[Settings], caller: Caller, request: pb.RestartGameRequest) -> pb.Room:
    restart = commands.RestartGame(request.game_number, request.restart_number, request.early)
    return await act(service, caller, request.id, restart)


@feature.handle(rpc.Dispute)
async def dispute(service: Service[Settings], caller: Caller, request: pb.DisputeRequest) -> pb.Room:
    async def prepare(room: Room, side: int) -> commands.Action:
        has_evidence = any(each.side == side for each in await files.of_room(service.db, room.id))
        return commands.Object(request.grounds, request.text, has_evidence)

    return await act(service, caller, request.id, prepare)


async def act(service: Service[Settings], caller: Caller, room_id: str, what: commands.Action | Preparation) -> pb.Room:
    room = await mustered(service, await store.load(service.db, room_id))
    side = captain(room, caller.player_id).side
    room = await _settled_if_possible(service, room)
    action = await what(room, side) if callable(what) else what
    async with service.transaction() as tx:
        room = await store.run(tx, room_id, commands.Act(caller.player_id, action))
    return await shown_to(service, caller, await _settled_if_possible(service, room))


async def _settled_if_possible(service: Service[Settings], room: Room) -> Room:
    with suppress(Unavailable):
        return await settled(service, room)
    return room


async def _require_unbarred(
    service: Service[Settings], party: Party, player_ids: Sequence[str], caller: Caller
) -> None:
    """The gateway has checked the caller. While accounts is down, nobody misses a check-in for it."""
    if party.is_team and player_ids:
        with suppress(Unavailable):
            question = CheckMayPlayRequest(player_ids=player_ids, asker_id=caller.player_id)
            await service.peers.call(rpc.CheckMayPlay, question)
