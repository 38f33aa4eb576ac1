"""A player's download of their data: one JSON object, with an object of lists for each service."""

from collections.abc import AsyncIterator

import orjson
from google.api.httpbody_pb2 import HttpBody

from league_accounts import store
from league_accounts.settings import Settings
from league_contracts import accounts_pb2 as pb
from league_contracts import rpc
from league_contracts.operations_pb2 import DescribeRulesRequest, ExportPlayerDataRequest, PlayerDataPart
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service

CHUNK_BYTES = 64 * 1024

feature = Feature[Settings]()


@feature.stream(rpc.ExportMe)
async def export_me(service: Service[Settings], caller: Caller, request: pb.ExportMeRequest) -> AsyncIterator[HttpBody]:
    account, holders = await store.load_own(service.db, caller), sorted(service.wiring.peers)
    # Once the file has begun, a service that is down can only cut it short. Before that, it is a clear refusal.
    for holder in holders:
        await service.peers.call(rpc.DescribeRules, DescribeRulesRequest(), service=holder)
    chunk = bytearray(b'{"player_id": "%b", "exported_ms": %d' % (account.id.encode(), service.clock.now_ms()))
    for holder in holders:
        chunk += b",\n%b: " % orjson.dumps(holder)
        question = ExportPlayerDataRequest(player_id=account.id)
        async for text in _as_object(service.peers.stream(rpc.ExportPlayerData, question, service=holder)):
            chunk += text
            if len(chunk) >= CHUNK_BYTES:
                yield HttpBody(content_type="application/json", data=bytes(chunk))
                chunk.clear()
    yield HttpBody(content_type="application/json", data=bytes(chunk + b"}\n"))


async def _as_object(parts: AsyncIterator[PlayerDataPart]) -> AsyncIterator[bytes]:
    current = None
    async for part in parts:
        if part.list == current:
            yield b","
        else:
            yield b"%b\n  %b: [" % (b"{" if current is None else b"],", orjson.dumps(part.list))
        current = part.list
        yield b"\n    " + part.item.encode()
    yield b"{}" if current is None else b"]}"
