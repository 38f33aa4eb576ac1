"""From a log of keys to a time, or to the reason why there is none."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_cli.bench.replay import bot_run
from league_cli.bots.blockfill_keys import play
from league_replay_verifier.blockfill.engine import (
    VERSIONS,
    Handling,
    Replay,
    Unfinished,
    count_inputs,
    handling_fault,
    replay,
)
from tests.support.blockfill_runs import stored_runs

SEED = "0123456789abcdef" * 2
HALF_AN_HOUR = 108_000


def outcome(run, max_ticks=HALF_AN_HOUR):
    try:
        return replay(run, max_ticks)
    except Unfinished as cause:
        return str(cause)


@pytest.fixture(scope="module")
def finished():
    handling, inputs, ticks = play(SEED, 10)
    return Replay(1, SEED, 10, handling, inputs), ticks


@pytest.mark.rule("blockfill.engine")
def test_every_version_still_replays_its_stored_runs_as_it_did():
    runs = list(stored_runs())
    assert {run.engine for run, _ in runs} == set(VERSIONS)
    assert [outcome(run) for run, _ in runs] == [stored for _, stored in runs]


def test_the_tick_of_the_last_drop_is_counted_and_may_be_the_last_allowed(finished):
    run, ticks = finished
    gaps = "".join(each if each.isdigit() else " " for each in run.inputs).split()
    assert outcome(run, ticks) == ticks == sum(map(int, gaps)) + 1
    assert "does not finish within" in outcome(run, ticks - 1)


def test_the_last_piece_may_lock_by_itself(finished):
    run, ticks = finished
    assert outcome(replace(run, inputs=run.inputs[:-1] + "S")) == ticks + 30


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda log: log[: len(log) // 2].rstrip("0123456789"), "ends early"),
        (lambda log: "", "ends early, with 0 of 10 blocks"),
        (lambda log: log + "d", "goes on after the last block"),
        (lambda log: log + "99999d", "goes on after the last block"),
        (lambda log: "Dd" * 30 + log, "reaches the top after 0 of 10 blocks"),
        (lambda log: "99999L99999l", "reaches the top"),
    ],
)
def test_a_log_that_does_not_just_finish_says_why(finished, change, reason):
    run, _ = finished
    assert reason in outcome(replace(run, inputs=change(run.inputs)))


@pytest.mark.parametrize("log", ["l", "LL", "X", "0L", "01L", "100000L", "L5", "L l", "L\n", "-1L", "٣L", "9" * 9])
def test_a_malformed_log_is_named_as_such(finished, log):
    assert "malformed" in outcome(replace(finished[0], inputs=log))


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"engine": 0}, "no version 0"), ({"seed": "abc"}, "32 hex"), ({"handling": Handling(0, 0, 0)}, "1 to 30")],
)
def test_a_run_that_cannot_be_set_up_is_unfinished(finished, change, reason):
    assert reason in outcome(replace(finished[0], **change))


def test_handling_has_limits():
    assert [handling_fault(Handling(*ticks)) for ticks in [(1, 0, 0), (30, 10, 30)]] == [None, None]
    for ticks in [(0, 0, 0), (31, 0, 0), (1, -1, 0), (1, 11, 0), (1, 0, -1), (1, 0, 31)]:
        assert handling_fault(Handling(*ticks))


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.text("LRSDCAFHlrsdcafh0129", max_size=40))
def test_a_few_keys_never_finish_and_raise_nothing_else(log):
    with pytest.raises(Unfinished):
        replay(Replay(1, SEED, 10, Handling(1, 0, 0), log), 2000)


def test_the_benchmark_times_runs_of_100_blocks_in_150_seconds_with_1500_events():
    run = bot_run(SEED)
    assert (run.blocks, outcome(run)) == (100, 9000)
    assert count_inputs(run.inputs) == sum(map(str.isalpha, run.inputs)) >= 1500
