"""Facts and records for tests, built without a server."""

import itertools

from league_rating.fold.books import Books
from league_rating.fold.entering import enter
from league_rating.record import chain
from league_rating.record.facts import Admission, BlockZero, ClubChoice, NewAccount, Result
from league_rating.record.public import Side
from league_rating.settings import Settings

ANN, BOB, CAT, DAN = (digit * 64 for digit in "abcd")
RULEBOOK = Settings().elo_settings()
SETTINGS = (RULEBOOK, Settings().season_settings())
PLACES = {"1-0": (1, 2), "0-1": (2, 1), "1/2-1/2": (1, 1), "aborted": (None, None), "void": (None, None)}
HOUR, DAY, WEEK = 3_600_000, 86_400_000, 604_800_000
# Midnight UTC.
BLOCK_ZERO = 20_000 * DAY


def player(number):
    return f"{number:064x}"


def side(who, place=None):
    """A player, or a lineup as (id, players…)."""
    return Side((who,), place=place) if isinstance(who, str) else Side(who[1:], who[0], place=place)


def result(match_id, outcome="1-0", white=ANN, black=BOB, revision=1, **fields):
    """By default a resignation after the first moves, or for a later revision a ruling."""
    usual = {
        "game": "chess",
        "mode": "blitz",
        "kind": "casual",
        "status": outcome if outcome in ("aborted", "void") else "finished",
        "reason": "resignation" if revision == 1 else "ruling",
        "forfeit": False,
        "started_ms": 1_000,
        "finished_ms": 2_000,
        "moves": ("e2e4", "e7e5"),
        "first_mover_moves": (len(fields.get("moves", "..")) + 1) // 2,
        "setup": {},
        "sides": tuple(map(side, (white, black), PLACES[outcome])),
    }
    return Result(match_id=match_id, revision=revision, **usual | fields)


def links_of(occurrences):
    """The links that the service would store."""
    books, head, links = Books(), chain.Head(), []
    for fact, at_ms in occurrences:
        if (outcome := enter(books, fact, at_ms)) is not None:
            head, _, link = chain.extend(head, fact, outcome, at_ms, at_ms)
            links.append(link)
    return links


def record_of(*facts):
    return links_of(zip((*SETTINGS, *facts), itertools.count(5_000)))


class Story:
    """A league on paper, with a clock. Keywords are settings."""

    def __init__(self, *, opened=True, **settings):
        self.settings, self.books, self.now = Settings(**settings), Books(), BLOCK_ZERO
        self.told, self.clans, self._results = [], {}, {}
        self.enter(self.settings.elo_settings())
        self.enter(self.settings.season_settings())
        if opened:
            self.open_season()

    @property
    def season(self):
        return self.books.seasons[-1]

    def enter(self, fact, at_ms=None):
        occurrence = fact, self.now if at_ms is None else at_ms
        outcome = enter(self.books, *occurrence)
        self.told.append(occurrence)
        return outcome

    def open_season(self):
        self.enter(BlockZero(len(self.books.seasons) + 1, self.settings.season_weeks, self.settings.mining_terms()))

    def wait(self, ms):
        self.now += ms
        while self.books.seasons and (due := self.season.next_boundary()) and due[0] <= self.now:
            self.enter(due[1], due[0])

    def end_season(self):
        self.wait(self.season.ends_ms - self.now)

    def join(self, who, club=None, days_ago=30):
        self.enter(NewAccount(who), self.now - days_ago * DAY)
        if club:
            self.enter(ClubChoice(who, club))
        return who

    def start(self, white=ANN, black=BOB, kind="rated", game="chess", mode="blitz"):
        """Gives the match's id."""
        match_id, sides = f"m{len(self._results)}", (side(white), side(black))
        clans = {each: self.clans[each] for one in sides for each in one.player_ids if each in self.clans}
        if kind in ("rated", "tournament"):
            kind = self.enter(Admission(match_id, game, mode, kind, sides, clans)).kind
        self._results[match_id] = {"white": white, "black": black, "kind": kind, "game": game, "mode": mode}
        self._results[match_id]["revision"] = 0
        return match_id

    def finish(self, match_id, outcome="1-0", moves=20, ended_ms=None, **fields):
        """Also revises. Gives the outcome."""
        terms = self._results[match_id]
        terms["revision"] += 1
        terms.setdefault("finished_ms", ended_ms or self.now)
        terms.setdefault("first_mover_moves", moves)
        return self.enter(result(match_id, outcome, **terms | fields), ended_ms)

    def play(self, white=ANN, black=BOB, outcome="1-0", moves=20, forfeit=False, **terms):
        self.last = self.start(white, black, **terms)
        return self.finish(self.last, outcome, moves, forfeit=forfeit)

    def rating(self, who, game="chess", mode="blitz", season=None):
        return self.books.standing((who, game, mode, len(self.books.seasons) if season is None else season)).rating
