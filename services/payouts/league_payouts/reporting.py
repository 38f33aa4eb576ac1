"""Reports approvals and receipts for the public record: never an invoice, an address or a reason."""

from collections.abc import Sequence

from league_contracts.record_pb2 import PrizeReported, ReportedPrize
from league_payouts.entries import Entry
from league_payouts.lists import store as lists
from league_payouts.settings import Settings
from league_runtime.transaction import Transaction

# By the kind of the ledger's entry.
REPORTED = {
    "approval": "approval",
    "withdrawal": "withdrawal",
    "write-off": "withdrawal",
    "payment": "receipt",
    "double-payment": "receipt",
}


async def report(tx: Transaction[Settings], entries: Sequence[Entry]) -> None:
    for entry in entries:
        if (what := REPORTED.get(entry.kind)) and entry.list_id:
            listed = await lists.get(tx, entry.list_id)
            prize = ReportedPrize(season=listed.season or 0, player_id=entry.player_id or "", sats=entry.msat // 1000)
            if not listed.season:
                prize.tournament_id, prize.revision = listed.id, listed.revision
            event = PrizeReported(list_id=listed.id, at_ms=tx.at.now_ms, what=what, prize=prize)
            event.payment_hash, event.preimage = entry.payment_hash or "", entry.preimage or ""
            tx.emit(event)
