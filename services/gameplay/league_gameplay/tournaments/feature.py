"""All that gameplay answers about tournaments' matches."""

from league_gameplay.settings import Settings
from league_gameplay.tournaments import directing, reading, starting
from league_runtime.feature import Feature

feature = Feature[Settings](starting.feature, directing.feature, reading.feature)
