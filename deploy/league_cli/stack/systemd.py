"""What the launcher tells systemd, if that started it."""

import os
import socket
from contextlib import suppress


def announce_ready() -> None:
    """Units that are ordered after the league, such as its backup, wait for this."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            # A leading @ stands for the abstract namespace.
            channel.sendto(b"READY=1", f"\0{address[1:]}" if address.startswith("@") else address)
