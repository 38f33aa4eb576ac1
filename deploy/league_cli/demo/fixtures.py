"""Gives the demo its series, and has the bots take part in those to which a visitor challenges them."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from league_cli.bots.fixtures import book
from league_cli.bots.rooms import do_steps, report
from league_cli.client import Client, Json
from league_cli.demo.duels import play_room
from league_runtime.clock import real_ms
from league_runtime.refusal import Refusal
from league_runtime.units import DAY_MS, HOUR_MS

# The series that is played at once. Its check-in is open as soon as it is booked.
SOON_MS = 60_000
# Asking for all of them every second would be most of what a quiet demo does.
BETWEEN_BOTS_S = 0.2


async def stage_fixtures(bots: Sequence[Client]) -> None:
    """A finished rated series, a booked one and an unanswered challenge."""
    by_id = {bot.id: bot for bot in bots}
    memberships = (await bots[0].get("/clan-memberships", player_ids=list(by_id)))["items"]
    owners = [(by_id[each["player_id"]], each["clan"]["id"]) for each in memberships if each["role"] == "owner"]
    (first, _), (second, second_clan), (third, third_clan), (fourth, fourth_clan) = owners
    terms = {"format": "series", "game": "rocket-league", "mode": "3v3", "best_of": 3, "rated": True}
    now_ms = real_ms()
    hour_ms = now_ms - now_ms % HOUR_MS
    path = f"/rooms/{await book(first, second, second_clan, now_ms + SOON_MS, terms)}"
    await do_steps(path, (first, second))
    await second.post(f"{path}/confirm", score=await report(path, first, (0, 1, 0)))
    await book(third, fourth, fourth_clan, hour_ms + DAY_MS, terms)
    await first.post("/challenges", **terms, to=third_clan, times_ms=[hour_ms + days * DAY_MS for days in (3, 4, 5)])


async def attend_fixtures(bots: Sequence[Client]) -> None:
    """One round: the bots accept a person's challenge for its earliest time, and turn up in its room."""
    bot_ids = {bot.id for bot in bots}
    for bot in bots:
        with suppress(Refusal):
            for challenge in (await bot.get("/me/challenges"))["items"]:
                if challenge["by"] not in bot_ids and "accept" in challenge["actions"]:
                    await _accept(bot, challenge)
            for room in (await bot.get("/rooms", player_id=bot.id))["items"]:
                await play_room(bot, room)
        await asyncio.sleep(BETWEEN_BOTS_S)


async def _accept(bot: Client, challenge: Json) -> str:
    path = f"/challenges/{challenge['id']}"
    for start_ms in challenge["times_ms"][:-1]:
        with suppress(Refusal):
            return str((await bot.post(f"{path}/accept", start_ms=start_ms))["match_id"])
    return str((await bot.post(f"{path}/accept", start_ms=challenge["times_ms"][-1]))["match_id"])
