"""Runs that pin the versions of Blockfill's engine. Add to them; never change one."""

import json
from pathlib import Path

from league_replay_verifier.blockfill.engine import Handling, Replay


def stored_runs():
    """Each with what replaying it gives: its ticks, or the reason why it is unfinished."""
    for line in Path(__file__).with_suffix(".jsonl").read_text().splitlines():
        fields = json.loads(line)
        outcome = fields.pop("outcome")
        yield Replay(**fields | {"handling": Handling(**fields["handling"])}), outcome
