"""What befalls any request to a wallet or an address: it is noted, and may be ignored, refused, held or delayed."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from league_cli.stand_ins.lightning.behaviour import Step
from league_cli.stand_ins.lightning.books import Account, Books
from league_cli.stand_ins.lightning.network import Refused, Unanswered


class Steps:
    def __init__(self, books: Books) -> None:
        self._books = books
        self._held: list[tuple[str, Step]] = []
        self._change = asyncio.Event()

    @asynccontextmanager
    async def taking(self, account: Account, step: Step, details: dict[str, object]) -> AsyncIterator[None]:
        self._books.note_question(account, details | {"step": step})
        await self._hold(account, step, lambda: step not in account.behaviour.hold_before)
        if step in account.behaviour.silent:
            raise Unanswered
        try:
            if error := account.behaviour.errors.get(step):
                raise Refused(error, error if isinstance(error, str) else "A fault that was asked for.")
            yield
        finally:
            await self._hold(account, step, lambda: step not in account.behaviour.hold_after)
            await asyncio.sleep(account.behaviour.delay_s)

    def held(self, account: Account) -> list[Step]:
        return [step for address, step in self._held if address == account.id]

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            await self._change.wait()

    def changed(self) -> None:
        """Lets everything that waits look again."""
        self._change.set()
        self._change = asyncio.Event()

    async def _hold(self, account: Account, step: Step, released: Callable[[], bool]) -> None:
        self._held.append((account.id, step))
        try:
            await self.until(released)
        finally:
            self._held.remove((account.id, step))
