"""The web client's view of the contracts: a type for each message and a table of the HTTP operations."""

from collections.abc import Iterator

from google.protobuf.descriptor import Descriptor, FieldDescriptor

from league_contracts import common_pb2
from league_contracts.reflection import comment, field_options, methods, reachable_messages


def field_type(field: FieldDescriptor) -> str:
    if field_options(field).json:
        return "unknown"
    if field.message_type:
        name = "Blob" if field.message_type.name == "HttpBody" else field.message_type.name
    else:
        name = {field.TYPE_STRING: "string", field.TYPE_BOOL: "boolean"}.get(field.type, "number")
    if field.is_repeated:
        return f"{name}[]"
    return f"{name} | null" if field.has_presence else name


def interface(message: Descriptor, is_request: bool) -> Iterator[str]:
    if about := comment(message.name):
        yield f"/** {about} */"
    yield f"export interface {message.name} {{"
    for field in message.fields:
        if field_options(field).header:
            continue
        if about := comment(f"{message.name}.{field.name}"):
            yield f"  /** {about} */"
        yield f"  {field.name}{'?' if is_request else ''}: {field_type(field)};"
    yield "}"


def client_types() -> str:
    routed = [method for method in methods() if method.route]
    requests = {method.request.DESCRIPTOR.name for method in routed}
    lines: list[str] = []
    for message in reachable_messages(routed, common_pb2.Problem.DESCRIPTOR):
        lines += interface(message, message.name in requests)
    lines.append("export interface Operations {")
    for method in routed:
        response = "Blob" if method.download_name else method.response.DESCRIPTOR.name
        lines.append(f"  /** {comment(f'{method.service}.{method.name}')} */")
        lines.append(f"  {method.name}: {{ request: {method.request.DESCRIPTOR.name}; response: {response} }};")
    lines += ["}", "export const routes = {"]
    lines += [f'  {method.name}: ["{method.route.verb}", "{method.route.path}"],' for method in routed if method.route]
    return "\n".join([*lines, "} as const;", ""])
