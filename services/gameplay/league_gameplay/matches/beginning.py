"""Sets a stored match running."""

from prometheus_client import Counter

from league_contracts.gameplay_pb2 import Match
from league_contracts.method import shard_of
from league_gameplay.games import GAMES
from league_gameplay.hall.hall import DEADLINES_JOB, Hall
from league_gameplay.hall.shards import read_shard
from league_gameplay.hall.table import next_wake_ms
from league_gameplay.matches import notices, store
from league_gameplay.matches.messages import match_message, started_event
from league_gameplay.matches.record import MatchRecord
from league_gameplay.refereed.progress import first_event, fold
from league_gameplay.settings import Settings
from league_runtime.service import Service
from league_runtime.transaction import Transaction

STARTED = Counter("league_matches_started", "Matches started", ["game", "mode"])


async def begin(service: Service[Settings], tx: Transaction[Settings], record: MatchRecord) -> Match:
    # Only the shard's owner may do this, because nobody else would watch the deadline.
    await tx.execute("SELECT hold_leases($1, $2)", [shard_of(record.id)], service.part(Hall).shards.owner)
    shard = await read_shard(tx, record.id)
    at, game = service.clock.instant(shard.uptime), GAMES[record.game]
    event = first_event(record.control, game.turn(game.start(record.setup)), at.play_ms, shard.outages, at.now_ms)
    progress = fold([event], len(record.sides))
    await tx.execute(store.INSERT_EVENTS, [record.id], *([value] for value in event))
    await store.set_deadlines(tx, {record.id: next_wake_ms(record, progress, at, tx.settings)})
    tx.wake(DEADLINES_JOB)
    if not record.is_practice:
        tx.emit(started_event(record))
    for notice in notices.of_event(record, event, at):
        tx.emit(notice)
    store.hint_lists(tx, record)
    STARTED.labels(record.game, record.mode).inc()
    return match_message(record, progress, at)
