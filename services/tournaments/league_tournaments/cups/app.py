"""All of the casual cups."""

from league_runtime.feature import Feature
from league_tournaments.cups import appointments, course, series

feature = Feature(series.feature, course.feature, appointments.feature)
