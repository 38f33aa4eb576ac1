"""A bracket as it stands: who is where, what is due, and how far each has come."""

from collections.abc import Sequence
from dataclasses import replace

from league_tournaments.formats.classic import bracket_layout
from league_tournaments.formats.classic.bracket_layout import GRAND_FINAL, RESET, THIRD_PLACE, Node, Source
from league_tournaments.formats.classic.issuing import Fixture, first_moves
from league_tournaments.formats.overview import Column, Vacancy
from league_tournaments.formats.play import Entry, Pairing, Play, Spot
from league_tournaments.formats.ranking import Figures

# An entry, or in words where one will come from, or None if none will.
Side = Entry | str | None

STILL_IN = Column("in", "Still in", "1 for an entry that can still win the tournament, or has won it.")
REACHED = Column("reached", "Round reached", "The latest round that the entry has reached.")
THIRD = Column("third", "Third place", "1 for the winner of the match for third place.")


class Bracket:
    def __init__(self, play: Play, slots: Sequence[Side], double: bool, rounds_before: int = 0) -> None:
        """`slots` fill the first round from top to bottom, until it has been issued."""
        options, size = play.setup.options, len(slots)
        self._play = play
        self._issued = {pairing.spot.id: pairing for pairing in play.pairings}
        # With three entries only one loses a semi-final.
        self._third_place = options.third_place and not double and size >= 4 and len(play.entries) >= 4
        self._nodes = (
            bracket_layout.double(size, options.final_reset, rounds_before)
            if double and size > 2
            else bracket_layout.single(size, self._third_place, rounds_before)
        )
        self._begun = any(node.spot.id in self._issued for node in self._nodes)
        self._coming: dict[Source, Side] = {}
        # Every spot that has been or may be needed.
        self._sides: list[tuple[Spot, Sequence[Side]]] = []
        for node in self._nodes:
            self._fill(node, slots)

    def _fill(self, node: Node, slots: Sequence[Side]) -> None:
        spot, pairing = node.spot, self._issued.get(node.spot.id)
        sides: Sequence[Side]
        if pairing:
            sides = pairing.entries
        elif node.sources:
            sides = [self._coming[source] for source in node.sources] if self._is_needed(spot) else ()
        else:
            sides = () if self._begun else slots[2 * spot.row - 2 : 2 * spot.row]
        sides = [side for side in sides if side]
        if pairing and pairing.verdict:
            sides = [entry for _, entry in sorted(zip(pairing.verdict.places, pairing.entries, strict=True))]
        onward: Sequence[Side] = sides
        if self._is_open(spot, sides):
            onward = (f"Winner of {spot.name}", f"Loser of {spot.name}")
        winner, loser, *_ = (*onward, None, None)
        self._coming[Source("Winner", spot.id)], self._coming[Source("Loser", spot.id)] = winner, loser
        if sides:
            self._sides.append((spot if len(sides) > 1 else replace(spot, loser_to=""), sides))

    def _is_open(self, spot: Spot, sides: Sequence[Side]) -> bool:
        pairing = self._issued.get(spot.id)
        return len(sides) > 1 and not (pairing and pairing.verdict)

    def _is_needed(self, spot: Spot) -> bool:
        if spot.id != RESET:
            return True
        unbeaten, _ = next(node.sources for node in self._nodes if node.spot.id == GRAND_FINAL)
        return self._coming[Source("Winner", GRAND_FINAL)] != self._coming[unbeaten]

    def spot(self, spot_id: str) -> Spot:
        return next(node.spot for node in self._nodes if node.spot.id == spot_id)

    def due(self) -> list[Fixture]:
        ready = [
            Fixture(spot, entries)
            for spot, sides in self._sides
            if spot.id not in self._issued
            and len(entries := tuple(side for side in sides if isinstance(side, int))) == len(sides)
        ]
        history = first_moves(self._play) if ready else {}
        return [Fixture(spot, tuple(sorted(entries, key=lambda entry: sum(history[entry])))) for spot, entries in ready]

    @property
    def finished(self) -> bool:
        return all(spot.id in self._issued and self._issued[spot.id].verdict for spot, _ in self._sides)

    @property
    def rounds(self) -> int:
        return max((spot.round for spot, _ in self._sides), default=self._play.round)

    def vacancies(self) -> tuple[Vacancy, ...]:
        return tuple(
            Vacancy(spot, tuple(side for side in sides if side))
            for spot, sides in self._sides
            if spot.id not in self._issued
        )

    @property
    def columns(self) -> tuple[Column, ...]:
        return (STILL_IN, REACHED, THIRD) if self._third_place else (STILL_IN, REACHED)

    def figures(self) -> dict[Entry, Figures]:
        """Of those who are known to be in the bracket."""
        latest = {side: spot for spot, sides in self._sides if spot.id != THIRD_PLACE for side in sides}
        third = self._coming.get(Source("Winner", THIRD_PLACE))

        def of(entry: Entry, spot: Spot) -> Figures:
            beaten = self._coming[Source("Loser", spot.id)] == entry
            return (int(not beaten), spot.round, int(entry == third))[: len(self.columns)]

        return {entry: of(entry, spot) for entry, spot in latest.items() if isinstance(entry, int)}

    def playing(self) -> set[Entry]:
        """Those who have a pairing open or ahead."""
        ahead = (sides for spot, sides in self._sides if spot.id not in self._issued or self._is_open(spot, sides))
        return {side for sides in ahead for side in sides if isinstance(side, int)} - self._play.gone

    def dependents(self, pairing: Pairing) -> list[Pairing]:
        reached = {pairing.spot.id}
        for node in self._nodes:
            if any(source.spot_id in reached for source in node.sources):
                reached.add(node.spot.id)
        return [each for each in self._play.pairings if each.spot.id in reached and each.spot.id != pairing.spot.id]
