"""Gives the demo a tournament that is over, one to watch, and one to enter."""

import asyncio
import random
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from league_cli.bots.tournaments import open_tournament
from league_cli.client import Client, Json

LOOK_EVERY_S = 0.5
FINISHED = {
    "name": "Genesis Invitational",
    "description": "Played at a LAN party, so its director entered the results.",
    "game": "rocket-league",
    "mode": "1v1",
    "format": "double-elimination",
    "best_of": 3,
    "directed": True,
    "prizes": {"pot_sats": 21_000},
}
RUNNING = {
    "name": "Mempool Blitz",
    "description": "The league starts each game, takes its result and pairs the next round. Latecomers are welcome.",
    "game": "chess",
    "mode": "blitz",
    "format": "swiss",
    "options": {"rounds": 5},
    "late_entry": True,
}
OPEN = {
    "name": "Halving Survival",
    "description": "Sign up. To play at once, sign in as the admin and close the sign-up.",
    "game": "chess",
    "mode": "blitz",
    "format": "survival",
    "options": {"lives": 2},
    "prizes": {"pot_sats": 50_000},
}


async def stage_tournaments(admin: Client, regulars: Sequence[Client], contestants: Sequence[Client]) -> None:
    """The contestants play nothing else, so that they take no opponent from a visitor."""
    await _open(admin, OPEN, regulars[:3])
    await admin.post(f"{await _open(admin, RUNNING, contestants)}/close")
    path = await _open(admin, FINISHED, regulars[:8])
    await admin.post(f"{path}/close")
    while (await admin.get(path))["status"] in ("drawing", "running"):
        for pairing in (await admin.get(f"{path}/pairings"))["items"]:
            if pairing["status"] == "open":
                await _enter_result(admin, path, pairing)
        await asyncio.sleep(LOOK_EVERY_S)


async def _open(admin: Client, plan: Json, bots: Sequence[Client]) -> str:
    closes_at = (datetime.now(UTC) + timedelta(days=2)).strftime("%Y-%m-%dT18:00")
    tournament_id = await open_tournament(admin, plan | {"time_zone": "UTC", "closes_at": closes_at})
    path = f"/tournaments/{tournament_id}"
    await admin.post(f"{path}/entries", player_ids=[bot.id for bot in bots])
    return path


async def _enter_result(admin: Client, path: str, pairing: Json) -> None:
    game, side = pairing["games"][-1], random.choice((1, -1))
    result = {"places": [1, 2][::side], "score": [2, random.randrange(2)][::side]}
    await admin.put(f"{path}/pairings/{pairing['id']}/games/{game['number']}", seeds=game["seeds"], **result)
