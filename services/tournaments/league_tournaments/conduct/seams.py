"""What other features do to a tournament that has been drawn. Whoever passes a transaction holds the tournament's row.

They learn what happens from `hooks`, read games with `games`, and call a director with `desk_items`.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from league_contracts.ladder_table import TABLE_GAMES
from league_runtime.database import Queries
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.conduct import games, matches, plays, results, runner, schedule
from league_tournaments.conduct.game import Decision
from league_tournaments.conduct.progress import PLAY, between
from league_tournaments.formats import engine
from league_tournaments.formats.classic.late_entry import into_swiss
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.play import Result
from league_tournaments.settings import Settings
from league_tournaments.tournament import Entrant, Tournament

BY_THE_LEAGUE = Decision()


async def depart(
    tx: Transaction[Settings], tournament: Tournament, entrant: Entrant, why: Literal["withdrawn", "disqualified"]
) -> Entrant:
    """Stores the entry as having left. Its open matches go to its opponents, and it is not paired again."""
    entrant = replace(entrant, status=why)
    # Also after the finish, since a correction can make another game due.
    if entrant.seed and tournament.status in ("running", "finished"):
        await plays.save_frame(tx, tournament.id, engine.depart(await plays.outline(tx, tournament), entrant.seed, why))
    await store.save_entrants(tx, tournament.id, [entrant])
    if entrant.seed and tournament.terms.game in TABLE_GAMES:
        await matches.delay(tx, await games.open_for(tx, tournament.id, entrant.seed))
    return entrant


async def idle_matches(service: Service[Settings], tournament_id: str) -> frozenset[str]:
    """The matches that have not begun. It asks gameplay, so it comes before the transaction."""
    asked = await games.all_open(service.db, tournament_id)
    begun = {state.id for state in (await matches.states(service, asked)).values() if state.begun}
    return frozenset(game.match_id for game in asked if game.match_id and game.match_id not in begun)


async def begun_games(db: Queries, tournament_id: str, idle: Collection[str]) -> set[GameId]:
    return {game.id for game in await games.all_open(db, tournament_id) if game.hosted and game.match_id not in idle}


async def admit_late(
    tx: Transaction[Settings], tournament: Tournament, entrant: Entrant, idle: Collection[str] = ()
) -> Entrant:
    """Stores a new entry with its seed and finds it a place, or refuses.

    A knockout needs `idle_matches`: without them, every match that gameplay has counts as begun.
    """
    outline = await plays.outline(tx, tournament)
    entrant = replace(entrant, seed=len(outline.entries) + 1, late=True)
    await store.save_entrants(tx, tournament.id, [entrant])
    if tournament.terms.format == "swiss":
        # A round that is due is left for a worker to pair.
        await plays.save_frame(tx, tournament.id, into_swiss(outline))
    else:
        stored = await plays.load(tx, tournament.id)
        play = PLAY.validate_json(stored.json)
        joined = engine.admit_late(play, await begun_games(tx, tournament.id, idle))
        await runner.apply(tx, tournament, between(play, joined, stored.abandoned))
    return entrant


async def record_result(
    tx: Transaction[Settings],
    tournament: Tournament,
    game_id: GameId,
    result: Result,
    decision: Decision = BY_THE_LEAGUE,
) -> bool:
    """Ends an open game, and any match of it, with a result that fits its seeds. False if it is not open."""
    game = await games.find(tx, tournament.id, game_id)
    if not game or not game.is_open:
        return False
    await results.record(tx, tournament, game, result, decision)
    await matches.settle(tx, game, result, decision)
    return True


async def await_appointment(tx: Transaction[Settings], tournament_id: str, ids: Collection[GameId]) -> None:
    """For a handler of `hooks.issued`: these games get no time but by `appoint`."""
    update = f"UPDATE games SET awaits_appointment = true WHERE tournament_id = $1 AND {games.IS_NAMED}"
    await tx.execute(update, tournament_id, *games.id_columns(ids))


async def appoint(tx: Transaction[Settings], tournament_id: str, game_id: GameId, start_ms: int) -> bool:
    """Gives a game its time. False if it is under way or over. A cup's room is opened at once, which fixes its time."""
    tournament = await store.load(tx, tournament_id, lock=True)
    game = await games.find(tx, tournament_id, game_id)
    if not game or game.status != "waiting" or game.match_id:
        return False
    await schedule.set_times(tx, tournament, [replace(game, start_ms=start_ms)])
    # Not at once, so that a handler of `hooks.issued` can first deal with all its games.
    schedule.keep_soon(tx, tournament_id)
    return True


async def abandon(tx: Transaction[Settings], tournament: Tournament) -> None:
    """All games that are open, or would follow, count as missed by both sides. So the tournament finishes."""
    await plays.outline(tx, tournament)
    await tx.execute(
        "UPDATE plays SET abandoned = true, revision = revision + 1 WHERE tournament_id = $1", tournament.id
    )
    plays.wake(tx, tournament.id)
