"""Clones: a knockout in which every player has several copies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from league_tournaments.formats.overview import Column
from league_tournaments.formats.play import Entry, Lot, Play, Setup, Spot
from league_tournaments.formats.survival import chance, rules
from league_tournaments.formats.survival.bracket import BracketFormat, Feed, Node, linked, vacancies
from league_tournaments.formats.survival.ranking import Position
from league_tournaments.formats.survival.verdicts import Manner

SIZES = (4, 8, 16, 32, 64)
COLUMNS = (
    (Column("round", "Round reached", "By the best copy. Winning the final is one round more."), -1),
    (Column("copies", "Copies", "Copies still in."), -1),
)


def slots(setup: Setup) -> int:
    return setup.options.slots or next((size for size in SIZES if size >= 2 * setup.entries), SIZES[-1])


def spread(copies: Sequence[Entry]) -> list[Entry]:
    """Deals copies, listed player by player, to the two halves in turn, and so on within each half."""
    if len(copies) <= 2:
        return list(copies)
    upper, lower = copies[::2], list(copies[1::2])
    if len(set(copies)) < len(copies):
        # In the same order, the lower half would repeat the upper half's games.
        players = list(dict.fromkeys(lower))
        lower.sort(key=(players[::2] + players[1::2]).index)
    return spread(upper) + spread(lower)


class Clones(BracketFormat):
    name = "Clones"
    manner = Manner(both_decline="first-listed")

    def check(self, setup: Setup) -> None:
        if setup.entries > (size := slots(setup)):
            detail = f"A clones bracket of {size} slots takes at most {size} entries, not {setup.entries}."
            raise rules.CLONES.refuse(detail, status=422)
        super().check(setup)

    def rounds(self, setup: Setup) -> int:
        return slots(setup).bit_length() - 1

    def nodes(self, play: Play) -> Sequence[Node]:
        size = slots(play.setup)
        extra = [chance.picked(lot) for lot in play.lots if lot.purpose == "extra-copy"]
        return _nodes(size, tuple(sorted([*play.entries] * (size // play.setup.entries) + extra)))

    def issue(self, play: Play) -> Play:
        if not play.lots and (lots := _extra_copies(play.setup)):
            return replace(play, lots=lots)
        return super().issue(play)

    def position(self, play: Play) -> Position:
        picture, gone = self.picture(play), play.gone
        reached = dict.fromkeys(play.entries, 1) | {
            entry: each.spot.round for each in picture for entry in each.entries
        }
        copies = Counter(entry for each in picture if not each.outcome for entry in each.entries if entry not in gone)
        if not picture[0].known:
            copies.update([entry for entry in play.entries if entry not in gone] * (slots(play.setup) // len(reached)))
        final = picture[-1]
        if final.outcome and (champion := final.outcome[0]):
            reached[champion], copies[champion] = final.spot.round + 1, 1
        return Position(
            COLUMNS,
            {entry: (reached[entry], copies[entry]) for entry in play.entries},
            out={entry for entry in play.entries if not copies[entry]} | gone,
            over=final.outcome is not None,
            vacancies=vacancies(picture),
            rounds=final.spot.round,
        )


def _extra_copies(setup: Setup) -> tuple[Lot, ...]:
    without = list(range(1, setup.entries + 1))
    lots = []
    for number in range(1, slots(setup) % setup.entries + 1):
        lots.append(chance.draw(setup, "extra-copy", str(number), 0, without))
        without.remove(chance.picked(lots[-1]))
    return tuple(lots)


@lru_cache(maxsize=64)
def _nodes(size: int, copies: tuple[Entry, ...]) -> tuple[Node, ...]:
    sources: list[Entry | Feed | str] = [*spread(copies)] if len(copies) == size else ["To be drawn"] * size
    nodes: list[Node] = []
    for column in range(1, size.bit_length()):
        pairs = list(zip(sources[::2], sources[1::2], strict=True))
        title = {2: "Semi-final", 4: "Quarter-final"}.get(len(pairs), f"Round {column}, game")
        sources = []
        for row, two in enumerate(pairs, 1):
            name = f"{title} {row}" if len(pairs) > 1 else "Final"
            nodes.append(Node(Spot(f"upper-{column}-{row}", "upper", column, name, column, row), two))
            sources.append(Feed(nodes[-1].spot.id))
    return linked(nodes)
