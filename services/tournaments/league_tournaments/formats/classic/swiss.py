"""A set number of rounds, in each of which equal scores meet."""

from collections.abc import Sequence

from league_tournaments.formats.classic import limits, rules
from league_tournaments.formats.classic.issuing import Fixture, first_moves, issue
from league_tournaments.formats.classic.points import swiss_table, tallies
from league_tournaments.formats.classic.swiss_pairing import Contender, pair
from league_tournaments.formats.classic.verdicts import settle
from league_tournaments.formats.overview import Overview
from league_tournaments.formats.play import Pairing, Play, Setup, Spot


class Swiss:
    def check(self, setup: Setup) -> None:
        limits.check_pairings(setup, rules.SWISS, limits.MOST_IN_SWISS)

    def step(self, play: Play) -> Play:
        play = settle(play)
        if not (play.all_decided and _has_further_round(play)):
            return play
        number = play.round + 1
        fixtures = []
        for row, entries in enumerate(pair(_contenders(play), rounds_of(play.setup) - number), 1):
            name = f"Round {number}, match {row}" if len(entries) > 1 else f"Round {number}, bye"
            fixtures.append(Fixture(Spot(f"round-{number}-{row}", "rounds", number, name, number, row), entries))
        return issue(play, fixtures)

    def overview(self, play: Play) -> Overview:
        finished = play.all_decided and not _has_further_round(play)
        table = swiss_table(tallies(play.setup, play.entries, play.pairings), play.entries if finished else play.gone)
        return Overview(table, finished, rounds=rounds_of(play.setup))

    def dependents(self, play: Play, pairing: Pairing) -> Sequence[Pairing]:
        return [each for each in play.pairings if each.spot.round > pairing.spot.round]


def rounds_of(setup: Setup) -> int:
    return 1 if setup.entries == 2 else setup.options.rounds or (setup.entries - 1).bit_length()


def _has_further_round(play: Play) -> bool:
    return play.round < rounds_of(play.setup) and len(play.entries) - len(play.departures) >= 2


def _contenders(play: Play) -> list[Contender]:
    left, history = play.gone, first_moves(play)
    return [
        Contender(entry, int(2 * own.points), tuple(other for other, _ in own.met), own.byes, tuple(history[entry]))
        for entry, own in tallies(play.setup, play.entries, play.pairings).items()
        if entry not in left
    ]
