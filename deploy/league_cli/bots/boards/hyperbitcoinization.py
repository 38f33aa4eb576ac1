"""Hyperbitcoinization as a player sees it."""

from random import Random

from league_cli.bots.boards.board import Board
from league_cli.client import Client, Json
from league_gameplay.games.hyperbitcoinization.view import board_in
from league_gameplay.games.settings import HyperNumbers
from league_gameplay.practice.hyperbitcoinization import choose


class HyperBoard(Board):
    """The dice are secret, so it serves for one move, of the player to whom the match was shown."""

    def __init__(self, match: Json, reader: Client) -> None:
        self._view = match["view"]

    def choose(self, chance: Random) -> str:
        return choose(board_in(self._view, HyperNumbers()), self._view["own"]["hand"], chance)
