"""The six survival formats."""

from league_tournaments.formats.protocol import Format
from league_tournaments.formats.survival.chips import Chips
from league_tournaments.formats.survival.clones import Clones
from league_tournaments.formats.survival.gsl import Gsl
from league_tournaments.formats.survival.lives import Streak, Survival
from league_tournaments.formats.survival.parallel import ParallelSurvival

FORMATS: dict[str, Format] = {
    "survival": Survival(),
    "chips": Chips(),
    "streak": Streak(),
    "clones": Clones(),
    "gsl": Gsl(),
    "parallel-survival": ParallelSurvival(),
}
