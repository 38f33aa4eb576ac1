"""Reports each stage of a tournament, in the transaction that stores it. The tournament's row must be held."""

import asyncio

from league_contracts.record_pb2 import TournamentCancelled
from league_runtime.database import Queries, Row
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.conduct import plays
from league_tournaments.conduct.progress import PLAY
from league_tournaments.draw.headers import Header
from league_tournaments.formats.engine import GameId
from league_tournaments.record import events
from league_tournaments.settings import Settings
from league_tournaments.tournament import Entrant, Tournament

# The tournament settles the match of every result that did not come from it.
SOURCES = """SELECT pairing_id, number, match_id, revision FROM games g JOIN matches m ON m.id = match_id
             WHERE g.tournament_id = $1 AND status = 'finished' AND settlements = 0 AND revision > 0"""
# Well within the time for which a transaction may idle.
KEEP_ALIVE_S = 1


async def closed(tx: Transaction[Settings], tournament: Tournament) -> None:
    for draw in await _draw_of(tx, tournament):
        tx.emit(events.entry_list(tournament, draw["keys"], draw["secret"], draw["closed_ms"]))


async def drawn(tx: Transaction[Settings], tournament: Tournament) -> None:
    for draw in await _draw_of(tx, tournament):
        block, entrants = Header(draw["block_header"]), await store.entrants(tx, tournament.id)
        tx.emit(events.draw(tournament.id, draw["keys"], draw["height"], block, entrants, draw["drawn_ms"]))


async def finished(tx: Transaction[Settings], tournament: Tournament) -> None:
    stored, entrants = await plays.load(tx, tournament.id), await _seeded(tx, tournament)
    rows = await tx.fetch(SOURCES, tournament.id)
    sources = {GameId(row["pairing_id"], row["number"]): (row["match_id"], row["revision"]) for row in rows}
    # The largest Swiss takes seconds.
    writing = asyncio.ensure_future(
        asyncio.to_thread(
            lambda: list(events.finish(tournament, PLAY.validate_json(stored.json), entrants, sources, tx.at.now_ms))
        )
    )
    while not (await asyncio.wait([writing], timeout=KEEP_ALIVE_S))[0]:
        await tx.execute("SELECT")
    for event in writing.result():
        tx.emit(event)


async def disqualified_afterwards(tx: Transaction[Settings], tournament: Tournament) -> None:
    tx.emit(events.places(tournament, await _seeded(tx, tournament), tx.at.now_ms))


async def cancelled(tx: Transaction[Settings], tournament: Tournament) -> None:
    for draw in await _draw_of(tx, tournament):
        frame = await tx.fetchval("SELECT frame FROM plays WHERE tournament_id = $1", tournament.id)
        lots = PLAY.validate_json(frame).lots if frame else ()
        for event in events.lots(tournament.id, draw["secret"], lots, tx.at.now_ms):
            tx.emit(event)
        tx.emit(TournamentCancelled(tournament_id=tournament.id, at_ms=tx.at.now_ms))


async def _draw_of(db: Queries, tournament: Tournament) -> list[Row]:
    """Empty before the close."""
    return await db.fetch("SELECT * FROM draws WHERE tournament_id = $1", tournament.id)


async def _seeded(db: Queries, tournament: Tournament) -> list[Entrant]:
    return [each for each in await store.entrants(db, tournament.id) if each.seed]
