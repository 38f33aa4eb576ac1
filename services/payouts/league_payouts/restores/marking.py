"""Run by `league restore` in the transaction that loads the backup, so that no restored league lacks its hold."""

from collections.abc import Sequence

from league_payouts.payments.payout import TO_PAY
from league_payouts.pots.funding import LEAGUE
from league_payouts.real_time import real_s
from league_payouts.restores.evidence import PAUSED
from league_payouts.restores.store import AWAITED_LISTS
from league_runtime.database import Queries

UNFINISHED = """SELECT named.id, CASE WHEN named.id LIKE 'season-%' THEN $2 ELSE named.id END AS pot_id
                FROM (SELECT unnest($1::text[]) UNION SELECT id FROM lists) AS named (id) LEFT JOIN lists USING (id)
                WHERE lists.id IS NULL OR EXISTS (SELECT FROM payouts WHERE list_id = named.id AND status <> 'paid')
                    OR revision = 0 AND tournament_status NOT IN ('cancelled', 'called-off')
                        AND (tournament_status <> 'finished' OR pot_sats > 0)"""
# What an earlier restore has left open must still be looked for from that backup on.
NOTE_POTS = f"""INSERT INTO restored_pots AS earlier
                SELECT pot_id, $2, (SELECT coalesce(max(number), 0) FROM ledger),
                       (SELECT id FROM wallets WHERE wallets.pot_id = pots.pot_id AND in_use)
                FROM unnest($1::text[]) AS pots (pot_id)
                ON CONFLICT (pot_id) DO UPDATE SET
                    backup_at_s = excluded.backup_at_s, last_entry = excluded.last_entry, wallet_id = excluded.wallet_id
                WHERE NOT EXISTS (SELECT FROM payouts WHERE pot_id = earlier.pot_id AND hold IS NOT NULL)
                    AND earlier.pot_id NOT IN ({AWAITED_LISTS})"""


async def hold_payouts(db: Queries, backup_at_s: int, list_ids: Sequence[str]) -> int:
    """`list_ids` are those of all tournaments and seasons. Gives the number of open payouts."""
    await db.execute("INSERT INTO restores (backup_at_s, restored_at_s) VALUES ($1, $2)", backup_at_s, real_s())
    rows = await db.fetch(UNFINISHED, list_ids, LEAGUE)
    pot_ids = [row["pot_id"] for row in rows]
    await db.execute(NOTE_POTS, sorted({LEAGUE, *pot_ids}), backup_at_s)
    await db.execute(
        "INSERT INTO restored_lists SELECT * FROM unnest($1::text[], $2::text[]) ON CONFLICT DO NOTHING",
        *([row["id"] for row in rows], pot_ids),
    )
    await db.execute("DELETE FROM histories")
    await db.execute("UPDATE payouts SET hold = 'paused', hold_detail = $1 WHERE status <> 'paid'", PAUSED)
    return int(await db.fetchval(f"SELECT count(*) FROM payouts WHERE {TO_PAY}"))
