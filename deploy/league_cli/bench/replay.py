"""`league bench replay`: how much faster than it was played a run of Blockfill is checked, with no server."""

import random
import statistics
import time

from league_cli.bench import Figures
from league_cli.bots import blockfill_keys
from league_replay_verifier.blockfill.engine import NEWEST, TICKS_PER_S, Replay, count_inputs, replay

ROUNDS = 5
RUNS = 20
BLOCKS = 100
RUN_S = 150


def measure() -> Figures:
    runs = [bot_run(random.Random(number).randbytes(16).hex()) for number in range(RUNS)]
    replay_s = statistics.median(_mean_s(runs) for _ in range(ROUNDS))
    played_s = statistics.mean(replay(run, RUN_S * TICKS_PER_S) for run in runs) / TICKS_PER_S
    return {
        "times_real_time": played_s / replay_s,
        "replay_ms": replay_s * 1000,
        "played_s": played_s,
        "fewest_key_events": min(count_inputs(run.inputs) for run in runs),
    }


def bot_run(seed: str) -> Replay:
    # The bot's pace does not change where it puts the pieces, so a first run at one a tick counts them.
    _, _, pieces = blockfill_keys.play(seed, BLOCKS, ticks_per_piece=1)
    handling, inputs, _ = blockfill_keys.play(seed, BLOCKS, RUN_S * TICKS_PER_S / pieces)
    return Replay(NEWEST, seed, BLOCKS, handling, inputs)


def _mean_s(runs: list[Replay]) -> float:
    began = time.process_time()
    for run in runs:
        replay(run, RUN_S * TICKS_PER_S)
    return (time.process_time() - began) / len(runs)
