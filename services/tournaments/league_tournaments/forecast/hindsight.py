"""How likely it is, given a trial's results alone, that its winner was the strongest.

Its mean over many trials is the share that the strongest wins, like the mean of "did the strongest win?". But it varies
far less from trial to trial, and costs less than playing more of them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import log
from random import Random

from league_tournaments.formats.play import Entry, Game

STEPS_AN_ENTRY = 40


def strongest_is_first(
    games: Sequence[Game], ranked: Sequence[Entry], strengths: Sequence[float], first: Sequence[Entry], chance: Random
) -> float:
    """`ranked` are the entries as they really had the `strengths`, strongest first. A shared `first` counts in part.

    Metropolis's walk swaps strengths between entries. It starts from the truth, so even a short one has no bias.
    """
    if any(len(game.entries) != 2 for game in games):
        return first.count(ranked[0]) / len(first)
    wins, opponents = _record(games)
    order, winners = list(ranked), set(first)
    odds = {entry: 10 ** (strength / 400) for entry, strength in zip(ranked, strengths, strict=True)}

    def gain(one: Entry, other: Entry) -> float:
        """In the log-likelihood of the games of `one`, if it had the strength of `other`."""
        now, then = odds[one], odds[other]
        against = [log((now + odds[each]) / (then + odds[each])) for each in opponents[one] if each != other]
        return wins[one] * log(then / now) + sum(against)

    steps, hits = STEPS_AN_ENTRY * len(order), 0
    for _ in range(steps):
        # Mostly among the strong, where it matters.
        high, low = int(len(order) * chance.random() ** 4), int(len(order) * chance.random() ** 2)
        one, other = order[high], order[low]
        if one != other and log(1 - chance.random()) < gain(one, other) + gain(other, one):
            order[high], order[low], odds[one], odds[other] = other, one, odds[other], odds[one]
        hits += order[0] in winners
    return hits / steps / len(first)


def _record(games: Iterable[Game]) -> tuple[Counter[Entry], defaultdict[Entry, list[Entry]]]:
    """Each game of a series counts. A draw says nothing of strength in the model."""
    wins, opponents = Counter[Entry](), defaultdict[Entry, list[Entry]](list)
    for game in games:
        if game.result:
            score = game.result.score or [int(place < max(game.result.places)) for place in game.result.places]
            for entry, opponent, won in zip(game.entries, game.entries[::-1], score, strict=True):
                wins[entry] += won
                opponents[entry] += [opponent] * sum(score)
    return wins, opponents
