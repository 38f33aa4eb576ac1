"""Plays a few turns of a game at a table. Then its players leave one by one, which ends it."""

from http import HTTPStatus
from random import Random

from league_cli.bots.boards import BOARDS
from league_cli.bots.persistent import Persistent
from league_cli.bots.refereed import end_by, ending_of
from league_cli.bots.scene import Scene
from league_cli.bots.traffic import until
from league_cli.client import Json
from league_runtime.refusal import Refusal

# A whole game has many hundreds.
MOVES = (10, 30)


async def play_seated(scene: Scene, match: Json, chance: Random) -> None:
    seats = [side["player_ids"] for side in match["sides"]]
    players = {seat: scene.troupe.by_id[ids[0]] for seat, ids in enumerate(seats) if ids}
    path, noted = f"/matches/{match['id']}", scene.journal.match(match["id"])
    try:
        for _ in range(chance.randint(*MOVES)):
            match = await _as_its_mover_sees_it(path, players, match["turn"])
            if match["turn"] is None:
                break
            mover, ply = players[match["turn"]], len(match["moves"])
            move = BOARDS[match["game"]](match, mover).choose(chance)
            await mover.post(f"{path}/moves", ply=ply, move=move)
            noted.moves[ply] = move
    except Refusal as refusal:
        if refusal.status != HTTPStatus.CONFLICT:
            raise
        scene.journal.setbacks["a move in a turn that had run out"] += 1
    for player in chance.sample(list(players.values()), len(players)):
        if (await scene.guest.get(path))["status"] == "playing":
            await end_by(player, f"{path}/resign")
    noted.ending = ending_of(await scene.guest.get(path))


async def _as_its_mover_sees_it(path: str, players: dict[int, Persistent], turn: int | None) -> Json:
    """Waits while the league's bots move."""
    asking = turn if turn in players else min(players)

    async def look() -> Json | None:
        nonlocal asking
        match = await players[asking].get(path)
        if match["turn"] in players and match["turn"] != asking:
            asking = match["turn"]
            return await look()
        is_due = match["turn"] == asking and asking not in match["sides_out"]
        return match if is_due or match["turn"] is None else None

    return await until(f"a player's turn in {path}", look) or {}
