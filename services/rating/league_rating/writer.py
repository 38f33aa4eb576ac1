"""Appends facts to the record, together with all that follows from them."""

from collections.abc import Sequence

from prometheus_client import Gauge, Histogram

from league_contracts.rating_pb2 import NewRating, RatingsChanged
from league_rating import chain, store
from league_rating.entries import Entry, Fact, Result
from league_rating.fold import Books
from league_rating.settings import Settings
from league_runtime.transaction import Transaction

RECORD_LENGTH = Gauge("league_record_length", "Entries in the record, as this process last found it")
RESULT_DELAY = Histogram("league_rating_delay_seconds", "Time from a result to its entry in the record")


async def append(tx: Transaction[Settings], occurrences: Sequence[tuple[Fact, int]]) -> Books:
    """Takes facts with the times at which they occurred, and gives the part of the books that they touched."""
    head, books = await store.lock_and_load(tx, [fact for fact, _ in occurrences])
    standings_before = dict(books.standings)
    entries, links = [], []
    for fact, occurred_ms in occurrences:
        if (outcome := books.enter(fact)) is not None:
            head, entry, link = chain.extend(head, fact, outcome, occurred_ms, tx.at.now_ms)
            entries.append(entry)
            links.append(link)
    if entries:
        await store.save_chain(tx, links, head, books.elo)
        await store.save_outcomes(tx, entries)
        await store.save_standings(tx, standings_before, books.standings)
    for entry in entries:
        if isinstance(entry.fact, Result):
            RESULT_DELAY.observe(max(0, entry.recorded_ms - entry.occurred_ms) / 1000)
            _announce(tx, entry, entry.fact.match_id)
    RECORD_LENGTH.set(head.number)
    return books


def _announce(tx: Transaction[Settings], entry: Entry, match_id: str) -> None:
    changes = entry.outcome.changes
    for ladder in dict.fromkeys(change.ladder for change in changes):
        # After a reversal and a new change, the later one stands.
        ratings = {change.holder_id: change.after for change in changes if change.ladder == ladder}
        tx.emit(
            RatingsChanged(
                match_id=match_id,
                entry_number=entry.number,
                game=ladder.game,
                mode=ladder.mode,
                kind=ladder.kind,
                ratings=[NewRating(player_id=player_id, rating=rating) for player_id, rating in ratings.items()],
            )
        )
        tx.hint(f"match:{match_id}", "ratings")
        tx.hint(f"ladder:{ladder.game}:{ladder.mode}", "ratings")
        for player_id in ratings:
            tx.hint(f"me:{player_id}", "ratings")
            tx.hint(f"player:{player_id}", "ratings")
