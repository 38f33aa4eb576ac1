"""The standings: a format's own figures, and then the tiebreaker score."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from league_tournaments.formats.overview import Column, Standing, Table, Vacancy
from league_tournaments.formats.play import Entry, Pairing, Play
from league_tournaments.formats.survival.verdicts import decliners, winner, won_games

# For each entry, what it has scored against each opponent.
Scores = Mapping[Entry, Counter[Entry]]


@dataclass(frozen=True, slots=True)
class Position:
    """Where a format's own play stands, before any tiebreak."""

    # In the order in which they rank, each with 1 if less is better and -1 if more is. No figure counts as 0.
    columns: tuple[tuple[Column, int], ...]
    figures: Mapping[Entry, tuple[int | None, ...]]
    out: Collection[Entry]
    over: bool
    groups: tuple[Table, ...] = ()
    vacancies: tuple[Vacancy, ...] = ()
    rounds: int | None = None


def standings(play: Play, position: Position, pairings: Iterable[Pairing]) -> Table:
    """The tiebreaker score counts the games of `pairings`, and has a column for each comparison that was needed."""
    own = {
        entry: tuple(sign * (figure or 0) for (_, sign), figure in zip(position.columns, figures, strict=True))
        for entry, figures in position.figures.items()
    }
    scores = _scores(play, pairings)
    compared: dict[Entry, tuple[int, ...]] = {}
    for _, level in groupby(sorted(own, key=own.__getitem__), own.__getitem__):
        compared |= _compare(list(level), scores)
    depth = max(1, *map(len, compared.values()))
    columns = (*(column for column, _ in position.columns), *map(_score_column, range(1, depth + 1)))
    keys = {entry: (*own[entry], *(-score for score in compared[entry])) for entry in own}

    rows: list[Standing] = []
    for number, entry in enumerate(sorted(own, key=lambda entry: (keys[entry], entry)), 1):
        above = keys[rows[-1].entry] if rows else ()
        steps = zip(columns, above, keys[entry], strict=False)
        behind_on = next((column.id for column, theirs, mine in steps if theirs != mine), "")
        place = rows[-1].place if rows and not behind_on else number
        figures = (*position.figures[entry], *compared[entry], *[None] * (depth - len(compared[entry])))
        rows.append(Standing(entry, place, figures, entry in position.out, behind_on))
    return Table(columns, tuple(rows))


def _scores(play: Play, pairings: Iterable[Pairing]) -> Scores:
    options, lots = play.setup.options, {lot.label: lot for lot in play.lots}
    scores = defaultdict[Entry, Counter[Entry]](Counter)
    for pairing in pairings:
        if len(pairing.entries) < 2:
            continue
        opponent = dict(zip(pairing.entries, reversed(pairing.entries), strict=True))
        for _, best in won_games(pairing, lots):
            scores[best][opponent[best]] += options.tiebreak_unit
            scores[opponent[best]][best] -= options.tiebreak_unit
        declined = decliners(pairing)
        for entry in declined:
            scores[entry][opponent[entry]] -= options.tiebreak_decline_weight * options.tiebreak_unit
        if len(declined) == 1 and (present := winner(pairing)):
            scores[present][declined[0]] += options.tiebreak_unit
    return scores


def _compare(level: Sequence[Entry], scores: Scores, *, again: bool = False) -> dict[Entry, tuple[int, ...]]:
    """Each entry's score in every comparison that it takes part in. A repeat that separates nobody is left out."""
    if len(level) == 1:
        return {level[0]: ()}
    members = set(level)
    score = {entry: sum(points for other, points in scores[entry].items() if other in members) for entry in level}
    if len(set(score.values())) == 1:
        return {entry: () if again else (score[entry],) for entry in level}
    return {
        entry: (score[entry], *later)
        for _, still_level in groupby(sorted(level, key=score.__getitem__), score.__getitem__)
        for entry, later in _compare(list(still_level), scores, again=True).items()
    }


def _score_column(comparison: int) -> Column:
    if comparison == 1:
        meaning = "Wins less losses and declines, in games against those who are otherwise level."
        return Column("tiebreak", "Tiebreaker score", meaning)
    meaning = "The same score again, among those alone who are still level."
    return Column(f"tiebreak-{comparison}", f"Tiebreaker score {comparison}", meaning)
