"""Ending in good order: every signal that asks a command to stop counts as Ctrl-C."""

import asyncio
import signal
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


def interrupt() -> None:
    signal.raise_signal(signal.SIGINT)


def interrupt_on_termination() -> None:
    """From now on, SIGINT, SIGTERM and SIGHUP raise `KeyboardInterrupt`."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: interrupt())
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, lambda *_: interrupt())


def run_interruptibly(work: Coroutine[Any, Any, T]) -> T:
    """The first such signal cancels the work. `KeyboardInterrupt` follows once that has tidied up, undisturbed."""

    async def run() -> T:
        task, asked = asyncio.create_task(work), asyncio.Event()

        def cancel_once() -> None:
            if not asked.is_set():
                asked.set()
                task.cancel()

        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, cancel_once)
        return await task

    interrupt_on_termination()
    try:
        return asyncio.run(run())
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
