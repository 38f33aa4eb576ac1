"""Plays Proof of Pong on its engine, and starts matches of it on a league."""

import random
from functools import cache
from itertools import count

from league_gameplay.games.pong.position import after_contact, first_position
from league_gameplay.games.pong.rally import schedule
from league_gameplay.games.settings import PongNumbers

NUMBERS = PongNumbers()
PONG = {"game": "pong", "mode": "live"}


@cache
def seed_with(first_event):
    return next(seed for seed in count() if schedule(NUMBERS, seed)[0] == first_event)


def opening(event=None, **numbers):
    """The first serve of a match whose first rally has that event."""
    return first_position(PongNumbers(**numbers), seed_with(event))


def due_sides(position):
    return [side for side in (0, 1) if position.due(side)]


def place(position, side, off_middle=0):
    """Where the paddle meets the ball that far from its middle, or as near to that as it gets."""
    low, high = position.reach(side)
    return max(low, min(high, position.due(side).arrival.y - off_middle))


def returned(position, off_middle=0, side=None):
    side = due_sides(position)[0] if side is None else side
    return after_contact(position, position.due(side), place(position, side, off_middle))


def missed(position, side=None):
    return after_contact(position, position.due(due_sides(position)[0] if side is None else side), None)


def random_match(seed, numbers=NUMBERS):
    """Each position, with the side and the place of the report that follows it. The last has none."""
    chance, position = random.Random(seed), first_position(numbers, seed)
    spread = chance.choice([1.1, 1.3, 1.8])
    while position.flights:
        side = chance.choice(due_sides(position))
        span = position.paddles[side].half_length + position.rally.radius
        off_middle = chance.choice([round(span * chance.uniform(-spread, spread))] * 8 + [span, -span, span + 1])
        y = None if chance.random() < 0.02 else place(position, side, off_middle)
        yield position, side, y
        position = after_contact(position, position.due(side), y)
    yield position, None, None


def start_pong(league, **terms):
    """The match and its players, side 0 first."""
    host, guest = league.sign_in(), league.sign_in()
    guest.put("/me/looking/pong", looking=True)
    return host.start_game(guest, **PONG, **terms)
