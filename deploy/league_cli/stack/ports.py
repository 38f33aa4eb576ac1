"""Finds free ports and keeps other leagues off them."""

import errno
import random
import socket
from collections.abc import Mapping

from league_cli.errors import CommandError
from league_cli.stack.health import LOOPBACK

# From 32768 up, the system hands ports to outgoing connections at any moment.
INTERNAL_PORTS = range(20000, 32768)


class Ports:
    """Claims each TCP port by holding the UDP port of the same number.

    All launchers do so, whoever runs them. The claim thus covers the time before a process listens, and its restarts,
    and ends with the launcher however that dies.
    """

    def __init__(self, remembered: Mapping[str, int] | None = None, avoid: int | None = None) -> None:
        self._remembered, self._avoid = remembered or {}, avoid
        self._claims: list[socket.socket] = []
        self.taken: dict[str, int] = {}

    def take(self, purpose: str, host: str = LOOPBACK) -> int:
        """The port that this purpose had last time if that is free, otherwise any."""
        for port in (self._remembered.get(purpose), *random.sample(INTERNAL_PORTS, 200)):
            if port and port != self._avoid and self._claim(host, port):
                self.taken[purpose] = port
                return port
        raise CommandError(f"No port from {INTERNAL_PORTS[0]} to {INTERNAL_PORTS[-1]} is free on {host}.")

    def release(self) -> None:
        while self._claims:
            self._claims.pop().close()

    def _claim(self, host: str, port: int) -> bool:
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind((LOOPBACK, port))
            _try_listening(host, port)
        except OSError:
            claim.close()
            return False
        self._claims.append(claim)
        return True


def require_free(host: str, port: int) -> None:
    try:
        _try_listening(host, port)
    except (socket.gaierror, UnicodeError) as error:
        raise CommandError(f"The host {host!r} is not an address or a known name. Check --host.") from error
    except OSError as error:
        causes = {
            errno.EADDRINUSE: f"Port {port} is already in use. Stop what is using it, or choose another with --port.",
            errno.EACCES: f"This user may not listen on port {port}. Choose one above 1023 with --port.",
            errno.EADDRNOTAVAIL: f"{host} is not an address of this machine. Check --host.",
        }
        raise CommandError(causes.get(error.errno or 0, f"Cannot listen on {host}, port {port}: {error}.")) from error


def _try_listening(host: str, port: int) -> None:
    family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    with socket.socket(family) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind(address)
        probe.listen()
