"""Each socket is an open file, and a process may have only so many."""

import resource
from contextlib import suppress

from league_runtime.logs import log

# Files besides sockets: HTTP connections, and those to other services, without which no game goes on.
SPARE_FILES, LEAST_SPARE_FILES = 4_096, 500


def room_for_sockets(wanted: int) -> int:
    """Raises this process's limit as far as is needed and allowed, and gives how many sockets then fit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    needed = wanted + SPARE_FILES
    with suppress(ValueError, OSError):
        raised = max(soft, needed if hard == resource.RLIM_INFINITY else min(hard, needed))
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    room = max(soft - LEAST_SPARE_FILES, soft // 2)
    if room < wanted:
        log.warning("the limit on open files allows fewer sockets than are set", files=soft, sockets=room)
    return min(room, wanted)
