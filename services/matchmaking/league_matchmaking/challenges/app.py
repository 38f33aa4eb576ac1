"""All that the service does about challenges with proposed times."""

from league_matchmaking.challenges import answering, booking, news, proposing, reading
from league_matchmaking.settings import Settings
from league_runtime.feature import Feature

feature = Feature[Settings](proposing.feature, answering.feature, booking.feature, reading.feature, news.feature)
