from dataclasses import replace

import pytest

from league_cli.bots.blockfill_keys import play
from league_replay_verifier.blockfill import runs
from league_replay_verifier.blockfill.engine import Handling, Replay
from league_replay_verifier.blockfill.settings import BlockfillSettings
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

SEED = "00112233445566778899aabbccddeeff"
HANDLING, INPUTS, TICKS = play(SEED, 10)
RUN = Replay(1, SEED, 10, HANDLING, INPUTS)
SETTINGS = BlockfillSettings()


@pytest.mark.rule("blockfill.replay")
def test_a_run_counts_only_at_the_very_tick_at_which_its_replay_finishes():
    assert runs.replay_fault(RUN, TICKS) is None
    assert [runs.replay_fault(RUN, TICKS + off).rule for off in (-600, -1, 1)] == ["blockfill.replay"] * 3
    assert f"finishes in {runs.time_ms(TICKS) / 1000:.3f} s" in runs.replay_fault(RUN, TICKS - 1).detail


@pytest.mark.rule("blockfill.replay")
@pytest.mark.parametrize(
    "change",
    [
        {"inputs": INPUTS[: len(INPUTS) // 2]},
        {"inputs": INPUTS[len(INPUTS) // 2 :]},
        {"inputs": INPUTS + "é"},
        {"inputs": "9" * 300_000},
        {"inputs": ""},
        {"seed": SEED[::-1]},
        {"blocks": 11},
        {"engine": 0},
    ],
    ids=["cut short", "beheaded", "stray letter", "one huge number", "empty", "other seed", "more blocks", "no engine"],
)
def test_an_altered_run_is_rejected_and_has_another_hash(change):
    altered = replace(RUN, **change)
    assert runs.replay_fault(altered, TICKS).rule == "blockfill.replay"
    assert runs.replay_hash(altered) != runs.replay_hash(RUN)


def test_a_time_is_its_ticks_in_rounded_milliseconds():
    assert [runs.time_ms(ticks) for ticks in (1, 2, 3, 9_000)] == [17, 33, 50, 150_000]


@pytest.mark.rule("blockfill.real-time", "league.outage")
@pytest.mark.parametrize(
    ("real_ms", "down_ms", "holds"),
    [
        (59_999, 0, False),
        (60_000, 0, True),
        (80_000, 0, True),
        (80_001, 0, False),
        (60_000, 30_000, True),
        (110_000, 30_000, True),
        (110_001, 30_000, False),
    ],
)
def test_the_real_time_lies_between_the_played_time_and_twenty_seconds_more(real_ms, down_ms, holds):
    fault = runs.timing_fault(3_600, Instant(0, 0), Instant(real_ms, real_ms - down_ms), SETTINGS)
    assert (fault and fault.rule) == (None if holds else "blockfill.real-time")


@pytest.mark.rule("blockfill.pending")
def test_a_run_that_an_outage_held_up_counts_as_submitted_at_its_end():
    dated = [runs.submitted_ms(3_600, Instant(0, 0), Instant(real_ms, 0), SETTINGS) for real_ms in (80_000, 80_001)]
    assert dated == [80_000, 60_000]


@pytest.mark.rule("blockfill.ranked")
def test_a_seed_lapses_after_ten_seconds_of_play_time():
    lapses_ms = SETTINGS.seed_lapse_s * 1000
    runs.check_start(lapses_ms, Instant(60_000, 9_999), SETTINGS)
    with pytest.raises(Refusal, match="within 10 seconds") as refusal:
        runs.check_start(lapses_ms, Instant(60_001, 10_000), SETTINGS)
    assert refusal.value.rule == "blockfill.ranked"


@pytest.mark.rule("blockfill.limits")
def test_a_run_has_at_most_thirty_minutes_and_fifty_thousand_inputs():
    runs.check_form(replace(RUN, inputs="1L1l" * 25_000), 108_000, SETTINGS)
    for inputs, ticks in (("1L1l" * 25_000 + "L", 108_000), (INPUTS, 108_001)):
        with pytest.raises(Refusal) as refusal:
            runs.check_form(replace(RUN, inputs=inputs), ticks, SETTINGS)
        assert refusal.value.rule == "blockfill.limits"
    with pytest.raises(Refusal, match="auto-shift delay"):
        runs.check_form(replace(RUN, handling=Handling(-1, 0, 0)), TICKS, SETTINGS)
