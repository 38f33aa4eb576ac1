"""Sets stored matches running."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from prometheus_client import Counter

from league_contracts.gameplay_pb2 import Match
from league_contracts.inbox_pb2 import NoticeRaised
from league_contracts.method import shard_of
from league_gameplay.appointment import first_deadline_ms
from league_gameplay.games import REFEREED
from league_gameplay.hall.hall import DEADLINES_JOB, Hall
from league_gameplay.hall.shards import Shard, read_shards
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
    (match,) = await begin_all(service, tx, [(record, request_id.get())])
    return match


async def begin_all(
    service: Service[Settings], tx: Transaction[Settings], records: Sequence[tuple[MatchRecord, str]]
) -> list[Match]:
    """Takes each match with the id of the request that caused it."""
    # Only a shard's owner may do this, because nobody else would watch the deadline.
    numbers = {shard_of(record.id) for record, _ in records}
    await tx.execute("SELECT hold_leases($1, $2)", list(numbers), service.part(Hall).shards.owner)
    shards = await read_shards(tx, [record.id for record, _ in records])
    matches, wakes = [], {}
    events: list[tuple[Any, ...]] = []
    for record, cause in records:
        shard = shards[shard_of(record.id)]
        at = service.clock.instant(shard.uptime)
        first = _first_event(record, shard, at, tx.settings)
        progress = fold([first], len(record.sides), record.first_standing)
        events.append((record.id, *first))
        if record.appointment and record.appointment.engaged:
            table = Table(record, progress, 0, at, tx.settings)
            events += [(record.id, *event) for event in _forfeit(table, record.appointment.engaged, at)]
            record, progress = table.record, table.contest.progress
        if progress.ended:
            await store.store_results(tx, [(record, progress, cause)])
        else:
            wakes[record.id] = next_wake_ms(record, progress, at, tx.settings)
            _announce(tx, record, notices.of_event(record, first, at, progress.standing.out), cause)
        matches.append(match_message(record, progress, at))
    await tx.execute(store.INSERT_EVENTS, *zip(*events, strict=True))
    if wakes:
        await store.set_deadlines(tx, wakes)
        tx.wake(DEADLINES_JOB)
    return matches


def _first_event(record: MatchRecord, shard: Shard, at: Instant, settings: Settings) -> Event:
    game = REFEREED[record.game]
    event = first_event(record.control, game.turn(game.start(record.setup)), at.play_ms, shard.outages, at.now_ms)
    if record.appointment:
        return event._replace(deadline_ms=first_deadline_ms(record.appointment.first_move_by_ms, at, settings))
    return event


def _announce(tx: Transaction[Settings], record: MatchRecord, raised: Iterable[NoticeRaised], cause: str) -> None:
    if not record.is_practice:
        tx.emit(started_event(record), cause)
    for notice in raised:
        tx.emit(notice, cause)
    store.hint_lists(tx, record)
    store.tell_origin(tx, record)
    STARTED.labels(record.game, record.mode).inc()


def _forfeit(table: Table, engaged: Sequence[int], at: Instant) -> Iterator[Event]:
    """Whoever was free has had no board to open, and so counts as having come. A table goes on without the others."""
    free = [side for side in range(len(table.record.sides)) if side not in engaged]
    for side in engaged:
        at_table = table.record.at_table and free
        for contest in resign(table.contest, side, at) if at_table else no_show(table.contest, free, at):
            table.contest = contest
            yield contest.progress.last
        if table.contest.outcome:
            table.note_end(table.contest.outcome, at)
            return
