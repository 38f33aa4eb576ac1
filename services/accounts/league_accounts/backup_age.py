"""Tells Prometheus how long the league has gone without a backup."""

from prometheus_client import Gauge

from league_accounts.settings import Settings
from league_runtime.feature import Feature
from league_runtime.service import Service

AGE = Gauge("league_backup_age_seconds", "Real time since the last `league backup`, or since there could be one")

feature = Feature[Settings]()


@feature.measure()
async def measure_age(service: Service[Settings]) -> None:
    AGE.set(await service.db.fetchval("SELECT extract(epoch FROM now() - taken_at)::float FROM last_backup"))
