"""The OpenAPI document, from the same descriptors as the routes."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor

from league_contracts import common_pb2, options_pb2
from league_contracts.json_form import INTEGER_RANGES, MAX_ITEMS
from league_contracts.method import Method
from league_contracts.reflection import comment, field_options, reachable_messages
from league_gateway.http.problems import MEDIA_TYPE

Json = dict[str, Any]

DESCRIPTION = (
    "Times named `*_ms` are Unix milliseconds. A player's id is their Nostr public key in hex. Errors are RFC 9457 "
    "problems. Live games and word of changes come over the WebSocket at `/api/v1/socket`."
)
SCHEMES = {
    "token": {"type": "http", "scheme": "bearer", "description": "From `POST /api/v1/sign-in`, or a guest token."},
    "nostr": {"type": "apiKey", "in": "header", "name": "Authorization", "description": "`Nostr ` and a NIP-98 event."},
    "server": {"type": "apiKey", "in": "header", "name": "X-Server-Key", "description": "A game server's key."},
}
SCHEME_OF_HEADER = {"authorization": "nostr", "x-server-key": "server"}
IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Repeating a request with the same key, within 24 hours, gives the first answer and does nothing.",
    "schema": {"type": "string", "maxLength": 200},
}


def document(operations: Sequence[Method[Any, Any]]) -> Json:
    paths: dict[str, Json] = {}
    for method in operations:
        assert method.route
        paths.setdefault(method.route.path, {})[method.route.verb.lower()] = _operation(method)
    requests = {method.request.DESCRIPTOR.name for method in operations}
    messages = reachable_messages(operations, common_pb2.Problem.DESCRIPTOR)
    services = dict.fromkeys(method.service for method in operations)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Block Zero", "version": version("blockzero"), "description": DESCRIPTION},
        "tags": [{"name": name.removesuffix("Service"), "description": comment(name)} for name in services],
        "paths": paths,
        "components": {
            "schemas": {each.name: _object(each, each.fields) for each in messages if each.name not in requests},
            "securitySchemes": SCHEMES,
        },
    }


def _operation(method: Method[Any, Any]) -> Json:
    assert method.route
    request = method.request.DESCRIPTOR
    in_path = [field for field in request.fields if f"{{{field.name}}}" in method.route.path]
    from_header = [field for field in request.fields if field_options(field).header]
    rest = [
        field
        for field in request.fields
        if field not in (*in_path, *from_header) and field.name != method.route.file_field
    ]
    parameters = [{"name": field.name, "in": "path", "required": True, "schema": _value(field)} for field in in_path]
    answer = {"application/json": {"schema": _reference(method.response.DESCRIPTOR)}}
    operation: Json = {
        "operationId": method.name,
        "tags": [method.service.removesuffix("Service")],
        "description": comment(f"{method.service}.{method.name}") + (f" For {method.role}s." if method.role else ""),
        "parameters": parameters,
        "security": [{"token": []}],
        "responses": {
            "200": {"description": "Done.", "content": {"*/*": {}} if method.download_name else answer},
            "default": {
                "description": "Refused, with the cause.",
                "content": {MEDIA_TYPE: {"schema": _reference(common_pb2.Problem.DESCRIPTOR)}},
            },
        },
    }
    if method.access == options_pb2.ACCESS_PUBLIC:
        schemes: list[Json] = [{SCHEME_OF_HEADER[field_options(field).header]: []} for field in from_header]
        operation["security"] = schemes or [{}, {"token": []}]
    elif method.writes:
        parameters.append(IDEMPOTENCY_KEY)
    if method.route.file_field:
        operation["requestBody"] = {
            "description": f"The file, of up to {method.max_upload_bytes} bytes.",
            "content": {"*/*": {}},
        }
    if method.route.has_body:
        schema = _object(request, rest) | {"additionalProperties": False}
        operation["requestBody"] = {"content": {"application/json": {"schema": schema}}}
    else:
        parameters += [{"name": field.name, "in": "query", "schema": _property(request, field)} for field in rest]
    return operation


def _object(message: Descriptor, fields: Sequence[FieldDescriptor]) -> Json:
    properties = {field.name: _property(message, field) for field in fields}
    return _described({"type": "object", "properties": properties}, message.name)


def _property(message: Descriptor, field: FieldDescriptor) -> Json:
    schema = _value(field)
    if field.is_repeated:
        schema = {"type": "array", "items": schema} | ({"maxItems": MAX_ITEMS} if _is_request(message) else {})
    elif field.has_presence:
        schema = {"anyOf": [schema, {"type": "null"}]}
    elif _is_request(message) and schema.get("type") == "string":
        schema["maxLength"] = field_options(field).max_length
    return _described(schema, f"{message.name}.{field.name}")


def _value(field: FieldDescriptor) -> Json:
    if field_options(field).json:
        return {}
    if field.message_type:
        return _reference(field.message_type)
    if allowed := INTEGER_RANGES.get(field.cpp_type):
        return {"type": "integer", "minimum": allowed.start, "maximum": allowed.stop - 1}
    return {"type": {field.CPPTYPE_STRING: "string", field.CPPTYPE_BOOL: "boolean"}.get(field.cpp_type, "number")}


def _is_request(message: Descriptor) -> bool:
    return message.name.endswith("Request")


def _reference(message: Descriptor) -> Json:
    return {"$ref": f"#/components/schemas/{message.name}"}


def _described(schema: Json, name: str) -> Json:
    return schema | {"description": comment(name)} if comment(name) else schema
