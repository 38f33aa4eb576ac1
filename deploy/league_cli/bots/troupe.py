"""Lends out bots and clans who are doing nothing else, and signs up more when all are busy."""

import itertools
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from league_cli.bots.clans import fill_clan
from league_cli.bots.journal import Journal
from league_cli.bots.nostr import profile_with_address, publish
from league_cli.bots.persistent import Persistent
from league_cli.nostr_key import Key
from league_rating.record.public import CLUBS

CLAN_SIZE = 3
# So many are left to choose from, lest the same two meet until they reach a limit of the day.
SPARE_BOTS = 6
_TRADES = ("Hash", "Mint", "Vault", "Peer", "Ledger", "Epoch", "Script", "Witness", "Channel", "Anchor", "Oracle")
_NAMES = ("Ada", "Bruno", "Chidi", "Dora", "Emil", "Freya", "Goran", "Hedy", "Ivo", "Juno", "Kofi", "Luz", "Mika")

Lent = TypeVar("Lent")


@dataclass(frozen=True)
class Clan:
    id: str
    # The owner first.
    members: list[Persistent]
    # By game and mode.
    lineup_ids: dict[tuple[str, str], str]

    @property
    def owner(self) -> Persistent:
        return self.members[0]


class Troupe:
    def __init__(self, guest: Persistent, admin: Persistent, journal: Journal) -> None:
        self.by_id: dict[str, Persistent] = {}
        self._guest, self._admin, self._journal = guest, admin, journal
        self._free_bots: list[Persistent] = []
        self._free_clans: list[Clan] = []
        self._bot_numbers, self._clan_numbers = itertools.count(), itertools.count(1)

    @asynccontextmanager
    async def bots(self, count: int, chance: Random) -> AsyncIterator[list[Persistent]]:
        """Members of the league who are in no clan."""
        lent = await _take(self._free_bots, count, SPARE_BOTS, self._sign_up, chance)
        yield lent
        # After a failure they may still be in a match, and stay out.
        self._free_bots += lent

    @asynccontextmanager
    async def clans(self, count: int, chance: Random) -> AsyncIterator[list[Clan]]:
        lent = await _take(self._free_clans, count, 0, self._found_clan, chance)
        yield lent
        self._free_clans += lent

    async def _sign_up(self) -> Persistent:
        number, key = next(self._bot_numbers), Key()
        bot = self.by_id[key.id] = await self._guest.sign_in(key)
        name, club = _name(number), CLUBS[number % len(CLUBS)]
        await bot.patch("/me", name=name)
        await self._admin.put(f"/admin/players/{bot.id}/membership", member=True)
        self._journal.expect("A name and a membership", bot, f"/players/{bot.id}", name=name, member=True)
        await bot.put("/me/club", club=club)
        self._journal.expect("The choice of a club", bot, f"/players/{bot.id}/career", club=club)
        await publish((await bot.get("/league"))["relays"][0], [profile_with_address(key)])
        return bot

    async def _found_clan(self) -> Clan:
        number, members = next(self._clan_numbers), [await self._sign_up() for _ in range(CLAN_SIZE)]
        owner, *others = members
        clan = await owner.post("/clans", name=f"Mining Pool {number}", tag=f"P{number}")
        path = f"/clans/{clan['id']}"
        lineups = await fill_clan(path, owner, others)
        self._journal.expect("Joining a clan", owner, path, members=[{"player_id": each.id} for each in members])
        return Clan(clan["id"], members, {(each["game"], each["mode"]): each["id"] for each in lineups})


async def _take(
    free: list[Lent], count: int, spare: int, make: Callable[[], Awaitable[Lent]], chance: Random
) -> list[Lent]:
    taken = []
    for _ in range(count):
        while len(free) <= spare:
            free.append(await make())
        # One number whatever the length, so that the rest of a seed's choices do not depend on timing.
        taken.append(free.pop(int(chance.random() * len(free))))
    return taken


def _name(number: int) -> str:
    # The two lengths are coprime, so every pair comes up once before any is repeated.
    repeat = number // (len(_TRADES) * len(_NAMES))
    return f"{_TRADES[number % len(_TRADES)]} {_NAMES[number % len(_NAMES)]} {f'{repeat + 1} ' if repeat else ''}(bot)"
