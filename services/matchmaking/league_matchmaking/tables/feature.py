"""All that runs tables."""

from league_matchmaking.settings import Settings
from league_matchmaking.tables import reading, seating, starting
from league_runtime.feature import Feature

feature = Feature[Settings](seating.feature, starting.feature, reading.feature)
