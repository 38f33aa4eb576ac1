"""The referee of Proof of Pong. A move is one contact: `0:-1200` is a side and its paddle's place, `1:x` silence."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from league_gameplay.games.pong.flight import TICKS_A_SECOND
from league_gameplay.games.pong.position import Position, after_contact, first_position
from league_gameplay.games.pong.rally import MODULUS
from league_gameplay.games.pong.rules import NAME, REFEREE, RULES
from league_gameplay.games.protocol import Game, Outcome, Setup, illegal
from league_gameplay.games.settings import GameSettings, PongNumbers

SILENT = "x"
NOTATION = re.compile(rf"([01]):({SILENT}|0|-?[1-9][0-9]{{0,6}})")
LIVE = "live"
MOST_REPLAYS_KEPT = 256


def flight_ms(position: Position) -> int:
    """From the last contact, or the serve, to the next."""
    return (position.due_tick - position.tick) * 1000 // TICKS_A_SECOND


class Pong(Game[Position]):
    id = "pong"
    name = NAME
    modes = (LIVE,)
    side_names = ("Orange", "Blue")
    rules = RULES
    turn_rule = REFEREE

    def setup(self, mode: str, seed: bytes, settings: GameSettings) -> Setup:
        return PongNumbers.copied_from(settings) | {"seed": int.from_bytes(seed) % MODULUS}

    def start(self, setup: Setup) -> Position:
        if type(seed := setup.get("seed")) is not int or not 0 <= seed < MODULUS:
            raise ValueError(f"`seed` in the setup must be a whole number from 0 to {MODULUS - 1}.")
        return first_position(PongNumbers.stored_in(setup, "seed"), seed)

    def replay(self, setup: Setup, moves: Iterable[str]) -> Position:
        return _replayed(json.dumps(dict(setup)), json.dumps(list(moves)))

    def turn(self, position: Position) -> int:
        """With two balls both sides are due, and may report in either order."""
        return 1 if position.due(1) and not position.due(0) else 0

    def legal_moves(self, position: Position) -> list[str]:
        reaches = {side: position.reach(side) for side in (0, 1) if position.due(side)}
        return [f"{side}:{y}" for side, (low, high) in reaches.items() for y in (SILENT, *range(low, high + 1))]

    def play(self, position: Position, move: str) -> tuple[Position, str]:
        if not (parts := NOTATION.fullmatch(move)):
            raise illegal(REFEREE, "Report where the middle of your paddle is, as a whole number such as -1200.")
        side, y = int(parts[1]), None if parts[2] == SILENT else int(parts[2])
        if not (flight := position.due(side)):
            raise REFEREE.refuse("No ball is due at your paddle. Only its defender reports a contact.")
        low, high = position.reach(side)
        if y is not None and not low <= y <= high:
            raise illegal(REFEREE, f"Your paddle cannot be at {y}. It can reach from {low} to {high}.")
        return after_contact(position, flight, y), move

    def outcome(self, position: Position) -> Outcome | None:
        if position.flights:
            return None
        reason, (one, other) = "points" if position.is_won else "too-long", position.score
        return Outcome.draw(reason) if one == other else Outcome.win(int(other > one), reason)

    def view(self, position: Position, side: int | None) -> Mapping[str, Any]:
        return {
            "score": list(position.score),
            "rally": position.rally.number,
            "event": position.rally.event,
            "flight_ms": flight_ms(position),
            "due": [
                {
                    "side": each,
                    "ply": position.contacts[each],
                    "ball_y": flight.arrival.y,
                    "span": position.paddles[each].half_length + position.rally.radius,
                    "reach": list(position.reach(each)),
                }
                for each in (0, 1)
                if (flight := position.due(each))
            ],
        }


PONG = Pong()


@lru_cache(MOST_REPLAYS_KEPT)
def _replayed(setup: str, moves: str) -> Position:
    """Anyone may read a long match again and again, and those that are running must not wait for that."""
    return Game.replay(PONG, json.loads(setup), json.loads(moves))
