"""A game as its players know it, and a move by chance."""

from random import Random

from league_cli.client import Client, Json
from league_gameplay.games import GAMES
from league_gameplay.games.settings import GameSettings


class Board:
    """Follows the game with the league's own referee, which spares a request for each move."""

    def __init__(self, match: Json, reader: Client) -> None:
        self.game, self.reader, self.match_id = GAMES[match["game"]], reader, match["id"]
        self.position = self.game.replay(self.game.setup(match["mode"], b"", GameSettings()), match["moves"])
        self.ply = len(match["moves"])

    @property
    def turn(self) -> int | None:
        """None once the rules have ended the game."""
        return None if self.game.outcome(self.position) else self.game.turn(self.position)

    def choose(self, chance: Random) -> str:
        return chance.choice(self.game.legal_moves(self.position))

    async def follow(self, move: str) -> None:
        """Takes in an accepted move, and those that the league makes after it."""
        next_move: str | None = move
        while next_move is not None:
            self.position, _ = self.game.play(self.position, next_move)
            self.ply += 1
            next_move = None if self.turn is None else self.game.forced_move(self.position)
