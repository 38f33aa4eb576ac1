"""All of casual 1v1 as one feature."""

from league_matchmaking.duels import forfeits, inviting, looking, reading, readying, searching
from league_matchmaking.settings import Settings
from league_runtime.feature import Feature

feature = Feature[Settings](
    searching.feature, looking.feature, inviting.feature, readying.feature, forfeits.feature, reading.feature
)
