import gzip
import json
from pathlib import Path

import pytest

from league_gameplay.games import GAMES
from league_gameplay.games.protocol import result_of
from league_gameplay.games.referee import judge

VECTORS = Path(__file__).parent / "vectors"
SHALLOW_SEQUENCES = 40_000


@pytest.mark.parametrize("game_id", ["morris", "checkers", "blockli", "blockspace"])
def test_the_referee_agrees_with_every_vector(game_id):
    game = GAMES[game_id]
    cases = [json.loads(line) for line in gzip.decompress((VECTORS / f"{game_id}.jsonl.gz").read_bytes()).splitlines()]
    assert len(cases) == 150
    for line, case in enumerate(cases, 1):
        verdict = judge(game, case.get("setup", {}), case["moves"])
        if verdict.illegal is not None:
            answer = {"illegal": verdict.illegal}
        elif verdict.outcome:
            answer = {"legal": [], "result": result_of(verdict.outcome.places)}
        else:
            answer = {"legal": sorted(game.legal_moves(verdict.position)), "result": None}
        assert answer == case["expect"], f"line {line}: {case['tag']}"


def perft(game, position, depth):
    moves = [] if game.outcome(position) else game.legal_moves(position)
    return len(moves) if depth == 1 else sum(perft(game, game.play(position, move)[0], depth - 1) for move in moves)


@pytest.mark.parametrize(
    ("game_id", "depth", "sequences"),
    [
        pytest.param(game_id, int(depth), sequences, marks=[pytest.mark.long] if sequences > SHALLOW_SEQUENCES else [])
        for game_id, counts in json.loads((VECTORS / "perft.json").read_text()).items()
        for depth, sequences in counts.items()
    ],
)
def test_perft(game_id, depth, sequences):
    game = GAMES[game_id]
    assert perft(game, game.start({}), depth) == sequences
