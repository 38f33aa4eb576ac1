"""The start position."""

from collections.abc import Sequence
from itertools import count

from league_gameplay.games.hyperbitcoinization.chance import shuffled
from league_gameplay.games.hyperbitcoinization.economy import pay_income, spread
from league_gameplay.games.hyperbitcoinization.rules import CARD_RULES
from league_gameplay.games.hyperbitcoinization.state import NEUTRAL, Board, Position, Seat, Secrets
from league_gameplay.games.hyperbitcoinization.world import BANKS, IDS, MINES, SPACES, WORLD, members
from league_gameplay.games.settings import HyperNumbers

# A duel is dealt as if for three.
FEWEST_SHARES = 3
KINDS_OF_LAND = (BANKS & ~SPACES["swiss"], MINES, WORLD & ~BANKS & ~MINES)


def deal(seed: bytes, factions: Sequence[str], teams: bool, round_limit: int, numbers: HyperNumbers) -> Position:
    size, seats = len(IDS), [Seat(faction) for faction in factions]
    units = [numbers.hyper_neutral_plebs] * size
    board = Board(numbers, round_limit, teams, seats, [NEUTRAL] * size, units, [0] * size, [0] * size)
    for index, land in enumerate(_shares(seed, max(len(seats), FEWEST_SHARES))):
        seated = index < len(seats)
        for territory in members(land):
            board.owners[territory], units[territory] = index if seated else NEUTRAL, 1
        spread(board, shuffled(seed, f"plebs {index}", members(land)), numbers.hyper_start_plebs)
        if seated:
            seats[index].land = land
    pay_income(board)
    deck = shuffled(seed, "deck", [*CARD_RULES] * numbers.hyper_card_copies)
    return Position(board, Secrets(seed, [()] * len(seats), tuple(deck)))


def _shares(seed: bytes, sides: int) -> list[int]:
    for attempt in count():
        shares = [0] * sides
        for kind, land in enumerate(KINDS_OF_LAND):
            pile = shuffled(seed, f"land {attempt} {kind}", members(land))
            for index, territory in enumerate(pile[len(pile) % sides :]):
                shares[index % sides] |= 1 << territory
        if not any(share & space == space for share in shares for space in SPACES.values()):
            break
    return shares
