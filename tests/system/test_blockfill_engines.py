"""The browser's engine and the verifier's pass through the same states. This needs Node, but no league."""

import json
import os
import random
import subprocess
from collections import Counter
from dataclasses import asdict, replace
from functools import lru_cache

import pytest

from league_cli.bots import blockfill_keys
from league_replay_verifier.blockfill.engine import Handling, Replay
from league_replay_verifier.blockfill.engine.v1.field import cell_at, rows_of
from league_replay_verifier.blockfill.engine.v1.game import FINISHED, LOCK_RENEWALS, PLAYING, TOPPED_OUT, Game
from league_replay_verifier.blockfill.engine.v1.log import HARD_DROP, KEYS, read_log, write_log
from tests.support.blockfill_runs import stored_runs
from tools.web import WEB, path_with_node

LAST_TICK = 12_000

TRACE_IN_NODE = """
import { readFileSync } from "node:fs";
import { runnerImport } from "vite";
const { module } = await runnerImport("./src/blockfill/engine/v1/trace.ts");
for (const run of JSON.parse(readFileSync(process.argv[1]))) console.log(module.trace(run).join("|"));
"""


def random_handling(chance):
    return Handling(chance.choice([1, 2, 6, 10, 30]), chance.choice([0, 0, 1, 2, 10]), chance.choice([0, 0, 1, 3, 30]))


def random_keys(chance, count, after=()):
    """Each log has a temper of its own: its favourite keys, and its pace from many events a tick to long waits."""
    weights = [chance.choice([0, 0.2, 1] if key == HARD_DROP else [1, 2, 6]) for key in KEYS]
    gaps = chance.choice([[0, 0, 0, 1], [0, 1, 2, 3], [0, 1, 5, 12], [2, 14, 29, 30, 31], [0, 3, 60, 200]])
    events = list(after)
    tick, down = events[-1][0] if events else 0, set()
    for _, letter in events:
        down ^= {letter.upper()}
    for key in chance.choices(KEYS, weights, k=count):
        tick += chance.choice(gaps)
        events.append((tick, key.lower() if key in down else key))
        down ^= {key}
    return write_log(events)


def seeded_runs():
    for number in range(1000):
        chance = random.Random(number)
        seed = chance.randbytes(16).hex()
        if number >= 150:
            yield Replay(1, seed, 10, random_handling(chance), random_keys(chance, 160))
            continue
        blocks = 100 if number < 3 else 10
        handling, inputs, _ = blockfill_keys.play(seed, blocks, chance.choice([1, 7, 24, 36, 150]))
        run = Replay(1, seed, blocks, handling, inputs)
        # Random keys clear few rows, so some take over from the bot.
        yield run if number < 100 else replace(run, inputs=random_keys(chance, 150, list(read_log(inputs))[:120]))


@lru_cache(maxsize=1)
def describe_field(field):
    return ",".join(map(str, rows_of(field)))


def describe(game):
    x, y = cell_at(game.place)
    return (
        f"{game.status} {game.tick} {game.mined} {game.placed} {describe_field(game.field)} "
        f"{game.piece} {game.facing} {x} {y} {game.held} {game.may_hold:d} {''.join(game.previews)} "
        f"{''.join(sorted(game.keys_down))} {game.direction} {game.charged:d} {game.shift_at} {game.fall_at} "
        f"{game.lock_at} {game.renewals} {cell_at(game.lowest * 16)[1]}"
    )


def trace(run, seen):
    game, lines = Game(run.seed, run.blocks, run.handling), [run.inputs]
    for tick, letter in read_log(run.inputs):
        if tick > game.tick:
            game.advance(tick)
            lines.append(describe(game))
        if game.status != PLAYING:
            break
        game.key(letter)
        lines.append(describe(game))
        seen["out of renewals"] += game.renewals == LOCK_RENEWALS
        seen["lock overdue"] += game.lock_at <= game.tick
    game.advance(LAST_TICK)
    seen[game.status] += 1
    return [*lines, describe(game)]


@pytest.mark.rule("blockfill.engine")
def test_both_engines_pass_through_the_same_states(tmp_path):
    runs = [*seeded_runs(), *(run for run, _ in stored_runs())]
    given, traced = tmp_path / "runs.json", tmp_path / "traces"
    given.write_text(json.dumps([asdict(run) | {"last_tick": LAST_TICK} for run in runs]))
    command = ["node", "--input-type=module", "--eval", TRACE_IN_NODE, given]
    with traced.open("w") as output:
        subprocess.run(command, cwd=WEB, env=os.environ | {"PATH": path_with_node()}, stdout=output, check=True)

    seen = Counter()
    with traced.open() as traces:
        for run, in_browser in zip(runs, traces, strict=True):
            for theirs, ours in zip(in_browser.rstrip("\n").split("|"), trace(run, seen), strict=True):
                assert theirs == ours, run
    # The logs are worth comparing only if they reach the rare cases.
    assert min(seen[case] for case in (FINISHED, TOPPED_OUT, "out of renewals", "lock overdue")) >= 100, seen
