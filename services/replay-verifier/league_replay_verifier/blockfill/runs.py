"""What decides whether a run counts. `league audit` uses the same functions."""

import hashlib
from dataclasses import astuple, dataclass

from league_contracts.score_weeks import Week
from league_replay_verifier.blockfill import engine, rules
from league_replay_verifier.blockfill.engine import TICKS_PER_S, Replay
from league_replay_verifier.blockfill.settings import BlockfillSettings
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.rules import duration


@dataclass(frozen=True, slots=True)
class Fault:
    rule: str
    detail: str


def time_ms(ticks: int) -> int:
    return (2_000 * ticks + TICKS_PER_S) // (2 * TICKS_PER_S)


def replay_hash(run: Replay) -> str:
    lines = run.engine, run.seed, run.blocks, *astuple(run.handling), run.inputs
    return hashlib.sha256("\n".join(map(str, lines)).encode()).hexdigest()


def check_start(lapses_play_ms: int, at: Instant, settings: BlockfillSettings) -> None:
    if at.play_ms >= lapses_play_ms:
        lapse = duration(settings.seed_lapse_s)
        raise rules.RANKED.refuse(f"The run did not start within {lapse}, so its seed has lapsed. Take a new one.")


def check_form(run: Replay, ticks: int, settings: BlockfillSettings) -> None:
    """Refuses what no run can be, before anything is stored."""
    if ticks < 1:
        raise Refusal(422, "`ticks` must be the ticks that were played, at least 1.")
    if ticks > settings.max_run_s * TICKS_PER_S:
        raise rules.LIMITS.refuse(f"A run may last {duration(settings.max_run_s)}, and this one is longer.", status=422)
    if (count := engine.count_inputs(run.inputs)) > settings.max_inputs:
        raise rules.LIMITS.refuse(f"A run may have {settings.max_inputs:,} inputs, and this has {count:,}.", status=422)
    if fault := engine.handling_fault(run.handling):
        raise rules.ENGINE.refuse(fault, status=422)


def timing_fault(ticks: int, started: Instant, at: Instant, settings: BlockfillSettings) -> Fault | None:
    """An outage is real time in which a run can be played, but it is not held against one that had to wait."""
    played_ms = time_ms(ticks)
    if (real_ms := at.now_ms - started.now_ms) < played_ms:
        detail = f"The run claims {played_ms / 1000:.2f} s, but came only {real_ms / 1000:.2f} s after its start."
        return Fault(rules.REAL_TIME.id, detail)
    if (late_ms := at.play_ms - started.play_ms - played_ms) > settings.real_time_slack_s * 1000:
        most = f"at most {duration(settings.real_time_slack_s)} are allowed"
        return Fault(
            rules.REAL_TIME.id, f"The run came {late_ms / 1000:.1f} s later than its time explains, and {most}."
        )
    return None


def submitted_ms(ticks: int, started: Instant, at: Instant, settings: BlockfillSettings) -> int:
    """For a run in time. If only an outage excuses its delay, it is dated at its last tick, and so keeps its week."""
    ended_ms = started.now_ms + time_ms(ticks)
    return at.now_ms if at.now_ms - ended_ms <= settings.real_time_slack_s * 1000 else ended_ms


def course_fault(run: Replay, week: Week, blocks: int) -> Fault | None:
    if run.blocks == blocks:
        return None
    return Fault(rules.GOAL.id, f"The run was for {run.blocks} blocks, but the week of {week.id} is for {blocks}.")


def replay_fault(run: Replay, ticks: int) -> Fault | None:
    try:
        # One second more, so that a run which is merely a little slower than claimed can be told so.
        needed = engine.replay(run, ticks + TICKS_PER_S)
    except engine.Unfinished as cause:
        return Fault(rules.REPLAY.id, f"The replay does not finish in the time claimed. {cause}")
    if needed == ticks:
        return None
    times = f"{time_ms(needed) / 1000:.3f} s, not in the {time_ms(ticks) / 1000:.3f} s"
    return Fault(rules.REPLAY.id, f"The replay finishes in {times} claimed.")
