"""What the runner counts."""

from prometheus_client import Counter, Gauge, Histogram

from league_runtime.feature import Feature
from league_runtime.service import Service
from league_tournaments.settings import Settings

GAMES = Counter("league_tournament_games", "Games that have been issued")
RESULTS = Counter("league_tournament_results", "Results that have been stored", ["source"])
ENDED = Counter("league_tournaments_ended", "Tournaments that have finished or been cancelled", ["status"])
STEP_SECONDS = Histogram("league_tournament_step_seconds", "Time to work out what is due, such as a round's pairings")
DESK_ITEMS = Gauge("league_tournament_desk_items", "What waits for a director")
RUNNING = Gauge("league_tournaments_running", "Tournaments that are drawn and not over")

feature = Feature[Settings]()

for source in ("play", "director", "correction"):
    RESULTS.labels(source)
for status in ("finished", "cancelled"):
    ENDED.labels(status)


@feature.measure()
async def count(service: Service[Settings]) -> None:
    RUNNING.set(await service.db.fetchval("SELECT count(*) FROM tournaments WHERE status = 'running'"))
    DESK_ITEMS.set(await service.db.fetchval("SELECT count(*) FROM desk_items"))
