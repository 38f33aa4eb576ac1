"""Tells open pages and Prometheus what an entry has done to a board, and sets the timer of a new week."""

from prometheus_client import Counter

from league_contracts.score_weeks import SCORE_GAMES, Week
from league_rating.fold.books import Books
from league_rating.record.entries import Outcome
from league_rating.record.score_facts import TimeVerdict, VerifiedTime, WeekEnd
from league_rating.settings import Settings
from league_runtime.step import Timer
from league_runtime.transaction import Transaction

WEEK_TIMER = "score-week"

TIMES = Counter("league_score_times", "Verified times entered, by what each was on arrival", ["game", "status"])
VERDICTS = Counter("league_score_verdicts", "Times that an admin cleared, struck or restored", ["game", "verdict"])
for game in SCORE_GAMES:
    TIMES.labels(game, "best")
    VERDICTS.labels(game, "struck")


def announce_score(
    tx: Transaction[Settings], books: Books, fact: VerifiedTime | TimeVerdict | WeekEnd, outcome: Outcome
) -> None:
    if isinstance(fact, WeekEnd):
        for what in ("board", "points"):
            tx.hint(f"ladder:{fact.game}:week", what)
        return
    attempt = books.attempts[fact.attempt_id]
    assert attempt
    topic = f"ladder:{attempt.game}:week"
    tx.hint(f"me:{attempt.player_id}", "attempts")
    # Most attempts are slower than their player's best, and give nobody else a reason to look.
    if outcome.status != "beaten" or isinstance(fact, TimeVerdict):
        tx.hint(topic, "board")
    if outcome.points:
        tx.hint(topic, "points")
    if isinstance(fact, TimeVerdict):
        VERDICTS.labels(attempt.game, fact.verdict).inc()
        return
    TIMES.labels(attempt.game, outcome.status).inc()
    if (board := books.score_weeks[attempt.board]) and not board.closed:
        tx.set_timer(Timer(WEEK_TIMER, " ".join(attempt.board), Week.named(attempt.week).ends_ms))
