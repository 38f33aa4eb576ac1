"""Settles the kind of a match as it starts."""

from league_rating.fold.books import Books, Counted, UnfitFact
from league_rating.fold.sides import elo_holders, is_free_for_all, lineup_clans, opponents_of, pair_of
from league_rating.fold.state import Admitted
from league_rating.record.entries import Outcome, WhyCasual
from league_rating.record.facts import Admission
from league_runtime.units import DAY_MS


def rated_matches(game: str, mode: str, holders: tuple[str, str], at_ms: int) -> Counted:
    return at_ms // DAY_MS, " ".join(("rated", game, mode, *pair_of(*holders)))


def why_casual(books: Books, game: str, mode: str, holders: tuple[str, str] | None, at_ms: int) -> WhyCasual | None:
    if not books.running(at_ms):
        return "no-season"
    if holders and books.count(rated_matches(game, mode, holders, at_ms)) >= books.terms.rated_pair_limit:
        return "pair-limit"
    return None


def admit(books: Books, match: Admission, at_ms: int) -> Outcome | None:
    # A start that was given up may have its result recorded first.
    if books.admissions[match.match_id] or books.results[match.match_id]:
        return None
    holders, opponents = elo_holders(match.game, match.sides), opponents_of(match.game, match.sides)
    for_points = match.kind == "rated" and is_free_for_all(match.game, match.sides)
    if match.kind == "rated" and not (holders or (for_points and opponents)):
        raise UnfitFact("a rated match is between two players or two lineups, or among the players of a table")
    if len(match.points) != for_points * len(match.sides):
        raise UnfitFact("a rated free-for-all has points for each place, and no other match has any")
    whys = (why_casual(books, match.game, match.mode, pair, at_ms) for pair in opponents if match.kind == "rated")
    why = next(filter(None, whys), None)
    kind = "casual" if why else match.kind
    running = books.running(at_ms)
    season = running.number if running and kind in ("rated", "tournament") else 0
    ratings: tuple[int, ...] = ()
    if season and holders:
        ratings = tuple(books.standing((holder, match.game, match.mode, season)).rating for holder in holders)
    for pair in opponents if kind == "rated" else ():
        books.add_count(rated_matches(match.game, match.mode, pair, at_ms), 1)
    clans = match.clans | lineup_clans(match.sides, match.clans)
    books.admissions[match.match_id] = Admitted(kind, season, why, at_ms, ratings, clans, () if why else match.points)
    return Outcome(kind=kind, season=season, why_casual=why, ratings=ratings)
