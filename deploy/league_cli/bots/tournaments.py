"""Bots play a tournament from its plan to its prizes."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from random import Random

from league_cli.bots.payouts import connect_wallet, pay_out
from league_cli.bots.persistent import Persistent
from league_cli.bots.playing import play_match
from league_cli.bots.rooms import screenshot
from league_cli.bots.scene import Scene
from league_cli.bots.times import set_time_as
from league_cli.bots.traffic import found, until
from league_cli.client import Client, Json
from league_runtime.units import MINUTE_MS

# The organiser closes the sign-up long before.
SIGN_UP_MS = 20 * MINUTE_MS
BOARD_MS = 30 * MINUTE_MS
# For finishes that a game server posts late.
BOARD_GRACE_MS = 2 * MINUTE_MS
HEAT_STAGES = ("heat", "lobby")


async def play_tournament(plan: Json, entries: int, players_a_side: int, scene: Scene, chance: Random) -> None:
    now_ms = scene.time.now_ms()
    plan = plan | {"time_zone": "UTC", "closes_at": plan_time(now_ms + SIGN_UP_MS), "max_entries": entries}
    if plan["format"] == "leaderboard":
        plan["ends_at"] = plan_time(now_ms + BOARD_MS)
    async with AsyncExitStack() as lent:
        if plan.get("entrants") == "lineups":
            clans = await lent.enter_async_context(scene.troupe.clans(entries, chance))
            sign_ups = [(clan.owner, {"lineup_id": clan.lineup_ids[plan["game"], plan["mode"]]}) for clan in clans]
        else:
            bots = await lent.enter_async_context(scene.troupe.bots(entries * players_a_side, chance))
            sign_ups = [(bot, {}) for bot in bots]
        tournament_id = await open_tournament(scene.admin, plan)
        scene.journal.tournament_ids.append(tournament_id)
        path = f"/tournaments/{tournament_id}"
        for bot, body in sign_ups:
            entry = await bot.post(f"{path}/entry", **body)
            scene.journal.expect("A sign-up", bot, f"{path}/entries", items=[{"id": entry["id"]}])
        if pot_sats := plan.get("prizes", {}).get("pot_sats"):
            await until(f"the pot of {path}", partial(found, scene.admin, f"{path}/pot"))
            await connect_wallet(scene.admin, f"{path}/pot/wallet", 3 * pot_sats)
        await scene.admin.post(f"{path}/close")
        drawn = await until(f"the draw of {path}", partial(scene.guest.get, path), lambda it: it["status"] != "drawing")
        if plan["format"] == "leaderboard":
            await asyncio.gather(*(set_time_as(bot, plan["game"], scene, Random(chance.random())) for bot in bots))
            await scene.time.reach(drawn["ends_ms"] + BOARD_GRACE_MS)
        await _play_all(scene, path, chance.random())
    if pot_sats:
        await pay_out(scene, tournament_id)


async def open_tournament(organiser: Client, plan: Json) -> str:
    draft = await organiser.post("/tournaments", plan=plan)
    await organiser.post(f"/tournaments/{draft['id']}/open")
    return str(draft["id"])


def plan_time(at_ms: int) -> str:
    """For a plan in UTC."""
    return datetime.fromtimestamp(at_ms // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%S")


async def _play_all(scene: Scene, path: str, seed: float) -> None:
    played: set[tuple[str, int]] = set()

    async def look() -> list[tuple[Json, Json]] | None:
        """None at the end."""
        due = [
            (pairing, game)
            async for pairing in scene.guest.items(f"{path}/pairings")
            for game in pairing["games"]
            if game["status"] == "playing" and (pairing["id"], game["number"]) not in played
            if game["match_id"] or pairing["stage"] in HEAT_STAGES
        ]
        return due if due or (await scene.guest.get(path))["status"] == "running" else None

    while due := await until(f"the next game of {path}", look, lambda due: due != []):
        async with asyncio.TaskGroup() as games:
            for pairing, game in due:
                played.add((pairing["id"], game["number"]))
                chance = Random(f"{seed} {pairing['id']} {game['number']}")
                if game["match_id"]:
                    games.create_task(play_match(scene, game["match_id"], chance))
                else:
                    games.create_task(_report_heat(scene, path, pairing, game["seeds"], chance))


async def _report_heat(scene: Scene, path: str, pairing: Json, seeds: Sequence[int], chance: Random) -> None:
    captains = {each["seed"]: each["captain_id"] async for each in scene.guest.items(f"{path}/entries")}
    players: list[Persistent] = [scene.troupe.by_id[captains[seed]] for seed in seeds]
    result = {"seeds": seeds, "places": chance.sample(range(1, len(seeds) + 1), len(seeds))}
    heat, is_lobby = f"{path}/heats/{pairing['id']}", pairing["stage"] == "lobby"
    # A heat's places stand once all have reported them, and a lobby's once a director confirms a report.
    for player in players[:1] if is_lobby else players:
        picture = await player.upload(f"{heat}/screenshots", screenshot())
        await player.put(f"{heat}/report", screenshot_id=picture["id"], **result)
    if is_lobby:
        await scene.admin.put(f"{path}/pairings/{pairing['id']}/games/1", **result)
    scene.journal.expect(
        "A heat's places", scene.guest, f"{path}/pairings", items=[{"id": pairing["id"], "games": [result]}]
    )
