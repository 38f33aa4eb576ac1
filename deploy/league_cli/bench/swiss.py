"""`league bench swiss`: what pairing round five of a large Swiss costs, with no server."""

import random
import statistics
import time

from league_cli.bench import Figures
from league_tournaments.formats import engine
from league_tournaments.formats.options import Options
from league_tournaments.formats.play import Play, Result, Setup

FIELDS = (1_024, 4_096)
ROUND = 5
REPEATS = 3
# The first mover wins, draws or loses.
RESULTS, WEIGHTS = (Result((1, 2)), Result((1, 1)), Result((2, 1))), (45, 15, 40)


def measure() -> Figures:
    return {f"round_{entries}_s": _round_s(entries) for entries in FIELDS}


def _round_s(entries: int) -> float:
    chance = random.Random(entries)
    play = Play(Setup("swiss", "chess", entries, Options.model_validate({}), lot_seed=""))
    for _ in range(ROUND - 1):
        play = engine.advance(play)
        play = engine.record(play, {game: chance.choices(RESULTS, WEIGHTS)[0] for game in engine.open_games(play)})
    return statistics.median(_advance_s(play) for _ in range(REPEATS))


def _advance_s(play: Play) -> float:
    began = time.process_time()
    engine.advance(play)
    return time.process_time() - began
