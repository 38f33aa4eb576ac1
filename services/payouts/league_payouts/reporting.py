"""Reports approvals and receipts for the public record: never an invoice, an address or a reason."""

from collections.abc import Sequence

from league_contracts.record_pb2 import PrizeReported, ReportedPrize
from league_payouts import ledger
from league_payouts.entries import Entry
from league_payouts.lists import store as lists
from league_payouts.settings import Settings
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

# By the kind of the ledger's entry.
REPORTED = {
    "approval": "approval",
    "withdrawal": "withdrawal",
    "write-off": "withdrawal",
    "payment": "receipt",
    "double-payment": "receipt",
}
# Those of a payout that a correction has replaced cancel each other, and are left out.
UNREPORTED = """
    WITH taken AS (DELETE FROM unreported WHERE number IN (SELECT number FROM unreported ORDER BY number LIMIT 200)
                   RETURNING number)
    SELECT ledger.*, payouts.id IS NOT NULL AS stands
    FROM taken JOIN ledger USING (number) LEFT JOIN payouts ON payouts.id = payout_id ORDER BY number"""

feature = Feature[Settings]()


async def report(tx: Transaction[Settings], entries: Sequence[Entry], at_ms: int | None = None) -> None:
    for entry in entries:
        if (what := REPORTED.get(entry.kind)) and entry.list_id:
            listed = await lists.get(tx, entry.list_id)
            prize = ReportedPrize(season=listed.season or 0, player_id=entry.player_id or "", sats=entry.msat // 1000)
            if not listed.season:
                prize.tournament_id, prize.revision = listed.id, listed.revision
            event = PrizeReported(list_id=listed.id, at_ms=at_ms or tx.at.now_ms, what=what, prize=prize)
            event.payment_hash, event.preimage = entry.payment_hash or "", entry.preimage or ""
            tx.emit(event)


@feature.on_start
async def report_earlier_payouts(service: Service[Settings]) -> None:
    """Those that the ledger held before the record took payouts."""
    while await service.db.fetchval("SELECT true FROM unreported LIMIT 1"):
        async with ledger.locked(service) as tx:
            for row in await tx.fetch(UNREPORTED):
                if row["stands"]:
                    await report(tx, [Entry(**{name: row[name] for name in Entry.__slots__})], row["at_ms"])
