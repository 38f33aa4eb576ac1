"""Round robin and Swiss."""

from collections import Counter
from itertools import combinations, groupby
from random import Random

import pytest

from league_tournaments.formats import engine
from league_tournaments.formats.classic.issuing import first_moves
from league_tournaments.formats.classic.points import Tally, swiss_table
from league_tournaments.formats.classic.swiss_pairing import Contender, pair
from league_tournaments.formats.play import Result
from tests.support.formats import DRAW, begin, end, game_of, miss, open_pairs, play_out, play_round, win, won_by


def table(play):
    return [(row.entry, row.figures[0], row.behind_on) for row in engine.overview(play).standings.rows]


def meetings(play):
    return Counter(tuple(sorted(pairing.entries)) for pairing in play.pairings)


def by_chance(seed):
    chance = Random(seed)
    return lambda _: chance.choice([Result((1, 2)), Result((2, 1)), DRAW])


def scripted(entries, scores, game="chess"):
    """A round robin in which `scores[winner, loser]` is the series' score. What is not named is drawn."""

    def decide(played):
        for (winner, loser), score in scores.items():
            if {winner, loser} == set(played.entries):
                return won_by(played, winner, score)
        return DRAW

    return play_out(begin("round-robin", entries, game), decide)


@pytest.mark.rule("format.round-robin")
@pytest.mark.parametrize("cycles", [1, 2, 3])
@pytest.mark.parametrize("entries", [3, 4, 7, 8])
def test_everyone_meets_everyone_with_first_moves_balanced(entries, cycles):
    play = play_out(begin("round-robin", entries, cycles=cycles))
    assert meetings(play) == dict.fromkeys(combinations(play.entries, 2), cycles)
    assert {abs(sum(moves)) for moves in first_moves(play).values()} == {(entries - 1) * cycles % 2}


@pytest.mark.rule("format.round-robin")
def test_a_round_robin_ranks_by_points_then_results_among_the_tied():
    play = scripted(4, {(2, 1): (), (1, 3): (), (1, 4): (), (3, 2): (), (2, 4): ()})
    assert table(play) == [(2, 2, ""), (1, 2, "among-tied"), (3, 1.5, "points"), (4, 0.5, "points")]


@pytest.mark.rule("format.round-robin")
@pytest.mark.parametrize(
    ("scores", "order"),
    [
        (((3, 0), (3, 1), (3, 2)), [(1, ""), (3, "games-won"), (2, "games-won")]),
        (((3, 1), (3, 1), (3, 0)), [(3, ""), (2, "difference"), (1, "games-won")]),
        (((3, 1), (3, 1), (3, 1)), [(1, ""), (2, "seed"), (3, "seed")]),
    ],
)
def test_then_by_games_won_difference_and_seed(scores, order):
    play = scripted(3, dict(zip([(1, 2), (2, 3), (3, 1)], scores, strict=True)), "rocket-league")
    assert [(entry, behind_on) for entry, _, behind_on in table(play)] == order


@pytest.mark.rule("format.swiss")
@pytest.mark.parametrize(("entries", "rounds", "played"), [(3, 0, 2), (8, 0, 3), (9, 0, 4), (17, 0, 5), (8, 6, 6)])
def test_a_swiss_has_as_many_rounds_as_its_field_needs_unless_set(entries, rounds, played):
    assert play_out(begin("swiss", entries, rounds=rounds)).round == played


@pytest.mark.rule("format.swiss")
def test_equal_scores_meet_top_half_against_bottom_half():
    play = begin("swiss", 8, "fc27")
    assert open_pairs(play) == {(1, 5), (2, 6), (3, 7), (4, 8)}
    first_movers_win = play_round(play, lambda _: Result((1, 2)))
    assert [game.entries[0] for game in engine.open_games(play).values()] == [1, 6, 3, 8]
    assert open_pairs(first_movers_win) == {(1, 6), (3, 8), (2, 5), (4, 7)}


@pytest.mark.rule("format.swiss")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("entries", [4, 5, 6, 7, 8, 10])
def test_a_small_field_can_play_every_round_without_a_rematch_or_a_second_bye(entries, seed):
    play = play_out(begin("swiss", entries, rounds=entries - 1 + entries % 2), by_chance(seed))
    assert set(meetings(play).values()) == {1}
    assert len(meetings(play)) == entries * (entries - 1) // 2 + entries * (entries % 2)


@pytest.mark.rule("format.swiss")
def test_rematches_come_only_once_everyone_has_met():
    play = play_out(begin("swiss", 4, rounds=4), by_chance(0))
    assert sorted(meetings(play).values()) == [1, 1, 1, 1, 2, 2]


@pytest.mark.rule("format.swiss")
@pytest.mark.parametrize("entries", [16, 33, 100])
def test_first_moves_are_balanced_and_never_three_in_a_row(entries):
    play = play_out(begin("swiss", entries, rounds=7), by_chance(entries))
    assert set(meetings(play).values()) == {1}
    for moves in first_moves(play).values():
        assert max(len(list(run)) for _, run in groupby(moves)) <= 2
        assert abs(sum(moves)) <= 2


@pytest.mark.rule("format.swiss")
def test_the_bye_is_worth_a_point_and_goes_to_the_lowest_without_one():
    play = win(begin("swiss", 3, rounds=3), (1, 2))
    first_round = [pairing for pairing in play.pairings if pairing.spot.round == 1]
    assert [(each.entries, len(each.games)) for each in first_round] == [((1, 2), 1), ((3,), 0)]
    play = play_out(play)
    assert [pairing.entries for pairing in play.pairings if len(pairing.entries) == 1] == [(3,), (2,), (1,)]
    after_one_round = win(begin("swiss", 3, rounds=1), (1, 2))
    assert {entry: points for entry, points, _ in table(after_one_round)} == {1: 1, 3: 1, 2: 0}


@pytest.mark.rule("format.swiss")
def test_swiss_ties_fall_to_median_buchholz_then_among_the_tied_then_games_won_then_seed():
    others = {11: 0, 12: 1, 13: 2, 14: 3}
    tally = {entry: Tally(points, met=[]) for entry, points in others.items()} | {
        # By the plain sum of the opponents' points, 5 would be ahead of 6.
        6: Tally(5, met=[(11, 1), (13, 1), (13, 1)]),
        5: Tally(5, met=[(12, 1), (12, 1), (14, 1)]),
        4: Tally(4, games_won=1, met=[(3, 1), (12, 1), (11, 1)]),
        3: Tally(4, games_won=3, met=[(4, 0), (12, 1), (11, 1)]),
        1: Tally(4, games_won=2, met=[(14, 1), (12, 1), (11, 1)]),
        2: Tally(4, games_won=2, met=[(14, 1), (12, 1), (11, 1)]),
    }
    rows = [(row.entry, row.behind_on) for row in swiss_table(tally, ()).rows[:6]]
    assert rows == [(6, ""), (5, "buchholz"), (4, "points"), (3, "among-tied"), (1, "games-won"), (2, "seed")]


def after(rounds, half_points):
    """Contenders 1 to N who have played these rounds, each a string such as "AD BE CF"."""
    met = [[ord(letter) - ord("A") + 1 for letter in game] for played in rounds for game in played.split()]
    return [
        Contender(entry, points, tuple(sum(game) - entry for game in met if entry in game), 0, ())
        for entry, points in enumerate(half_points, 1)
    ]


def letters(pairs):
    return " ".join(sorted("".join(chr(ord("A") + entry - 1) for entry in sorted(each)) for each in pairs))


@pytest.mark.parametrize("half_points", [(4, 2, 2, 0), (4, 0, 4, 0), (2, 2, 2, 2), (4, 4, 0, 0)])
def test_the_only_round_without_a_rematch_is_taken_whatever_the_scores(half_points):
    assert letters(pair(after(["AC BD", "AB CD"], half_points), 0)) == "AD BC"


@pytest.mark.rule("format.swiss")
def test_no_round_is_paired_so_that_a_later_one_becomes_impossible():
    field = after(["AD BE CF", "AE BF CD"], (4, 2, 0, 2, 0, 4))
    assert letters(pair(field, 0)) == "AF BD CE"
    assert letters(pair(field, 2)) in ("AB CE DF", "AC BD EF", "AF BC DE")


def test_there_are_no_final_places_until_the_last_game_has_ended():
    play = play_round(begin("swiss", 4))
    play = win(play, (3, 4))
    assert not engine.overview(play).finished
    play = win(play, (2, 1))
    assert engine.overview(play).finished
    assert table(play)[0][:2] == (2, 2)


def test_a_forfeit_is_no_part_of_the_history_of_colours():
    play = begin("swiss", 16, rounds=7)
    while play.round < 3:
        play = play_round(play, lambda _: DRAW)
    before = first_moves(play)[1]
    [opponent] = [sum(each) - 1 for each in open_pairs(play) if 1 in each]
    assert first_moves(miss(play, (1, opponent), opponent))[1] == before

    twice_black, mostly_black = Contender(2, 6, (), 0, (-1, -1)), Contender(1, 6, (), 0, (-1, 1, -1))
    assert pair([twice_black, mostly_black], 3) == [(2, 1)]


@pytest.mark.rule("tournament.late-entry")
def test_a_latecomer_joins_a_swiss_in_the_next_round_with_no_points():
    play = engine.advance(engine.admit_late(begin("swiss", 4, rounds=3)))
    assert open_pairs(play) == {(1, 3), (2, 4)}
    assert (5, 0) in [row[:2] for row in table(play)]
    play = end(end(play, (1, 3), DRAW), (2, 4), won_by(game_of(play, 2, 4)[1], 2))
    assert any(5 in pairing.entries for pairing in play.pairings if pairing.spot.round == 2)
