"""The ledger's entries for a change of a payout."""

from dataclasses import replace

from league_payouts.entries import Entry
from league_payouts.payments.payout import Payout


def entries_for(before: Payout, after: Payout) -> list[Entry]:
    base = Entry(
        "approval", after.msat, after.pot_id, list_id=after.list_id, payout_id=after.id, player_id=after.player_id
    )
    entries = []
    if _is_granted(before) != _is_granted(after):
        reversal = "write-off" if after.status == "written-off" else "withdrawal"
        entries.append(base if _is_granted(after) else replace(base, kind=reversal))
    booked = {each.payment_hash for each in before.receipts}
    for attempt in after.receipts:
        if attempt.payment_hash not in booked:
            paid = replace(base, wallet_id=attempt.wallet_id, payment_hash=attempt.payment_hash)
            entries.append(replace(paid, kind="double-payment" if booked else "payment", preimage=attempt.preimage))
            entries.append(replace(paid, kind="fee", msat=attempt.fee_msat))
            booked.add(attempt.payment_hash)
    return entries


def _is_granted(payout: Payout) -> bool:
    return payout.is_owed or payout.status == "paid"
