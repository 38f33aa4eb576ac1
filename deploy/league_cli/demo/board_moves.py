"""Moves in the games other than chess, chosen as the practice opponents do, from what the API shows."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from league_cli.client import Client, Json
from league_gameplay.games import GAMES
from league_gameplay.games.settings import GameSettings
from league_gameplay.practice import choose_move


async def choose(client: Client, match: Json) -> str:
    setup = GAMES[match["game"]].setup(match["mode"], b"", GameSettings())
    if "mempool" in setup:
        views = [each["view"] async for each in client.items(f"/matches/{match['id']}/views")]
        setup = {**setup, "mempool": _as_far_as_shown(setup["mempool"], views)}
    return await asyncio.to_thread(choose_move, match["game"], setup, match["moves"], match["id"])


def _as_far_as_shown(shapes: Sequence[str], views: Sequence[Json]) -> list[str]:
    """The mempool in the order in which it reached the ladder, and then the rest in any order."""
    shown: list[str] = []
    for view in views:
        if entered := len(shapes) - view["hidden"] - len(shown):
            shown += [rung["shape"] for rung in view["ladder"][-entered:]]
    return [*shown, *(Counter(shapes) - Counter(shown)).elements()]
