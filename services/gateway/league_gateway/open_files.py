"""How many sockets fit into the limit on open files."""

from league_runtime.logs import log
from league_runtime.open_files import raise_open_file_limit

# Files besides sockets: HTTP connections, and those to other services, without which no game goes on.
SPARE_FILES, LEAST_SPARE_FILES = 4_096, 500


def room_for_sockets(wanted: int) -> int:
    """Raises this process's limit as far as is needed and allowed, and gives how many sockets then fit."""
    files = raise_open_file_limit(wanted + SPARE_FILES)
    room = max(files - LEAST_SPARE_FILES, files // 2)
    if room < wanted:
        log.warning("the limit on open files allows fewer sockets than are set", files=files, sockets=room)
    return min(room, wanted)
