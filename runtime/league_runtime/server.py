"""A service's gRPC server: the token check, the request id, refusals, metrics, health and reflection."""

import asyncio
import hmac
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

import asyncpg
import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from prometheus_client import Counter, Histogram

from league_contracts import rpc
from league_contracts.method import Method
from league_contracts.operations_pb2 import BundledAnswer, BundledCall, CallManyRequest, CallManyResponse, RoleUsed
from league_runtime import idempotency
from league_runtime.caller import Caller
from league_runtime.database import is_passing
from league_runtime.feature import Endpoint, Feature
from league_runtime.logs import log, new_request_id, request_id
from league_runtime.peers import KEEPALIVE, shape_of
from league_runtime.refusal import Moved, Refusal, Unavailable
from league_runtime.service import Service

CALLS = Counter("league_rpc_calls", "gRPC calls answered", ["method", "status"])
SECONDS = Histogram("league_rpc_seconds", "Time to answer a gRPC call", ["method"])

DEADLOCK_ATTEMPTS = 3
SERVER_OPTIONS = [
    *KEEPALIVE,
    ("grpc.http2.min_ping_interval_without_data_ms", 200),
    ("grpc.http2.max_ping_strikes", 0),
    ("grpc.so_reuseport", 0),
]
CODES = {
    400: grpc.StatusCode.INVALID_ARGUMENT,
    401: grpc.StatusCode.UNAUTHENTICATED,
    403: grpc.StatusCode.PERMISSION_DENIED,
    404: grpc.StatusCode.NOT_FOUND,
    422: grpc.StatusCode.INVALID_ARGUMENT,
    429: grpc.StatusCode.RESOURCE_EXHAUSTED,
    500: grpc.StatusCode.INTERNAL,
    503: grpc.StatusCode.UNAVAILABLE,
}


async def start_server(service: Service[Any], feature: Feature[Any]) -> grpc.aio.Server:
    guard = _TokenGuard(service.wiring.service_token.get_secret_value())
    server = grpc.aio.server(interceptors=[guard], options=SERVER_OPTIONS)
    groups: dict[str, dict[str, Any]] = {}
    bundled = {method.name: (method, endpoint) for method, endpoint in feature.endpoints.items() if method.bundled}
    endpoints = feature.endpoints | {rpc.CallMany: Endpoint("stream", partial(_call_many, bundled))}
    for method, endpoint in endpoints.items():
        groups.setdefault(f"league.v1.{method.service}", {})[method.name] = _handler(service, method, endpoint)
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(*group) for group in groups.items()])
    health_pb2_grpc.add_HealthServicer_to_server(health.aio.HealthServicer(), server)
    reflection.enable_server_reflection([*groups, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    server.add_insecure_port(service.wiring.listen)
    await server.start()
    return server


def as_refusal(error: Exception) -> Refusal:
    """What to tell a caller of any failure. Faults of our own are logged, and never shown."""
    if isinstance(error, Refusal):
        return error
    if is_passing(error):
        log.warning("unavailable", cause=repr(error))
        return Unavailable("The league's database is not answering. Try again in a moment.")
    log.error("handler failed", exc_info=error)
    return Refusal(500, f"Something went wrong on our side. An admin can look it up as request {request_id.get()}.")


class _TokenGuard(grpc.aio.ServerInterceptor):
    """Only the health check is open, so that an orchestrator needs no secret."""

    def __init__(self, token: str) -> None:
        self._expected = f"Bearer {token}".encode()

    async def intercept_service(self, continuation: Callable[[Any], Awaitable[Any]], handler_call_details: Any) -> Any:
        offered = next((value for key, value in handler_call_details.invocation_metadata if key == "authorization"), "")
        is_open = handler_call_details.method.startswith(f"/{health.SERVICE_NAME}/")
        if is_open or hmac.compare_digest(offered.encode(), self._expected):
            return await continuation(handler_call_details)
        return grpc.stream_stream_rpc_method_handler(_deny)


async def _deny(requests: object, context: Any) -> None:
    await context.abort(grpc.StatusCode.UNAUTHENTICATED, "This port needs the service token.")


def _handler(service: Service[Any], method: Method[Any, Any], endpoint: Endpoint) -> Any:
    async def unary(request: Message, context: Any) -> Message:
        async with _answering(method, context) as caller:
            return await _respond(service, method, endpoint, caller, request)

    async def streaming(request: Any, context: Any) -> None:
        async with _answering(method, context) as caller:
            arguments = (request,) if endpoint.style == "duplex" else (caller, request)
            responses = endpoint.handler(service, *arguments)
            try:
                async for response in responses:
                    await context.write(response)
            finally:
                await responses.aclose()

    make = getattr(grpc, f"{shape_of(method)}_rpc_method_handler")
    behaviour = streaming if method.streams_responses else unary
    return make(behaviour, method.request.FromString, method.response.SerializeToString)


@asynccontextmanager
async def _answering(method: Method[Any, Any], context: Any) -> AsyncIterator[Caller]:
    try:
        with _serving(method, dict(context.invocation_metadata())) as caller:
            yield caller
    except Refusal as refusal:
        trailers: list[tuple[str, str | bytes]] = [("problem-bin", refusal.problem().SerializeToString())]
        if isinstance(refusal, Moved):
            trailers.append(("moved-to", refusal.address))
        code = CODES.get(refusal.status, grpc.StatusCode.FAILED_PRECONDITION)
        await context.abort(code, refusal.detail[:200], (*trailers,))


@contextmanager
def _serving(method: Method[Any, Any], metadata: Mapping[str, str]) -> Iterator[Caller]:
    """Surrounds each call, alone or in a bundle. Any failure leaves it as a `Refusal`."""
    request_id.set(metadata.get("request-id") or new_request_id())
    started, status = time.perf_counter(), 200
    try:
        yield Caller.of(metadata)
    except Exception as error:
        refusal = as_refusal(error)
        status = refusal.status
        raise refusal from None
    finally:
        CALLS.labels(method.name, status).inc()
        if not method.streams_requests:
            SECONDS.labels(method.name).observe(time.perf_counter() - started)
        if method.writes:
            log.info("answered", method=method.name, status=status)


async def _call_many(
    bundled: Mapping[str, tuple[Method[Any, Any], Endpoint]], service: Service[Any], _: Caller, bundle: CallManyRequest
) -> AsyncIterator[CallManyResponse]:
    if bundle.method not in bundled:
        raise Unavailable(f"The {service.name} service takes no bundles of {bundle.method[:60]}.")
    method, endpoint = bundled[bundle.method]

    async def answer(index: int, call: BundledCall) -> BundledAnswer:
        try:
            with _serving(method, dict(call.metadata)) as caller:
                response = await _respond(service, method, endpoint, caller, method.request.FromString(call.request))
            return BundledAnswer(index=index, response=response.SerializeToString())
        except Moved as moved:
            return BundledAnswer(index=index, moved_to=moved.address)
        except Refusal as refusal:
            return BundledAnswer(index=index, problem=refusal.problem())

    pending = {asyncio.create_task(answer(index, call)) for index, call in enumerate(bundle.calls)}
    try:
        while pending:
            done, pending = await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
            yield CallManyResponse(answers=[task.result() for task in done])
    finally:
        for task in pending:
            task.cancel()


async def _respond(
    service: Service[Any], method: Method[Any, Any], endpoint: Endpoint, caller: Caller, request: Message
) -> Message:
    respond = _command if endpoint.style == "command" else _handle
    return await respond(service, method, endpoint, caller, request)


async def _command(
    service: Service[Any], method: Method[Any, Any], endpoint: Endpoint, caller: Caller, request: Message
) -> Message:
    attempt = 1
    while True:
        try:
            async with service.transaction() as tx:
                keyed = idempotency.applies(method, caller)
                if keyed and (stored := (await idempotency.claim(tx, method, caller, request))[0]) is not None:
                    return _message(stored)
                response = _message(await endpoint.handler(tx, caller, request))
                if keyed:
                    await idempotency.remember(tx, caller, response)
                if method.role and method.writes:
                    tx.emit(_role_used(method, caller, request, tx.at.now_ms))
                return response
        except asyncpg.DeadlockDetectedError:
            if attempt == DEADLOCK_ATTEMPTS:
                raise
            attempt += 1


async def _handle(
    service: Service[Any], method: Method[Any, Any], endpoint: Endpoint, caller: Caller, request: Message
) -> Message:
    keyed = idempotency.applies(method, caller)
    if keyed:
        stored, creation_id = await idempotency.claim(service.db, method, caller, request)
        if stored is not None:
            return _message(stored)
        caller = replace(caller, creation_id=creation_id)
    response = _message(await endpoint.handler(service, caller, request))
    if keyed:
        await idempotency.remember(service.db, caller, response)
    return response


def _message(value: Any) -> Message:
    if not isinstance(value, Message):
        raise TypeError(f"a handler answered {type(value).__name__}")
    return value


def _role_used(method: Method[Any, Any], caller: Caller, request: Message, now_ms: int) -> RoleUsed:
    return RoleUsed(
        player_id=caller.player_id,
        role=method.role if method.role in caller.roles else "admin",
        action=method.name,
        target_id=getattr(request, "id", ""),
        reason=getattr(request, "reason", ""),
        at_ms=now_ms,
    )
