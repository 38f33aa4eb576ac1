"""Plays any match that has begun."""

from collections.abc import Awaitable, Callable
from random import Random

from league_cli.bots.pong import play_pong
from league_cli.bots.refereed import play_refereed
from league_cli.bots.rooms import play_room
from league_cli.bots.scene import Scene
from league_cli.bots.seated import play_seated
from league_cli.client import Json
from league_contracts.ladder_table import TABLE_GAMES
from league_contracts.room_games import ROOM_GAMES

# A game that is not played in turns brings a function of its own.
WAYS_TO_PLAY: dict[str, Callable[[Scene, Json, Random], Awaitable[None]]] = {
    **dict.fromkeys(ROOM_GAMES, play_room),
    **dict.fromkeys(TABLE_GAMES, play_seated),
    "pong": play_pong,
}


async def play_match(scene: Scene, match_id: str, chance: Random) -> None:
    scene.journal.match(match_id)
    match = await scene.guest.get(f"/matches/{match_id}")
    await WAYS_TO_PLAY.get(match["game"], play_refereed)(scene, match, chance)
