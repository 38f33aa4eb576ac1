import random
import re
from functools import cache

import pytest

from league_gameplay.games import GAMES, chess
from league_gameplay.games.blockli import game as blockli
from league_gameplay.games.blockspace import game as blockspace
from league_gameplay.games.checkers import game as checkers
from league_gameplay.games.morris import game as morris
from league_runtime.refusal import Refusal
from tests.gameplay.games.playing import every_game, seeded_setup
from tests.support.fuzzing import BRIEF, every_depth, finds, fuzz

WORDS = [*"abcdefghiv0123456789x-,:=+#NQK", "pass", "O-O", "o-o", "0-0-0", "0000", "--", "Z0", "@"]
# White can castle both ways, promote, take en passant, and reach d4 with either knight.
CROWDED = {"fen": "r3k2r/1P6/8/3pP3/8/1N3N2/8/R3K2R w KQkq d6 0 1"}
SPELLINGS = {"chess": ["O-O", "0-0-0", "e1h1", "bxa8=Q+", "exd6", "Nbd4", "b7b8n"]}


@cache
def positions_of(game, count):
    """From random games, each with its legal moves."""
    chance, found = random.Random(count), []
    for seed in range(count // 4):
        position, passed = game.start(seeded_setup(game, seed)), []
        while len(passed) < 80 and not game.outcome(position):
            passed.append((position, game.legal_moves(position)))
            position, _ = game.play(position, chance.choice(passed[-1][1]))
        found += chance.sample(passed, 4)
    if game.id == "chess":
        found.append((game.start(CROWDED), game.legal_moves(game.start(CROWDED))))
    return found


def is_played(game, position, legal, move):
    try:
        after, canonical = game.play(position, move)
    except Refusal as refusal:
        refused = refusal.problem()
    else:
        assert canonical in legal
        assert game.play(position, canonical) == (after, canonical)
        # Only chess has more than one spelling of a move.
        assert canonical == move or game.id == "chess"
        return True
    assert move not in legal
    assert (refused.status, refused.rule) in {(422, rule.id) for rule in game.rules}
    return False


def fuzz_moves(game, count, depth):
    positions, chance = positions_of(game, count), random.Random(0)
    valid = [move for _, legal in positions for move in chance.choices(legal, k=4)] + SPELLINGS.get(game.id, [])
    fuzz(lambda move: sum(is_played(game, *each, move) for each in positions) > 0, valid, WORDS, depth)


@every_game
@every_depth
def test_a_move_is_a_legal_one_or_is_refused_by_a_rule(game, depth):
    fuzz_moves(game, 4 if depth == BRIEF else 20, depth)


@pytest.mark.parametrize(
    ("game", "module", "notation", "fault"),
    [
        ("blockspace", blockspace, r"(\d{1,9}):([a-z][0-9]{1,2}(?:,[a-z][0-9]{1,2})*)", AssertionError),
        ("checkers", checkers, r"[a-h][1-8](?:[-x][a-h][1-8])*", (IndexError, AssertionError)),
        ("morris", morris, r"(?:([a-w][0-9])-)?([a-w][0-9])((?:x[a-w][0-9])*)\s*", AssertionError),
    ],
)
def test_a_lax_notation_is_found(monkeypatch, game, module, notation, fault):
    monkeypatch.setattr(module, "NOTATION", re.compile(notation))
    finds(fault, fuzz_moves, GAMES[game], 4)


def test_a_pawn_that_goes_anywhere_is_found(monkeypatch):
    positions_of(GAMES["blockli"], 4)
    monkeypatch.setattr(blockli.BlockliPosition, "pawn_targets", lambda _: -1)
    finds(AssertionError, fuzz_moves, GAMES["blockli"], 4)


def test_an_error_of_the_chess_library_that_gets_out_is_found(monkeypatch):
    monkeypatch.setattr(chess, "ValueError", KeyError, raising=False)
    finds(ValueError, fuzz_moves, GAMES["chess"], 4)
