"""The terms of one rally: its event, if it has one, and the sizes and the serve that follow."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from league_gameplay.games.settings import PongNumbers

Meme = Literal[
    "halving",
    "brrr",
    "pizza-day",
    "difficulty",
    "tax",
    "capital-controls",
    "few-understand",
    "proof-of-work",
    "job-centre",
]
EVENTS: tuple[Meme, ...] = get_args(Meme)

# Park and Miller's generator, whose products stay exact in a browser's numbers.
MODULUS, MULTIPLIER = 2**31 - 1, 48_271
STREAM_STEP = 1_000_003
# A serve climbs or falls by so many hundredths of its way.
LEAST_SLOPE, SLOPES = 10, 36


class Rally(NamedTuple):
    numbers: PongNumbers
    # From 0.
    number: int
    event: Meme | None
    radius: int
    # Of both paddles, at the serve.
    half_length: int
    points: int
    serve_slope: int

    def speed_after(self, hits: int) -> int:
        """Along the field. So two balls that have been hit equally often arrive at the same tick."""
        numbers = self.numbers
        speed = min(numbers.pong_ball_speed + hits * numbers.pong_ball_speed_step, numbers.pong_ball_top_speed)
        return speed * numbers.pong_brrr_percent // 100 if self.event == "brrr" else speed


def schedule(numbers: PongNumbers, seed: int) -> list[Meme | None]:
    """The order repeats, so any run of rallies of this length has each event once."""
    slots: list[Meme | None] = [*EVENTS, *[None] * (numbers.pong_event_cycle - len(EVENTS))]
    draws = _draws(seed, 0)
    for last in range(len(slots) - 1, 0, -1):
        other = next(draws) % (last + 1)
        slots[last], slots[other] = slots[other], slots[last]
    return slots


def rally_of(numbers: PongNumbers, seed: int, number: int) -> Rally:
    event, draws = schedule(numbers, seed)[number % numbers.pong_event_cycle], _draws(seed, number + 1)
    slope = LEAST_SLOPE + next(draws) % SLOPES
    return Rally(
        numbers,
        number,
        event,
        radius=numbers.pong_ball_radius // 2 if event == "halving" else numbers.pong_ball_radius,
        half_length=numbers.pong_difficulty_half_length if event == "difficulty" else numbers.pong_half_length,
        points=numbers.pong_halving_points if event == "halving" else 1,
        serve_slope=slope if next(draws) % 2 else -slope,
    )


def _draws(seed: int, stream: int) -> Iterator[int]:
    # The first number of neighbouring seeds is too alike to be used.
    state = ((seed + stream * STREAM_STEP) % (MODULUS - 1) + 1) * MULTIPLIER % MODULUS
    while True:
        state = state * MULTIPLIER % MODULUS
        yield state
