"""Survival, chips, streak and parallel survival. Entries are their seeds."""

from collections import Counter
from hashlib import sha256
from itertools import combinations, count
from random import Random

import pytest

from league_tournaments.formats import engine
from league_tournaments.formats.options import Options
from league_tournaments.formats.survival import chips, opponents
from league_tournaments.formats.survival.rounds import Ledger
from tests.support.formats import DRAW, begin, game_of, miss, open_pairs, places, play_out, play_round, win, won_by
from tests.support.survival import behind_on, figures, finished, free_wins, games_of, lots_of, verdict_of


def pairings_of(seats):
    """All the ways to pair them in which nobody meets themselves."""
    if not seats:
        yield []
    for other in set(seats) - set(seats[:1]):
        rest = seats[1:]
        rest.remove(other)
        yield from ([(seats[0], other), *pairs] for pairs in pairings_of(rest))


@pytest.mark.rule("survival.pairing")
@pytest.mark.parametrize("form", ["survival", "chips", "streak"])
def test_equals_meet_and_rounds_count_from_one(form):
    play = begin(form, 4)
    assert (play.round, open_pairs(play)) == (1, {(1, 2), (3, 4)})
    play = win(play, (1, 2))
    assert open_pairs(play) == {(3, 4)}
    play = win(play, (4, 3))
    assert (play.round, open_pairs(play)) == (2, {(1, 4), (2, 3)})


@pytest.mark.rule("survival.pairing")
def test_no_pairing_is_nearer_or_as_near_with_fewer_rematches():
    chance, entries = Random(1), list(range(1, 9))
    for _ in range(60):
        standing = {entry: chance.choice([1, 2, 2, 3, 3, 7]) for entry in entries}
        met = Counter(chance.choices(list(combinations(entries, 2)), k=chance.randrange(25)))

        def cost(pairs, standing=standing, met=met):
            return sum((standing[a] - standing[b]) ** 2 for a, b in pairs), sum(met[pair] for pair in pairs)

        pairs = opponents.nearest(standing, met)
        assert sorted(entry for pair in pairs for entry in pair) == entries
        assert cost(pairs) == min(map(cost, pairings_of(entries)))


@pytest.mark.rule("survival.lives", "survival.end")
@pytest.mark.parametrize(("options", "lives"), [({}, 3), ({"lives": 5}, 5)])
def test_a_loss_costs_a_life_and_the_last_one_left_wins(options, lives):
    play = begin("survival", 2, **options)
    assert figures(play, "lives") == {1: lives, 2: lives}
    play = win(play, (1, 2), *[(2, 1)] * (lives - 1))
    assert (figures(play, "lives"), finished(play)) == ({1: 1, 2: lives - 1}, False)
    play = win(play, (2, 1))
    assert (places(play), finished(play)) == ({2: 1, 1: 2}, True)


@pytest.mark.rule("survival.decline", "survival.lives")
def test_a_decline_costs_all_lives_and_is_a_real_win_for_the_opponent_unless_both_decline():
    play = miss(miss(begin("survival", 6), (1, 2), 1), (3, 4), 3, 4)
    assert (verdict_of(play, 1, 2), verdict_of(play, 3, 4)) == (("decline", 2), ("decline", None))
    assert figures(play, "lives") == {1: 0, 2: 3, 3: 0, 4: 0, 5: 3, 6: 3}
    assert figures(play, "real-wins") == {1: 0, 2: 1, 3: 0, 4: 0, 5: 0, 6: 0}
    later = [each for each in play_out(play).pairings if each.spot.round > 1]
    assert {entry for each in later for entry in each.entries} == {2, 5, 6}


@pytest.mark.rule("survival.end")
def test_play_ends_at_round_40_or_the_limit_that_was_set():
    def drawn(**options):
        return play_out(begin("chips", 2, **options), lambda game: DRAW)

    assert (drawn().round, drawn(round_limit=3).round) == (40, 3)
    assert finished(drawn())


@pytest.mark.rule("survival.end")
def test_everyone_is_ranked_even_if_nobody_is_left():
    play = miss(win(begin("survival", 2), (2, 1)), (1, 2), 1, 2)
    assert (figures(play, "lives"), places(play), finished(play)) == ({1: 0, 2: 0}, {2: 1, 1: 2}, True)


@pytest.mark.rule("survival.ranking")
def test_lives_rank_before_real_wins_and_those_before_the_tiebreaker_score():
    play = win(begin("survival", 4, round_limit=2), (1, 2), (3, 4), (4, 2))
    play = miss(play, (1, 3), 1, 3)
    assert (figures(play, "lives")[2], figures(play, "real-wins")[2], figures(play, "real-wins")[1]) == (1, 0, 1)
    assert places(play) == {4: 1, 2: 2, 1: 3, 3: 3}

    play = win(begin("survival", 4, lives=1), (1, 2), (4, 3), (4, 1))
    assert (places(play), behind_on(play)[2]) == ({4: 1, 1: 2, 2: 3, 3: 3}, "real-wins")

    play = win(begin("survival", 4, round_limit=2), (2, 1), (4, 3), (4, 2), (1, 3))
    assert (places(play), behind_on(play)[1]) == ({4: 1, 2: 2, 1: 3, 3: 4}, "tiebreak")


@pytest.mark.rule("survival.free-win", "survival.ranking", "streak.ranking", "chips.play")
@pytest.mark.parametrize(
    ("form", "column", "at_first"), [("survival", "lives", 3), ("chips", "chips", 16), ("streak", "streak", 0)]
)
def test_the_free_win_goes_to_who_has_had_fewest_then_to_who_stands_best_and_moves_nothing(form, column, at_first):
    play = begin(form, 3)
    (lucky,), ((loser, winner),) = free_wins(play), open_pairs(play)
    play = win(play, (winner, loser))
    assert figures(play, column)[lucky] == at_first
    assert form == "chips" or figures(play, "real-wins") == {lucky: 0, winner: 1, loser: 0}
    play = win(play, (loser, lucky))
    assert free_wins(play) == [lucky, winner, loser]
    assert [lot.round for lot in lots_of(play, "free-win")] == [1]


@pytest.mark.rule("survival.free-win", "tournament.lots")
def test_a_lot_among_equals_follows_from_the_block_and_the_secret():
    drawn = set()
    for secret in range(20):
        play = begin("survival", 5, lot_seed=f"00ab:{secret}")
        (lot,) = play.lots
        index = int(sha256(f"00ab:{secret}:free-win:round-1".encode()).hexdigest(), 16) % 5
        assert (lot.label, lot.choices, lot.chosen) == ("free-win:round-1", (1, 2, 3, 4, 5), index)
        assert free_wins(play) == [index + 1]
        drawn.add(index)
    assert len(drawn) == 5


@pytest.mark.rule("chips.play", "chips.stake")
def test_the_winner_takes_the_stake_until_one_has_all():
    play, stacks = begin("chips", 2), []
    while not finished(play):
        stacks.append(figures(play, "chips"))
        play = win(play, (2, 1))
    assert stacks == [{1: 16, 2: 16}, {1: 8, 2: 24}, {1: 4, 2: 28}, {1: 2, 2: 30}]
    assert (figures(play, "chips"), places(play)) == ({1: 0, 2: 32}, {2: 1, 1: 2})
    assert figures(begin("chips", 2, chips=5), "chips") == {1: 5, 2: 5}


@pytest.mark.rule("chips.stake")
@pytest.mark.parametrize(
    ("smaller", "round_number", "stake"), [(1, 1, 1), (5, 4, 2), (5, 5, 5), (13, 12, 6), (12, 12, 12), (99, 13, 99)]
)
def test_the_stake_is_half_the_smaller_stack_until_the_round_catches_up(smaller, round_number, stake):
    assert chips.stake(smaller, round_number, Options()) == stake


@pytest.mark.rule("chips.decline", "chips.ranking")
def test_declining_destroys_the_stack_and_the_most_ever_held_ranks_those_with_as_many():
    play = miss(win(begin("chips", 4, round_limit=2), (1, 2), (3, 4), (4, 2)), (1, 3), 3)
    assert figures(play, "chips") == {1: 24, 2: 4, 3: 0, 4: 12}
    assert (figures(play, "most-chips")[3], places(play)) == (24, {1: 1, 4: 2, 2: 3, 3: 4})

    play = miss(win(begin("chips", 4), (1, 2), (3, 4)), (1, 3), 3)
    play = miss(play, (2, 4), 2, 4)
    assert (places(play), behind_on(play)[2]) == ({1: 1, 3: 2, 2: 3, 4: 3}, "most-chips")
    assert [column.id for column in engine.overview(play).standings.columns] == ["chips", "most-chips", "tiebreak"]


def drawn_until(play, round_number):
    while play.round < round_number and not finished(play):
        play = play_round(play, lambda game: DRAW)
    return play


@pytest.mark.rule("chips.coin-flip", "tournament.lots")
def test_a_stack_below_a_quarter_of_the_round_is_doubled_or_wiped_out_before_pairing():
    seen = set()
    for secret in range(12):
        play = drawn_until(begin("chips", 2, chips=1, lot_seed=f"00ab:{secret}"), 4)
        assert not play.lots
        play = drawn_until(play, 5)
        first, second = (
            2 * (int(sha256(f"00ab:{secret}:coin-flip:round-5:seed-{entry}".encode()).hexdigest(), 16) % 2)
            for entry in (1, 2)
        )
        # Once the first is out, the last one left does not flip.
        expected = {1: first, 2: second if first else 1}
        assert figures(play, "chips") == expected
        assert figures(play, "most-chips") == {entry: max(1, stack) for entry, stack in expected.items()}
        assert [lot.entry for lot in play.lots] == ([1, 2] if first else [1])
        assert (play.round, finished(play)) == ((5, False) if first and second else (4, True))
        seen.add(tuple(expected.values()))
    assert seen == {(0, 1), (2, 0), (2, 2)}


@pytest.mark.rule("chips.coin-flip")
def test_the_smallest_stack_flips_first_and_each_once_a_round():
    def after_flips(secret):
        ledger = Ledger({1: 3, 2: 1, 3: 2, 4: 9}, dict.fromkeys((1, 2, 3, 4), 9), round=12)
        lots = chips.Chips().flip(ledger, begin("chips", 4, lot_seed=str(secret)).setup)
        return [lot.entry for lot in lots], ledger.left

    order, stacks = next(each for each in map(after_flips, count()) if all(each[1].values()))
    assert (order, stacks) == ([2, 3, 1], {1: 6, 2: 2, 3: 4, 4: 9})


@pytest.mark.rule("streak.play")
@pytest.mark.parametrize(("options", "limit"), [({}, 2), ({"streak_limit": 3}, 3)])
def test_losses_in_a_row_put_a_player_out_and_a_win_resets_them(options, limit):
    play = win(begin("streak", 2, **options), *[(1, 2)] * (limit - 1))
    assert figures(play, "streak") == {1: 0, 2: limit - 1}
    play = win(play, (2, 1))
    assert figures(play, "streak") == {1: 1, 2: 0}
    play = win(play, *[(1, 2)] * (limit - 1))
    assert not finished(play)
    assert finished(win(play, (1, 2)))
    assert figures(miss(play, (1, 2), 1), "streak") == {1: limit, 2: 0}


@pytest.mark.rule("streak.play")
def test_a_free_win_resets_the_streak():
    play = begin("streak", 3, streak_limit=3)
    (lucky,), ((loser, winner),) = free_wins(play), open_pairs(play)
    play = win(play, (winner, loser))
    assert figures(play, "streak")[loser] == 1
    play = win(play, (lucky, loser))
    assert (free_wins(play)[-1], figures(play, "streak")[loser]) == (loser, 0)


@pytest.mark.rule("streak.ranking")
def test_the_shorter_streak_ranks_before_real_wins_and_those_before_the_tiebreaker_score():
    play = win(begin("streak", 4, round_limit=2), (2, 1), (4, 3), (4, 2), (1, 3))
    assert (places(play), behind_on(play)) == ({4: 1, 1: 2, 2: 3, 3: 4}, {1: "real-wins", 2: "streak", 3: "streak"})
    play = win(begin("streak", 2, round_limit=4, streak_limit=3), (1, 2), (1, 2), (2, 1), (2, 1))
    assert places(play) == {2: 1, 1: 2}
    play = miss(win(begin("streak", 2), (1, 2), (2, 1)), (1, 2), 1, 2)
    assert (places(play), figures(play, "tiebreak")) == ({1: 1, 2: 1}, {1: -2000, 2: -2000})


def in_order(play, *winners):
    """Ends the first open games."""
    games = zip(engine.open_games(play).items(), winners, strict=False)
    return engine.advance(engine.record(play, {key: won_by(game, winner) for (key, game), winner in games}))


@pytest.mark.rule("parallel.games")
def test_a_player_has_a_game_for_each_life_and_lives_change_when_the_round_ends():
    play = begin("parallel-survival", 4)
    assert sorted(games_of(play)) == list(combinations((1, 2, 3, 4), 2))
    play = win(play, (1, 2), (1, 3), (1, 4), (2, 3), (2, 4))
    assert figures(play, "lives") == {1: 3, 2: 3, 3: 3, 4: 3}
    play = win(play, (3, 4))
    assert figures(play, "lives") == {1: 3, 2: 2, 3: 1, 4: 0}
    assert sorted(games_of(play)) == [(1, 2), (1, 2), (1, 3)]


@pytest.mark.rule("parallel.games")
def test_games_are_capped_at_the_others_lives_and_only_then_an_odd_sum_brings_a_free_win():
    play = in_order(begin("parallel-survival", 2), 1, 1, 2)
    assert (figures(play, "lives"), games_of(play), free_wins(play)) == ({1: 2, 2: 1}, [(1, 2)], [])

    play = begin("parallel-survival", 5)
    (lucky,) = free_wins(play)
    assert Counter(entry for pair in games_of(play) for entry in pair) == {e: 3 - (e == lucky) for e in range(1, 6)}


@pytest.mark.rule("parallel.games")
def test_a_decline_covers_all_of_that_players_unfinished_games():
    play = miss(win(begin("parallel-survival", 4), (1, 2)), (1, 3), 1)
    assert (verdict_of(play, 1, 2), verdict_of(play, 1, 4)) == (("played", 1), ("decline", 4))
    assert open_pairs(play) == {(2, 3), (2, 4), (3, 4)}
    assert figures(play_round(play), "lives") == {1: 0, 2: 2, 3: 2, 4: 1}


def test_correcting_a_decline_brings_back_the_games_that_it_covered():
    before = begin("parallel-survival", 4)
    key, game = game_of(before, 1, 3)
    play = engine.advance(engine.correct(miss(before, (1, 3), 1), key, won_by(game, 1), ()))
    assert open_pairs(play) == open_pairs(before) - {(1, 3)}


@pytest.mark.rule("parallel.games")
def test_opponents_are_as_varied_as_possible():
    lives = dict.fromkeys(range(1, 9), 3)
    first = opponents.varied(lives, lives, Counter())
    second = opponents.varied(lives, lives, Counter(first))
    assert len({*first, *second}) == 24
    for games in ({1: 4, 2: 2, 3: 2}, {1: 3, 2: 3, 3: 1, 4: 1}, {1: 5, 2: 5, 3: 2, 4: 2}, {1: 3, 2: 3, 3: 2}):
        pairs = opponents.varied(games, games, Counter())
        assert Counter(entry for pair in pairs for entry in pair) == games
        seats = [entry for entry, number in games.items() for _ in range(number)]
        assert len(set(pairs)) == max(len(set(each)) for each in pairings_of(seats))
