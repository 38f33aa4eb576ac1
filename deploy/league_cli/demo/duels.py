"""Bots for casual 1v1s: they look to play, meet a search, do their steps in the room and confirm any report."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from league_cli.bots.rooms import STEPS
from league_cli.client import Client, Json
from league_contracts.room_games import PLATFORMS, ROOM_GAMES
from league_runtime.refusal import Refusal

# One on each platform, so that every search fits one of them.
DUELLISTS = len(PLATFORMS)
# The pairing pass takes milliseconds.
PAIRING_S = 0.5


class Duellists:
    def __init__(self, guest: Client, clients: Sequence[Client]) -> None:
        self._guest = guest
        self._bots = list(zip(clients, PLATFORMS, strict=True))
        self._searched: set[str] = set()

    async def act(self) -> None:
        counts = (await self._guest.get("/duels"))["items"]
        free = []
        for client, platform in self._bots:
            with suppress(Refusal):
                if await _attend(client, platform, [each["game"] for each in counts]):
                    free.append((client, platform))
        # A search is met from the second look at it, which gives two people the chance to find each other.
        seen_before, self._searched = self._searched, {each["game"] for each in counts if each["searching"]}
        # A search does not show its platform, so the bots take turns.
        self._bots.append(self._bots.pop(0))
        for game, (client, platform) in zip(seen_before & self._searched, free, strict=False):
            await client.post("/duel-queue", game=game, **_setup(game, platform))
            await asyncio.sleep(PAIRING_S)
            await _attend(client, platform, [])


def _setup(game: str, platform: str) -> Json:
    platforms = ROOM_GAMES[game].platforms
    return {"platform": platform if platform in platforms else platforms[0], "crossplay": True}


async def _attend(client: Client, platform: str, games: Sequence[str]) -> bool:
    """Does whatever is due, and says whether the bot is free for a match."""
    state = await client.get("/me/duels")
    for game in set(games) - {setup["game"] for setup in state["setups"] if setup["looking"]}:
        await client.put(f"/me/duels/{game}", looking=True, **_setup(game, platform))
    if (check := state["ready_check"]) and check["status"] in ("open", "starting"):
        if client.id not in check["ready_ids"]:
            await client.post(f"/ready-checks/{check['id']}/ready")
        return False
    if state["search"]:
        await client.delete("/duel-queue")
    rooms = [room async for room in client.items("/rooms", player_id=client.id) if room["format"] == "duel"]
    for room in rooms:
        await play_room(client, room)
    for invite in state["invites"][-1:]:
        await client.post(f"/duel-invites/{invite['id']}/accept")
    return not state["invites"] and all(room["stage"] in ("scheduled", "admins", "ended") for room in rooms)


async def play_room(client: Client, room: Json) -> None:
    for step in (step for step in STEPS if step in room["actions"]):
        await client.post(f"/rooms/{room['id']}/steps", step=step)
    if "confirm" in room["actions"]:
        await client.post(f"/rooms/{room['id']}/confirm", score=room["score"])
