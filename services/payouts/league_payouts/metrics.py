"""Gauges of the whole service. They are read from its tables, so every copy reports the same."""

from prometheus_client import Gauge

from league_payouts.entries import ACCOUNTS
from league_payouts.payments.payout import HOLDS, STATUSES, WAITS
from league_payouts.restores import store as restores
from league_payouts.settings import Settings
from league_runtime.feature import Feature
from league_runtime.service import Service

PAYOUTS = Gauge("league_payouts", "Payouts", ["status"])
SATS = Gauge("league_payout_sats", "Sats in payouts", ["status"])
WAITING = Gauge("league_payouts_waiting", "Approved payouts that wait", ["waits_for"])
LONGEST_WAIT = Gauge("league_payout_wait_seconds", "Longest stay of an approved payout at a stage", ["stage"])
HELD = Gauge("league_payouts_held", "Open payouts that may have been paid after the backup", ["hold"])
PAUSED = Gauge("league_payouts_paused", "1 from a restore until an admin resumes payouts")
WALLETS = Gauge("league_wallets", "Wallets in use", ["status"])
BOOKED = Gauge("league_ledger_sats", "Sats in the ledger", ["kind"])
DOUBLED = Gauge("league_payouts_doubled", "Payouts that may have been paid twice, and await an admin")
SHORT = Gauge("league_pots_short", "Pots that hold less than they have yet to pay")

LABELLED = (
    (PAYOUTS, STATUSES, "SELECT status, sum(payouts) FROM payout_totals GROUP BY 1"),
    (SATS, STATUSES, "SELECT status, sum(sats) FROM payout_totals GROUP BY 1"),
    (WAITING, WAITS, "SELECT waits_for, count(*) FROM payouts WHERE status = 'waiting' GROUP BY 1"),
    (HELD, HOLDS, f"SELECT hold, count(*) FROM payouts WHERE {restores.HELD} GROUP BY 1"),
    (
        WALLETS,
        ("checking", "connected", "unreachable", "locked"),
        "SELECT status, count(*) FROM wallets WHERE in_use GROUP BY 1",
    ),
    (BOOKED, tuple(ACCOUNTS), "SELECT kind, sum(msat) / 1000 FROM ledger_totals GROUP BY 1"),
)
WAITED_MS = """SELECT coalesce(waits_for, status), $1 - min(since_ms) FROM payouts
               WHERE status IN ('approving', 'paying', 'waiting') GROUP BY 1"""

feature = Feature[Settings]()


@feature.measure()
async def measure_waits(service: Service[Settings]) -> None:
    waited_ms = {row[0]: row[1] for row in await service.db.fetch(WAITED_MS, service.clock.now_ms())}
    for stage in ("approving", "paying", *WAITS):
        LONGEST_WAIT.labels(stage).set(waited_ms.get(stage, 0) / 1000)


@feature.measure()
async def measure_totals(service: Service[Settings]) -> None:
    for gauge, labels, select in LABELLED:
        found = {row[0]: row[1] for row in await service.db.fetch(select)}
        for label in labels:
            gauge.labels(label).set(found.get(label, 0))
    DOUBLED.set(await service.db.fetchval("SELECT count(*) FROM payouts WHERE doubled"))
    PAUSED.set(await restores.is_paused(service.db))
    SHORT.set(await service.db.fetchval("SELECT count(*) FROM alerts WHERE kind = 'payout-short'"))
