"""What the process in which bots think does first. Kept apart, so that it imports nothing of the service."""

import multiprocessing
import os
import signal
import threading

LOWEST_PRIORITY = 19


def become_worker() -> None:
    os.nice(LOWEST_PRIORITY)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Even if that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
