"""Applies what has been found in a pot's wallet to its payouts."""

from league_payouts import chores, ledger
from league_payouts.lists import store as lists
from league_payouts.payments import store as payouts
from league_payouts.payments.payout import Payout
from league_payouts.restores import store as restores
from league_payouts.restores.evidence import judged
from league_payouts.settings import Settings
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

# A season has thousands, and the ledger's lock is held meanwhile.
BATCH_SIZE = 200
RESTORED = "SELECT * FROM payouts WHERE list_id IN (SELECT list_id FROM restored_lists WHERE pot_id = $1) ORDER BY id"

feature = Feature[Settings]()


async def reconcile(service: Service[Settings], pot_id: str) -> float | None:
    """Answers 0 while there is more to do."""
    async with ledger.locked(service) as tx:
        evidence = await restores.evidence_of(tx, tx.settings, pot_id)
        listed = await payouts.of_rows(tx, await tx.fetch(RESTORED, pot_id))
        # These first, since a payment that is proven to be one payout's casts no doubt on the others.
        proven = [each for each in listed if any(found.proves(each) for found in evidence.labelled(each))]
        changes = [(each, after) for each in proven or listed if (after := judged(each, evidence)) != each]
        for before, after in changes[:BATCH_SIZE]:
            await apply(tx, before, after)
    return 0 if proven or len(changes) > BATCH_SIZE else None


async def apply(tx: Transaction[Settings], before: Payout, after: Payout) -> None:
    await payouts.save(tx, before, after)
    if after.is_owed and not after.hold:
        await chores.PAY.start(tx, after.id)
    listed = await lists.get(tx, after.list_id)
    # It may have been approved only after the backup, and results that are paid for must not be corrected.
    if after.receipts and not listed.season and listed.places_lock in ("none", "releasing"):
        await lists.set_lock(tx, listed.id, "wanted")
        await chores.FOLLOW_LIST.start(tx, listed.id)


async def look_at_everything(tx: Transaction[Settings]) -> None:
    pots = await tx.fetch(
        """SELECT pot_id, wallets.id FROM restored_pots
           LEFT JOIN (SELECT * FROM wallets WHERE in_use) AS wallets USING (pot_id)"""
    )
    await chores.CHECK_WALLET.start(tx, *(row["id"] for row in pots if row["id"]))
    held = await tx.fetch("SELECT DISTINCT pot_id, list_id FROM payouts WHERE hold IS NOT NULL")
    await chores.RECONCILE.start(tx, *(row["pot_id"] for row in held))
    await chores.ALERT.start(tx, *(row["list_id"] for row in held))
    owed = await tx.fetch("SELECT id FROM payouts WHERE status IN ('approving', 'paying', 'waiting')")
    await chores.PAY.start(tx, *(row["id"] for row in owed))


@feature.on_start
async def begin(service: Service[Settings]) -> None:
    async with ledger.locked(service) as tx:
        if await restores.is_paused(tx):
            await look_at_everything(tx)
