"""Tells other services, open pages and Prometheus what new entries have changed."""

from collections import defaultdict
from collections.abc import Sequence

from prometheus_client import Counter, Gauge, Histogram

from league_contracts.ladder_table import TABLE_GAMES
from league_contracts.rating_pb2 import NewRating, RatingsChanged
from league_contracts.seasons_pb2 import BlocksMined, PairLimitChanged, SeasonChanged
from league_rating.fold.admitting import rated_matches
from league_rating.fold.books import Books
from league_rating.fold.sides import opponents_of, winner_and_loser
from league_rating.record import facts
from league_rating.record.entries import Entry, Ladder
from league_rating.record.public import players_of
from league_rating.record.score_facts import TimeVerdict, VerifiedTime, WeekEnd
from league_rating.scores.announcing import announce_score
from league_rating.settings import Settings
from league_runtime.transaction import Transaction
from league_runtime.units import DAY_MS

RECORD_LENGTH = Gauge("league_record_length", "Entries in the record, as this process last found it")
RESULT_DELAY = Histogram("league_rating_delay_seconds", "Time from a result to its entry in the record")
BLOCKS = Counter("league_blocks_mined", "Blocks mined")
SATS = Counter("league_mined_sats", "Sats mined, voided blocks included")
RACE_GAMES = Counter("league_race_games", "Games that scored in the Banner Race")
RATED_STARTS = Counter("league_rated_starts", "Matches admitted as rated")

# By season.
Miners = defaultdict[int, set[str]]


def announce(tx: Transaction[Settings], books: Books, entries: Sequence[Entry]) -> None:
    # After a reversal and a new change, the later one stands.
    ratings = defaultdict[Ladder, dict[str, int]](dict)
    miners: Miners = defaultdict(set)
    for entry in entries:
        for change in entry.outcome.changes:
            ratings[change.ladder][change.holder_id] = change.after
        match fact := entry.fact:
            case facts.Result():
                _result(tx, books, entry, fact, miners)
            case facts.TeamResult():
                tx.hint(f"match:{fact.match_id}", "ratings")
                tx.hint("season", "hashrate")
            case facts.Admission() if entry.outcome.kind == "rated":
                RATED_STARTS.inc()
                _pair_limit(tx, books, fact, entry.occurred_ms, released=False)
            case facts.ClubChoice(player_id) | facts.Restriction(player_id):
                tx.hint(f"me:{player_id}", "career")
                tx.hint(f"player:{player_id}", "career")
                tx.hint("season", "race")
            case facts.BlockZero(number) | facts.Boundary(number, "season-end") | facts.ReviewClosed(number):
                season = books.season(number)
                times = {"starts_ms": season.starts_ms, "ends_ms": season.ends_ms}
                tx.emit(SeasonChanged(number=number, status=season.stage, **times))
                hint_season(tx)
            case facts.NewAccount() | facts.Admission() | facts.OwnRuling() | facts.AccountLink():
                pass
            case VerifiedTime() | TimeVerdict() | WeekEnd():
                announce_score(tx, books, fact, entry.outcome)
            case _ if not isinstance(fact, facts.Report):
                hint_season(tx)
    for ladder, holders in ratings.items():
        event = RatingsChanged(game=ladder.game, mode=ladder.mode, kind=ladder.kind, season=ladder.season)
        event.entry_number = books.length
        event.ratings.extend(NewRating(player_id=holder, rating=rating) for holder, rating in holders.items())
        tx.emit(event)
        tx.hint(f"ladder:{ladder.game}:{ladder.mode}", "ratings")
    for number, winner_ids in miners.items():
        tx.emit(BlocksMined(season=number, winner_ids=sorted(winner_ids)))
    RECORD_LENGTH.set(books.length)


def hint_season(tx: Transaction[Settings]) -> None:
    for what in ("season", "blocks", "race"):
        tx.hint("season", what)
    tx.hint("league", "rules")


def _result(tx: Transaction[Settings], books: Books, entry: Entry, result: facts.Result, miners: Miners) -> None:
    outcome, is_revision = entry.outcome, result.revision > 1
    RESULT_DELAY.observe(max(0, entry.recorded_ms - entry.occurred_ms) / 1000)
    tx.hint(f"match:{result.match_id}", "ratings")
    for player_id in players_of(result.sides) if outcome.changes or outcome.race or result.game in TABLE_GAMES else ():
        tx.hint(f"me:{player_id}", "ratings")
        tx.hint(f"player:{player_id}", "ratings")
    if outcome.block and (decided := winner_and_loser(result.sides)):
        BLOCKS.inc()
        SATS.inc(outcome.block.reward_sats * len(decided[0].player_ids))
        if admission := books.admissions[result.match_id]:
            miners[admission.season].update(decided[0].player_ids)
    if outcome.points or (is_revision and result.game in TABLE_GAMES):
        tx.hint("season", "points")
    if outcome.race:
        RACE_GAMES.inc()
    for what, changed in (("blocks", outcome.block), ("race", outcome.race), ("hashrate", outcome.hashrates)):
        if changed or is_revision:
            tx.hint("season", what)
    if result.status == "aborted" and (admitted := books.admissions[result.match_id]) and admitted.kind == "rated":
        _pair_limit(tx, books, result, admitted.at_ms, released=True)


def _pair_limit(
    tx: Transaction[Settings], books: Books, match: facts.Admission | facts.Result, at_ms: int, released: bool
) -> None:
    for holders in opponents_of(match.game, match.sides):
        day, _ = counted = rated_matches(match.game, match.mode, holders, at_ms)
        left = books.terms.rated_pair_limit - books.count(counted)
        if left <= released:
            pair = PairLimitChanged(game=match.game, mode=match.mode, player_ids=sorted(holders), reached=left <= 0)
            pair.until_ms, pair.entry_number = (day + 1) * DAY_MS, books.length
            tx.emit(pair)
