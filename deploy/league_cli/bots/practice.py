"""A bot plays some moves against the league's own practice opponent."""

from functools import partial
from random import Random

from league_cli.bots.boards import BOARDS
from league_cli.bots.boards.board import Board
from league_cli.bots.scene import Scene
from league_cli.bots.traffic import until
from league_cli.client import Json
from league_contracts.ladder_table import TABLE_GAMES

# The opponent's search is the dearest thing in a season.
MOVES = 2


async def practise(game: str, scene: Scene, chance: Random) -> None:
    async with scene.troupe.bots(1, chance) as (bot,):
        path = f"/matches/{(await bot.post('/practice', game=game, side=0))['id']}"
        for _ in range(MOVES):
            match = await until(f"the practice opponent in {path}", partial(bot.get, path), _is_first_movers_turn)
            move = BOARDS.get(game, Board)(match, bot).choose(chance)
            await bot.post(f"{path}/moves", ply=len(match["moves"]), move=move)
        match = await until(f"the practice opponent in {path}", partial(bot.get, path), _is_first_movers_turn)
        await bot.post(f"{path}/resign")
        # At a table, leaving is a move.
        last, reason = (["forfeit:0"], "forfeit") if game in TABLE_GAMES else ([], "resignation")
        scene.journal.expect("A practice game", bot, path, moves=[*match["moves"], *last], reason=reason)


def _is_first_movers_turn(match: Json) -> bool:
    return bool(match["turn"] == 0)
