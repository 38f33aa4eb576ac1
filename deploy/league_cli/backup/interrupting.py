"""Runs work that must tidy up after itself however it is stopped."""

import asyncio
import signal
from collections.abc import Coroutine
from typing import Any, TypeVar

from league_cli.errors import CommandError

T = TypeVar("T")


def run_tidily(what: str, work: Coroutine[Any, Any, T]) -> T:
    async def run() -> T:
        task = asyncio.create_task(work)
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, lambda: task.cancelling() or task.cancel())
        return await task

    try:
        return asyncio.run(run())
    except asyncio.CancelledError:
        raise CommandError(f"{what} was interrupted.") from None
    except OSError as error:
        raise CommandError(f"{what} failed: {error}.") from error
