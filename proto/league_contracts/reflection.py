"""Questions about the contracts as a whole: which operations exist, and what fields and events declare."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor

from league_contracts import options_pb2, rpc
from league_contracts.method import Method

DEFAULT_MAX_LENGTH = 500


@dataclass(frozen=True)
class FieldOptions:
    json: bool
    max_length: int
    header: str
    shown_once: bool


def methods() -> list[Method[Any, Any]]:
    return [value for value in vars(rpc).values() if isinstance(value, Method)]


@cache
def field_options(field: FieldDescriptor) -> FieldOptions:
    options: Any = field.GetOptions().Extensions
    max_length = options[options_pb2.max_length] or DEFAULT_MAX_LENGTH
    return FieldOptions(
        options[options_pb2.json], max_length, options[options_pb2.header], options[options_pb2.shown_once]
    )


@cache
def event_route(message: Descriptor) -> options_pb2.EventRoute:
    options: Any = message.GetOptions().Extensions
    route: options_pb2.EventRoute = options[options_pb2.event]
    if not route.topic:
        raise TypeError(f"{message.name} has no `event` option")
    return route


def events() -> list[Descriptor]:
    declared = [module.DESCRIPTOR for name, module in vars(rpc).items() if name.endswith("_pb2")]
    messages = [message for file in declared for message in file.message_types_by_name.values()]
    return [each for each in messages if each.GetOptions().Extensions[options_pb2.event].topic]


def topics() -> list[str]:
    """Every topic that an event names."""
    return sorted({event_route(each).topic for each in events()})


@cache
def _comments() -> dict[str, str]:
    return dict(json.loads(files("league_contracts").joinpath("comments.json").read_text(encoding="utf-8")))


def comment(name: str) -> str:
    """The comment in proto/ on `Name` or `Name.member`."""
    return _comments().get(name, "")


def reachable_messages(operations: Iterable[Method[Any, Any]], *more: Descriptor) -> list[Descriptor]:
    """The league's messages that these operations carry, at any depth, by name."""
    waiting = [*more, *(kind.DESCRIPTOR for method in operations for kind in (method.request, method.response))]
    found: dict[str, Descriptor] = {}
    while waiting:
        message = waiting.pop()
        if message.name not in found and message.full_name.startswith("league."):
            found[message.name] = message
            waiting += [field.message_type for field in message.fields if field.message_type]
    return [found[name] for name in sorted(found)]
