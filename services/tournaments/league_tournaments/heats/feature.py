"""All that conducts lobbies, reported heats and leaderboards."""

from league_runtime.feature import Feature
from league_tournaments.heats import board_times, boards, deadlines, reading, reports, screenshots
from league_tournaments.settings import Settings

PARTS = (deadlines, reports, screenshots, reading, board_times, boards)

feature = Feature[Settings](*(part.feature for part in PARTS))
