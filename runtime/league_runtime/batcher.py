"""Group commit: whatever arrives while one batch is in hand makes up the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, TypeVar

from league_runtime.service import Service

Item = TypeVar("Item")
Answer = TypeVar("Answer")

BATCH_SIZE = 500


class Batcher(Generic[Item, Answer]):
    """`work` answers each item, in order. An exception among its answers is raised to that item's caller alone."""

    def __init__(
        self, service: Service[Any], work: Callable[[Sequence[Item]], Awaitable[Sequence[Answer | Exception]]]
    ) -> None:
        self._service, self._work = service, work
        self._waiting: list[tuple[Item, asyncio.Future[Answer]]] = []
        self._working = False

    async def submit(self, item: Item) -> Answer:
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, answer))
        if not self._working:
            self._working = True
            self._service.spawn(self._drain())
        return await answer

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:BATCH_SIZE], self._waiting[BATCH_SIZE:]
                # Callers who have given up are dropped, so the backlog of an outage is bounded by their timeouts.
                if batch := [(item, future) for item, future in batch if not future.cancelled()]:
                    await self._answer(batch)
        finally:
            self._working = False

    async def _answer(self, batch: Sequence[tuple[Item, "asyncio.Future[Answer]"]]) -> None:
        try:
            answers = await self._work([item for item, _ in batch])
        except Exception as error:
            answers = [error] * len(batch)
        for (_, future), answer in zip(batch, answers, strict=True):
            if future.cancelled():
                continue
            if isinstance(answer, Exception):
                future.set_exception(answer)
            else:
                future.set_result(answer)
