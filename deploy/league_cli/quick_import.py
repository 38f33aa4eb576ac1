"""Imports a service with less work, since games wait while one restarts."""

import gc
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager


@contextmanager
def importing_quickly(without: Collection[str]) -> Iterator[None]:
    """Inside it, the packages `without` seem not to be installed, and the collector rests."""
    hidden = [name for name in without if name not in sys.modules]
    # None is Python's own mark for a module that cannot be imported.
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    gc.disable()
    try:
        yield
    finally:
        # Modules live for ever, so the collector need never walk them.
        gc.freeze()
        gc.enable()
        for name in hidden:
            del sys.modules[name]
