"""One FastAPI route for each operation that proto/ opens to the outside."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.responses import StreamingResponse
from google.protobuf.message import Message

from league_contracts.json_form import to_json
from league_contracts.method import Method
from league_contracts.reflection import methods
from league_gateway.gateway import Gateway
from league_gateway.http.requests import authorize, read_message
from league_gateway.limits import address_key
from league_gateway.own_operations import DOWNLOADS, HANDLERS
from league_runtime.caller import Caller

NO_STORE = {"Cache-Control": "no-store"}


def routed_methods(sandbox: bool) -> list[Method[Any, Any]]:
    """Fixed paths come before those with a variable, which could swallow them."""
    routed = [method for method in methods() if method.route and (sandbox or not method.sandbox_only)]
    return sorted(routed, key=lambda method: method.route.path.count("{") if method.route else 0)


def add_routes(app: FastAPI, gateway: Gateway) -> None:
    for method in routed_methods(gateway.site.sandbox):
        assert method.route
        app.add_route(method.route.path, _endpoint(gateway, method), [method.route.verb], method.name)


def _endpoint(gateway: Gateway, method: Method[Any, Any]) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        request.scope["operation"] = method.name
        if method.creates_for_anyone:
            gateway.limits.sign_ins.spend(address_key(request.client))
        caller = await authorize(gateway, method, request)
        if not method.max_upload_bytes:
            return await respond(request, caller)
        with gateway.limits.uploads_by_player.held_by(caller.player_id), gateway.limits.uploads.held_by(""):
            return await respond(request, caller)

    async def respond(request: Request, caller: Caller) -> Response:
        message = await read_message(method, request, gateway.settings.max_body_bytes)
        if method.download_name:
            return await _download(gateway, method, caller, message)
        try:
            if method in HANDLERS:
                answer = await HANDLERS[method](gateway, caller, message)
            else:
                answer = await gateway.peers.call(method, message, caller)
        finally:
            if method.changes_access:
                gateway.identities.doubt_all()
        return Response(orjson.dumps(to_json(answer)), headers=NO_STORE, media_type="application/json")

    return endpoint


async def _download(gateway: Gateway, method: Method[Any, Any], caller: Caller, message: Message) -> Response:
    own = DOWNLOADS.get(method)
    chunks = own(gateway, caller, message) if own else gateway.peers.stream(method, message, caller)
    # A refusal comes instead of the first chunk, while the status can still say so.
    first = await anext(chunks)

    async def content() -> AsyncIterator[bytes]:
        yield first.data
        async for chunk in chunks:
            yield chunk.data

    name = re.sub(r"[^A-Za-z0-9._-]", "_", method.download_name.format_map(to_json(message)))
    headers = NO_STORE | {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(content(), headers=headers, media_type=first.content_type)
