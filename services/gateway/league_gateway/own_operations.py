"""The operations that the gateway answers itself."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from league_contracts import gateway_pb2 as api
from league_contracts import rpc
from league_contracts.gameplay_pb2 import MoveCommand, MoveReply
from league_contracts.method import Method
from league_contracts.operations_pb2 import DescribeRulesRequest
from league_gateway.gateway import Gateway
from league_gateway.music import operations as music
from league_gateway.music.rules import RULES
from league_runtime.caller import Caller
from league_runtime.paging import page_of
from league_runtime.refusal import Refusal


async def list_rules(gateway: Gateway, _: Caller, request: api.ListRulesRequest) -> api.ListRulesResponse:
    asked = (gateway.peers.call(rpc.DescribeRules, DescribeRulesRequest(), service=s) for s in gateway.peers.addresses)
    rules = [rule for answer in await asyncio.gather(*asked) for rule in answer.items]
    rules += [rule.in_force("gateway", gateway.settings) for rule in RULES]
    sections = [rule.section for rule in rules]
    rules.sort(key=lambda rule: sections.index(rule.section))
    shown, token = page_of(request, rules) if request.page_size or request.page_token else (rules, "")
    return api.ListRulesResponse(items=shown, next_page_token=token)


async def play_move(gateway: Gateway, caller: Caller, request: api.PlayMoveRequest) -> api.PlayMoveResponse:
    if not request.HasField("ply"):
        raise Refusal(400, "`ply` is missing. It is the number of moves played before this one.")
    command = MoveCommand(match_id=request.id, player_id=caller.player_id, ply=request.ply, move=request.move)
    if request.HasField("seen_event"):
        command.seen_event = request.seen_event
    answer: asyncio.Future[MoveReply] = asyncio.get_running_loop().create_future()
    gateway.games.move(command, lambda reply: None if answer.done() else answer.set_result(reply))
    reply = await answer
    if reply.HasField("problem"):
        raise Refusal.of(reply.problem)
    return api.PlayMoveResponse(move=reply.move, event_number=reply.event_number)


async def advance_clock(gateway: Gateway, _: Caller, request: api.AdvanceClockRequest) -> api.AdvanceClockResponse:
    await gateway.sandbox_clock.advance(request.advance_seconds)
    if request.advance_seconds:
        await gateway.live.send_hints([("league", "clock")])
    return api.AdvanceClockResponse(now_ms=gateway.clock.now_ms())


HANDLERS: dict[Method[Any, Any], Callable[[Gateway, Caller, Any], Awaitable[Any]]] = {
    rpc.ListRules: list_rules,
    rpc.PlayMove: play_move,
    rpc.AdvanceClock: advance_clock,
    rpc.ListMusicTracks: music.list_tracks,
}
DOWNLOADS: dict[Method[Any, Any], Callable[[Gateway, Caller, Any], AsyncIterator[Any]]] = {
    rpc.DownloadMusicTrack: music.download_track,
}
