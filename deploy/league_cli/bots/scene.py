"""What the bots of one league share."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from random import Random
from typing import TypeVar

from league_cli.bots.journal import Journal
from league_cli.bots.persistent import Persistent
from league_cli.bots.traffic import GaveUp
from league_cli.bots.troupe import Troupe
from league_runtime.clock import real_ms

# Of something that an outage may lawfully spoil.
ATTEMPTS = 5

Outcome = TypeVar("Outcome")


class LeagueTime:
    """The time of a league whose clock nobody moves."""

    # Whether waiting costs no real time, so that bots can let a deadline pass.
    leaps = False

    def now_ms(self) -> int:
        return real_ms()

    async def reach(self, at_ms: int) -> None:
        await asyncio.sleep((at_ms - self.now_ms()) / 1000)


class Scene:
    def __init__(self, guest: Persistent, admin: Persistent, time: LeagueTime, *, among_people: bool = False) -> None:
        self.guest, self.admin, self.time = guest, admin, time
        # Then the bots stay out of the queue, where they could meet a person.
        self.among_people = among_people
        self.journal = Journal()
        self.troupe = Troupe(guest, admin, self.journal)
        # By game. Two bots have a queue to themselves, so that they meet each other.
        self.queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        # The clans that have had their rated team match, in pairs.
        self.rated_clan_pairs: set[frozenset[str]] = set()
        # Posts as a TrackMania server does, once one is set up.
        self.game_server: Persistent | None = None

    async def despite_setbacks(self, what: str, attempt: Callable[[], Awaitable[Outcome | None]]) -> Outcome:
        """`attempt` gives None if a deadline, or a start that was called off, has undone it."""
        for _ in range(ATTEMPTS):
            if (outcome := await attempt()) is not None:
                return outcome
            self.journal.setbacks[what] += 1
        raise GaveUp(f"{ATTEMPTS} times in a row, {what} came to nothing.")


def pick(weights: Mapping[Outcome, float], chance: Random) -> Outcome:
    return chance.choices(list(weights), list(weights.values()))[0]
