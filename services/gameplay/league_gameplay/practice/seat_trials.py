"""Has bots play Hyperbitcoinization against each other, to see how often each seat wins."""

from dataclasses import dataclass
from math import sqrt
from random import Random

from league_gameplay.games.hyperbitcoinization.moves import apply
from league_gameplay.games.hyperbitcoinization.state import Position
from league_gameplay.games.hyperbitcoinization.turns import places
from league_gameplay.games.settings import GameSettings
from league_gameplay.practice.hyperbitcoinization import HyperOpponent

# Of a normal distribution, 95 % lie within so many standard deviations.
DEVIATIONS = 1.96

BOT = HyperOpponent()


@dataclass(frozen=True)
class SeatRate:
    seat: int
    extra_plebs: int
    win_percent: float
    # At 95 % confidence.
    margin_percent: float


def play_out(seats: int, chance: Random, settings: GameSettings) -> Position:
    duel = BOT.game.setup("live", chance.randbytes(32), settings)
    position = BOT.game.start(BOT.game.at_table(duel, BOT.game.factions[:seats], False, None))
    while not position.board.ending:
        apply(position, BOT.choose(position, chance))
    return position


def win_rates(seats: int, games: int, seed: int, settings: GameSettings) -> list[SeatRate]:
    """Seats that share the first place share the win."""
    wins = [0.0] * seats
    for game in range(games):
        reached = places(play_out(seats, Random(f"{seed} {seats} {game}"), settings).board)
        for seat, place in enumerate(reached):
            wins[seat] += (place == 1) / reached.count(1)
    rates = zip((won / games for won in wins), getattr(settings, f"hyper_extra_plebs_{seats}"), strict=True)
    return [
        SeatRate(seat, extra, round(100 * rate, 1), round(100 * DEVIATIONS * sqrt(rate * (1 - rate) / games), 1))
        for seat, (rate, extra) in enumerate(rates, 1)
    ]
