"""Pausing and resuming a process."""

import signal
from contextlib import suppress

import psutil


def signal_family(parent: psutil.Process, number: signal.Signals) -> None:
    """The process and its children, such as PostgreSQL's backends."""
    parent.send_signal(number)
    for child in parent.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            child.send_signal(number)
