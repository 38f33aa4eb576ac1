"""Voids the results among linked accounts.

A result may be stored just as its players are linked, with neither transaction seeing the other. So once the link is
committed, a timer looks again, and locks each match that has no result yet. Either that finds the result, or the
transaction that stores it comes after the lock, and finds the link.
"""

from prometheus_client import Counter

from league_contracts import fair_play_pb2 as pb
from league_contracts import rpc
from league_gameplay.fair_play.links import MATCH_TIMER, with_linked
from league_gameplay.fair_play.previews import kind_counts
from league_gameplay.matches import rulings
from league_gameplay.matches.record import Ruling
from league_gameplay.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction

VOIDED = Counter("league_linked_results_voided", "Results voided for being among linked accounts")

GROUP_TIMER, BACKLOG_TIMER = "linked-group", "linked-backlog"
# Players' deadlines share the timers' turn with a backlog.
BATCH_SIZE = 25
DECISION = "The accounts on both sides belong to one person."
AMONG = """
    SELECT id, kind, status = 'finished' AS finished FROM matches
    WHERE status NOT IN ('void', 'aborted') AND number IN (
        SELECT match_number FROM participants WHERE player_id = ANY($1) AND game IS NOT NULL
        GROUP BY match_number HAVING count(DISTINCT side) > 1)"""

feature = Feature[Settings]()


@feature.handle(rpc.PreviewLinks)
async def preview(service: Service[Settings], _: Caller, request: pb.PreviewLinksRequest) -> pb.LinksPreview:
    group = await with_linked(service.db, [request.id]) | set(request.player_ids)
    matches = await service.db.fetch(AMONG, list(group))
    kinds = [row["kind"] for row in matches if row["finished"]]
    return pb.LinksPreview(results=kind_counts(kinds), unfinished=len(matches) - len(kinds))


@feature.consume(pb.LinksChanged)
async def note_links(tx: Transaction[Settings], event: pb.LinksChanged) -> None:
    if not event.linked:
        await tx.execute("DELETE FROM account_links WHERE player_id = ANY($1)", list(event.player_ids))
        return
    await tx.execute(
        "INSERT INTO account_links SELECT unnest($1::text[]), $2 ON CONFLICT (player_id) DO UPDATE SET main_id = $2",
        *([event.main_id, *event.player_ids], event.main_id),
    )
    # Also now, since an unlinking that follows at once must not save the results.
    await find_results(tx, event.main_id)
    tx.set_timer(Timer(GROUP_TIMER, event.main_id, tx.at.now_ms))


@feature.timer(GROUP_TIMER)
async def find_results(tx: Transaction[Settings], main_id: str) -> None:
    matches = await tx.fetch(AMONG, list(await with_linked(tx, [main_id])))
    if finished := sorted(row["id"] for row in matches if row["finished"]):
        await tx.execute("INSERT INTO linked_results SELECT unnest($1::text[]) ON CONFLICT DO NOTHING", finished)
        tx.set_timer(Timer(BACKLOG_TIMER, "", tx.at.now_ms))
    # A timer each, since holding several running matches could deadlock with the commit that ends them.
    for row in matches:
        if not row["finished"]:
            tx.set_timer(Timer(MATCH_TIMER, row["id"], tx.at.now_ms))


@feature.timer(BACKLOG_TIMER)
async def void_backlog(tx: Transaction[Settings], _: str) -> None:
    batch = await tx.fetch(
        """DELETE FROM linked_results WHERE match_id IN
           (SELECT match_id FROM linked_results ORDER BY match_id LIMIT $1 FOR UPDATE) RETURNING match_id""",
        BATCH_SIZE,
    )
    for match_id in sorted(row["match_id"] for row in batch):
        await void_if_finished(tx, match_id)
    if batch:
        tx.set_timer(Timer(BACKLOG_TIMER, "", tx.at.now_ms))


@feature.timer(MATCH_TIMER)
async def void_if_finished(tx: Transaction[Settings], match_id: str) -> None:
    record, ruling = await rulings.lock(tx, match_id), Ruling(None, DECISION, False, tx.at.now_ms)
    if record and record.status == "finished" and await rulings.void(tx, record, ruling):
        VOIDED.inc()
