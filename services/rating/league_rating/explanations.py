"""Words the causes that the fold gives, each under its rule."""

from league_contracts.common_pb2 import Problem
from league_rating import rules
from league_rating.fold.season import Season
from league_rating.record.entries import WhyCasual, WhyNoBlock, WhyNoRace
from league_rating.record.terms import RaceTerms, SeasonSettings
from league_runtime.rules import Rule, counted, duration
from league_runtime.units import next_day_ms

# They say nothing of the board's numbers, which may have changed since.
NO_BLOCK: dict[WhyNoBlock, tuple[Rule, str]] = {
    "after-close": (rules.KIND_FIXED, "The match ended after its season had closed."),
    "review": (rules.REVIEW, "The season review has already decided on this match."),
    "forfeit": (rules.REWARD, "A forfeit mines nothing."),
    "no-weight": (rules.NO_WEIGHT, "This game and mode has no weight."),
    "short": (rules.MIN_MOVES, "The game was too short to mine."),
    "daily-limit": (rules.DAILY_LIMIT, "The day's limit of blocks in this group is reached."),
    "clanmates": (rules.PAIR_LIMIT, "Clanmates mine nothing against each other."),
    "pair-limit": (rules.PAIR_LIMIT, "The day's limit of blocks between these opponents is reached."),
    "no-supply": (rules.BUDGET, "This is a season without sats."),
    "no-reward": (rules.HALVING, "The reward has been halved to less than a sat."),
    "no-share": (rules.SHARE, "The group's share is too small to pay for such a win."),
    "share": (rules.SHARE, "The group's share of the era is used up."),
}


def casual(why: WhyCasual, terms: SeasonSettings, until_ms: int | None = None) -> Problem:
    if why == "no-season":
        return rules.NO_SEASON.refuse(
            "While no season is running, all matches are casual.", until_ms=until_ms
        ).problem()
    detail = f"These opponents have had the day's rated matches on this ladder, which is {terms.rated_pair_limit}."
    return rules.RATED_PAIR_LIMIT.refuse(f"{detail} A further match is casual.", until_ms=until_ms).problem()


def no_block(why: WhyNoBlock, until_ms: int | None = None) -> Problem:
    rule, detail = NO_BLOCK[why]
    return rule.refuse(detail, until_ms=until_ms).problem()


def reopens_ms(why: WhyNoBlock, season: Season, now_ms: int) -> int | None:
    if why == "share":
        at_ms = season.era_starts_ms(season.era_at(now_ms) + 1)
        return at_ms if at_ms < season.ends_ms else None
    return next_day_ms(now_ms) if why in ("daily-limit", "pair-limit") else None


def no_race(why: WhyNoRace, terms: RaceTerms) -> Problem:
    causes: dict[WhyNoRace, tuple[Rule, str]] = {
        "kind": (rules.ELIGIBLE, "Only rated and tournament games score."),
        "game": (rules.ELIGIBLE, "Only chess and the board games take part."),
        "closed": (rules.CLOSE, "The race had closed."),
        "no-club": (rules.ELIGIBLE, "Both players need a club."),
        "same-club": (rules.ELIGIBLE, "Both players are of the same club."),
        "short": (rules.ELIGIBLE, f"The game did not reach {counted(terms.min_moves, 'move')}."),
        "history": (
            rules.HISTORY,
            f"Both accounts must be {duration(terms.account_age_ms / 1000)} old and have already finished "
            f"{counted(terms.history_games, 'rated or tournament game')}.",
        ),
        "pair-limit": (
            rules.RACE_PAIR_LIMIT,
            f"{counted(terms.pair_limit, 'game')} between these two scored within "
            f"{duration(terms.pair_window_ms / 1000)}.",
        ),
    }
    rule, detail = causes[why]
    return rule.refuse(detail).problem()


def dropped() -> Problem:
    return rules.RESTRICTED.refuse("The race has dropped the games of a restricted account.").problem()
