"""A tournament finishes, is reopened by a correction, or is cancelled."""

from collections.abc import Mapping
from dataclasses import replace

from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.conduct import desk_items, games, hooks, matches, metrics, notices, results
from league_tournaments.conduct.game import Decision
from league_tournaments.formats.play import Entry, Result
from league_tournaments.record import reporting
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament


async def finish(tx: Transaction[Settings], before: Tournament, places: Mapping[Entry, int]) -> Tournament:
    """Also anew, after a correction. Then only those whose place has changed are told."""
    finished = replace(
        before,
        status="finished",
        finished_ms=before.finished_ms or tx.at.now_ms,
        places_revision=before.places_revision + 1,
        awaits_start=False,
        paused_since_ms=None,
    )
    tournament = await store.save(tx, before, finished)
    placed = await tx.fetch(
        """UPDATE entries e SET place = new.place FROM unnest($2::int[], $3::int[]) new (seed, place)
           WHERE tournament_id = $1 AND e.seed = new.seed AND e.place IS DISTINCT FROM new.place RETURNING e.*""",
        *(tournament.id, list(places), list(places.values())),
    )
    for entrant in map(store.entrant_of, placed):
        if entrant.status == "entered":
            outcome = "won" if entrant.place == 1 else None
            notices.tell(tx, tournament, games.people([entrant]), "tournament-finished", outcome=outcome)
    await _hint(tx, tournament.id)
    await reporting.finished(tx, tournament)
    if before.status != "finished":
        await _ended(tx, tournament)
    return tournament


async def reopen(tx: Transaction[Settings], before: Tournament) -> Tournament:
    await tx.execute("UPDATE entries SET place = NULL WHERE tournament_id = $1", before.id)
    notices.tell(tx, before, await _still_entered(tx, before.id), "")
    await _hint(tx, before.id)
    return await store.save(tx, before, replace(before, status="running", finished_ms=None))


async def cancel(tx: Transaction[Settings], before: Tournament, reason: str) -> Tournament:
    cancelled = replace(
        before,
        status="cancelled",
        ending_reason=reason,
        finished_ms=tx.at.now_ms,
        awaits_start=False,
        paused_since_ms=None,
    )
    tournament = await store.save(tx, before, cancelled)
    unplayed = await games.all_open(tx, tournament.id)
    for game in unplayed:
        await matches.settle(tx, game, Result(()), Decision(text=f"The tournament was cancelled: {reason}"))
    await results.close(tx, tournament, unplayed)
    await tx.execute(f"UPDATE games SET status = 'called-off' WHERE tournament_id = $1 AND {games.IS_OPEN}", before.id)
    # A dispute of a finished game stays, since its room waits for the ruling.
    delete = "DELETE FROM desk_items WHERE tournament_id = $1 AND kind <> 'dispute' RETURNING id"
    if await tx.fetch(delete, tournament.id):
        desk_items.changed(tx, tournament.id)
    notices.tell(tx, tournament, await _still_entered(tx, tournament.id), "tournament-cancelled")
    await reporting.cancelled(tx, tournament)
    await _hint(tx, tournament.id)
    await _ended(tx, tournament)
    return tournament


async def _still_entered(tx: Transaction[Settings], tournament_id: str) -> set[str]:
    return games.people(each for each in await store.entrants(tx, tournament_id) if each.status == "entered")


async def _hint(tx: Transaction[Settings], tournament_id: str) -> None:
    tx.hint(f"tournament:{tournament_id}", "entries")
    for player_id in await _still_entered(tx, tournament_id):
        tx.hint(f"me:{player_id}", "tournaments")


async def _ended(tx: Transaction[Settings], tournament: Tournament) -> None:
    metrics.ENDED.labels(tournament.status).inc()
    await hooks.ended.run(tx, tournament)
