"""Opening a TCP connection to a relay or a web server. One that a player named must be at a public address."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor

from league_runtime.nostr.addresses import is_public

MAX_ADDRESSES = 4
# A look-up cannot be cancelled, so those of players' hosts must not occupy the threads that find our own servers.
RESOLVERS = ThreadPoolExecutor(16, thread_name_prefix="relay-names")


class NotPublic(Exception):
    """The host has an address that is not on the open internet."""


async def resolve(host: str, port: int) -> list[str]:
    loop = asyncio.get_running_loop()
    found = await loop.run_in_executor(RESOLVERS, socket.getaddrinfo, host, port, 0, socket.SOCK_STREAM)
    return [str(each[4][0]) for each in found]


async def dial(host: str, port: int, trusted: bool) -> socket.socket:
    loop = asyncio.get_running_loop()
    if trusted:
        addresses = [str(each[4][0]) for each in await loop.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
    elif not all(map(is_public, addresses := await resolve(host, port))):
        raise NotPublic(host)
    failure = OSError("no address")
    # IPv4 comes first, because a broken IPv6 route would use up the whole time.
    for address in sorted(addresses, key=lambda each: ":" in each)[:MAX_ADDRESSES]:
        try:
            return await _connected(address, port)
        except OSError as error:
            failure = error
    raise failure


async def _connected(address: str, port: int) -> socket.socket:
    line = socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET)
    try:
        line.setblocking(False)
        await asyncio.get_running_loop().sock_connect(line, (address, port))
    except BaseException:
        line.close()
        raise
    return line
