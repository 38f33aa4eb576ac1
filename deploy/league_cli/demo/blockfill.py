"""Bots that put ranked Blockfill runs on the week's board, in real time as the rules demand."""

import asyncio
import random
from collections.abc import Sequence
from contextlib import suppress

from league_cli.bots.times import run_blockfill
from league_cli.client import Client
from league_runtime.refusal import Refusal

# A course short enough for a visitor to finish, and for the board to fill within a minute.
SETTINGS = {"blocks": 10}
RUNNERS = 6
RUNS_EACH = 3
# The fastest bot takes about 15 s, and the slowest about a minute.
FASTEST_TICKS_A_PIECE = 32
SLOWER_BY = 14


async def set_times(clients: Sequence[Client]) -> None:
    await asyncio.gather(*(_runs_of(client, rank) for rank, client in enumerate(clients[:RUNNERS])))


async def _runs_of(client: Client, rank: int) -> None:
    # One after another, so that working out their runs holds up nothing else.
    await asyncio.sleep(2 * rank)
    for _ in range(RUNS_EACH):
        # A demo admin may have hidden the game, or moved the clock.
        with suppress(Refusal):
            await run_blockfill(client, FASTEST_TICKS_A_PIECE + SLOWER_BY * (rank + random.random()))
