"""The real bridge on a stand-in server, where a few bots link their logins and drive."""

import asyncio
import random
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from league_cli.bots.times import ask_for_link_line
from league_cli.client import Client
from league_cli.servers.trackmania import Challenge, DedicatedServer
from league_replay_verifier.bridge.bridge import Options, run_bridge
from league_replay_verifier.bridge.errors import Misconfigured
from league_replay_verifier.bridge.game import Access
from league_runtime.refusal import Refusal

TRACKS = (
    Challenge("DemoGenesisRun", "$o$f90Genesis $fffRun", 24_540),
    Challenge("DemoHalvingHairpin", "$i$0cfHalving $fffHairpin", 31_220),
    Challenge("DemoMempoolLoop", "$w$9f0Mempool $fffLoop", 42_870),
)
JOINING = (
    "This server is a stand-in, on which only the demo's bots can drive.\n"
    "In a real league, this text names the server and says how to find it in the game."
)
DRIVERS = 8
LAP_S = 6
# Faster than the author by enough to need an admin, so that the review queue has something to show.
STUNNING_MS = 1_900


async def run_trackmania(admin: Client, bots: Sequence[Client]) -> None:
    """Until cancelled, or until a demo admin revokes the key."""
    password = secrets.token_hex(8)
    server = DedicatedServer(TRACKS, password)
    await server.start()
    try:
        with TemporaryDirectory() as folder, suppress(Misconfigured, Refusal):
            key = (await admin.post("/admin/tmnf/servers", name="Demo server"))["key"]
            access = Access("127.0.0.1", server.port, "SuperAdmin", password)
            racing = asyncio.create_task(_race(server, admin, bots[:DRIVERS]))
            try:
                await run_bridge(Options(admin.url, key, access, Path(folder) / "spool.db", 5), lambda _: None)
            finally:
                racing.cancel()
    finally:
        server.stop()


async def _race(server: DedicatedServer, admin: Client, drivers: Sequence[Client]) -> None:
    ready = False
    while not ready:
        await asyncio.sleep(1)
        ready = await _set_up(server, admin, drivers)
    server.finish(_login(0), server.current.author_time_ms - STUNNING_MS)
    for number in range(len(drivers)):
        _drive(server, number)
    while True:
        await asyncio.sleep(LAP_S)
        _drive(server, random.randrange(len(drivers)))


async def _set_up(server: DedicatedServer, admin: Client, drivers: Sequence[Client]) -> bool:
    """Does what is still to do, and says whether that was nothing."""
    with suppress(Refusal):
        state = await admin.get("/tmnf")
        if not state["week"]["track"]:
            await admin.put("/admin/tmnf/track", uid=TRACKS[0].uid)
            await admin.put("/admin/tmnf/queue", uids=[track.uid for track in TRACKS[1:]])
            await admin.put("/admin/tmnf/joining", text=JOINING)
        unlinked = [each for each in drivers if not (await each.get("/me/tmnf-link"))["linked_ms"]]
        for driver in unlinked:
            login = _login(drivers.index(driver))
            server.chat(login, await ask_for_link_line(driver, login))
        return state["track_loaded"] and not unlinked
    return False


def _drive(server: DedicatedServer, number: int) -> None:
    behind_cs = 15 * number + round(random.expovariate(1 / 250))
    server.finish(_login(number), server.current.author_time_ms + 10 * behind_cs)


def _login(number: int) -> str:
    return f"demo_driver_{number}"
