"""Has practice opponents think in a process of their own, at the lowest priority, so that no other game waits."""

import asyncio
from collections.abc import Awaitable, Callable

from prometheus_client import Histogram

from league_gameplay.hall.table import Table
from league_gameplay.practice import choose_in, choose_move
from league_gameplay.settings import Settings
from league_runtime.logs import log
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.workers import Workers

SECONDS = Histogram("league_bot_move_seconds", "From a bot's turn to its move, waiting included", ["game"])

# Beyond this, a bot's turn waits in `deadlines` rather than in memory.
MAX_WAITING = 200


class Bots:
    """`play` is given the match's id, the number of the event that made the position, and the move."""

    def __init__(self, service: Service[Settings], play: Callable[[str, int, str], Awaitable[None]]) -> None:
        self._service, self._play = service, play
        self._waiting: set[str] = set()
        self._turn = asyncio.Lock()
        self._worker = Workers(1)

    def prompt(self, table: Table) -> None:
        """If a bot is to move, the game joins the queue, where it has one place however often it changes."""
        if table.bot_to_move and table.id not in self._waiting and len(self._waiting) < MAX_WAITING:
            self._waiting.add(table.id)
            self._service.busy_with.add(f"a bot's move in {table.id}")
            self._service.spawn(self._take_turn(table))

    async def _take_turn(self, table: Table) -> None:
        try:
            try:
                if table.record.at_table and table.links:
                    await asyncio.sleep(self._service.settings.table_bot_pause_ms / 1000)
                with SECONDS.labels(table.record.game).time():
                    async with self._turn:
                        progress = table.contest.progress
                        move = await self._think(table) if table.bot_to_move else None
            finally:
                self._waiting.discard(table.id)
            if move is not None:
                await self._play(table.id, progress.position_event, move)
        except Refusal as error:
            log.warning("a bot's move will be tried again", match_id=table.id, cause=repr(error))
        finally:
            if table.id not in self._waiting:
                self._service.busy_with.discard(f"a bot's move in {table.id}")

    async def _think(self, table: Table) -> str:
        record, moves = table.record, table.contest.progress.moves
        if record.at_table:
            # It has too many moves to replay them for each.
            return await self._worker.run(choose_in, record.game, table.contest.position, len(moves), record.id)
        return await self._worker.run(choose_move, record.game, record.setup, moves, record.id)
