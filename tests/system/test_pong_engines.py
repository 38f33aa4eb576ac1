"""The browser's engine and the referee's pass through the same states. This needs Node, but no league."""

import json
import os
import subprocess
from collections import Counter

import pytest

from league_gameplay.games.pong.game import PONG
from league_gameplay.games.pong.position import after_contact, first_position
from league_gameplay.games.pong.rally import EVENTS, MODULUS
from league_gameplay.games.settings import PongNumbers
from tests.support.pong import NUMBERS, random_match
from tools.web import WEB, path_with_node

ODD = PongNumbers(
    pong_width=100_001, pong_height=60_001, pong_ball_radius=777, pong_paddle_speed=300, pong_ball_speed=2_111
)
SHORT = PongNumbers(pong_most_contacts=40, pong_event_cycle=9, pong_ball_speed_step=999, pong_job_centre_s=2)

TRACE_IN_NODE = """
import { readFileSync } from "node:fs";
import { runnerImport } from "vite";
const { module: engine } = await runnerImport("./src/pong/engine/position.ts");
const ball = ({ tick, x, y, vx, vy, hits, returns }) => [tick, x, y, vx, vy, hits, returns];
const describe = (position) => [
  position.rally.number, position.rally.event, position.tick, position.score, position.contacts,
  position.paddles.map(({ y, tick, halfLength }) => [y, tick, halfLength]),
  [0, 1].map((side) => engine.due(position, side) ? engine.reach(position, side) : null),
  position.flights.map((each) => [each.ball, ball(each.start), ball(each.arrival), each.path]),
];
for (const { setup, moves } of JSON.parse(readFileSync(process.argv[1]))) {
  let position = engine.firstPosition(setup);
  const states = [describe(position)];
  for (const move of moves) states.push(describe((position = engine.afterMove(position, move))));
  console.log(JSON.stringify(states));
}
"""


@pytest.fixture(scope="module")
def matches():
    terms = [(NUMBERS, seed * 67_108_859 % MODULUS) for seed in range(32)] + [(ODD, MODULUS - 1), (ODD, 1), (SHORT, 2)]
    played = [list(random_match(seed, numbers)) for numbers, seed in terms]
    events = Counter({(each.seed, each.rally.number): each.rally.event for m in played for each, _, _ in m}.values())
    assert events.total() >= 1_000
    assert min(events[event] for event in EVENTS) >= 32
    return played


def describe(position):
    reaches = [position.reach(side) if position.due(side) else None for side in (0, 1)]
    rally = position.rally
    return [
        rally.number,
        rally.event,
        position.tick,
        position.score,
        position.contacts,
        position.paddles,
        reaches,
        position.flights,
    ]


@pytest.mark.rule("pong.physics")
def test_both_engines_put_every_ball_at_the_same_place_at_every_tick(matches, tmp_path):
    cases = [
        {
            "setup": match[0][0].rally.numbers.model_dump() | {"seed": match[0][0].seed},
            "moves": [f"{side}:{'x' if y is None else y}" for _, side, y in match[:-1]],
        }
        for match in matches
    ]
    (given := tmp_path / "matches.json").write_text(json.dumps(cases))
    command = ["node", "--input-type=module", "--eval", TRACE_IN_NODE, given]
    environment = os.environ | {"PATH": path_with_node()}
    traces = subprocess.run(command, cwd=WEB, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout
    for match, in_browser in zip(matches, traces.splitlines(), strict=True):
        ours = json.dumps([describe(position) for position, _, _ in match], separators=(",", ":"))
        # Split, so that a failure names the first difference at once.
        assert in_browser == ours or in_browser.split("]]]]") == ours.split("]]]]")


def seen_from(position, side):
    """All that a position holds, with that side on the left."""
    way, order = (1, slice(None)) if side == 0 else (-1, slice(None, None, -1))
    balls = [
        ([(x * way, y) for x, y in each.path], each.arrival._replace(x=0, vx=each.arrival.vx * way))
        for each in position.flights
    ]
    pairs = position.score, position.paddles, position.contacts
    return position.rally[1:], position.tick, sorted(balls), [pair[order] for pair in pairs]


@pytest.mark.rule("pong.events", "pong.physics")
def test_mirrored_play_gives_mirrored_results_so_no_event_favours_a_side(matches):
    for match in matches:
        mirror = first_position(match[0][0].rally.numbers, match[0][0].seed, receiver=1)
        for position, side, y in match:
            assert seen_from(position, 0) == seen_from(mirror, 1)
            if side is not None:
                mirror = after_contact(mirror, mirror.due(1 - side), y)
        assert PONG.outcome(position).places == PONG.outcome(mirror).places[::-1]
