"""All that gameplay answers and runs for team matches."""

from league_gameplay.settings import Settings
from league_gameplay.teams import booking, captains, conducting, reading, voiding
from league_runtime.feature import Feature

feature = Feature[Settings](booking.feature, captains.feature, conducting.feature, reading.feature, voiding.feature)
