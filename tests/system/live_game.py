"""A game whose two clients keep playing through whatever happens to the league."""

import random
import threading
from contextlib import suppress

from websockets.exceptions import WebSocketException

from league_cli.bench.scripted_games import random_script
from tests.support.waiting import eventually

# Enough for the longest wait that a test allows for a restart.
PLIES = 280
THINK_S = 0.5
INCREMENT_MS = 3_000


class LiveGame(threading.Thread):
    """They play over sockets, reconnect to the first gateway that answers, and send an unanswered move again."""

    def __init__(self, league, urls=None, seed=0):
        super().__init__(daemon=True)
        self.script = random_script(random.Random(seed), PLIES)
        self.match, self.players = league.start_game()
        self.acknowledged = []
        self._urls = urls or [league.url]
        self._failures = []
        self._stopped = threading.Event()
        self.start()

    def run(self):
        while not self._stopped.wait(0.05):
            for url in self._urls:
                with suppress(OSError, WebSocketException, AssertionError):
                    self._play_through(url)

    def plays_on(self):
        """Returns once both sides have moved again."""
        goal = len(self.acknowledged) + 2
        eventually(lambda: self._failures or len(self.acknowledged) >= goal, "the game goes on", seconds=90)
        assert self._failures == []

    def stop(self):
        self._stopped.set()
        self.join()
        assert self._failures == []

    def longest_charge_ms(self):
        """The most that one move cost its player, beyond the time that they thought."""
        clocks = self.players[0].match(self.match)["move_clocks_ms"]
        charges = [before + INCREMENT_MS - after for before, after in zip(clocks, clocks[2:], strict=False)]
        return max(charges) - THINK_S * 1000

    def _play_through(self, url):
        white, black = (player.via(url) for player in self.players)
        with white.socket() as first, black.socket() as second:
            for socket in (first, second):
                stored = socket.follow(self.match)["moves"]
                if stored[: len(self.acknowledged)] != self.acknowledged:
                    self._failures.append(f"{self.acknowledged} were acknowledged, but {stored} are stored")
            while (ply := len(self.acknowledged)) < PLIES:
                answer = (first, second)[ply % 2].move(self.match, ply, self.script[ply])
                if answer["type"] == "accepted":
                    self.acknowledged.append(answer["move"])
                elif answer["problem"]["status"] != 503:
                    self._failures.append(answer)
                if self._stopped.wait(THINK_S):
                    return
