"""All of sign-up and the draw."""

from league_runtime.feature import Feature
from league_tournaments.draw import reading as draw_reading
from league_tournaments.draw import watching
from league_tournaments.signup import entering, importing, lifecycle, offer, organising, reading, upkeep

PARTS = (reading, organising, entering, importing, lifecycle, upkeep, offer, watching, draw_reading)

feature = Feature(*(module.feature for module in PARTS))
