"""What a pure state machine answers: the new state, and the events and timers that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from google.protobuf.message import Message

State = TypeVar("State")


@dataclass(frozen=True)
class Timer:
    """Sets the one timer of this kind and key, or with no `due_ms` cancels it.

    A deadline that a player must meet is `pausable`: it is given in play time, so outages extend it.
    """

    kind: str
    key: str
    due_ms: int | None
    pausable: bool = False


@dataclass(frozen=True)
class Step(Generic[State]):
    state: State
    events: Sequence[Message] = ()
    timers: Sequence[Timer] = ()
