"""Two bots play Proof of Pong to its end. They do not wait for the ball, so a match takes seconds, not minutes."""

import asyncio
from http import HTTPStatus
from random import Random

from league_cli.bots.pong_socket import play_side
from league_cli.bots.racket import FIGURES, Manner, fallible
from league_cli.bots.refereed import ending_of
from league_cli.bots.scene import Scene
from league_cli.bots.traffic import PATIENCE_S, GaveUp
from league_cli.client import Json

# The share of the balls that a bot lets pass.
MISSES = (0.2, 0.5)


async def play_pong(scene: Scene, match: Json, chance: Random) -> None:
    noted = scene.journal.match(match["id"])

    def note(frame: Json) -> None:
        if frame["type"] == "move":
            noted.moves[frame["ply"]] = frame["move"]
        elif frame["type"] == "error" and frame["problem"]["status"] == HTTPStatus.INTERNAL_SERVER_ERROR:
            scene.guest.traffic.server_errors.append(f"A frame in {match['id']}: {frame['problem']['detail']}")

    try:
        async with asyncio.timeout(PATIENCE_S), asyncio.TaskGroup() as tasks:
            for player_id in match["players"]:
                aim = fallible(chance.uniform(*MISSES), Random(chance.random()))
                manner = Manner(aim, chance.choice(FIGURES), hasty=True)
                playing = tasks.create_task(play_side(scene.troupe.by_id[player_id], match, manner, note))
    except TimeoutError:
        raise GaveUp(f"The match {match['id']} was not over after {PATIENCE_S} s.") from None
    noted.ending = ending_of(playing.result())
