"""Asking one relay for profiles."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass, field
from ssl import SSLError

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidHandshake, InvalidURI, WebSocketException

from league_accounts.trust.nostr_profile import KIND

SUBSCRIPTION = "profiles"
MAX_FRAME_BYTES = 512 * 1024
MAX_ANSWER_BYTES = 8 * 1024 * 1024
# A relay should keep one profile a key. Some keep a few older ones too.
MAX_FRAMES_PER_AUTHOR = 5
SPARE_FRAMES = 20


@dataclass
class Answer:
    # Unchecked. Those that came before a problem are kept.
    events: list[object] = field(default_factory=list)
    # Worded to follow the relay's address. Empty if it answered to the end.
    problem: str = ""


class _DirectConnection(connect):
    def process_redirect(self, exc: Exception) -> Exception | str:
        """The league contacts only the relays that its operator chose."""
        return exc


async def ask_for_profiles(url: str, authors: Collection[str], timeout_s: float) -> Answer:
    answer = Answer()
    try:
        async with (
            asyncio.timeout(timeout_s),
            _DirectConnection(url, proxy=None, max_size=MAX_FRAME_BYTES, close_timeout=0.2) as socket,
        ):
            await socket.send(orjson.dumps(["REQ", SUBSCRIPTION, {"kinds": [KIND], "authors": [*authors]}]).decode())
            answer.problem = await _collect(socket, answer.events, SPARE_FRAMES + MAX_FRAMES_PER_AUTHOR * len(authors))
    except TimeoutError:
        answer.problem = f"did not answer within {timeout_s:g} seconds"
    except SSLError:
        answer.problem = "has no TLS certificate that this server accepts"
    except OSError:
        answer.problem = "cannot be reached"
    except (InvalidURI, ValueError):
        answer.problem = "is not a ws:// or wss:// address"
    except InvalidHandshake:
        answer.problem = "answers, but not as a relay"
    except WebSocketException:
        answer.problem = "closed the connection"
    return answer


async def _collect(socket: ClientConnection, events: list[object], max_frames: int) -> str:
    size = 0
    for _ in range(max_frames):
        frame = await socket.recv(decode=False)
        if (size := size + len(frame)) > MAX_ANSWER_BYTES:
            break
        try:
            message = orjson.loads(frame)
        except ValueError:
            continue
        match message:
            case ["EVENT", _, event]:
                events.append(event)
            case ["EOSE", *_]:
                return ""
            case ["CLOSED", *_]:
                return "refuses to give out profiles"
    return "sent far more than was asked for"
