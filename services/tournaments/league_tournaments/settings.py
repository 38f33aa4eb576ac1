"""`[tournaments]` in the settings file."""

from league_tournaments.conduct.settings import ConductSettings
from league_tournaments.cups.settings import CupSettings
from league_tournaments.deadline_settings import DeadlineSettings
from league_tournaments.draw.settings import DrawSettings
from league_tournaments.formats.options import Options
from league_tournaments.heats.settings import HeatSettings


class Settings(ConductSettings, CupSettings, DeadlineSettings, DrawSettings, HeatSettings, Options):
    pass
