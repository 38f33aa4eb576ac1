"""A match as a row of contacts: each time a ball reaches a paddle's line, that paddle's place decides."""

from typing import NamedTuple

from league_gameplay.games.pong.flight import Ball, Flight, divided, fly, rebound
from league_gameplay.games.pong.rally import Rally, rally_of
from league_gameplay.games.settings import PongNumbers

Pair = tuple[int, int]


class Paddle(NamedTuple):
    """Where it was last known to be, and when."""

    y: int
    tick: int
    half_length: int


class Position(NamedTuple):
    seed: int
    rally: Rally
    # The side to which this rally was served, and the score then.
    receiver: int
    served_at: Pair
    # All contacts up to this tick of the rally have been judged.
    tick: int
    # None are left once the match is over.
    flights: tuple[Flight, ...]
    paddles: tuple[Paddle, ...]
    score: Pair
    # How many of each side's have been judged.
    contacts: Pair

    @property
    def due_tick(self) -> int:
        return min((flight.arrival.tick for flight in self.flights), default=self.tick)

    def due(self, side: int) -> Flight | None:
        """The ball that this side must answer next, unless another contact comes first."""
        tick = self.due_tick
        return next((each for each in self.flights if each.defender == side and each.arrival.tick == tick), None)

    def reach(self, side: int) -> Pair:
        """The least and the greatest place at which that side's paddle can be by the next contact."""
        numbers, paddle = self.rally.numbers, self.paddles[side]
        way = numbers.pong_paddle_speed * (self.due_tick - paddle.tick)
        limit = numbers.pong_height // 2 - paddle.half_length
        return max(-limit, paddle.y - way), min(limit, paddle.y + way)

    def is_hit(self, flight: Flight, y: int) -> bool:
        return abs(flight.arrival.y - y) <= self.paddles[flight.defender].half_length + self.rally.radius

    @property
    def is_won(self) -> bool:
        numbers, (one, other) = self.rally.numbers, self.score
        return max(one, other) >= numbers.pong_points and abs(one - other) >= numbers.pong_lead


def first_position(numbers: PongNumbers, seed: int, receiver: int = 0) -> Position:
    return _served(seed, rally_of(numbers, seed, 0), receiver, (0, 0), (0, 0))


def after_contact(position: Position, flight: Flight, y: int | None) -> Position:
    """`flight` is due, and `y` within reach. A paddle of which nothing was said misses."""
    rally, side, tick = position.rally, flight.defender, flight.arrival.tick
    flights, paddles = [each for each in position.flights if each is not flight], list(position.paddles)
    score = position.score
    if y is not None:
        paddles[side] = Paddle(y, tick, paddles[side].half_length)
    if y is not None and position.is_hit(flight, y):
        flights.insert(flight.ball, fly(rally, flight.ball, _returned(rally, flight.arrival, paddles[side])))
        paddles[side] = _grown(rally, paddles[side])
    else:
        score = _added(score, 1 - side, rally.points)
    contacts = _added(position.contacts, side, 1)
    after = position._replace(flights=tuple(flights), paddles=tuple(paddles), score=score, contacts=contacts)
    # Two contacts of one tick count together, so that it never matters which is reported first.
    if flights and after.due_tick == tick:
        return after
    if after.is_won or sum(contacts) >= rally.numbers.pong_most_contacts:
        return after._replace(tick=tick, flights=())
    if flights:
        return after._replace(tick=tick)
    gain = score[0] - position.served_at[0] - (score[1] - position.served_at[1])
    receiver = position.receiver if gain == 0 else int(gain > 0)
    return _served(position.seed, rally_of(rally.numbers, position.seed, rally.number + 1), receiver, score, contacts)


def _served(seed: int, rally: Rally, receiver: int, score: Pair, contacts: Pair) -> Position:
    speed = rally.speed_after(0)
    vy = divided(speed * rally.serve_slope, 100)
    sides = (receiver, 1 - receiver) if rally.event == "pizza-day" else (receiver,)
    flights = tuple(fly(rally, n, Ball(0, 0, 0, speed if side else -speed, vy)) for n, side in enumerate(sides))
    return Position(seed, rally, receiver, score, 0, flights, (Paddle(0, 0, rally.half_length),) * 2, score, contacts)


def _returned(rally: Rally, ball: Ball, paddle: Paddle) -> Ball:
    speed = rally.speed_after(ball.hits + 1)
    vy = rebound(speed, ball.y - paddle.y, paddle.half_length + rally.radius)
    return ball._replace(vx=-speed if ball.vx > 0 else speed, vy=vy, hits=ball.hits + 1)


def _grown(rally: Rally, paddle: Paddle) -> Paddle:
    if rally.event != "proof-of-work":
        return paddle
    numbers = rally.numbers
    half = max(paddle.half_length, min(paddle.half_length + numbers.pong_work_growth, numbers.pong_work_half_length))
    limit = numbers.pong_height // 2 - half
    return Paddle(max(-limit, min(limit, paddle.y)), paddle.tick, half)


def _added(pair: Pair, side: int, amount: int) -> Pair:
    return (pair[0], pair[1] + amount) if side else (pair[0] + amount, pair[1])
