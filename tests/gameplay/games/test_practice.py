import pickle
import random

import pytest

from league_gameplay.games import GAMES
from league_gameplay.practice import OPPONENTS, choose_move
from tests.gameplay.games.playing import every_game, seeded_setup

# In these, the first moves are plainly best.
OPENING_PLIES = {"blockli": 10, "hyperbitcoinization": 60}


def beats_a_random_mover(game, seed):
    chance, setup, side = random.Random(seed), seeded_setup(game, seed), seed % 2
    position, moves = game.start(setup), []
    while not (outcome := game.outcome(position)):
        if game.turn(position) == side:
            moves.append(choose_move(game.id, setup, moves, seed))
        else:
            moves.append(chance.choice(game.legal_moves(position)))
        position, canonical = game.play(position, moves[-1])
        assert canonical == moves[-1]
    return outcome.places[side] < outcome.places[1 - side]


def test_every_game_has_an_opponent_that_a_worker_process_can_be_sent():
    assert OPPONENTS.keys() == GAMES.keys()
    assert pickle.loads(pickle.dumps(choose_move)) is choose_move


@every_game
@pytest.mark.parametrize("seed", [0, 1])
def test_it_beats_a_random_mover_with_either_side(game, seed):
    assert beats_a_random_mover(game, seed)


@pytest.mark.long
@every_game
def test_it_beats_a_random_mover_nine_times_in_ten(game):
    wins = sum(beats_a_random_mover(game, seed) for seed in range(100))
    print(f"{game.id}: {wins} wins in 100")
    assert wins >= 90


@every_game
def test_the_same_seed_gives_the_same_moves_and_other_seeds_give_others(game):
    setup = seeded_setup(game, 0)

    def opening(seed):
        moves = []
        for _ in range(OPENING_PLIES.get(game.id, 2)):
            moves.append(choose_move(game.id, setup, moves, seed))
        return moves

    first = opening("a")
    assert opening("a") == first
    assert any(opening(seed) != first for seed in "bcdef")


@pytest.mark.parametrize("seed", [0, 2])
def test_blockspace_moves_do_not_depend_on_the_hidden_order(seed):
    game, chance = GAMES["blockspace"], random.Random(seed)
    setup, moves = seeded_setup(game, seed), []
    while (hidden := game.view(game.replay(setup, moves), None)["hidden"]) > 1:
        move = choose_move(game.id, setup, moves, seed)
        for _ in range(3):
            mempool = setup["mempool"][:-hidden] + chance.sample(setup["mempool"][-hidden:], hidden)
            assert choose_move(game.id, {**setup, "mempool": mempool}, moves, seed) == move
        moves.append(move)
    assert len(moves) > 20


@pytest.mark.parametrize(
    ("game_id", "moves", "sensible"),
    [
        pytest.param("chess", "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6", "h5f7", id="chess mates in one"),
        pytest.param("chess", "e2e4 e7e5 d1h5 g8f6 a2a3", "f6h5", id="chess takes a loose queen"),
        pytest.param("morris", "a1 d6 d1", "g1", id="morris blocks a mill"),
        pytest.param("blockli", "d1 e8 c1 e7 d1 e6 c1 e5 d1 e4 c1 e3 b1 e2", "d1h e1h", id="blockli blocks a win"),
    ],
)
def test_it_sees_the_obvious(game_id, moves, sensible):
    assert choose_move(game_id, {}, moves.split(), 0) in sensible.split()


def test_a_finished_game_has_no_move():
    with pytest.raises(ValueError, match="over"):
        choose_move("chess", {}, ["f2f3", "e7e5", "g2g4", "d8h4"], 0)
