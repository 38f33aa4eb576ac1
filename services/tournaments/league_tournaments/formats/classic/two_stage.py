"""Round-robin groups, then a playoff."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil

from league_tournaments.formats.classic import limits, round_robin, rules
from league_tournaments.formats.classic.bracket import Bracket, Side
from league_tournaments.formats.classic.issuing import issue
from league_tournaments.formats.classic.playoff_seeding import Berth, berths
from league_tournaments.formats.classic.points import round_robin_table, tallies
from league_tournaments.formats.classic.verdicts import settle
from league_tournaments.formats.overview import Column, Overview, Table
from league_tournaments.formats.play import Pairing, Play, Setup
from league_tournaments.formats.ranking import Figures, ranked
from league_tournaments.formats.seeding import snake

GROUP_PLACE = Column("group-place", "Place in group", "It orders those who are not in the playoff.")
PLACE_NAMES = ("Winner", "Second", "Third", "Fourth")


class TwoStage:
    def check(self, setup: Setup) -> None:
        limits.check_pairings(setup, rules.TWO_STAGE, limits.MOST_IN_BRACKET)
        size, advance = setup.options.group_size, setup.options.group_advance
        if advance >= size:
            detail = f"If {advance} advance from groups of {size}, nobody goes out. Let fewer advance."
            raise rules.TWO_STAGE.refuse(detail, status=422)

    def step(self, play: Play) -> Play:
        stages = _Stages(play := settle(play))
        return issue(play, round_robin.due(play, stages.fixtures) if stages.ahead else stages.playoff.due())

    def overview(self, play: Play) -> Overview:
        stages = _Stages(play)
        playoff, through = stages.playoff, stages.playoff.figures()
        out = play.gone if stages.ahead else set(play.entries) - playoff.playing()
        in_groups = (int(bool(stages.ahead)), stages.group_rounds, 0)[: len(playoff.columns)]
        figures: dict[int, Figures] = {
            row.entry: (*through[row.entry], None) if row.entry in through else (*in_groups, row.place)
            for table in stages.tables
            for row in table.rows
        }
        groups = tuple(
            replace(table, group=group, rows=tuple(replace(row, out=row.entry in out) for row in table.rows))
            for group, table in enumerate(stages.tables, 1)
        )
        return Overview(
            ranked((*playoff.columns, GROUP_PLACE), figures, out, lowest_first=[GROUP_PLACE.id]),
            finished=not stages.ahead and playoff.finished,
            groups=groups,
            vacancies=(*round_robin.vacancies(play, stages.fixtures), *playoff.vacancies()),
            rounds=playoff.rounds,
        )

    def dependents(self, play: Play, pairing: Pairing) -> Sequence[Pairing]:
        if pairing.spot.stage == "group":
            return [each for each in play.pairings if each.spot.stage != "group"]
        return _Stages(play).playoff.dependents(pairing)


class _Stages:
    def __init__(self, play: Play) -> None:
        self._play, self._options = play, play.setup.options
        self._groups = tuple(snake(play.entries, ceil(len(play.entries) / self._options.group_size)))
        self.fixtures = round_robin.schedule(self._groups, self._options.cycles, True)
        self.group_rounds = self.fixtures[-1].spot.round
        self.ahead = round_robin.unfinished(play, self.fixtures)

    @cached_property
    def tables(self) -> list[Table]:
        pairings = defaultdict(list)
        for pairing in self._play.pairings:
            pairings[pairing.spot.group].append(pairing)
        return [
            round_robin_table(tallies(self._play.setup, members, pairings[group]), out=())
            for group, members in enumerate(self._groups, 1)
        ]

    @cached_property
    def playoff(self) -> Bracket:
        left = self._play.gone

        def holder(berth: Berth) -> Side:
            if self.ahead:
                return f"{PLACE_NAMES[berth.place]} of {round_robin.group_name(berth.group + 1)}"
            staying = [row.entry for row in self.tables[berth.group].rows if row.entry not in left]
            return staying[berth.place] if berth.place < len(staying) else None

        advancing = tuple(min(self._options.group_advance, len(members)) for members in self._groups)
        slots = [holder(berth) if berth else None for berth in berths(advancing)]
        return Bracket(self._play, slots, self._options.playoff == "double-elimination", self.group_rounds)
