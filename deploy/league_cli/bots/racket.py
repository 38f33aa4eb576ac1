"""One side of a match of Proof of Pong, from the frames of its socket alone."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from league_cli.client import Json

PADDLE_EVERY_S = 0.1
FIGURES = ("laser-eyes", "honey-badger", "whale", "bull", "bear", "wizard")

# Where to put the paddle, given the view and the side's own entry in its `due`.
Aim = Callable[[Json, Json], int]


def hit(due: Json, off_middle: float = 0) -> int:
    """`off_middle` runs from -1 to 1 along the paddle."""
    low, high = due["reach"]
    return int(max(low, min(high, due["ball_y"] - int(off_middle * due["span"]))))


def miss(due: Json) -> int:
    return int(max(due["reach"], key=lambda y: abs(y - due["ball_y"])))


def fallible(misses: float, chance: Random) -> Aim:
    """Just misses that share of the balls."""

    def aim(_: Json, due: Json) -> int:
        if chance.random() < misses:
            return hit(due, 1.3 if due["ball_y"] > 0 else -1.3)
        return hit(due, chance.uniform(-0.8, 0.8))

    return aim


@dataclass(frozen=True)
class Manner:
    aim: Aim
    figure: str = FIGURES[0]
    # Reports without waiting for the ball. The referee allows it, and two such players finish in seconds.
    hasty: bool = False


class Racket:
    def __init__(self, match_id: str, side: int, manner: Manner, send: Callable[[Json], None]) -> None:
        self.match_id, self.side = match_id, side
        self._manner, self._send = manner, send
        # The league's clock less this one's. It lags by the socket's delay, as all that a player sees does.
        self._offset_s = 0.0
        self._y, self._planned_ply = 0, -1
        self._report: asyncio.TimerHandle | None = None

    def send_paddle(self) -> None:
        self._send({"type": "paddle", "match_id": self.match_id, "y": self._y, "figure": self._manner.figure})

    def hear(self, frame: Json) -> None:
        match frame["type"]:
            case "hello" | "pong":
                self._offset_s = frame["now_ms"] / 1000 - time.monotonic()
            case "changed":
                self._send({"type": "ping"})
            case "move":
                self._plan(frame)
            case "match":
                self.stop()
                if frame["match"]["status"] == "playing" and not frame["match"]["paused"]:
                    self._plan(frame["match"])

    def stop(self) -> None:
        self._planned_ply = -1
        if self._report:
            self._report.cancel()

    def _plan(self, state: Json) -> None:
        view = state["view"]
        due = next((each for each in view["due"] if each["side"] == self.side), None)
        if not due or due["ply"] == self._planned_ply:
            return
        self.stop()
        self._y, self._planned_ply = self._manner.aim(view, due), due["ply"]
        wait_s = (state["clock"]["as_of_ms"] + view["flight_ms"]) / 1000 - self._offset_s - time.monotonic()
        report = {"type": "move", "id": due["ply"], "match_id": self.match_id, "ply": due["ply"], "move": str(self._y)}
        self._report = asyncio.get_running_loop().call_later(0 if self._manner.hasty else wait_s, self._send, report)
