"""The formats that are over after one round: lobbies and the leaderboard."""

from collections.abc import Collection, Sequence
from math import ceil

from league_contracts.score_weeks import SCORE_GAMES
from league_tournaments.formats.classic import limits, rules
from league_tournaments.formats.classic.heats import absent_from, in_open_pairings, settle
from league_tournaments.formats.classic.issuing import Fixture, issue
from league_tournaments.formats.overview import Column, Overview
from league_tournaments.formats.play import Entry, Pairing, Play, Setup, Spot
from league_tournaments.formats.ranking import Figures, ranked
from league_tournaments.formats.seeding import snake

AHEAD = Column(
    "ahead", "Finished ahead", "How many in the same lobby finished ahead. Those who did not play come last."
)
BOARD_PLACE = Column("board-place", "Place on the board", "The faster is ahead, and of equal times the earlier.")
BEST_TIME = Column("time-ms", "Best time", "The fastest attempt within the tournament's window.")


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


def _places_of_those_who_came(play: Play) -> dict[Entry, int]:
    places: dict[Entry, int] = {}
    left = play.gone
    for heat in play.pairings:
        if heat.verdict:
            absent = left if heat.verdict.how == "walkover" else absent_from(heat)
            places |= {e: p for e, p in zip(heat.entries, heat.verdict.places, strict=True) if e not in absent}
    return places


def _done(play: Play) -> Collection[Entry]:
    return set(play.entries) - (in_open_pairings(play) - play.gone)
