"""Tells admins what awaits them, and organisers too that a pot is short. A notice is taken back once it is untrue."""

from league_payouts import ledger
from league_payouts.lists import store as lists
from league_payouts.payments.notices import notice
from league_payouts.payments.payout import WAITS_FOR_OTHERS
from league_payouts.pots import store as wallets
from league_payouts.pots.funding import LEAGUE
from league_payouts.restores.store import HELD
from league_payouts.settings import Settings
from league_runtime.accounts import admins
from league_runtime.service import Service
from league_runtime.transaction import Transaction

# The most urgent first: a list has one notice.
FOR_ADMINS = {
    "payout-doubled": "doubled",
    "payout-stuck": f"waits_for NOT IN {WAITS_FOR_OTHERS} OR ({HELD})",
    "payout-approve": "status = 'unapproved'",
}


async def alert(service: Service[Settings], key: str) -> None:
    """The key is a list's id, or that of the league's wallet."""
    admin_ids = await admins(service)
    async with ledger.locked(service) as tx:
        listed = await lists.find(tx, key)
        counts = ", ".join(f"count(*) FILTER (WHERE {condition})" for condition in FOR_ADMINS.values())
        (row,) = await tx.fetch(f"SELECT {counts} FROM payouts WHERE list_id = $1", key)
        kind, cases = next((each for each in zip(FOR_ADMINS, row, strict=True) if each[1]), ("", 0))
        await _keep(tx, f"{key}:payouts", kind, cases, admin_ids, listed.name if listed else "")

        pot_id = listed.pot_id if listed else LEAGUE
        funding = await wallets.funding_of(tx, tx.settings, pot_id)
        keepers = admin_ids | ({listed.organiser_id} if listed and listed.organiser_id else set())
        kind = "payout-league-short" if pot_id == LEAGUE else "payout-short"
        is_short = funding.missing_sats > 0 and not (listed and listed.is_draft)
        await _keep(
            tx, f"{pot_id}:pot", kind, int(is_short), keepers, listed.name if listed and not listed.season else ""
        )


async def _keep(
    tx: Transaction[Settings], subject: str, kind: str, cases: int, recipient_ids: set[str], name: str
) -> None:
    """Tells again only for a further case."""
    held = await tx.fetchrow("DELETE FROM alerts WHERE subject = $1 RETURNING *", subject)
    told, wanted = set(held["recipient_ids"] if held else ()), recipient_ids if cases else set()
    is_news = not held or held["kind"] != kind or held["cases"] < cases
    for player_id in sorted(told - wanted):
        tx.emit(notice(player_id, "", subject, tx.at.now_ms))
    for player_id in sorted(wanted if is_news else wanted - told):
        tx.emit(notice(player_id, kind, subject, tx.at.now_ms, name))
    if cases:
        await tx.execute("INSERT INTO alerts VALUES ($1, $2, $3, $4)", subject, kind, cases, sorted(wanted))
