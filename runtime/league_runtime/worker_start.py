"""What runs inside a worker process. Kept apart, so that it imports nothing of the service."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from typing import Any, TypeVar

Answer = TypeVar("Answer")

LOWEST_PRIORITY = 19
# Of processor time, and far above what any work needs. The worker dies of it, so that nothing stalls it for good.
LIMIT_S = 30


def become_worker() -> None:
    os.nice(LOWEST_PRIORITY)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def within_limit(work: Callable[..., Answer], *arguments: Any) -> Answer:
    signal.setitimer(signal.ITIMER_PROF, LIMIT_S)
    try:
        return work(*arguments)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _end_with_parent() -> None:
    """Even if that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
