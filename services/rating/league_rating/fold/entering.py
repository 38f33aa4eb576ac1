"""The fold's one step."""

from typing import assert_never

from msgspec.structs import replace

from league_rating.fold import calendar, clubs, scores
from league_rating.fold.admitting import admit
from league_rating.fold.books import Books
from league_rating.fold.results import enter_result
from league_rating.fold.teams import enter_team_result
from league_rating.record import facts
from league_rating.record.entries import Outcome
from league_rating.record.score_facts import ScoreSettings, TimeVerdict, VerifiedTime, WeekEnd
from league_rating.record.terms import EloSettings, SeasonSettings


def enter(books: Books, fact: facts.Fact, occurred_ms: int) -> Outcome | None:
    """Applies a fact and says what it caused. None means that it is nothing new, and gets no entry."""
    if (outcome := _apply(books, fact, occurred_ms)) is not None:
        books.length += 1
    return outcome


def _apply(books: Books, fact: facts.Fact, at_ms: int) -> Outcome | None:
    if isinstance(fact, facts.Report):
        return Outcome()
    match fact:
        case facts.Result():
            return enter_result(books, fact, at_ms)
        case facts.TeamResult():
            return enter_team_result(books, fact)
        case facts.Admission():
            return admit(books, fact, at_ms)
        case facts.NewAccount():
            if is_new := (career := books.career(fact.player_id)).joined_ms is None:
                books.careers[fact.player_id] = replace(career, joined_ms=at_ms)
        case EloSettings():
            is_new, books.elo_settings = fact != books.elo_settings, fact
        case SeasonSettings():
            is_new, books.season_settings = fact != books.season_settings, fact
        case facts.RaceSwitch():
            is_new, books.race_on = fact.on != books.race_on, fact.on
        case facts.OwnRuling() | facts.AccountLink():
            is_new = True
        case facts.ClubChoice():
            return clubs.choose(books, fact, at_ms)
        case facts.Restriction():
            return clubs.restrict(books, fact)
        case facts.BlockZero():
            return calendar.open_season(books, fact, at_ms)
        case facts.MiningChange():
            return calendar.change_mining(books, fact, at_ms)
        case facts.Boundary():
            return calendar.cross(books, fact, at_ms)
        case facts.ChampionshipStream():
            return calendar.begin_stream(books.season(fact.season), at_ms)
        case facts.BlockVoided():
            return calendar.void_block(books, fact)
        case facts.ReviewClosed():
            return calendar.close_review(books, books.season(fact.season))
        case ScoreSettings():
            is_new, books.score_settings = fact != books.score_settings, fact
        case VerifiedTime():
            return scores.enter_time(books, fact)
        case TimeVerdict():
            return scores.enter_verdict(books, fact)
        case WeekEnd():
            return scores.end_week(books, fact, at_ms)
        case _:
            assert_never(fact)
    return Outcome() if is_new else None
