"""Turns an HTTP request into a caller and a message, or refuses it."""

import asyncio
import re
from typing import Any

import orjson
from fastapi import Request
from starlette.requests import ClientDisconnect

from league_contracts import options_pb2
from league_contracts.json_form import FormError, fill, from_query, scalar
from league_contracts.method import Method
from league_contracts.method import Request as Message
from league_contracts.reflection import field_options
from league_gateway.gateway import Gateway
from league_runtime.caller import GUEST, NOBODY, Caller
from league_runtime.refusal import Refusal, Unavailable

BODY_TIMEOUT_S = 20
# 10 MB at half a megabit a second.
UPLOAD_TIMEOUT_S = 180
IDEMPOTENCY_KEY = re.compile(r"[\x20-\x7e]{0,200}")


async def authorize(gateway: Gateway, method: Method[Any, Any], request: Request) -> Caller:
    header = request.headers.get("authorization", "")
    scheme, _, token = header.partition(" ")
    is_public = method.access == options_pb2.ACCESS_PUBLIC
    # A public write, such as signing in, is nobody's: it must work with a credential of another kind or an old one.
    if is_public and (method.writes or not header):
        return NOBODY
    if scheme.lower() != "bearer":
        raise _sign_in_first()
    try:
        identity = await gateway.identities.of(token.strip(), fresh=bool(method.role))
    except Unavailable:
        if is_public:
            return NOBODY
        raise
    gateway.limits.by_player.spend(identity.player_id)
    is_guest = identity.player_id.startswith(GUEST)
    if is_guest and not is_public and method.access != options_pb2.ACCESS_PLAYER_OR_GUEST:
        raise _sign_in_first()
    if identity.HasField("refusal") and not method.while_suspended:
        if is_public:
            return NOBODY
        raise Refusal.of(identity.refusal)
    if method.role and not {method.role, "admin"} & set(identity.roles):
        raise Refusal(403, f"Only an {method.role} may do this. Ask one.", rule="account.roles")
    if not IDEMPOTENCY_KEY.fullmatch(key := request.headers.get("idempotency-key", "")):
        raise Refusal(400, "An Idempotency-Key is at most 200 printable ASCII characters.")
    gateway.seen.add(identity.player_id)
    others, linked = tuple(identity.other_admin_ids) if method.role else (), tuple(identity.linked_ids)
    return Caller(identity.player_id, tuple(identity.roles), key, other_admin_ids=others, linked_ids=linked)


def _sign_in_first() -> Refusal:
    return Refusal(401, "Sign in first, and send the token as `Authorization: Bearer TOKEN`.", rule="account.guests")


async def read_message(method: Method[Message, Any], request: Request, max_bytes: int) -> Message:
    """The path outranks the body, and the body the query. Only a declared body may not hold unknown names."""
    assert method.route
    message = method.request()
    descriptor: Any = message.DESCRIPTOR
    file_field = method.route.file_field
    body = {} if method.route.verb == "GET" or file_field else await _read_json(request, _room_for(method, max_bytes))
    lenient = from_query(descriptor, request.query_params.multi_items()) | ({} if method.route.has_body else body)
    values = {
        name: value for name, value in lenient.items() if name in descriptor.fields_by_name and name != file_field
    }
    try:
        in_path = from_query(descriptor, list(request.path_params.items()))
        fill(message, values | (body if method.route.has_body else {}) | in_path)
    except FormError as error:
        raise Refusal(400, str(error)) from None
    for field in descriptor.fields:
        if name := field_options(field).header:
            try:
                setattr(message, field.name, scalar(field, request.headers.get(name, ""), name))
            except FormError as error:
                raise Refusal(401 if name == "authorization" else 400, f"The header {error}") from None
    if file_field:
        too_large = f"The file is too large. It may have {method.max_upload_bytes / 2**20:g} MB."
        getattr(message, file_field).data = await _read(request, method.max_upload_bytes, UPLOAD_TIMEOUT_S, too_large)
    return message


def _room_for(method: Method[Message, Any], max_bytes: int) -> int:
    """Whoever is signed in may send all that a field is declared to hold, such as a list of members."""
    longest = max((field_options(field).max_length for field in method.request.DESCRIPTOR.fields), default=0)
    return max_bytes + longest if method.access != options_pb2.ACCESS_PUBLIC and longest > max_bytes else max_bytes


async def _read(request: Request, max_bytes: int, timeout_s: int, too_large: str) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(timeout_s):
            async for chunk in request.stream():
                body += chunk
                if len(body) > max_bytes:
                    raise Refusal(413, too_large)
    except (TimeoutError, ClientDisconnect):
        raise Refusal(408, f"The body did not arrive within {timeout_s} s.") from None
    return bytes(body)


async def _read_json(request: Request, max_bytes: int) -> dict[str, Any]:
    body = await _read(request, max_bytes, BODY_TIMEOUT_S, f"The body may have at most {max_bytes} bytes.")
    try:
        values = orjson.loads(body.removeprefix(b"\xef\xbb\xbf")) if body.strip() else {}
    except orjson.JSONDecodeError as error:
        raise Refusal(400, f"The body is not valid JSON: {error}.") from None
    if not isinstance(values, dict):
        raise Refusal(400, "The body must be a JSON object.")
    return values
