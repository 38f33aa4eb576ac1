import re
from dataclasses import replace
from functools import cache

from league_cli.bots.blockfill_keys import play
from league_replay_verifier.blockfill.engine import Replay, Unfinished, count_inputs, replay
from league_replay_verifier.blockfill.engine.v1 import log
from tests.support.fuzzing import every_depth, finds, fuzz

SEED, BLOCKS, MAX_TICKS = "0123456789abcdef" * 2, 2, 3_000
WORDS = [*"LRSDCAFHlrsdcafh159", *(key + key.lower() for key in log.KEYS), "30", "99999", "100000"]


@cache
def honest_run():
    handling, inputs, _ = play(SEED, BLOCKS)
    return Replay(1, SEED, BLOCKS, handling, inputs)


def finishes(inputs):
    try:
        ticks = replay(replace(honest_run(), inputs=inputs), MAX_TICKS)
    except Unfinished:
        return False
    events = list(log.read_log(inputs))
    # A run has one spelling, so that a copy has the same hash.
    assert log.write_log(events) == inputs
    assert count_inputs(inputs) == len(events)
    assert events[-1][0] < ticks <= MAX_TICKS
    for key in log.KEYS:
        assert re.fullmatch(f"({key}{key.lower()})*{key}?", "".join(each for _, each in events if each.upper() == key))
    return True


@every_depth
def test_a_log_is_well_formed_and_within_its_time_or_is_unfinished(depth):
    assert fuzz(finishes, [honest_run().inputs], WORDS, depth)[True]


def test_a_second_spelling_of_a_gap_is_found(monkeypatch):
    monkeypatch.setattr(log, "_EVENT", re.compile(r"(\d{1,5})?(.)", re.DOTALL))
    finds(AssertionError, test_a_log_is_well_formed_and_within_its_time_or_is_unfinished)
