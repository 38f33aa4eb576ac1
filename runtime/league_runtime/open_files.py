"""Each socket is an open file, and a process may usually have only 1,024 unless it asks for more."""

import resource
from contextlib import suppress


def raise_open_file_limit(wanted: int = 65_536) -> int:
    """Raises this process's limit as far as is wanted and allowed, and gives how many files it may then open."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    with suppress(ValueError, OSError):
        raised = max(soft, wanted if hard == resource.RLIM_INFINITY else min(hard, wanted))
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        return raised
    return soft
