"""A ball's way from one paddle's line to the next, which no player can influence.

The origin is the middle of the field, side 0 defends negative x, and division rounds toward zero. So a mirrored ball
has exactly the mirrored flight.
"""

from typing import NamedTuple

from league_gameplay.games.pong.rally import Rally

TICKS_A_SECOND = 60
# From the end of the field to a paddle's face.
PADDLE_INSET = 12_000
OFFICE_HALF_WIDTH, WALL_HALF_WIDTH = 4_000, 1_000
# Each return in a row shortens the office, or widens the gap, by this at both ends. Otherwise a player who aimed at
# them could keep the ball for ever.
YIELD = 3_000


class Ball(NamedTuple):
    tick: int
    x: int
    y: int
    vx: int
    vy: int
    hits: int = 0
    # How often in a row the office or the wall has sent it back.
    returns: int = 0


class Flight(NamedTuple):
    # Which of a rally's balls it is.
    ball: int
    start: Ball
    arrival: Ball
    # Where it is at each tick, from its start to its arrival.
    path: list[tuple[int, int]]

    @property
    def defender(self) -> int:
        return 0 if self.arrival.vx < 0 else 1


def divided(dividend: int, divisor: int) -> int:
    return dividend // divisor if dividend >= 0 else -(-dividend // divisor)


def rebound(speed: int, offset: int, span: int) -> int:
    """The speed across the field: none from the middle of what was hit, and 45 degrees from its very end."""
    return divided(speed * offset, span)


def obstacle(rally: Rally, tick: int, returns: int) -> tuple[int, int]:
    """The middle and the half-length of the tax office, or of the wall's gap. Either starts in the field's middle."""
    numbers, is_office = rally.numbers, rally.event == "tax"
    half = numbers.pong_tax_half_length if is_office else numbers.pong_gap_half_length
    swing = numbers.pong_height // 2 - half
    middle = swing - abs((tick * numbers.pong_obstacle_speed + swing) % (4 * swing) - 2 * swing)
    return middle, max(0, half - returns * YIELD) if is_office else half + returns * YIELD


def fly(rally: Rally, ball: int, start: Ball) -> Flight:
    numbers, radius, event = rally.numbers, rally.radius, rally.event
    _, x, y, vx, vy, hits, returns = start
    line, edge = numbers.pong_width // 2 - PADDLE_INSET - radius, numbers.pong_height // 2 - radius
    # How far before the centre line a ball meets what stands on it.
    gate = radius + OFFICE_HALF_WIDTH if event == "tax" else radius + WALL_HALF_WIDTH
    gate = 0 if event == "job-centre" else gate
    approaching = event in ("tax", "capital-controls", "job-centre") and x != 0
    way, path, passing = 1 if vx > 0 else -1, [(x, y)], False
    while x * way < line:
        x, y = x + vx, y + vy
        if not -edge <= y <= edge:
            y, vy = (2 * edge if y > 0 else -2 * edge) - y, -vy
        if approaching and x * way >= -gate:
            approaching = False
            if event == "job-centre":
                x = 0
                path += [(x, y)] * (numbers.pong_job_centre_s * TICKS_A_SECOND)
            elif (after := _sent_back(rally, start.tick + len(path), y, abs(vx), vy, returns)) is None:
                returns, passing = 0, event == "tax"
            else:
                x, vx, vy, way, returns = -gate * way, -vx, after, -way, returns + 1
        elif passing and abs(x) < gate and (after := _glanced(rally, start.tick + len(path), y, vy, start.returns)):
            vy, passing = after, False
        if x * way > line:
            x = line * way
        path.append((x, y))
    return Flight(ball, start, Ball(start.tick + len(path) - 1, x, y, vx, vy, hits, returns), path)


def _glanced(rally: Rally, tick: int, y: int, vy: int, returns: int) -> int:
    """The speed across the field of a ball that touches an end of the office, which it must outrun. Otherwise 0."""
    middle, half = obstacle(rally, tick, returns)
    if not half or abs(y - middle) > half + rally.radius:
        return 0
    speed = max(abs(vy), 2 * rally.numbers.pong_obstacle_speed)
    return speed if y > middle else -speed


def _sent_back(rally: Rally, tick: int, y: int, speed: int, vy: int, returns: int) -> int | None:
    """The ball's new speed across the field, or None if it gets through."""
    middle, half = obstacle(rally, tick, returns)
    if rally.event == "capital-controls":
        return vy if abs(y - middle) > half - rally.radius else None
    span = half + rally.radius
    return rebound(speed, y - middle, span) if half and abs(y - middle) <= span else None
