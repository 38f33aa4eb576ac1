"""Replays runs of Blockfill. docs/blockfill.md specifies the engine, and the web client has its twin.

A version is never changed, since stored runs name it. To change the game, copy the newest version's package, here and
in the client, and list the copy in `VERSIONS`.
"""

import re
from collections.abc import Callable, Mapping

from league_replay_verifier.blockfill.engine import v1
from league_replay_verifier.blockfill.engine.run import TICKS_PER_S, Handling, Replay, Unfinished

__all__ = [
    "NEWEST",
    "TICKS_PER_S",
    "VERSIONS",
    "Handling",
    "Replay",
    "Unfinished",
    "count_inputs",
    "handling_fault",
    "replay",
]

VERSIONS: Mapping[int, Callable[[Replay, int], int]] = {1: v1.replay}
NEWEST: int = max(VERSIONS)


def handling_fault(handling: Handling) -> str | None:
    for name, ticks, least, most in (
        ("auto-shift delay", handling.auto_shift_delay, 1, 30),
        ("repeat interval", handling.repeat_interval, 0, 10),
        ("soft-drop interval", handling.soft_drop_interval, 0, 30),
    ):
        if not least <= ticks <= most:
            return f"The {name} must be {least} to {most} ticks, not {ticks}."
    return None


def count_inputs(inputs: str) -> int:
    """The key events in a log, which is not checked."""
    return len(inputs) - sum(map(inputs.count, "0123456789"))


def replay(run: Replay, max_ticks: int) -> int:
    """The ticks played, up to and including the one that cleared the last block. Otherwise raises `Unfinished`.

    Whatever the log holds, the work is at most one step for each of its events and each of `max_ticks`.
    """
    if run.engine not in VERSIONS:
        raise Unfinished(f"This league has no version {run.engine} of the game.")
    if not re.fullmatch("[0-9a-fA-F]{32}", run.seed):
        raise Unfinished("The run's seed is not 32 hex digits.")
    if fault := handling_fault(run.handling):
        raise Unfinished(fault)
    return VERSIONS[run.engine](run, max_ticks)
