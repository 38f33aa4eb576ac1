"""Finds a service's copies where one DNS name stands for them all, as in Compose."""

import asyncio
import socket
from collections.abc import Sequence

from league_runtime.logs import log
from league_runtime.metrics import host_and_port
from league_runtime.peers import Peers
from league_runtime.settings import Wiring

# Under two seconds, so that a new copy has its first pulse before it would count an outage.
EVERY_S = 1.0


def own_address(wiring: Wiring) -> str:
    """The address under which the other processes know this one."""
    host, port = host_and_port(wiring.listen)
    if wiring.discover_peers and not wiring.advertise and host in ("0.0.0.0", "::"):
        return f"{socket.gethostbyname(socket.gethostname())}:{port}"
    return wiring.advertise or wiring.listen


async def keep_discovering(peers: Peers, wiring: Wiring) -> None:
    if wiring.discover_peers:
        await asyncio.gather(*(_follow(peers, service, names) for service, names in wiring.peers.items()))


async def _follow(peers: Peers, service: str, names: Sequence[str]) -> None:
    # A name that cannot be looked up keeps its last addresses: a fault of DNS must not stop the games.
    known = {name: {name} for name in names}
    while True:
        for name in names:
            known[name] = await _look_up(name) or known[name]
        copies = tuple(sorted(set[str]().union(*known.values())))
        if copies != tuple(peers.addresses[service]):
            log.info("copies found", of=service, addresses=copies)
            peers.set_copies(service, copies)
        await asyncio.sleep(EVERY_S)


async def _look_up(name: str) -> set[str]:
    """IPv4 alone, or a copy with both kinds of address would count twice."""
    host, port = host_and_port(name)
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, port, family=socket.AF_INET, type=socket.SOCK_STREAM)
    except OSError:
        return set()
    return {f"{address[0]}:{port}" for *_, address in found}
