"""One GET of JSON from a server that a player named, through the guard and within a limit of size.

It is written on h11, so that the socket is the one that was checked, no proxy is used and no URL is logged.
"""

import asyncio
import ssl
from dataclasses import dataclass
from functools import cache
from urllib.parse import urljoin

import h11
import orjson

from league_payouts.lightning.guard import Forbidden, Guard, Route
from league_runtime.nostr.dialling import NotPublic, dial

# An answer's metadata may hold a picture of 100 kB.
MAX_ANSWER_BYTES = 512 * 1024
MAX_REDIRECTS = 3
REDIRECTS = (301, 302, 303, 307, 308)


@dataclass(frozen=True, slots=True)
class Fetched:
    status: int
    # None unless the body is JSON.
    value: object
    location: str = ""


@dataclass(frozen=True, slots=True)
class Unreachable:
    """`problem` is worded to follow the server's name, and repeats nothing of the URL."""

    problem: str


async def fetch_json(url: str, guard: Guard) -> Fetched | Forbidden | Unreachable:
    """The caller sets the time limit. Every redirect passes the guard anew."""
    for _ in range(1 + MAX_REDIRECTS):
        if isinstance(route := guard.web_route(url), Forbidden):
            return route
        try:
            answer = await _get(route)
            if not (isinstance(answer, Fetched) and answer.status in REDIRECTS and answer.location):
                return answer
            url = urljoin(url, answer.location)
        except NotPublic:
            return Forbidden("is not at a public address")
        except ssl.SSLError:
            return Unreachable("has no TLS certificate that this server accepts")
        except (OSError, UnicodeError):
            return Unreachable("cannot be reached")
        except (h11.ProtocolError, ValueError):
            return Unreachable("broke off, or does not speak HTTP")
    return Unreachable(f"redirects more than {MAX_REDIRECTS} times")


async def _get(route: Route) -> Fetched | Unreachable:
    reader, writer = await asyncio.open_connection(
        sock=await dial(route.host, route.port, route.trusted),
        ssl=None if route.trusted else _tls(),
        server_hostname=None if route.trusted else route.host,
    )
    try:
        connection = h11.Connection(h11.CLIENT)
        headers = {"Host": route.authority, "User-Agent": "BlockZero", "Accept": "application/json"}
        headers |= {"Accept-Encoding": "identity", "Connection": "close"}
        request = h11.Request(method="GET", target=route.target, headers=list(headers.items()))
        writer.write(connection.send(request) + (connection.send(h11.EndOfMessage()) or b""))
        return await _answer(connection, reader)
    finally:
        writer.transport.abort()


async def _answer(connection: h11.Connection, reader: asyncio.StreamReader) -> Fetched | Unreachable:
    status, location, body, received = 0, "", bytearray(), 0
    while received <= MAX_ANSWER_BYTES:
        match event := connection.next_event():
            case h11.Response():
                status, location = event.status_code, dict(event.headers).get(b"location", b"").decode("latin-1")
            case h11.Data():
                body += event.data
            case h11.EndOfMessage():
                return Fetched(status, _json(body), location)
            case h11.InformationalResponse():
                pass
            case _:
                connection.receive_data(data := await reader.read(65_536))
                received += len(data)
    return Unreachable(f"sent more than {MAX_ANSWER_BYTES // 1024} KiB")


def _json(body: bytearray) -> object:
    try:
        return orjson.loads(body.removeprefix(b"\xef\xbb\xbf"))
    except ValueError:
        return None


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
