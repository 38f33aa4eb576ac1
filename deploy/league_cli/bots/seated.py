"""Plays a few turns of a game at a table. Then its players leave one by one, which ends it."""

from http import HTTPStatus
from random import Random

from league_cli.bots.boards import BOARDS
from league_cli.bots.persistent import Persistent
from league_cli.bots.refereed import ending_of
from league_cli.bots.scene import Scene
from league_cli.bots.traffic import tried, until
from league_cli.client import Json
from league_runtime.refusal import Refusal

# A whole game has many hundreds.
MOVES = (10, 30)


async def play_seated(scene: Scene, match: Json, chance: Random) -> None:
    seats = [side["player_ids"] for side in match["sides"]]
    players = {seat: scene.troupe.by_id[ids[0]] for seat, ids in enumerate(seats) if ids}
    await _move(scene, match, players, chance)
    scene.journal.match(match["id"]).ending = await _leave(scene, f"/matches/{match['id']}", players, chance)


async def _move(scene: Scene, match: Json, players: dict[int, Persistent], chance: Random) -> None:
    path, noted = f"/matches/{match['id']}", scene.journal.match(match["id"])
    for _ in range(chance.randint(*MOVES)):
        match = await _as_its_mover_sees_it(path, players, match["turn"])
        if match["turn"] is None:
            return
        mover, ply = players[match["turn"]], len(match["moves"])
        move = BOARDS[match["game"]](match, mover).choose(chance)
        try:
            await mover.post(f"{path}/moves", ply=ply, move=move)
        except Refusal as refusal:
            if refusal.status != HTTPStatus.CONFLICT or "timeout" not in (await mover.get(path))["moves"][ply:]:
                raise
            scene.journal.setbacks["a move in a turn that had run out"] += 1
            return
        noted.moves[ply] = move


async def _leave(scene: Scene, path: str, players: dict[int, Persistent], chance: Random) -> Json:
    """Gives the ending that the rules promise: whoever leaves is last, and the last player or team to stay wins."""
    places: list[Json] = []
    for seat in chance.sample(list(players), len(players)):
        match = await scene.guest.get(path)
        # A turn that runs out can put the seat out, or end the game, at any moment.
        if (
            match["status"] != "playing"
            or seat in match["sides_out"]
            or not await tried(players[seat], f"{path}/resign")
        ):
            continue
        sides = match["sides"]
        places.append({"player_ids": sides[seat]["player_ids"], "place": len(sides), "forfeit": True})
        staying = {index: side for index, side in enumerate(sides) if index not in (seat, *match["sides_out"])}
        if len({side["team"] or -index for index, side in staying.items()}) == 1:
            places += [{"player_ids": side["player_ids"], "place": 1} for side in staying.values()]
            ended = ending_of(await scene.guest.get(path))
            return ended | {"status": "finished", "reason": "forfeit", "sides": places}
    return ending_of(await scene.guest.get(path)) | ({"sides": places} if places else {})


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
