"""Settles the kind of a match as it starts."""

from league_rating.fold.books import Books, Counted, UnfitFact
from league_rating.fold.sides import holders_of, lineup_clans, pair_of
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
    holders = holders_of(match.sides)
    if match.kind == "rated" and not holders:
        raise UnfitFact("a rated match is between two players or two lineups")
    why = why_casual(books, match.game, match.mode, holders, at_ms) if match.kind == "rated" else None
    kind = "casual" if why else match.kind
    running = books.running(at_ms)
    season = running.number if running and kind in ("rated", "tournament") else 0
    ratings: tuple[int, ...] = ()
    if season and holders:
        ratings = tuple(books.standing((holder, match.game, match.mode, season)).rating for holder in holders)
        if kind == "rated":
            books.add_count(rated_matches(match.game, match.mode, holders, at_ms), 1)
    clans = match.clans | lineup_clans(match.sides, match.clans)
    books.admissions[match.match_id] = Admitted(kind, season, why, at_ms, ratings, clans)
    return Outcome(kind=kind, season=season, why_casual=why, ratings=ratings)
