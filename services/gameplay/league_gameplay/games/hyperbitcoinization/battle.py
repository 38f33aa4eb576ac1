"""Dice and their bonuses."""

from collections.abc import Sequence

from league_gameplay.games.hyperbitcoinization.chance import draw
from league_gameplay.games.hyperbitcoinization.state import NEUTRAL, Board, Position
from league_gameplay.games.hyperbitcoinization.world import BANKS, SPACE_OF, SPACES, SWITZERLAND

ATTACK_DICE, DEFENCE_DICE = 3, 2
FORTIFIED_SPACES = SPACES["rouble"] | SPACES["oceania"]
# Of a longer attack, only the last are shown.
ROLLS_SHOWN = 5


def attack_bonus(board: Board, source: int) -> int:
    return board.numbers.hyper_asic_attack if board.asics[source] else 0


def defence_bonus(board: Board, target: int, against_asic: bool) -> int:
    numbers, owner, bit = board.numbers, board.owners[target], 1 << target
    bonus = numbers.hyper_maxi_defence if board.maxis[target] else 0
    if bit & BANKS and (target == SWITZERLAND or not against_asic):
        bonus += numbers.hyper_bank_defence
    if bit & FORTIFIED_SPACES and owner != NEUTRAL and board.owns(owner, SPACES[SPACE_OF[target]]):
        bonus += numbers.hyper_space_defence
    return bonus + numbers.hyper_diamond_defence if bit & board.shielded else bonus


def defender_losses(attack: Sequence[int], defence: Sequence[int], lead: int) -> int:
    """Takes the dice highest first, and by how much the attacker's bonus exceeds the defender's."""
    return (attack[0] + lead > defence[0]) + (len(attack) > 1 and len(defence) > 1 and attack[1] > defence[1])


def fight(position: Position, source: int, target: int, to_the_end: bool) -> None:
    """Rolls once, or until one side has nobody left to roll for."""
    board, units, rolls = position.board, position.board.units, []
    before = units[source], units[target]
    while True:
        # The draw's five lowest digits in base 6.
        drawn = draw(position.secrets) % 6**5
        dice = drawn % 6 + 1, drawn // 6 % 6 + 1, drawn // 36 % 6 + 1, drawn // 216 % 6 + 1, drawn // 1296 + 1
        attack = sorted(dice[: min(ATTACK_DICE, units[source] - 1)], reverse=True)
        defence = sorted(dice[ATTACK_DICE : ATTACK_DICE + min(DEFENCE_DICE, units[target])], reverse=True)
        bonuses = [attack_bonus(board, source), defence_bonus(board, target, board.asics[source] > 0)]
        rolls.append({"attack": attack, "defence": defence, "bonuses": bonuses})
        fallen = defender_losses(attack, defence, bonuses[0] - bonuses[1])
        board.lose(target, fallen)
        board.lose(source, min(len(attack), len(defence)) - fallen)
        if not to_the_end or not units[target] or units[source] == 1:
            break
    board.report |= {"rolls": rolls[-ROLLS_SHOWN:], "losses": [before[0] - units[source], before[1] - units[target]]}
