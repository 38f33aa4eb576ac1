"""One short conversation with one relay (NIP-01, NIP-42), bounded in time and size."""

import asyncio
import json
import socket
import ssl
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from nostr_sdk import EventBuilder, Keys, Kind, Tag
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.uri import parse_uri

from league_accounts.messenger.addresses import is_public

MAX_FRAME_BYTES = 65_536
MAX_FRAMES = 50
MAX_REASON_LENGTH = 120
MAX_ADDRESSES = 4
AUTH_KIND = 22242
SUBSCRIPTION = "league"
# A look-up cannot be cancelled, so those of players' hosts must not occupy the threads that find our own servers.
RESOLVERS = ThreadPoolExecutor(16, thread_name_prefix="relay-names")


class RelayError(Exception):
    """A relay did not do what was asked. The message is for the player."""


class Conversation:
    def __init__(self, url: str, connection: ClientConnection) -> None:
        self._url, self._connection = url, connection
        self._frames = 0
        self._challenge: str | None = None

    async def publish(self, event: str) -> None:
        """Returns once the relay has the event, which it may have had before."""
        refusal = await self._offer("EVENT", event)
        if refusal and refusal.startswith("auth-required:"):
            await self._authenticate()
            refusal = await self._offer("EVENT", event)
        if refusal and not refusal.startswith("duplicate:"):
            raise RelayError(f"refused it ({refusal})")

    async def find(self, wanted: dict[str, Any], *, may_authenticate: bool = True) -> list[Any]:
        """What the relay claims to have stored, unchecked."""
        await self._connection.send(json.dumps(["REQ", SUBSCRIPTION, wanted]))
        found = []
        while True:
            match await self._receive():
                case ["EVENT", _, event]:
                    found.append(event)
                case ["EOSE", *_]:
                    return found
                case ["CLOSED", _, str(reason)] if may_authenticate and reason.startswith("auth-required:"):
                    await self._authenticate()
                    return await self.find(wanted, may_authenticate=False)
                case ["CLOSED", _, str(reason)]:
                    raise RelayError(f"refused to search ({_tidy(reason)})")

    async def _offer(self, verb: str, event: str) -> str | None:
        """The reason, if the relay refuses."""
        event_id = json.loads(event)["id"]
        await self._connection.send(f'["{verb}",{event}]')
        while True:
            match await self._receive():
                case ["OK", answered, bool(taken), *reason] if answered == event_id:
                    return None if taken else _tidy(str(reason[0]) if reason else "") or "no reason given"

    async def _authenticate(self) -> None:
        while self._challenge is None:
            await self._receive()
        tags = [Tag.parse(["relay", self._url]), Tag.parse(["challenge", self._challenge])]
        # With a throwaway key, the relay learns no more of the sender than the wrap tells it.
        proof = EventBuilder(Kind(AUTH_KIND), "").tags(tags).finalize(Keys.generate())
        if refusal := await self._offer("AUTH", proof.as_json()):
            raise RelayError(f"refused the league's sign-in ({refusal})")

    async def _receive(self) -> Any:
        self._frames += 1
        if self._frames > MAX_FRAMES:
            raise RelayError("sent too much without answering")
        frame = json.loads(await self._connection.recv())
        match frame:
            case ["AUTH", str(challenge)]:
                self._challenge = challenge
        return frame


@asynccontextmanager
async def talking_to(url: str, *, trusted: bool, timeout_s: float) -> AsyncIterator[Conversation]:
    """Every failure, also within the block, becomes a `RelayError` that names the relay."""
    try:
        async with asyncio.timeout(timeout_s):
            uri = parse_uri(url)
            # Given a socket, websockets neither looks the name up again nor follows a redirect.
            async with connect(
                url,
                sock=await _dial(uri.host, uri.port, trusted),
                ssl=_tls() if uri.secure else None,
                compression=None,
                max_size=MAX_FRAME_BYTES,
                open_timeout=None,
                close_timeout=0.2,
            ) as connection:
                yield Conversation(url, connection)
    except RelayError as error:
        raise RelayError(f"{url} {error}.") from error
    except TimeoutError as error:
        raise RelayError(f"{url} did not answer in time.") from error
    except ssl.SSLError as error:
        raise RelayError(f"{url} offers no secure connection that can be trusted.") from error
    except OSError as error:
        raise RelayError(f"{url} cannot be reached.") from error
    except (WebSocketException, ValueError, RecursionError) as error:
        raise RelayError(f"{url} did not answer as a relay does.") from error


async def resolve(host: str, port: int) -> list[str]:
    loop = asyncio.get_running_loop()
    found = await loop.run_in_executor(RESOLVERS, socket.getaddrinfo, host, port, 0, socket.SOCK_STREAM)
    return [str(each[4][0]) for each in found]


async def _dial(host: str, port: int, trusted: bool) -> socket.socket:
    loop = asyncio.get_running_loop()
    if trusted:
        addresses = [str(each[4][0]) for each in await loop.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
    elif not all(map(is_public, addresses := await resolve(host, port))):
        raise RelayError("is not at a public address")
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


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def _tidy(reason: str) -> str:
    return "".join(filter(str.isprintable, reason[:MAX_REASON_LENGTH]))
