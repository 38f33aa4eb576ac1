"""Gives games their times, reminds their players, and lets them begin."""

from collections.abc import Sequence
from dataclasses import replace

from league_runtime.feature import Feature
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.catalogue import FORMATS, kind_of
from league_tournaments.conduct import games, hooks, matches, notices
from league_tournaments.conduct.game import StoredGame, needs_match
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

SCHEDULE = "schedule"
IS_PENDING = "status = 'waiting' AND match_id IS NULL"

feature = Feature[Settings]()


@feature.timer(SCHEDULE)
async def on_time(tx: Transaction[Settings], tournament_id: str) -> None:
    if tournament := await store.find(tx, tournament_id, lock=True):
        await keep(tx, tournament)


def keep_soon(tx: Transaction[Settings], tournament_id: str) -> None:
    tx.set_timer(Timer(SCHEDULE, tournament_id, tx.at.now_ms))


async def keep(tx: Transaction[Settings], tournament: Tournament) -> None:
    """Does all that is due, and sets the timer for what is due next. The tournament's row must be held."""
    if tournament.status != "running" or tournament.awaits_start or tournament.paused_since_ms is not None:
        return
    now_ms = tx.at.now_ms
    untimed = await games.where(tx, tournament.id, f"{IS_PENDING} AND start_ms IS NULL AND NOT awaits_appointment")
    await set_times(tx, tournament, [replace(game, start_ms=_time_of(tournament, game, now_ms)) for game in untimed])

    # A cup's room has a check-in before its start, and reminds its players itself.
    ahead = tournament.cup is not None and kind_of(tournament.terms.game) == "room"
    is_due = f"{IS_PENDING} AND start_ms IS NOT NULL AND (start_ms <= $2 OR $3)"
    if due := await _one_at_a_time(tx, tournament, await games.where(tx, tournament.id, is_due, now_ms, ahead)):
        # A notice that named the time is out of date.
        just_timed = {game.id for game in untimed if not ahead}
        announced = [game for game in due if game.id not in just_timed and needs_match(tournament, game)]
        notices.tell(tx, tournament, await games.parties(tx, tournament.id, announced), "")
        await _begin(tx, tournament, due)
    if soon := await games.where(tx, tournament.id, f"{IS_PENDING} AND remind_ms <= $2", now_ms):
        await _save_times(tx, tournament.id, soon)
        await notices.tell_of_games(tx, tournament, soon, "tournament-reminder")

    select = f"SELECT min(least(start_ms, remind_ms)) FROM games WHERE tournament_id = $1 AND {IS_PENDING}"
    tx.set_timer(Timer(SCHEDULE, tournament.id, await tx.fetchval(select, tournament.id)))


async def time_anew(tx: Transaction[Settings], tournament: Tournament) -> None:
    """After its start has moved."""
    update = f"UPDATE games SET start_ms = NULL, remind_ms = NULL WHERE tournament_id = $1 AND {IS_PENDING}"
    await tx.execute(update, tournament.id)
    await keep(tx, tournament)


async def resume(tx: Transaction[Settings], tournament: Tournament) -> None:
    """Games whose time came during the pause start now."""
    update = "UPDATE games SET start_ms = $2 WHERE tournament_id = $1 AND status = 'waiting' AND start_ms < $2"
    await tx.execute(update, tournament.id, tx.at.now_ms)
    await keep(tx, tournament)


async def set_times(tx: Transaction[Settings], tournament: Tournament, timed: Sequence[StoredGame]) -> None:
    """Stores their `start_ms`, and tells those whose game lies ahead. `keep` must follow."""
    if timed:
        await _save_times(tx, tournament.id, timed)
        ahead = [game for game in timed if (game.start_ms or 0) > tx.at.now_ms]
        await notices.tell_of_games(tx, tournament, ahead, "tournament-scheduled")
        await notices.hint(tx, tournament.id, timed)


def _time_of(tournament: Tournament, game: StoredGame, now_ms: int) -> int:
    return max(now_ms, tournament.starts_ms + (game.spot.round - 1) * tournament.terms.round_interval_ms)


async def _save_times(tx: Transaction[Settings], tournament_id: str, timed: Sequence[StoredGame]) -> None:
    def next_reminder_ms(start_ms: int) -> int | None:
        return next((start_ms - ms for ms in tx.settings.reminders_ms if start_ms - ms > tx.at.now_ms), None)

    starts = [game.start_ms or tx.at.now_ms for game in timed]
    await tx.execute(
        """UPDATE games g SET start_ms = new.start_ms, remind_ms = new.remind_ms, awaits_appointment = false
           FROM unnest($2::text[], $3::int[], $4::bigint[], $5::bigint[]) new (pairing, number, start_ms, remind_ms)
           WHERE (g.tournament_id, g.pairing_id, g.number) = ($1, new.pairing, new.number)""",
        *(tournament_id, *games.id_columns([game.id for game in timed]), starts, list(map(next_reminder_ms, starts))),
    )


async def _one_at_a_time(tx: Transaction[Settings], tournament: Tournament, due: list[StoredGame]) -> list[StoredGame]:
    """A correction can reopen a pairing whose entry is in a later one. A game that must wait is timed anew."""
    if not due or FORMATS[tournament.terms.format].survival:
        return due
    under_way = f"SELECT unnest(seeds) FROM games WHERE tournament_id = $1 AND {games.IS_OPEN} AND NOT ({IS_PENDING})"
    busy = {seed for (seed,) in await tx.fetch(under_way, tournament.id)}
    free: list[StoredGame] = []
    held: list[StoredGame] = []
    for game in due:
        if busy.isdisjoint(game.seeds):
            busy.update(game.seeds)
            free.append(game)
        else:
            held.append(game)
    if held:
        update = f"UPDATE games SET start_ms = NULL, remind_ms = NULL WHERE tournament_id = $1 AND {games.IS_NAMED}"
        await tx.execute(update, tournament.id, *games.id_columns([game.id for game in held]))
    return free


async def _begin(tx: Transaction[Settings], tournament: Tournament, due: Sequence[StoredGame]) -> None:
    if hosted := [game for game in due if needs_match(tournament, game)]:
        await matches.order(tx, tournament.id, hosted)
    if elsewhere := [replace(game, status="playing") for game in due if not needs_match(tournament, game)]:
        update = f"UPDATE games SET status = 'playing' WHERE tournament_id = $1 AND {games.IS_NAMED}"
        await tx.execute(update, tournament.id, *games.id_columns([game.id for game in elsewhere]))
        await notices.tell_of_games(tx, tournament, elsewhere, "tournament-ready")
        await notices.hint(tx, tournament.id, elsewhere)
    if crowded := [game for game in elsewhere if game.is_crowded]:
        await hooks.opened.run(tx, tournament, crowded)
