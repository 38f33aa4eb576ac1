"""What a restore does about money: it checks the wallet key, and holds the payouts."""

from dataclasses import dataclass

from league_cli.errors import CommandError
from league_payouts.pots.sealing import unseal
from league_payouts.restores.marking import hold_payouts
from league_runtime.database import Connection, OnConnection

# Payouts may not have heard of all of these yet, and reads no other service's tables.
POSSIBLE_LISTS = """SELECT id FROM league_tournaments.tournaments
                    UNION SELECT 'season-' || number FROM league_rating.season_plans"""


@dataclass(frozen=True)
class Wallets:
    connected: int
    # Those that the key does not open.
    locked: int
    held_payouts: int


async def secure_wallets(connection: Connection, key: str, backup_at_s: int) -> Wallets:
    rows = await connection.fetch("SELECT sealed_uri FROM league_payouts.wallets WHERE in_use")
    locked = sum(not (key and unseal(row["sealed_uri"], key)) for row in rows)
    if key and rows and locked == len(rows):
        raise CommandError(
            "The wallet key opens none of the backup's wallets, so nothing was restored. Give the key that the league "
            "had when the backup was taken. If that is lost, restore without one and connect each wallet again."
        )
    list_ids = [row[0] for row in await connection.fetch(POSSIBLE_LISTS)]
    await connection.execute("SET LOCAL search_path = league_payouts")
    return Wallets(len(rows), locked, await hold_payouts(OnConnection(connection), backup_at_s, list_ids))
