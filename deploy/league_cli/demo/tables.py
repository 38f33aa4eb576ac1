"""Gives the demo a table to watch and one to join. Its bots also come to any table to which they are invited."""

import asyncio
from collections.abc import Sequence
from random import Random

from league_cli.bots.boards import BOARDS
from league_cli.client import Client, Json

GAME = "hyperbitcoinization"
WATCHED_SEATS = 4
MOVE_PAUSE_S = 1.0


async def play_turn(client: Client, match_id: str, chance: Random) -> None:
    """Does nothing unless it is the bot's turn."""
    while True:
        match = await client.get(f"/matches/{match_id}")
        seat = match["turn"]
        if seat is None or seat in match["sides_out"] or client.id not in match["sides"][seat]["player_ids"]:
            return
        move = BOARDS[GAME](match, client).choose(chance)
        await client.post(f"/matches/{match_id}/moves", ply=len(match["moves"]), move=move)
        await asyncio.sleep(MOVE_PAUSE_S)


async def keep_tables(host: Client, players: Sequence[Client]) -> None:
    """The players are those of the table to watch."""
    await _await_a_person(host)
    if not any([await _is_playing(each) for each in players]):
        path = await _open(players[0], posted=False)
        for player in players[1:]:
            await player.post(f"{path}/join")
        await players[0].post(f"{path}/start")


async def accept_invitations(client: Client) -> None:
    for table in (await client.get("/me/tables"))["items"]:
        if client.id in table["invited_ids"]:
            can_come = not table["teams"] and _has_room(table) and not await _is_playing(client)
            await client.post(f"/tables/{table['id']}/{'join' if can_come else 'leave'}")


async def _await_a_person(host: Client) -> None:
    hosted = [table for table in (await host.get("/me/tables"))["items"] if table["host_id"] == host.id]
    if hosted and not _has_room(hosted[0]):
        await host.post(f"/tables/{hosted[0]['id']}/start")
    elif not hosted and not await _is_playing(host):
        path = await _open(host, posted=True)
        for seat in range(2, WATCHED_SEATS):
            await host.put(f"{path}/seats/{seat}", bot=True)


async def _open(host: Client, posted: bool) -> str:
    return f"/tables/{(await host.post('/tables', game=GAME, mode='live', seats=WATCHED_SEATS, posted=posted))['id']}"


def _has_room(table: Json) -> bool:
    return not all(seat["faction"] for seat in table["seats"])


async def _is_playing(client: Client) -> bool:
    return any(match["live"] for match in (await client.get("/me/matches", status="playing"))["items"])
