"""Getting one gift wrap to the relays on which its recipient reads messages (NIP-17)."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import TypeVar

from league_runtime.nostr.addresses import relays_to_use
from league_runtime.nostr.event import genuine, newest_first
from league_runtime.nostr.relay import Conversation, RelayError, talking_to

RELAY_LIST_KIND = 10050
# Once one relay has answered, the others get this long, so that a dead one costs little.
STRAGGLERS_S = 1.5

Answer = TypeVar("Answer")


class Undelivered(Exception):
    """The message tells the player why."""


@dataclass(frozen=True)
class Courier:
    own_relays: Sequence[str]
    sandbox: bool
    timeout_s: float

    async def deliver(self, recipient_id: str, wrap: str) -> list[str]:
        """The relays that took the wrap. Raises `Undelivered` if none did, or if none could say where it should go."""
        if not self.own_relays:
            raise Undelivered("The league has no relays. Its operator can name some in site.relays.")

        async def look_up(url: str) -> list[object]:
            async with self._talking_to(url) as relay:
                wanted = {"kinds": [RELAY_LIST_KIND], "authors": [recipient_id], "limit": 1}
                return [event async for event in relay.stored(wanted, 1)]

        async def publish(url: str) -> None:
            async with self._talking_to(url) as relay:
                await relay.publish(wrap)

        found = await _ask_all(self.own_relays, look_up)
        listed = listed_relays(recipient_id, (event for events in found.values() for event in events))
        return list(await _ask_all(relays_to_use(listed, self.own_relays, self.sandbox), publish))

    def _talking_to(self, url: str) -> AbstractAsyncContextManager[Conversation]:
        return talking_to(url, trusted=url in self.own_relays, timeout_s=self.timeout_s)


def listed_relays(player_id: str, events: Iterable[object]) -> list[str]:
    """The relays in the newest list that the player really signed."""
    lists = [each for each in map(genuine, events) if each and (each.pubkey, each.kind) == (player_id, RELAY_LIST_KIND)]
    return min(lists, key=newest_first).values("relay") if lists else []


async def _ask_all(urls: Sequence[str], ask: Callable[[str], Awaitable[Answer]]) -> dict[str, Answer]:
    """The answers of those that gave one, which is at least one."""
    answers: dict[str, Answer] = {}
    problems: list[str] = []

    async def ask_one(url: str) -> None:
        try:
            answers[url] = await ask(url)
        except RelayError as error:
            problems.append(str(error))

    async with asyncio.TaskGroup() as group:
        pending = {group.create_task(ask_one(url)) for url in urls}
        while pending and not answers:
            _, pending = await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
        if pending:
            await asyncio.wait(pending, timeout=STRAGGLERS_S)
        for task in pending:
            task.cancel()
    if not answers:
        raise Undelivered(" ".join(sorted(problems)))
    return answers
