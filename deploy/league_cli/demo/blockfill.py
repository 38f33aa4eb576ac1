"""Bots that put ranked Blockfill runs on the week's board, in real time as the rules demand."""

import asyncio
import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict

from league_cli.client import Client
from league_cli.demo.blockfill_bot import play
from league_replay_verifier.blockfill.runs import time_ms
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
            await _run(client, FASTEST_TICKS_A_PIECE + SLOWER_BY * (rank + random.random()))


async def _run(client: Client, ticks_a_piece: float) -> None:
    seed = await client.post("/blockfill/runs")
    path = f"/blockfill/runs/{seed['id']}"
    await client.post(f"{path}/start")
    handling, inputs, ticks = await asyncio.to_thread(play, seed["seed"], seed["blocks"], ticks_a_piece)
    await asyncio.sleep(time_ms(ticks) / 1000)
    await client.post(f"{path}/submission", ticks=ticks, handling=asdict(handling), inputs=inputs)
