"""Restores, and what has been found since, as they are stored."""

from dataclasses import dataclass

from league_payouts import chores
from league_payouts.payments.payout import TO_PAY
from league_payouts.real_time import real_s
from league_payouts.restores.evidence import NO_WALLET, OTHER_WALLET, READING, Evidence, FoundPayment
from league_payouts.settings import Settings
from league_runtime.clock import real_ms
from league_runtime.database import Queries
from league_runtime.transaction import Transaction

# In SQL: a payout that waits for the matter to be cleared up.
HELD = f"hold IS NOT NULL AND {TO_PAY}"
# The pots of restored lists that have no payouts yet.
AWAITED_LISTS = """SELECT pot_id FROM restored_lists LEFT JOIN lists ON id = list_id WHERE id IS NULL
                   OR revision = 0 AND tournament_status NOT IN ('cancelled', 'called-off')"""
UNMATCHED = "NOT EXISTS (SELECT FROM attempts WHERE attempts.payment_hash = found_payments.payment_hash)"


@dataclass(frozen=True, slots=True)
class Restore:
    number: int
    backup_at_s: int
    restored_at_s: int
    resumed_real_ms: int | None
    resumed_by: str | None

    def quiet_real_ms(self, settings: Settings) -> int | None:
        """From then on, no request of the old league can still be on its way to a wallet."""
        return self.resumed_real_ms and self.resumed_real_ms + 1000 * settings.restore_quiet_s


async def latest(db: Queries) -> Restore | None:
    row = await db.fetchrow("SELECT * FROM restores ORDER BY number DESC LIMIT 1")
    return Restore(**row) if row else None


async def is_paused(db: Queries) -> bool:
    restore = await latest(db)
    return bool(restore and not restore.resumed_real_ms)


async def is_restored(db: Queries, list_id: str) -> bool:
    return bool(await db.fetchval("SELECT true FROM restored_lists WHERE list_id = $1", list_id))


async def hold_again(tx: Transaction[Settings], pot_id: str) -> None:
    """There is new evidence, so what has been freed and not yet paid is judged anew."""
    if await tx.fetch(
        """UPDATE payouts SET hold = 'reading', hold_detail = $2 WHERE status <> 'paid' AND hold IS NULL
           AND list_id IN (SELECT list_id FROM restored_lists WHERE pot_id = $1) RETURNING id""",
        *(pot_id, READING),
    ):
        await chores.RECONCILE.start(tx, pot_id)


async def is_open(db: Queries, pot_id: str) -> bool:
    """Whether a payout is held, or one may come that will be."""
    select = f"SELECT $1 IN ({AWAITED_LISTS}) OR EXISTS (SELECT FROM payouts WHERE pot_id = $1 AND {HELD})"
    return bool(await db.fetchval(select, pot_id))


async def unmatched(db: Queries, pot_id: str) -> list[FoundPayment]:
    select = f"SELECT * FROM found_payments WHERE pot_id = $1 AND {UNMATCHED} ORDER BY created_at_s, id"
    return [FoundPayment(**row) for row in await db.fetch(select, pot_id)]


async def evidence_of(db: Queries, settings: Settings, pot_id: str) -> Evidence:
    restore, found = await latest(db), await unmatched(db, pot_id)
    if not restore or not (quiet_real_ms := restore.quiet_real_ms(settings)):
        return Evidence(paused=True, found=found)
    wallet = await db.fetchrow(
        """SELECT began_real_ms, histories.problem, wallets.id = restored_pots.wallet_id AS is_original
           FROM wallets JOIN restored_pots USING (pot_id) LEFT JOIN histories ON histories.wallet_id = wallets.id
           WHERE pot_id = $1 AND in_use""",
        pot_id,
    )
    if not wallet:
        return Evidence(problem=NO_WALLET, found=found)
    problem = wallet["problem"] or ("" if wallet["is_original"] else OTHER_WALLET)
    return Evidence(unread=(wallet["began_real_ms"] or 0) < quiet_real_ms, problem=problem, found=found)


async def read_again(db: Queries, settings: Settings, wallet_id: str) -> None:
    """At the wallet's next check, unless the matter is long closed."""
    restore = await latest(db)
    if restore:
        await db.execute(
            """UPDATE histories SET again_real_ms = $2 WHERE wallet_id = $1 AND ($3 OR again_real_ms IS NOT NULL)""",
            *(wallet_id, real_ms(), real_s() < (restore.resumed_real_ms or real_ms()) / 1000 + settings.watch_s),
        )
