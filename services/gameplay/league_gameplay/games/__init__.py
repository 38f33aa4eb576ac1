"""The games that the server referees. Adding one is a module here and an entry in `GAMES`."""

from typing import Any

from league_gameplay.games.blockli.game import Blockli
from league_gameplay.games.blockspace.game import Blockspace
from league_gameplay.games.checkers.game import Checkers
from league_gameplay.games.chess import Chess
from league_gameplay.games.hyperbitcoinization.game import Hyperbitcoinization
from league_gameplay.games.morris.game import Morris
from league_gameplay.games.pong.game import PONG
from league_gameplay.games.protocol import Game

GAMES: dict[str, Game[Any]] = {
    game.id: game for game in (Chess(), Blockli(), Blockspace(), Morris(), Checkers(), Hyperbitcoinization())
}
# With the game that is played in real time rather than in turns.
REFEREED: dict[str, Game[Any]] = {**GAMES, PONG.id: PONG}
