"""Bots set times in the games that are played against the clock."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import asdict, replace
from functools import partial
from http import HTTPStatus
from random import Random

from league_cli.bots import blockfill_keys
from league_cli.bots.persistent import Persistent
from league_cli.bots.scene import Scene
from league_cli.client import Client, Json
from league_replay_verifier.blockfill.runs import time_ms
from league_runtime.refusal import Refusal

# A run takes real time: some seconds at this pace, on a course of ten blocks.
TICKS_A_PIECE = (3, 6)
AUTHOR_MS = 24_540
TRACK = {"uid": "SimulatedSprint", "name": "Simulated Sprint", "author_time_ms": AUTHOR_MS}
MOST_BEHIND_MS = 9_000


async def set_time(game: str, scene: Scene, chance: Random) -> None:
    async with scene.troupe.bots(1, chance) as (bot,):
        await set_time_as(bot, game, scene, chance)


async def set_time_as(bot: Persistent, game: str, scene: Scene, chance: Random) -> None:
    taken_ms = await scene.despite_setbacks(f"a run of {game}", partial(RUNS[game], bot, scene, chance))
    scene.journal.times[game, bot.id, taken_ms] += 1


async def run_blockfill(bot: Client, ticks_a_piece: float) -> Json:
    """One ranked run, in real time as the rules demand. Gives the answer to its submission."""
    seed = await bot.post("/blockfill/runs")
    path = f"/blockfill/runs/{seed['id']}"
    await bot.post(f"{path}/start")
    handling, inputs, ticks = await asyncio.to_thread(blockfill_keys.play, seed["seed"], seed["blocks"], ticks_a_piece)
    await asyncio.sleep(time_ms(ticks) / 1000)
    return await bot.post(f"{path}/submission", ticks=ticks, handling=asdict(handling), inputs=inputs)


async def ask_for_link_line(bot: Client, login: str) -> str:
    """What the bot must type in the game server's chat under that login."""
    await bot.patch("/me/gamer-tags", gamer_tags=[{"platform": "trackmania", "tag": login}])
    return f"/link {(await bot.post('/me/tmnf-link'))['code']}"


async def _blockfill(bot: Persistent, scene: Scene, chance: Random) -> int | None:
    try:
        run = await run_blockfill(bot, chance.uniform(*TICKS_A_PIECE))
    except Refusal as refusal:
        if refusal.status != HTTPStatus.CONFLICT or "lapsed" not in refusal.detail:
            raise
        return None
    if run["status"] == "rejected" and run["problem"]["rule"] == "blockfill.real-time":
        return None
    scene.journal.expect("A Blockfill run", bot, f"/blockfill/runs/{run['id']}", status="verified")
    return int(run["time_ms"])


async def _trackmania(bot: Persistent, scene: Scene, chance: Random) -> int | None:
    async with scene.queues["tmnf"]:
        server = scene.game_server = scene.game_server or await _set_up_server(scene)
    login, taken_ms = f"driver_{bot.id[:10]}", AUTHOR_MS + chance.randrange(MOST_BEHIND_MS)
    await server.post("/tmnf/server/heartbeat", connected=True, tracks=[TRACK], current_uid=TRACK["uid"])
    if not (await bot.get("/me/tmnf-link"))["linked_ms"]:
        await server.post("/tmnf/server/reports", lines=[{"login": login, "text": await ask_for_link_line(bot, login)}])
    finish = {"id": secrets.token_hex(16), "login": login, "track_uid": TRACK["uid"], "time_ms": taken_ms}
    (reply,) = (await server.post("/tmnf/server/reports", finishes=[finish]))["finishes"]
    return taken_ms if reply["accepted"] else None


async def _set_up_server(scene: Scene) -> Persistent:
    async def issue() -> str | None:
        # A repeat of the request does not hold the key.
        return (await scene.admin.post("/admin/tmnf/servers", name="The bots' server"))["key"] or None

    server = replace(scene.guest, headers={"X-Server-Key": await scene.despite_setbacks("a server's key", issue)})
    await server.post("/tmnf/server/heartbeat", connected=True, tracks=[TRACK], current_uid=TRACK["uid"])
    await scene.admin.put("/admin/tmnf/track", uid=TRACK["uid"])
    return server


# Each gives the milliseconds of a run that the league has taken.
RUNS: dict[str, Callable[[Persistent, Scene, Random], Awaitable[int | None]]] = {
    "blockfill": _blockfill,
    "tmnf": _trackmania,
}
