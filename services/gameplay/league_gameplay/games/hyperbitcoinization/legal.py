"""Every move that the side to move can make."""

from collections.abc import Iterator, Sequence
from itertools import product

from league_gameplay.games.hyperbitcoinization import cards
from league_gameplay.games.hyperbitcoinization.economy import recruitable
from league_gameplay.games.hyperbitcoinization.moves import UNITS
from league_gameplay.games.hyperbitcoinization.state import Board, Troops
from league_gameplay.games.hyperbitcoinization.world import IDS, NEAR, members


def written(troops: Troops) -> str:
    return f"{troops[0]},{troops[1]},{troops[2]}"


def legal_moves(board: Board, hand: Sequence[str]) -> Iterator[str]:
    if board.phase == "occupy":
        yield from (f"occupy:{troops}" for troops in _detachments(board, board.conquest[0]))
        return
    own, foreign = board.seats[board.turn].land, ~board.friendly_land(board.turn)
    if board.phase == "recruit":
        for unit in UNITS:
            counts = range(1, recruitable(board, unit) + 1)
            yield from (f"{unit}:{IDS[territory]}:{count}" for territory in members(own) for count in counts)
    for source in (each for each in members(own) if board.units[each] > 1):
        if board.phase == "attack":
            for how, target in product(("attack", "blitz"), members(NEAR[source] & foreign)):
                yield f"{how}:{IDS[source]}:{IDS[target]}"
        elif board.phase == "fortify":
            for troops, target in product(_detachments(board, source), members(NEAR[source] & own)):
                yield f"fortify:{IDS[source]}:{IDS[target]}:{troops}"
    yield from card_moves(board, hand)
    yield from ("end",) if board.phase == "fortify" else ("next", "end")


def card_moves(board: Board, hand: Sequence[str]) -> Iterator[str]:
    for card in dict.fromkeys(hand) if board.phase != "occupy" else ():
        if card in cards.AIMS:
            yield from (f"card:{card}:{IDS[target]}" for target in cards.targets(board, card))
        elif board.phase == "recruit" or card not in cards.WHILE_RECRUITING:
            yield f"card:{card}"


def _detachments(board: Board, source: int) -> list[str]:
    plebs, maxis, asics = board.troops(source)
    every = product(range(plebs + 1), range(maxis + 1), range(asics + 1))
    return [written(troops) for troops in every if 0 < sum(troops) < board.units[source]]
