"""Heats, whose best advance until one heat is left."""

from collections.abc import Sequence
from math import ceil

from league_contracts.ladder_table import TABLE_GAMES
from league_tournaments.formats.classic import limits, rules
from league_tournaments.formats.classic.bracket import REACHED
from league_tournaments.formats.classic.heats import absent_from, in_open_pairings, settle
from league_tournaments.formats.classic.issuing import Fixture, issue
from league_tournaments.formats.overview import Column, Overview
from league_tournaments.formats.play import Entry, Pairing, Play, Setup, Spot
from league_tournaments.formats.ranking import Figures, ranked
from league_tournaments.formats.seeding import snake

HEAT_PLACE = Column("heat-place", "Place in heat", "The place in the latest heat that the entry reached.")


class FreeForAll:
    def check(self, setup: Setup) -> None:
        limits.check_field(setup, rules.FREE_FOR_ALL, limits.MOST_IN_BRACKET)
        size, advance = setup.options.heat_size, setup.options.heat_advance
        if setup.game in TABLE_GAMES and size > (seats := limits.MOST_AT_TABLE):
            raise rules.FREE_FOR_ALL.refuse(f"This game seats {seats} at most, not {size}.", status=422)
        if advance >= size:
            detail = f"If {advance} advance from heats of {size}, nobody goes out. Let fewer advance."
            raise rules.FREE_FOR_ALL.refuse(detail, status=422)

    def step(self, play: Play) -> Play:
        play = settle(play)
        if not (field := _next_field(play)):
            return play
        number, heats = play.round + 1, snake(field, ceil(len(field) / play.setup.options.heat_size))
        fixtures = []
        for row, heat in enumerate(heats, 1):
            name = f"Round {number}, heat {row}" if len(heats) > 1 else "Final"
            fixtures.append(Fixture(Spot(f"heat-{number}-{row}", "heat", number, name, number, row), heat))
        return issue(play, fixtures)

    def overview(self, play: Play) -> Overview:
        figures: dict[Entry, Figures] = dict.fromkeys(play.entries, (0, None))
        for heat in play.pairings:
            for index, entry in enumerate(heat.entries):
                figures[entry] = (heat.spot.round, heat.verdict.places[index] if heat.verdict else None)
        playing = (in_open_pairings(play) | set(_advancing(play))) - play.gone
        table = ranked((REACHED, HEAT_PLACE), figures, set(play.entries) - playing, lowest_first=[HEAT_PLACE.id])
        return Overview(table, finished=play.all_decided and not _next_field(play))

    def dependents(self, play: Play, pairing: Pairing) -> Sequence[Pairing]:
        return [each for each in play.pairings if each.spot.round > pairing.spot.round]


def _forfeited(heat: Pairing) -> set[Entry]:
    return {entry for game in heat.games if game.result for entry in game.result.forfeited}


def _advancing(play: Play) -> list[Entry]:
    """From the decided heats of the latest round, best first. A tie at the cut goes to the higher seed."""
    latest, left = play.round, play.gone
    heats = [heat for heat in play.pairings if heat.spot.round == latest]
    through: list[tuple[int, Entry]] = []
    for heat in heats if len(heats) > 1 else ():
        if heat.verdict:
            by_seed = heat.verdict.how == "seed"
            barred = left if by_seed else left | absent_from(heat) | _forfeited(heat)
            order = sorted(
                each for each in zip(heat.verdict.places, heat.entries, strict=True) if each[1] not in barred
            )
            through += order[: 1 if by_seed else max(1, min(play.setup.options.heat_advance, len(heat.entries) - 1))]
    return [entry for _, entry in sorted(through)]


def _next_field(play: Play) -> Sequence[Entry]:
    if not play.pairings:
        return sorted(set(play.entries) - play.gone)
    return _advancing(play) if play.all_decided else ()
