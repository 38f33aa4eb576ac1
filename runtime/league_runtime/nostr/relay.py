"""One short conversation with one relay (NIP-01, NIP-42), bounded in time and size."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any

import orjson
from coincurve import PrivateKey
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidURI, WebSocketException
from websockets.uri import WebSocketURI, parse_uri

from league_runtime.clock import real_ms
from league_runtime.nostr.dialling import NotPublic, dial
from league_runtime.nostr.event import signed

MAX_FRAME_BYTES = 65_536
# For each question: the frames beyond the events that it allows, and the size of them all.
SPARE_FRAMES = 50
MAX_ANSWER_BYTES = 8 * 1024 * 1024
MAX_REASON_LENGTH = 120
AUTH_KIND = 22242


class RelayError(Exception):
    """A relay did not do what was asked. `problem` is worded for people, to follow the relay's address."""

    def __init__(self, url: str, problem: str) -> None:
        super().__init__(f"{url} {problem}.")
        self.problem = problem


class Conversation:
    def __init__(self, url: str, connection: ClientConnection) -> None:
        self._url, self._connection = url, connection
        self._questions = self._frames_left = self._bytes_left = 0
        self._challenge: str | None = None

    async def publish(self, event: str) -> None:
        """Returns once the relay has the event, which it may have had before."""
        refusal = await self._offer("EVENT", event)
        if refusal and refusal.startswith("auth-required:"):
            await self._authenticate()
            refusal = await self._offer("EVENT", event)
        if refusal and not refusal.startswith("duplicate:"):
            raise RelayError(self._url, f"refused it ({refusal})")

    async def stored(self, wanted: dict[str, Any], most: int, *, stay: bool = False) -> AsyncIterator[object]:
        """What the relay claims to have, unchecked. Far more than `most` events are a failure.

        With `stay`, the subscription remains open for `replies_to`.
        """
        self._questions += 1
        name, may_authenticate = f"league-{self._questions}", True
        question = orjson.dumps(["REQ", name, wanted]).decode()
        await self._ask(question, most)
        while True:
            match await self._receive():
                case ["EVENT", subscription, event] if subscription == name:
                    yield event
                case ["EOSE", subscription, *_] if subscription == name:
                    if not stay:
                        with suppress(ConnectionClosed):
                            await self._connection.send(f'["CLOSE","{name}"]')
                    return
                case ["CLOSED", subscription, *said] if subscription == name:
                    reason = _reason(said)
                    if not (may_authenticate and reason.startswith("auth-required:")):
                        raise RelayError(self._url, f"refuses to search ({reason})")
                    may_authenticate = False
                    await self._authenticate()
                    await self._ask(question, most)

    async def replies_to(self, event: str) -> AsyncIterator[object]:
        """Publishes, and yields what the latest subscription then brings, unchecked. It ends only by failing."""
        event_id, name, may_authenticate = orjson.loads(event)["id"], f"league-{self._questions}", True
        await self._ask(f'["EVENT",{event}]')
        # A reply may overtake the relay's OK, and some relays send none for an event that they do not store.
        while True:
            match await self._receive():
                case ["EVENT", subscription, reply] if subscription == name:
                    yield reply
                case ["CLOSED", subscription, *said] if subscription == name:
                    raise RelayError(self._url, f"stopped listening ({_reason(said)})")
                case ["OK", answered, False, *said] if answered == event_id:
                    reason = _reason(said)
                    if may_authenticate and reason.startswith("auth-required:"):
                        may_authenticate = False
                        await self._authenticate()
                        await self._ask(f'["EVENT",{event}]')
                    elif not reason.startswith("duplicate:"):
                        raise RelayError(self._url, f"refused it ({reason})")

    async def _offer(self, verb: str, event: str) -> str | None:
        """The reason, if the relay refuses."""
        event_id = orjson.loads(event)["id"]
        await self._ask(f'["{verb}",{event}]')
        while True:
            match await self._receive():
                case ["OK", answered, bool(taken), *said] if answered == event_id:
                    return None if taken else _reason(said)

    async def _authenticate(self) -> None:
        while self._challenge is None:
            await self._receive()
        tags = ("relay", self._url), ("challenge", self._challenge)
        # With a throwaway key, the relay learns no more of the sender than a gift wrap tells it.
        proof = signed(PrivateKey().secret, real_ms() // 1000, AUTH_KIND, tags, "")
        if refusal := await self._offer("AUTH", proof.as_json()):
            raise RelayError(self._url, f"refused the league's sign-in ({refusal})")

    async def _ask(self, frame: str, most_events: int = 0) -> None:
        self._frames_left, self._bytes_left = most_events + SPARE_FRAMES, MAX_ANSWER_BYTES
        await self._connection.send(frame)

    async def _receive(self) -> Any:
        if self._frames_left <= 0 or self._bytes_left <= 0:
            raise RelayError(self._url, "sent far more than was asked for")
        data = await self._connection.recv(decode=False)
        self._frames_left -= 1
        self._bytes_left -= len(data)
        try:
            frame = orjson.loads(data)
        except ValueError:
            return None
        match frame:
            case ["AUTH", str(challenge)]:
                self._challenge = challenge
        return frame


@asynccontextmanager
async def talking_to(
    url: str, *, trusted: bool, timeout_s: float, max_frame_bytes: int = MAX_FRAME_BYTES
) -> AsyncIterator[Conversation]:
    """Every failure, also within the block, becomes a `RelayError`. Only the league's own relays are `trusted`."""
    uri = _parsed(url)
    try:
        # Given a socket, websockets looks up no name, uses no proxy and follows no redirect.
        async with (
            asyncio.timeout(timeout_s),
            connect(
                url,
                sock=await dial(uri.host, uri.port, trusted),
                ssl=_tls() if uri.secure else None,
                compression=None,
                max_size=max_frame_bytes,
                open_timeout=None,
                close_timeout=0.2,
            ) as connection,
        ):
            yield Conversation(url, connection)
    except NotPublic as error:
        raise RelayError(url, "is not at a public address") from error
    except TimeoutError as error:
        raise RelayError(url, f"did not answer within {timeout_s:g} seconds") from error
    except ssl.SSLError as error:
        raise RelayError(url, "has no TLS certificate that this server accepts") from error
    except (OSError, UnicodeError) as error:
        raise RelayError(url, "cannot be reached") from error
    except (InvalidHandshake, InvalidURI, ValueError) as error:
        raise RelayError(url, "answers, but not as a relay") from error
    except WebSocketException as error:
        raise RelayError(url, "closed the connection") from error


def _parsed(url: str) -> WebSocketURI:
    try:
        return parse_uri(url)
    except (InvalidURI, ValueError) as error:
        raise RelayError(url, "is not a ws:// or wss:// address") from error


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def _reason(said: list[object]) -> str:
    text = said[0] if said and isinstance(said[0], str) else ""
    return "".join(filter(str.isprintable, text[:MAX_REASON_LENGTH])) or "no reason given"
