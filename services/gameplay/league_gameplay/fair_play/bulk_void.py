"""One previewed action voids a player's results since a date."""

from prometheus_client import Counter

from league_contracts import fair_play_pb2 as pb
from league_contracts import rpc
from league_contracts.gameplay_pb2 import RulingMade
from league_gameplay.fair_play.previews import digest_of, kind_counts, previewed
from league_gameplay.matches import rulings, store
from league_gameplay.matches.record import MatchRecord, Ruling
from league_gameplay.rules import CORRECTION
from league_gameplay.self_dealing import rules_on_own
from league_gameplay.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

VOIDED = Counter("league_bulk_results_voided", "Results voided as part of all of a player's since a date")

SINCE = """
    SELECT m.*, count(*) OVER () AS total FROM participants p JOIN matches m ON m.number = p.match_number
    WHERE p.player_id = $1 AND p.game IS NOT NULL AND m.status = 'finished' AND m.finished_ms >= $2
    ORDER BY m.finished_ms DESC, m.id LIMIT $3"""

feature = Feature[Settings]()


@feature.handle(rpc.PreviewVoidResults)
async def preview(
    service: Service[Settings], admin: Caller, request: pb.PreviewVoidResultsRequest
) -> pb.ResultsPreview:
    async with service.transaction() as tx:
        records, beyond_limit = await _results_since(tx, request.id, request.since_ms)
        parties = [await rulings.parties_of(tx, record) for record in records]
    return pb.ResultsPreview(
        items=[previewed(record, request.id) for record in records],
        counts=kind_counts(record.kind for record in records),
        beyond_limit=beyond_limit,
        digest=digest_of(records),
        own=sum(admin.player_id in each for each in parties),
        may_rule=all(admin.may_rule(each) for each in parties),
    )


@feature.command(rpc.VoidResults)
async def void_results(tx: Transaction[Settings], admin: Caller, request: pb.VoidResultsRequest) -> pb.VoidedResults:
    if not request.digest:
        raise CORRECTION.refuse("`digest` is missing. Preview the results first, and send its digest.", status=422)
    found, _ = await _results_since(tx, request.id, request.since_ms)
    # Read again under the locks, so that a ruling made meanwhile shows.
    lock = "SELECT FROM matches WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE"
    await tx.execute(lock, [record.id for record in found])
    records, beyond_limit = await _results_since(tx, request.id, request.since_ms)
    if digest_of(records) != request.digest:
        raise CORRECTION.refuse("The player's results have changed since the preview. Nothing was voided: look again.")
    for record in records:
        own = rules_on_own(admin, await rulings.parties_of(tx, record))
        await rulings.void(tx, record, Ruling(admin.player_id, request.decision.strip(), own, tx.at.now_ms))
        if own:
            made = RulingMade(match_id=record.id, admin_id=admin.player_id, own=True, at_ms=tx.at.now_ms)
            made.keeps_false_report = True
            tx.emit(made)
    VOIDED.inc(len(records))
    return pb.VoidedResults(voided=len(records), beyond_limit=beyond_limit)


async def _results_since(tx: Transaction[Settings], player_id: str, since_ms: int) -> tuple[list[MatchRecord], int]:
    """The latest that one action may void, and how many more there are."""
    if not 0 < since_ms <= tx.at.now_ms:
        raise CORRECTION.refuse("`since_ms` must be a time in the past, in Unix milliseconds.", status=422)
    rows = await tx.fetch(SINCE, player_id, since_ms, tx.settings.max_bulk_void)
    return [store.record_of(row) for row in rows], rows[0]["total"] - len(rows) if rows else 0
