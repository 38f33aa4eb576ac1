"""Gathers the calls of one method to one process into bundles, because a gRPC call costs more than most handlers."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from google.protobuf.message import Message

BUNDLE_SIZE = 200
# The longest that a call waits for company. It does so only behind an unanswered call, or just after a bundle.
HOLD_S = 0.005


@dataclass(frozen=True, slots=True)
class Call:
    request: Message
    metadata: Mapping[str, str]
    answer: "asyncio.Future[Any]"

    def settle(self, outcome: Message | BaseException) -> None:
        """The first outcome counts, unless the caller has given up."""
        if self.answer.done():
            return
        if isinstance(outcome, BaseException):
            self.answer.set_exception(outcome)
        else:
            self.answer.set_result(outcome)


class Bundler:
    """`send` settles each call of a bundle, or raises for the rest. Without load, a call leaves at once."""

    def __init__(self, send: Callable[[Sequence[Call]], Awaitable[None]]) -> None:
        self._send = send
        self._waiting: list[Call] = []
        self._draining: asyncio.Task[None] | None = None
        # The event loop keeps only weak references to tasks.
        self._under_way: set[asyncio.Task[None]] = set()

    async def call(self, request: Message, metadata: Mapping[str, str]) -> Any:
        self._waiting.append(call := Call(request, metadata, asyncio.get_running_loop().create_future()))
        if not self._draining or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await call.answer

    async def _drain(self) -> None:
        while self._waiting:
            bundle, self._waiting = self._waiting[:BUNDLE_SIZE], self._waiting[BUNDLE_SIZE:]
            if wanted := [call for call in bundle if not call.answer.cancelled()]:
                self._under_way.add(sending := asyncio.create_task(self._deliver(wanted)))
                sending.add_done_callback(self._under_way.discard)
                if len(wanted) == 1:
                    await asyncio.wait([sending], timeout=HOLD_S)
                elif not self._waiting:
                    await asyncio.sleep(HOLD_S)

    async def _deliver(self, bundle: Sequence[Call]) -> None:
        try:
            await self._send(bundle)
        except Exception as error:
            for call in bundle:
                call.settle(error)
        finally:
            # Closing a channel cancels its calls.
            for call in bundle:
                call.answer.cancel()
