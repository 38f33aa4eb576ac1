"""The odds of an attack, from every way in which the dice can fall."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from league_gameplay.games.hyperbitcoinization.battle import ATTACK_DICE, DEFENCE_DICE, defender_losses


@cache
def roll_odds(attack_dice: int, defence_dice: int, lead: int) -> dict[int, Fraction]:
    """By how many the defender loses. `lead` is the attacker's bonus less the defender's."""
    losses = Counter[int]()
    for (attack, ways), (defence, more_ways) in product(_throws(attack_dice).items(), _throws(defence_dice).items()):
        losses[defender_losses(attack, defence, lead)] += ways * more_ways
    return {fallen: Fraction(ways, losses.total()) for fallen, ways in losses.items()}


@cache
def conquest_odds(attackers: int, defenders: int, lead: int) -> float:
    """Of an attack to the end with a constant lead, not counting the unit that stays home. For up to 100 a side."""
    if not attackers or not defenders:
        return float(not defenders)
    dice = min(attackers, ATTACK_DICE), min(defenders, DEFENCE_DICE)
    return sum(
        float(odds) * conquest_odds(attackers - min(dice) + fallen, defenders - fallen, lead)
        for fallen, odds in roll_odds(*dice, lead).items()
    )


def _throws(dice: int) -> Counter[tuple[int, ...]]:
    return Counter(tuple(sorted(throw, reverse=True)) for throw in product(range(1, 7), repeat=dice))
