"""Sets a stored match running."""

from collections.abc import Sequence

from prometheus_client import Counter

from league_contracts.gameplay_pb2 import Match
from league_contracts.method import shard_of
from league_gameplay.appointment import first_deadline_ms
from league_gameplay.games import REFEREED
from league_gameplay.hall.hall import DEADLINES_JOB, Hall
from league_gameplay.hall.shards import read_shard
from league_gameplay.hall.table import Table, next_wake_ms
from league_gameplay.matches import notices, store
from league_gameplay.matches.messages import match_message, started_event
from league_gameplay.matches.record import MatchRecord
from league_gameplay.refereed.contest import no_show, resign
from league_gameplay.refereed.progress import Event, first_event, fold
from league_gameplay.settings import Settings
from league_runtime.instant import Instant
from league_runtime.logs import request_id
from league_runtime.service import Service
from league_runtime.transaction import Transaction

STARTED = Counter("league_matches_started", "Matches started", ["game", "mode"])


async def begin(service: Service[Settings], tx: Transaction[Settings], record: MatchRecord) -> Match:
    # Only the shard's owner may do this, because nobody else would watch the deadline.
    await tx.execute("SELECT hold_leases($1, $2)", [shard_of(record.id)], service.part(Hall).shards.owner)
    shard = await read_shard(tx, record.id)
    at, game = service.clock.instant(shard.uptime), REFEREED[record.game]
    event = first_event(record.control, game.turn(game.start(record.setup)), at.play_ms, shard.outages, at.now_ms)
    if record.appointment:
        event = event._replace(deadline_ms=first_deadline_ms(record.appointment.first_move_by_ms, at, tx.settings))
    progress = fold([event], len(record.sides), record.first_standing)
    await _append(tx, record, event)
    if record.appointment and record.appointment.engaged:
        table = Table(record, progress, 0, at, tx.settings)
        await _forfeit(tx, table, record.appointment.engaged, at)
        record, progress = table.record, table.contest.progress
        if progress.ended:
            await store.store_results(tx, [(record, progress, request_id.get())])
            return match_message(record, progress, at)
    await store.set_deadlines(tx, {record.id: next_wake_ms(record, progress, at, tx.settings)})
    tx.wake(DEADLINES_JOB)
    if not record.is_practice:
        tx.emit(started_event(record))
    for notice in notices.of_event(record, event, at, progress.standing.out):
        tx.emit(notice)
    store.hint_lists(tx, record)
    store.tell_origin(tx, record)
    STARTED.labels(record.game, record.mode).inc()
    return match_message(record, progress, at)


async def _forfeit(tx: Transaction[Settings], table: Table, engaged: Sequence[int], at: Instant) -> None:
    """Whoever was free has had no board to open, and so counts as having come. A table goes on without the others."""
    free = [side for side in range(len(table.record.sides)) if side not in engaged]
    for side in engaged:
        at_table = table.record.at_table and free
        for contest in resign(table.contest, side, at) if at_table else no_show(table.contest, free, at):
            table.contest = contest
            await _append(tx, table.record, contest.progress.last)
        if table.contest.outcome:
            table.note_end(table.contest.outcome, at)
            return


async def _append(tx: Transaction[Settings], record: MatchRecord, event: Event) -> None:
    await tx.execute(store.INSERT_EVENTS, [record.id], *([value] for value in event))
