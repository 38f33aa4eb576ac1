"""Bots gather at a table, and play its match."""

from collections.abc import Sequence
from functools import partial
from random import Random

from league_cli.bots.persistent import Persistent
from league_cli.bots.playing import play_match
from league_cli.bots.scene import Scene
from league_cli.bots.traffic import match_begun_by
from league_cli.client import Json


async def play_free_for_all(game: Json, with_a_bot: bool, scene: Scene, chance: Random) -> None:
    async with scene.troupe.bots(chance.randint(3, len(game["side_names"])) - with_a_bot, chance) as players:
        await _play(game, players, {"seats": len(players) + with_a_bot}, scene, chance)


async def play_clans(game: Json, scene: Scene, chance: Random) -> None:
    seats = chance.choice(game["table"]["team_seats"])
    async with scene.troupe.clans(2, chance) as clans:
        players = [member for clan in clans for member in clan.members[: seats // 2]]
        await _play(game, players, {"seats": seats, "teams": True}, scene, chance)


async def _play(game: Json, players: Sequence[Persistent], terms: Json, scene: Scene, chance: Random) -> None:
    host, *guests = players
    table = await host.post("/tables", game=game["id"], mode=chance.choice(game["modes"])["id"], **terms)
    path = f"/tables/{table['id']}"
    await host.post(f"{path}/invitations", player_id=guests[0].id)
    for guest in guests:
        await guest.post(f"{path}/join")
    for seat in range(len(players), terms["seats"]):
        await host.put(f"{path}/seats/{seat}", bot=True)
    match_id = await scene.despite_setbacks("the start of a table", partial(match_begun_by, host, f"{path}/start"))
    scene.journal.expect("A table", host, path, match_id=match_id, seats=[{"player_id": each.id} for each in players])
    await play_match(scene, match_id, chance)
