"""One operation, with what its options in proto/ declare."""

import zlib
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from google.api import annotations_pb2
from google.protobuf import descriptor_pool
from google.protobuf.descriptor_pb2 import MethodOptions
from google.protobuf.message import Message

from league_contracts import options_pb2

Request = TypeVar("Request", bound=Message)
Response = TypeVar("Response", bound=Message)

SHARDS = 64
ROLES = {options_pb2.ACCESS_ADMIN: "admin", options_pb2.ACCESS_ORGANISER: "organiser"}


def shard_of(key: str) -> int:
    return zlib.crc32(key.encode()) % SHARDS


@dataclass(frozen=True)
class Route:
    verb: str
    path: str
    has_body: bool
    # The field that takes the body as a file, if one does.
    file_field: str


class Method(Generic[Request, Response]):
    def __init__(self, service: str, name: str, request: type[Request], response: type[Response]) -> None:
        self.service, self.name, self.request, self.response = service, name, request, response
        self.path = f"/league.v1.{service}/{name}"
        pool: Any = descriptor_pool.Default()
        descriptor = pool.FindMethodByName(f"league.v1.{service}.{name}")
        options = descriptor.GetOptions().Extensions
        self.served_by: str = descriptor.containing_service.GetOptions().Extensions[options_pb2.served_by]
        self.streams_requests: bool = descriptor.client_streaming
        self.streams_responses: bool = descriptor.server_streaming
        self.access: int = options[options_pb2.access]
        self.role = ROLES.get(options[options_pb2.access])
        self.while_suspended: bool = options[options_pb2.while_suspended]
        self.changes_access: bool = options[options_pb2.changes_access]
        self.sandbox_only: bool = options[options_pb2.sandbox_only]
        self.creates_for_anyone: bool = options[options_pb2.creates_for_anyone]
        self.sharded_by: str = options[options_pb2.sharded_by]
        self.bundled: bool = options[options_pb2.bundled]
        self.download_name: str = options[options_pb2.download_name]
        self.max_upload_bytes: int = options[options_pb2.max_upload_bytes]
        http = options[annotations_pb2.http]
        verb = http.WhichOneof("pattern")
        body = http.body == "*", http.body if self.max_upload_bytes else ""
        self.route = Route(verb.upper(), getattr(http, verb), *body) if verb and self.access else None
        # A question that is too large for an address is a POST that changes nothing.
        only_asks = descriptor.GetOptions().idempotency_level == MethodOptions.NO_SIDE_EFFECTS
        self.writes = self.route is not None and self.route.verb != "GET" and not only_asks
