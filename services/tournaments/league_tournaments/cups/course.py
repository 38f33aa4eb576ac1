"""A cup grows, closes or is extended, and ends in time."""

from collections.abc import Sequence
from dataclasses import replace

from league_runtime.feature import Feature
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.conduct import hooks as play_hooks
from league_tournaments.conduct import seams
from league_tournaments.conduct.game import StoredGame
from league_tournaments.cups import calendar, cup, series
from league_tournaments.settings import Settings
from league_tournaments.signup import hooks, lifecycle
from league_tournaments.tournament import Tournament

LIMIT = "cup-limit"

feature = Feature[Settings]()


@hooks.after_entries
async def grow_or_start(tx: Transaction[Settings], tournament: Tournament, entries: int) -> None:
    if not tournament.cup:
        return
    terms, left_ms = tournament.terms, tournament.closes_ms - tx.at.now_ms
    places = cup.places_for(terms.game, terms.max_entries, entries, left_ms, tx.settings)
    if entries >= places:
        await lifecycle.close(tx, tournament)
    else:
        await store.save(tx, tournament, replace(tournament, terms=replace(terms, max_entries=places)))


@hooks.at_close
async def take_shape(tx: Transaction[Settings], tournament: Tournament, entries: int) -> Tournament:
    if not tournament.cup:
        return tournament
    if entries < lifecycle.LEAST_ENTRIES:
        await series.tend_soon(tx, tournament)
        return await _extended_once(tx, tournament)
    terms, full = tournament.terms, entries >= tournament.terms.max_entries
    programme = cup.programme_for(terms.game, tournament.time_zone, entries, full, tournament.closes_ms, tx.settings)
    ends_ms = programme.starts_ms + tx.settings.cup_limit_s * 1000
    terms = replace(terms, format=programme.format, round_interval_ms=programme.round_ms)
    return replace(tournament, terms=terms, starts_ms=programme.starts_ms, ends_ms=ends_ms)


async def _extended_once(tx: Transaction[Settings], tournament: Tournament) -> Tournament:
    extend = "UPDATE cup_series SET extended = true WHERE tournament_id = $1 AND NOT extended RETURNING true"
    weekday = cup.weekdays(tx.settings).get(tournament.terms.game)
    if not weekday or not await tx.fetchval(extend, tournament.id):
        return tournament
    starts_ms = calendar.first_start_ms(weekday, tournament.time_zone, tx.at.now_ms + 1, tx.settings)
    return replace(tournament, closes_ms=starts_ms, starts_ms=starts_ms)


@play_hooks.issued.add
async def watch_limit(tx: Transaction[Settings], tournament: Tournament, _: Sequence[StoredGame]) -> None:
    """Not once at the close, since a late draw or a correction can issue games after the limit."""
    if tournament.cup:
        tx.set_timer(Timer(LIMIT, tournament.id, tournament.ends_ms))


@feature.timer(LIMIT)
async def end_in_time(tx: Transaction[Settings], tournament_id: str) -> None:
    tournament = await store.find(tx, tournament_id, lock=True)
    if tournament and tournament.status == "running" and tournament.paused_since_ms is None:
        await seams.abandon(tx, tournament)


@play_hooks.resumed.add
async def make_up_for_pause(tx: Transaction[Settings], tournament: Tournament, paused_ms: int) -> None:
    if tournament.cup and tournament.ends_ms:
        later = await store.save(tx, tournament, replace(tournament, ends_ms=tournament.ends_ms + paused_ms))
        tx.set_timer(Timer(LIMIT, later.id, later.ends_ms))
