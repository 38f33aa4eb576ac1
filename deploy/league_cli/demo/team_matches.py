"""Gives the demo a team match to watch, and has the bots name their players for a visitor's."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from league_cli.bots.fixtures import book
from league_cli.client import Client, Json
from league_runtime.clock import real_ms
from league_runtime.refusal import Refusal

# Nobody would wait half an hour for a demo.
SETTINGS = {"team_lock_s": 60, "team_naming_s": 60}
SOON_MS = 135_000
CLANS = (("Rook Pool", "ROOK"), ("Pawn Chain", "PAWN"))
ROUND_S = 5.0


async def stage_team_match(admin: Client, bots: Sequence[Client]) -> None:
    """Between two clans of bots who play nothing else, so that reserving them takes no opponent from a visitor."""
    sides, clan_ids = (bots[::2], bots[1::2]), []
    for bot in bots:
        await admin.put(f"/admin/players/{bot.id}/membership", member=True)
    for (owner, *others), (name, tag) in zip(sides, CLANS, strict=True):
        clan_ids.append((await owner.post("/clans", name=name, tag=tag, description="We only play as a team."))["id"])
        for bot in others:
            await owner.post(f"/clans/{clan_ids[-1]}/invitations", player_id=bot.id)
            await bot.post(f"/clans/{clan_ids[-1]}/invitation/accept")
    terms = {"format": "team-match", "game": "chess", "rated": True, "boards": len(sides[0])}
    await book(bots[0], bots[1], clan_ids[1], real_ms() + SOON_MS, terms)


async def name_lineups(bots: Sequence[Client]) -> None:
    """One round: each captain among the bots fills their lineups with bots."""
    by_id = {bot.id: bot for bot in bots}
    for team in (await bots[0].get("/team-matches", ended=False))["items"]:
        for side in team["sides"] if team["status"] == "booked" else ():
            if len(side["player_ids"]) < team["boards"] and (captains := by_id.keys() & side["captain_ids"]):
                with suppress(Refusal):
                    await _name(by_id[min(captains)], team, list(by_id))
    await asyncio.sleep(ROUND_S)


async def _name(captain: Client, team: Json, bot_ids: Sequence[str]) -> None:
    path = f"/team-matches/{team['id']}"
    candidates = (await captain.get(f"{path}/candidates"))["items"]
    fit = [each["player_id"] for each in candidates if not each["obstacle"] and each["player_id"] in bot_ids]
    await captain.put(f"{path}/lineup", player_ids=fit[: team["boards"]])
