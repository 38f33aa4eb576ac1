"""Single and double elimination."""

from collections.abc import Sequence
from dataclasses import dataclass

from league_tournaments.formats.classic import limits, rules
from league_tournaments.formats.classic.bracket import Bracket
from league_tournaments.formats.classic.issuing import issue
from league_tournaments.formats.classic.verdicts import settle
from league_tournaments.formats.overview import Overview
from league_tournaments.formats.play import Pairing, Play, Setup, Spot
from league_tournaments.formats.ranking import ranked
from league_tournaments.formats.seeding import bracket_size, standard_order


@dataclass(frozen=True)
class Elimination:
    double: bool

    def check(self, setup: Setup) -> None:
        rule = rules.DOUBLE_ELIMINATION if self.double else rules.SINGLE_ELIMINATION
        limits.check_pairings(setup, rule, limits.MOST_IN_BRACKET)

    def step(self, play: Play) -> Play:
        play = settle(play)
        return issue(play, self._bracket(play).due())

    def overview(self, play: Play) -> Overview:
        bracket = self._bracket(play)
        standings = ranked(bracket.columns, bracket.figures(), out=set(play.entries) - bracket.playing())
        return Overview(standings, bracket.finished, vacancies=bracket.vacancies(), rounds=bracket.rounds)

    def dependents(self, play: Play, pairing: Pairing) -> Sequence[Pairing]:
        return self._bracket(play).dependents(pairing)

    def spot(self, play: Play, spot_id: str) -> Spot:
        return self._bracket(play).spot(spot_id)

    def _bracket(self, play: Play) -> Bracket:
        drawn = play.setup.entries
        slots = [seed if seed <= drawn else None for seed in standard_order(bracket_size(drawn))]
        return Bracket(play, slots, self.double)
