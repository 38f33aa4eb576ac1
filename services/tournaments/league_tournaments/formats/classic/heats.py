"""The formats in which many play at once: free-for-all, lobbies and the leaderboard."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import ceil

from league_contracts.ladder_table import TABLE_GAMES
from league_contracts.score_weeks import SCORE_GAMES
from league_tournaments.formats.classic import limits, rules
from league_tournaments.formats.classic.bracket import REACHED
from league_tournaments.formats.classic.issuing import Fixture, issue
from league_tournaments.formats.overview import Column, Overview
from league_tournaments.formats.play import Entry, Pairing, Play, Setup, Spot, Verdict
from league_tournaments.formats.ranking import Figures, ranked, shared_places
from league_tournaments.formats.seeding import snake

HEAT_PLACE = Column("heat-place", "Place in heat", "The place in the latest heat that the entry reached.")
AHEAD = Column(
    "ahead", "Finished ahead", "How many in the same lobby finished ahead. Those who did not play come last."
)
BOARD_PLACE = Column("board-place", "Place on the board", "The faster is ahead, and of equal times the earlier.")
BEST_TIME = Column("time-ms", "Best time", "The fastest attempt within the tournament's window.")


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
        playing = (_in_open_pairings(play) | set(_advancing(play))) - play.gone
        table = ranked((REACHED, HEAT_PLACE), figures, set(play.entries) - playing, lowest_first=[HEAT_PLACE.id])
        return Overview(table, finished=play.all_decided and not _next_field(play))

    def dependents(self, play: Play, pairing: Pairing) -> Sequence[Pairing]:
        return [each for each in play.pairings if each.spot.round > pairing.spot.round]


class Lobbies:
    def check(self, setup: Setup) -> None:
        limits.check_field(setup, rules.LOBBY_SPLIT, limits.MOST_IN_BRACKET)

    def step(self, play: Play) -> Play:
        if play.pairings:
            return settle(play)
        lobbies = enumerate(snake(play.entries, ceil(len(play.entries) / play.setup.options.lobby_size)), 1)
        return issue(play, [Fixture(Spot(f"lobby-{n}", "lobby", 1, f"Lobby {n}", row=n), each) for n, each in lobbies])

    def overview(self, play: Play) -> Overview:
        places = _places_of_those_who_came(play)
        figures = {entry: (places[entry] - 1 if entry in places else None,) for entry in play.entries}
        table = ranked((AHEAD,), figures, _done(play), lowest_first=[AHEAD.id])
        return Overview(table, play.all_decided, rounds=1)

    def dependents(self, play: Play, pairing: Pairing) -> Sequence[Pairing]:
        return ()


class Leaderboard:
    def check(self, setup: Setup) -> None:
        if setup.game not in SCORE_GAMES:
            raise rules.LEADERBOARD.refuse("A leaderboard needs a game that is played for a time.", status=422)
        limits.check_field(setup, rules.LEADERBOARD, limits.MOST_ON_BOARD)

    def step(self, play: Play) -> Play:
        if play.pairings:
            return settle(play)
        return issue(play, [Fixture(Spot("board", "board", 1, "Leaderboard"), tuple(play.entries))])

    def overview(self, play: Play) -> Overview:
        places = _places_of_those_who_came(play)
        games = [game for board in play.pairings for game in board.games]
        times = {e: ms for g in games if g.result for e, ms in zip(g.entries, g.result.times_ms, strict=False) if ms}
        figures: dict[Entry, Figures] = {
            entry: (places[entry], times.get(entry)) if entry in places else (None, None) for entry in play.entries
        }
        table = ranked((BOARD_PLACE, BEST_TIME), figures, _done(play), lowest_first=[BOARD_PLACE.id, BEST_TIME.id])
        return Overview(table, play.all_decided, rounds=1)

    def dependents(self, play: Play, pairing: Pairing) -> Sequence[Pairing]:
        return ()


def settle(play: Play) -> Play:
    left = play.gone
    decided = {each.spot.id: v for each in play.pairings if not each.verdict and (v := _verdict(each, left))}
    if not decided:
        return play
    pairings = (replace(each, verdict=decided.get(each.spot.id, each.verdict)) for each in play.pairings)
    return replace(play, pairings=tuple(pairings))


def _verdict(heat: Pairing, left: set[Entry]) -> Verdict | None:
    """Those who did not come, or have left, share the last place."""
    result = heat.games[0].result
    if not result:
        if heat.spot.stage == "board" or len(set(heat.entries) - left) > 1:
            return None
        return Verdict(shared_places([(entry in left,) for entry in heat.entries]), "walkover")
    missing = left | _absent(heat)
    if heat.spot.stage == "heat" and missing.issuperset(heat.entries):
        best = min(heat.entries, key=lambda entry: (entry in left, entry))
        return Verdict(tuple(1 if entry == best else 2 for entry in heat.entries), "seed")
    places = zip(heat.entries, result.places or [1] * len(heat.entries), strict=True)
    return Verdict(shared_places([(1, 0) if entry in missing else (0, place) for entry, place in places]), "played")


def _absent(heat: Pairing) -> set[Entry]:
    return {entry for game in heat.games if game.result for entry in game.result.absent}


def _forfeited(heat: Pairing) -> set[Entry]:
    return {entry for game in heat.games if game.result for entry in game.result.forfeited}


def _places_of_those_who_came(play: Play) -> dict[Entry, int]:
    places: dict[Entry, int] = {}
    left = play.gone
    for heat in play.pairings:
        if heat.verdict:
            absent = left if heat.verdict.how == "walkover" else _absent(heat)
            places |= {e: p for e, p in zip(heat.entries, heat.verdict.places, strict=True) if e not in absent}
    return places


def _advancing(play: Play) -> list[Entry]:
    """From the decided heats of the latest round, best first. A tie at the cut goes to the higher seed."""
    latest, left = play.round, play.gone
    heats = [heat for heat in play.pairings if heat.spot.round == latest]
    through: list[tuple[int, Entry]] = []
    for heat in heats if len(heats) > 1 else ():
        if heat.verdict:
            by_seed = heat.verdict.how == "seed"
            barred = left if by_seed else left | _absent(heat) | _forfeited(heat)
            order = sorted(
                each for each in zip(heat.verdict.places, heat.entries, strict=True) if each[1] not in barred
            )
            through += order[: 1 if by_seed else max(1, min(play.setup.options.heat_advance, len(heat.entries) - 1))]
    return [entry for _, entry in sorted(through)]


def _next_field(play: Play) -> Sequence[Entry]:
    if not play.pairings:
        return sorted(set(play.entries) - play.gone)
    return _advancing(play) if play.all_decided else ()


def _in_open_pairings(play: Play) -> set[Entry]:
    return {entry for pairing in play.pairings if not pairing.verdict for entry in pairing.entries}


def _done(play: Play) -> Collection[Entry]:
    return set(play.entries) - (_in_open_pairings(play) - play.gone)
