"""Long computations, in processes of their own at the lowest priority, so that no request waits for them."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from league_runtime.refusal import Unavailable
from league_runtime.worker_start import become_worker, within_limit

Answer = TypeVar("Answer")


class Workers:
    """They start on first use, and again after one has died."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., Answer], *arguments: Any) -> Answer:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._count, multiprocessing.get_context("spawn"), become_worker
        )
        try:
            return await asyncio.wrap_future(pool.submit(within_limit, work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise Unavailable("A worker process has died.") from None
