"""All that the bots send: it is repeated until the league answers, and counted."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext
from http import HTTPStatus
from typing import TypeVar

from league_cli.client import Client, Json
from league_runtime.refusal import Refusal

# For one answer, or for one thing to happen. The longest fault and the recovery from it take a tenth of this.
PATIENCE_S = 240
FIRST_PAUSE_S, LONGEST_PAUSE_S = 0.05, 0.5

Answer = TypeVar("Answer")


class GaveUp(Exception):
    """What a bot waited for did not come."""


class Traffic:
    def __init__(self) -> None:
        self.acknowledged_writes = self.repeats = 0
        # Each write that awaits its answer, by its name.
        self.in_flight: list[str] = []
        # Each 500, which no fault excuses.
        self.server_errors: list[str] = []
        self.on_write: Callable[[], None] = lambda: None

    async def until_answered(self, what: str, attempt: Callable[[], Awaitable[Answer]], *, writes: bool) -> Answer:
        """Raises the `Refusal` of an answer that is a 4xx."""
        cause = ""
        for pause_s in _pauses():
            try:
                with self._writing(what) if writes else nullcontext():
                    answer = await attempt()
            except Refusal as refusal:
                if refusal.status < HTTPStatus.INTERNAL_SERVER_ERROR:
                    refusal.add_note(what)
                    raise
                if refusal.status == HTTPStatus.INTERNAL_SERVER_ERROR:
                    self.server_errors.append(f"{what}: {refusal.detail}")
                cause = refusal.detail
            else:
                self.acknowledged_writes += writes
                return answer
            self.repeats += 1
            await asyncio.sleep(pause_s)
        raise GaveUp(f"{what} got no answer in {PATIENCE_S} s: {cause}")

    @contextmanager
    def _writing(self, what: str) -> Iterator[None]:
        self.in_flight.append(what)
        try:
            self.on_write()
            yield
        finally:
            self.in_flight.remove(what)


async def until(
    what: str, look: Callable[[], Awaitable[Answer]], is_reached: Callable[[Answer], object] = bool
) -> Answer:
    """Looks again and again, and gives the first sight that is the awaited one."""
    for pause_s in _pauses():
        if is_reached(seen := await look()):
            return seen
        await asyncio.sleep(pause_s)
    raise GaveUp(f"Waited {PATIENCE_S} s for {what}.")


async def found(reader: Client, path: str, **query: object) -> Json | None:
    """None for what is not there, or not yet."""
    return await _unless(HTTPStatus.NOT_FOUND, reader.get(path, **query))


async def tried(player: Client, path: str, **body: object) -> Json | None:
    """Posts what the league may lawfully turn down. None if it does."""
    return await _unless(HTTPStatus.CONFLICT, player.post(path, **body))


async def match_begun_by(player: Client, path: str) -> str | None:
    """Posts an acceptance or a start, and gives its match's id. It is called off if rating stays away for too long."""
    answer = await tried(player, path)
    return answer["match_id"] if answer else None


async def _unless(status: HTTPStatus, request: Awaitable[Json]) -> Json | None:
    try:
        return await request
    except Refusal as refusal:
        if refusal.status != status:
            raise
        return None


def _pauses() -> Iterator[float]:
    deadline, pause_s = time.monotonic() + PATIENCE_S, FIRST_PAUSE_S
    while time.monotonic() < deadline:
        yield pause_s
        pause_s = min(2 * pause_s, LONGEST_PAUSE_S)
