"""Calling other services."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping, Sequence
from functools import cache, partial
from typing import Any

import grpc

from league_contracts import rpc
from league_contracts.common_pb2 import Problem
from league_contracts.method import Method, Request, Response, shard_of
from league_contracts.operations_pb2 import BundledAnswer, BundledCall, CallManyRequest
from league_runtime.bundler import Bundler, Call
from league_runtime.caller import NOBODY, Caller
from league_runtime.logs import request_id
from league_runtime.refusal import Moved, Refusal, Unavailable

CALL_TIMEOUT_S = 15.0
STREAM_TIMEOUT_S = 300.0
MAX_MESSAGE_BYTES = 16 * 2**20
MAX_HOPS = 4
# Pings notice a frozen peer within 3 seconds, and a restarted one is found again within a quarter of one.
KEEPALIVE = [
    ("grpc.keepalive_time_ms", 1_000),
    ("grpc.keepalive_timeout_ms", 2_000),
    ("grpc.http2.ping_timeout_ms", 2_000),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
]
CHANNEL_OPTIONS = [
    *KEEPALIVE,
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 250),
    ("grpc.min_reconnect_backoff_ms", 2_000),
    ("grpc.enable_http_proxy", 0),
]


class Peers:
    """Every call raises `Refusal` for a refusal, and its subclass `Unavailable` when the outcome is unknown."""

    def __init__(self, token: str, addresses: Mapping[str, Sequence[str]]) -> None:
        self.addresses = addresses
        self._copies_changed = asyncio.Event()
        self._authorization = ("authorization", f"Bearer {token}")
        self._channels: dict[str, grpc.aio.Channel] = {}
        self._owners: dict[tuple[str, int], str] = {}
        self._turns = itertools.count()
        self._stub = cache(self._make_stub)
        self._bundler = cache(self._make_bundler)

    async def call(
        self, method: Method[Request, Response], request: Request, caller: Caller = NOBODY, *, service: str = ""
    ) -> Response:
        """Asks a copy of the method's service, or for a sharded method the owner. Shared methods need `service`."""
        service = service or method.served_by
        key = getattr(request, method.sharded_by) if method.sharded_by else ""
        for _ in range(MAX_HOPS):
            address = self.address_of(service, key)
            try:
                if method.bundled:
                    response: Response = await self._bundler(address, method).call(request, _context(caller))
                    return response
                return await self.call_at(address, method, request, caller)
            except Moved as moved:
                self.note_owner(service, key, moved.address)
        raise Unavailable(f"The {service} service is changing over. Try again in a moment.")

    async def call_at(
        self,
        address: str,
        method: Method[Request, Response],
        request: Request,
        caller: Caller = NOBODY,
        timeout_s: float = CALL_TIMEOUT_S,
    ) -> Response:
        return await self._call_alone(address, method, request, _context(caller), timeout_s)

    def stream(
        self,
        method: Method[Request, Response],
        request: Request,
        caller: Caller = NOBODY,
        *,
        service: str = "",
        timeout_s: float | None = STREAM_TIMEOUT_S,
    ) -> AsyncIterator[Response]:
        return self._stream_at(self.address_of(service or method.served_by), method, request, caller, timeout_s)

    def open_duplex(
        self, address: str, method: Method[Request, Response]
    ) -> "grpc.aio.StreamStreamCall[Request, Response]":
        call: grpc.aio.StreamStreamCall[Request, Response] = self._stub(address, method)(
            metadata=self._metadata(_context(NOBODY))
        )
        return call

    def address_of(self, service: str, key: str = "") -> str:
        """The owner of the key's shard if it is known and up; otherwise each copy that is up, in turn."""
        if key and (owner := self._owners.get((service, shard_of(key)))) and self._is_up(owner):
            return owner
        copies = self.addresses.get(service)
        if not copies:
            raise Unavailable(f"No address is set for the {service} service.")
        if len(copies) > 1:
            copies = [address for address in copies if self._is_up(address)] or copies
        chosen = copies[next(self._turns) % len(copies)]
        if key:
            self.note_owner(service, key, chosen)
        return chosen

    def note_owner(self, service: str, key: str, address: str) -> None:
        self._owners[service, shard_of(key)] = address

    def set_copies(self, service: str, addresses: Sequence[str]) -> None:
        gone = set(self.addresses[service]) - set(addresses)
        self.addresses = {**self.addresses, service: addresses}
        self._owners = {shard: owner for shard, owner in self._owners.items() if owner not in gone}
        # Dropped and not closed, which would cancel the calls that a stopping copy is still answering.
        self._channels = {address: each for address, each in self._channels.items() if address not in gone}
        self._stub.cache_clear()
        self._bundler.cache_clear()
        self._copies_changed.set()
        self._copies_changed = asyncio.Event()

    async def for_each_copy(self, service: str, work: Callable[[str], Coroutine[Any, Any, None]]) -> None:
        """Runs `work` with the address of each copy, those found later included, and cancels it when that has gone."""
        running: dict[str, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as tasks:
            while True:
                copies = self.addresses.get(service, ())
                for address in running.keys() - copies:
                    running.pop(address).cancel()
                for address in set(copies) - running.keys():
                    running[address] = tasks.create_task(work(address))
                await self._copies_changed.wait()

    async def close(self) -> None:
        for channel in self._channels.values():
            await channel.close()

    async def _call_alone(
        self,
        address: str,
        method: Method[Request, Response],
        request: Request,
        context: Mapping[str, str],
        timeout_s: float = CALL_TIMEOUT_S,
    ) -> Response:
        try:
            stub = self._stub(address, method)
            response: Response = await stub(request, metadata=self._metadata(context), timeout=timeout_s)
            return response
        except grpc.aio.AioRpcError as error:
            raise self._refusal(error, address) from None

    async def _stream_at(
        self,
        address: str,
        method: Method[Request, Response],
        request: Request,
        caller: Caller,
        timeout_s: float | None,
    ) -> AsyncIterator[Response]:
        call = self._stub(address, method)(request, metadata=self._metadata(_context(caller)), timeout=timeout_s)
        try:
            async for response in call:
                yield response
        except grpc.aio.AioRpcError as error:
            raise self._refusal(error, address) from None
        finally:
            call.cancel()

    async def _call_bundle(self, address: str, method: Method[Any, Any], calls: Sequence[Call]) -> None:
        if len(calls) == 1:
            calls[0].settle(await self._call_alone(address, method, calls[0].request, calls[0].metadata))
            return
        bundled = [BundledCall(request=call.request.SerializeToString(), metadata=call.metadata) for call in calls]
        request = CallManyRequest(method=method.name, calls=bundled)
        async for part in self._stream_at(address, rpc.CallMany, request, NOBODY, CALL_TIMEOUT_S):
            for answer in part.answers:
                calls[answer.index].settle(_outcome(method, answer))
        if not all(call.answer.done() for call in calls):
            raise Unavailable("The answer was cut short. Try again in a moment.")

    def _make_bundler(self, address: str, method: Method[Any, Any]) -> Bundler:
        return Bundler(partial(self._call_bundle, address, method))

    def _is_up(self, address: str) -> bool:
        if address not in self._channels:
            return True
        return self._channels[address].get_state(try_to_connect=True) == grpc.ChannelConnectivity.READY

    def _make_stub(self, address: str, method: Method[Any, Any]) -> Any:
        if address not in self._channels:
            self._channels[address] = grpc.aio.insecure_channel(address, CHANNEL_OPTIONS)
        make = getattr(self._channels[address], shape_of(method))
        return make(method.path, method.request.SerializeToString, method.response.FromString)

    def _metadata(self, context: Mapping[str, str]) -> list[tuple[str, str]]:
        return [self._authorization, *context.items()]

    def _refusal(self, error: grpc.aio.AioRpcError, address: str) -> Refusal:
        trailers: dict[str, Any] = dict(tuple(error.trailing_metadata() or ()))
        if "moved-to" in trailers:
            return Moved(trailers["moved-to"])
        if "problem-bin" in trailers:
            return Refusal.of(Problem.FromString(trailers["problem-bin"]))
        name = next((service for service, copies in self.addresses.items() if address in copies), "league's")
        if error.code() == grpc.StatusCode.UNAUTHENTICATED:
            return Unavailable(f"The {name} service does not accept this service token.")
        return Unavailable(f"The {name} service is not answering. Try again in a moment.")


def _context(caller: Caller) -> dict[str, str]:
    return {"request-id": request_id.get(), **dict(caller.metadata())}


def _outcome(method: Method[Any, Response], answer: BundledAnswer) -> Response | Refusal:
    if answer.HasField("moved_to"):
        return Moved(answer.moved_to)
    return Refusal.of(answer.problem) if answer.HasField("problem") else method.response.FromString(answer.response)


def shape_of(method: Method[Any, Any]) -> str:
    """gRPC's name for the method's shape, such as `unary_stream`."""
    return "_".join("stream" if streams else "unary" for streams in (method.streams_requests, method.streams_responses))
