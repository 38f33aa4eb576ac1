"""Everyone meets everyone."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from league_tournaments.formats.classic import limits, rules
from league_tournaments.formats.classic.issuing import Fixture, issue
from league_tournaments.formats.classic.points import round_robin_table, tallies
from league_tournaments.formats.classic.verdicts import settle
from league_tournaments.formats.overview import Overview, Vacancy
from league_tournaments.formats.play import Entry, Pairing, Play, Setup, Spot


class RoundRobin:
    def check(self, setup: Setup) -> None:
        limits.check_pairings(setup, rules.ROUND_ROBIN, limits.MOST_IN_ROUND_ROBIN)

    def step(self, play: Play) -> Play:
        play = settle(play)
        return issue(play, due(play, _schedule(play.setup)))

    def overview(self, play: Play) -> Overview:
        fixtures = _schedule(play.setup)
        ahead = unfinished(play, fixtures)
        playing = {entry for fixture in ahead for entry in fixture.entries} - play.gone
        table = round_robin_table(tallies(play.setup, play.entries, play.pairings), set(play.entries) - playing)
        return Overview(table, not ahead, vacancies=vacancies(play, fixtures), rounds=fixtures[-1].spot.round)

    def dependents(self, play: Play, pairing: Pairing) -> Sequence[Pairing]:
        return ()


def _schedule(setup: Setup) -> tuple[Fixture, ...]:
    return schedule((tuple(range(1, setup.entries + 1)),), setup.options.cycles if setup.entries > 2 else 1, False)


@lru_cache(maxsize=32)
def schedule(groups: tuple[tuple[Entry, ...], ...], cycles: int, named: bool) -> tuple[Fixture, ...]:
    """All pairings of all groups, round by round. Each further cycle swaps the first moves."""
    fixtures = []
    for group, members in enumerate(groups, 1):
        rounds = [[pair[:: (-1) ** cycle] for pair in pairs] for cycle in range(cycles) for pairs in _circle(members)]
        for number, pairs in enumerate(rounds, 1):
            for row, pair in enumerate(pairs, 1):
                spot = Spot(f"round-{number}-{row}", "rounds", number, f"Round {number}, match {row}", number, row)
                if named:
                    name = f"{group_name(group)}, {spot.name.lower()}"
                    spot = Spot(f"group-{group}-{number}-{row}", "group", number, name, number, row, group)
                fixtures.append(Fixture(spot, pair))
    return tuple(sorted(fixtures, key=lambda fixture: fixture.spot.round))


def group_name(group: int) -> str:
    """Group A to Group Z, then Group AA."""
    letters = ""
    while group:
        group, letter = divmod(group - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"Group {letters}"


def _circle(members: tuple[Entry, ...]) -> Iterator[list[tuple[Entry, ...]]]:
    """An odd number sit in a circle and pair across it. Whoever is left over rests, or meets the one outside."""
    seats = len(members) - 1 + len(members) % 2
    for turn in range(seats):
        outside = [(members[turn], entry)[:: (-1) ** turn] for entry in members[seats:]]
        yield outside + [
            (members[(turn + away) % seats], members[(turn - away) % seats])[:: (-1) ** away]
            for away in range(1, seats // 2 + 1)
        ]


def due(play: Play, fixtures: Sequence[Fixture]) -> list[Fixture]:
    """Each entry plays its pairings in order, one at a time."""
    issued, left = {pairing.spot.id for pairing in play.pairings}, play.gone
    busy = {entry for pairing in play.pairings if not pairing.verdict for entry in pairing.entries}
    found = []
    for fixture in fixtures:
        if fixture.spot.id not in issued:
            if busy.isdisjoint(fixture.entries):
                found.append(fixture)
            busy.update(entry for entry in fixture.entries if entry not in left)
    return found


def unfinished(play: Play, fixtures: Sequence[Fixture]) -> list[Fixture]:
    decided = {pairing.spot.id for pairing in play.pairings if pairing.verdict}
    return [fixture for fixture in fixtures if fixture.spot.id not in decided]


def vacancies(play: Play, fixtures: Sequence[Fixture]) -> tuple[Vacancy, ...]:
    issued = {pairing.spot.id for pairing in play.pairings}
    return tuple(Vacancy(*fixture) for fixture in fixtures if fixture.spot.id not in issued)
