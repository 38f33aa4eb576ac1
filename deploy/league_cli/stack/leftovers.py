"""Processes that survived their parent's SIGKILL."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil

PATIENCE_S = 10


async def kill_leftovers(pids: Iterable[int], folder: Path) -> None:
    """Kills those that work inside `folder`. An id alone proves nothing, since ids are used again."""
    doomed = []
    for pid in pids:
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            if Path(process.cwd()).is_relative_to(folder):
                process.kill()
                doomed.append(process)
    deadline = time.monotonic() + PATIENCE_S
    while any(map(is_alive, doomed)) and time.monotonic() < deadline:  # noqa: ASYNC110 (only a parent can wait)
        await asyncio.sleep(0.01)


def is_alive(process: psutil.Process) -> bool:
    try:
        # A zombie's other threads may still be closing its files and ports.
        return process.is_running() and (process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1)
    except psutil.Error:
        return False
