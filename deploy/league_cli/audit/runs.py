"""Replays some of the record's Blockfill times, from the runs that the league serves."""

import random
from collections.abc import Mapping
from dataclasses import dataclass

from league_cli.audit.findings import Disagreement, Unreadable
from league_cli.audit.sources import Site
from league_rating.fold.books import Books
from league_replay_verifier.blockfill import engine, runs
from league_replay_verifier.blockfill.engine import Handling

# Each takes a request of its own. So many are drawn from the weeks' top times, and as many again from the rest.
RUNS_CHECKED = 50
# The longest run that any league's settings allow.
MAX_TIME_MS = 7_200_000


@dataclass(frozen=True, slots=True)
class Run:
    player_id: str
    ticks: int
    engine: int
    seed: str
    blocks: int
    handling: Handling
    inputs: str


def check_sample(site: Site, books: Books, replay_hashes: Mapping[str, str | None]) -> int:
    """Says how many were replayed."""
    top = {mark.attempt_id for _, board in books.score_weeks.rows() for mark, _ in board.top} & replay_hashes.keys()
    groups = sorted(top), sorted(replay_hashes.keys() - top)
    sample = [each for group in groups for each in random.sample(group, min(len(group), RUNS_CHECKED))]
    for run_id in sample:
        if not (run := site.find(Run, f"/blockfill/runs/{run_id}")):
            raise Disagreement(f"The Blockfill run {run_id} is in the record, but the league does not serve it.")
        if fault := fault_of(run, run_id, books, replay_hashes[run_id]):
            raise Disagreement(f"The Blockfill run {run_id} {fault}")
    return len(sample)


def fault_of(run: Run, run_id: str, books: Books, replay_hash: str | None) -> str | None:
    attempt, replay = books.attempts[run_id], engine.Replay(run.engine, run.seed, run.blocks, run.handling, run.inputs)
    assert attempt
    if runs.replay_hash(replay) != replay_hash:
        return "is not the one whose hash the record holds."
    if (run.player_id, run.blocks, runs.time_ms(run.ticks)) != (attempt.player_id, attempt.blocks, attempt.time_ms):
        return "has another player, number of blocks or time than the record says."
    if attempt.time_ms > MAX_TIME_MS:
        return "is longer than a run can be."
    if run.engine > engine.NEWEST:
        raise Unreadable(f"The run {run_id} needs a later Blockfill engine. Audit with the league's own release.")
    fault = runs.replay_fault(replay, run.ticks)
    return f"does not hold. {fault.detail}" if fault else None
