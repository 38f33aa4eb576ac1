"""What every game owes the league."""

import json
import pickle
import random
from string import Formatter

import pytest

from league_gameplay.games import GAMES
from league_gameplay.games.settings import GameSettings
from league_gameplay.settings import Settings
from league_runtime.refusal import Refusal
from tests.gameplay.games.playing import every_game, refusal, seeded_setup

LONGEST_GAME_PLIES = 5_000
PREFIXES = {"hyperbitcoinization": "hyper"}
NOT_SETTINGS = {"mempool", "fuse", "seed", "factions", "teams", "round_limit", "bots"}
NONSENSE = ["", " ", "x", "-", "0:", "z9", "a0", "é2", "e２", "e2\n", "0000", "9" * 5_000, "a1x" * 2_000]


def playout(game, setup, chance):
    """Each position, with its legal moves and the moves that led to it."""
    position, moves = game.start(setup), []
    while not game.outcome(position):
        assert len(moves) < LONGEST_GAME_PLIES
        legal = game.legal_moves(position)
        yield position, legal, moves
        moves = [*moves, chance.choice(legal)]
        position, _ = game.play(position, moves[-1])
    yield position, [], moves


def mistyped(move, chance):
    index = chance.randrange(len(move))
    return move[:index] + chance.choice(["", *"abcdefghiv0123456789x-,"]) + move[index + chance.randrange(2) :]


def check_others_are_refused(game, position, legal, others):
    for move in others:
        try:
            canonical = game.play(position, move)[1]
        except Refusal:
            refused = refusal(game, position, move)
            assert refused.rule in {rule.id for rule in game.rules}
            assert refused.detail.endswith(".")
        else:
            assert canonical in legal
            # Only chess has more than one spelling of a move.
            assert canonical == move or game.id == "chess"


@every_game
@pytest.mark.parametrize("seed", [0, 2, 4, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(5, 25))])
def test_a_random_game_conforms(game, seed):
    chance, setup = random.Random(seed), json.loads(json.dumps(seeded_setup(game, seed)))
    if "round_limit" in setup and seed < 5:
        # The long tests play all its rounds.
        setup["round_limit"] = 4
    steps = list(playout(game, setup, chance))
    ever_legal = sorted({move for _, legal, _ in steps for move in legal})
    for position, legal, moves in chance.sample(steps[:-1], min(15, len(steps) - 1)):
        assert len(set(legal)) == len(legal)
        assert game.turn(position) in (0, 1)
        assert game.forced_move(position) is None or legal == [game.forced_move(position)]
        assert [game.play(position, move)[1] for move in legal] == legal
        others = [
            *NONSENSE,
            *chance.choices(ever_legal, k=30),
            *(mistyped(m, chance) for m in chance.choices(legal, k=30)),
        ]
        check_others_are_refused(game, position, legal, others)
        # After all those tries, so that it also shows that none of them changed the position.
        assert game.replay(setup, moves) == position == pickle.loads(pickle.dumps(position))
    for position, _, _ in steps:
        for side in (0, 1, None):
            assert json.loads(json.dumps(game.view(position, side))) == game.view(position, side)
    end, _, moves = steps[-1]
    assert game.replay(setup, moves) == end
    assert game.outcome(end).places in {(1, 2), (2, 1), (1, 1)}


def prefix_of(game):
    return PREFIXES.get(game.id, game.id)


def numbers_of(game):
    return {name for name in GameSettings.model_fields if name.startswith(f"{prefix_of(game)}_")}


@every_game
def test_each_setting_is_named_in_a_rule_and_stored_in_the_setup(game):
    named = {name for rule in game.rules for _, name, _, _ in Formatter().parse(rule.text) if name}
    assert named == numbers_of(game) == set(seeded_setup(game, 0)) - NOT_SETTINGS
    for rule in game.rules:
        assert (rule.id.split(".")[0], rule.section) == (prefix_of(game), game.name)
        assert "{" not in rule.in_force("gameplay", Settings()).text


@every_game
def test_a_setup_without_settings_means_the_defaults(game):
    setup = seeded_setup(game, 0)
    assert game.start({key: setup[key] for key in setup.keys() - numbers_of(game)}) == game.start(setup)


@every_game
@pytest.mark.parametrize("value", [-1, "3", True, None, [3], float("nan")])
def test_a_setup_with_a_wrong_number_is_rejected_by_name(game, value):
    for name in numbers_of(game):
        with pytest.raises(ValueError, match=name):
            game.start({**seeded_setup(game, 0), name: value})


@every_game
def test_a_setup_with_an_unknown_key_is_rejected_by_name(game):
    with pytest.raises(ValueError, match="repetitons"):
        game.start({**seeded_setup(game, 0), "repetitons": 3})


@pytest.mark.parametrize(
    ("settings", "moves", "reason"),
    [
        ({"chess_repetitions": 2}, "g1f3 g8f6 f3g1 f6g8", "repetition"),
        ({"chess_quiet_moves": 1}, "g1f3 g8f6", "fifty-moves"),
    ],
)
def test_chess_draws_by_the_numbers_in_its_setup(settings, moves, reason):
    chess = GAMES["chess"]
    setup = seeded_setup(chess, 0, **settings)
    assert chess.outcome(chess.replay(setup, moves.split()[:-1])) is None
    assert chess.outcome(chess.replay(setup, moves.split())).reason == reason


def test_an_opening_move_can_be_taken_back_only_in_morris_checkers_and_blockli():
    allowing = {game.id for game in GAMES.values() if game.can_take_back(game.start(seeded_setup(game, 0)))}
    assert allowing == {"morris", "checkers", "blockli"}
