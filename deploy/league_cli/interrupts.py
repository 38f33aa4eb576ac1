"""Ending in good order, for commands that run a throwaway league."""

import signal


def interrupt_on_termination() -> None:
    """Ctrl-C is the one signal on which asyncio winds its tasks down, so the others become that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))
