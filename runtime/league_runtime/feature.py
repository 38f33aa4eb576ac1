"""Where a feature declares what it answers, consumes and runs.

feature = Feature[Settings]()

@feature.command(rpc.UpdateMe)
async def rename(tx: Transaction[Settings], caller: Caller, request: UpdateMeRequest) -> Account: ...
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from google.protobuf.message import Message

from league_contracts.method import Method, Request, Response
from league_runtime.caller import Caller
from league_runtime.jobs import SWEEP_S
from league_runtime.logs import request_id
from league_runtime.section import Section
from league_runtime.service import Service
from league_runtime.transaction import Transaction

S = TypeVar("S", bound=Section)
Event = TypeVar("Event", bound=Message)
Handler = TypeVar("Handler")
Register = Callable[[Handler], Handler]
Style = Literal["command", "handle", "stream", "duplex"]


@dataclass(frozen=True)
class Endpoint:
    style: Style
    handler: Callable[..., Any]


@dataclass(frozen=True)
class Subscription:
    event: type[Message]
    # Takes the transaction, the events, and the request id of each.
    apply: Callable[[Any, Sequence[Any], Sequence[str]], Awaitable[None]]


class Feature(Generic[S]):
    def __init__(self, *parts: "Feature[S]") -> None:
        self.endpoints: dict[Method[Any, Any], Endpoint] = {}
        self.subscriptions: list[Subscription] = []
        self.timers: dict[str, Callable[[Transaction[S], str], Awaitable[None]]] = {}
        self.errands: dict[str, Callable[[Service[S], str], Awaitable[None]]] = {}
        self.jobs: dict[str, tuple[Callable[[Service[S]], Awaitable[int | None]], float]] = {}
        self.exports: dict[str, Callable[[Service[S], str], AsyncIterator[object]]] = {}
        self.erasers: list[Callable[[Transaction[S], str], Awaitable[None]]] = []
        self.rule_sources: list[Callable[[Service[S]], Awaitable[Mapping[str, object]]]] = []
        self.starters: list[Callable[[Service[S]], Awaitable[None]]] = []
        self.measures: list[Callable[[Service[S]], Awaitable[None]]] = []
        for part in parts:
            self.endpoints |= part.endpoints
            self.subscriptions += part.subscriptions
            self.timers |= part.timers
            self.errands |= part.errands
            self.jobs |= part.jobs
            self.exports |= part.exports
            self.erasers += part.erasers
            self.rule_sources += part.rule_sources
            self.starters += part.starters
            self.measures += part.measures

    def command(
        self, method: Method[Request, Response]
    ) -> Register[Callable[[Transaction[S], Caller, Request], Awaitable[Response]]]:
        """A write in one transaction, which also holds its `Idempotency-Key` and logs any use of a role."""
        return self._endpoint(method, "command")

    def handle(
        self, method: Method[Request, Response]
    ) -> Register[Callable[[Service[S], Caller, Request], Awaitable[Response]]]:
        """A read, or a write of several steps. Such a write must be harmless to repeat if it is cut short."""
        if method.role and method.writes:
            raise TypeError(f"{method.name} uses a role, so it must be a command, which logs that")
        return self._endpoint(method, "handle")

    def stream(
        self, method: Method[Request, Response]
    ) -> Register[Callable[[Service[S], Caller, Request], AsyncIterator[Response]]]:
        return self._endpoint(method, "stream")

    def duplex(
        self, method: Method[Request, Response]
    ) -> Register[Callable[[Service[S], AsyncIterator[Request]], AsyncIterator[Response]]]:
        return self._endpoint(method, "duplex")

    def consume(self, event: type[Event]) -> Register[Callable[[Transaction[S], Event], Awaitable[None]]]:
        """Applies each event once, in order for its key. One that keeps failing, outages aside, is parked."""

        def subscribe(handler: Callable[[Transaction[S], Event], Awaitable[None]]) -> None:
            async def one_by_one(tx: Transaction[S], events: Sequence[Event], request_ids: Sequence[str]) -> None:
                for each, cause in zip(events, request_ids, strict=True):
                    request_id.set(cause)
                    await handler(tx, each)

            self.subscriptions.append(Subscription(event, one_by_one))

        return _registering(subscribe)

    def consume_batch(
        self, event: type[Event]
    ) -> Register[Callable[[Transaction[S], Sequence[Event]], Awaitable[None]]]:
        """As `consume`, for all such events that are waiting at once."""
        return _registering(
            lambda handler: self.subscriptions.append(Subscription(event, lambda tx, events, _: handler(tx, events)))
        )

    def timer(self, kind: str) -> Register[Callable[[Transaction[S], str], Awaitable[None]]]:
        """Gets the key of a timer that is due, in the transaction that removes it. It must recheck the state."""
        return _registering(lambda handler: self.timers.update({kind: handler}))

    def errand(self, kind: str) -> Register[Callable[[Service[S], str], Awaitable[None]]]:
        """A timer that calls other services: run outside any transaction, and again until it returns."""
        return _registering(lambda handler: self.errands.update({kind: handler}))

    def job(self, name: str, sweep_s: float = SWEEP_S) -> Register[Callable[[Service[S]], Awaitable[int | None]]]:
        """Work that runs on `tx.wake(name)`, at the rule time that it last answered, and every `sweep_s`."""
        return _registering(lambda handler: self.jobs.update({name: (handler, sweep_s)}))

    def export(self, name: str) -> Register[Callable[[Service[S], str], AsyncIterator[object]]]:
        """A list in a player's download of their data. Gets their id, and yields messages or JSON values."""
        return _registering(lambda handler: self.exports.update({name: handler}))

    def eraser(self) -> Register[Callable[[Transaction[S], str], Awaitable[None]]]:
        """Removes what the feature holds about a player. Accounts runs it in the transaction that deletes them."""
        return _registering(self.erasers.append)

    def rule_values(self) -> Register[Callable[[Service[S]], Awaitable[Mapping[str, object]]]]:
        """Gives values that rules name and that are not simply settings, each time that the rules are read."""
        return _registering(self.rule_sources.append)

    def measure(self) -> Register[Callable[[Service[S]], Awaitable[None]]]:
        """Sets gauges from the service's tables at each scrape, so that they stay true while a job is stuck."""
        return _registering(self.measures.append)

    def on_start(self, starter: Callable[[Service[S]], Awaitable[None]]) -> Callable[[Service[S]], Awaitable[None]]:
        """Runs before the process answers or consumes anything, and again if an outage cuts it short."""
        self.starters.append(starter)
        return starter

    def _endpoint(self, method: Method[Any, Any], style: Style) -> Register[Any]:
        return _registering(lambda handler: self.endpoints.update({method: Endpoint(style, handler)}))


def _registering(note: Callable[[Any], None]) -> Register[Any]:
    def register(handler: Handler) -> Handler:
        note(handler)
        return handler

    return register
