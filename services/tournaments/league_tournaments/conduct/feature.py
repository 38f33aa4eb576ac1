"""All that conducts a tournament."""

from league_runtime.feature import Feature
from league_tournaments.conduct import (
    desk,
    desk_items,
    directing,
    entering,
    matches,
    metrics,
    places,
    reading,
    results,
    runner,
    schedule,
)
from league_tournaments.settings import Settings

PARTS = (runner, schedule, matches, results, reading, places, desk, desk_items, directing, entering, metrics)

feature = Feature[Settings](*(part.feature for part in PARTS))
