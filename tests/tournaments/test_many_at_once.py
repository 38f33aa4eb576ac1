"""Heats, lobbies and the leaderboard as formats."""

import pytest

from league_runtime.refusal import Refusal
from league_tournaments.conduct.progress import appearances
from league_tournaments.formats import engine
from league_tournaments.formats.play import Result
from tests.support.formats import begin, end, open_pairs, places, play_out, play_round

FFA = "free-for-all"


@pytest.mark.rule("format.free-for-all")
def test_the_best_two_of_snake_seeded_heats_advance_until_one_heat_is_left():
    play = begin(FFA, 16, "fc27")
    assert open_pairs(play) == {(1, 8, 9, 16), (2, 7, 10, 15), (3, 6, 11, 14), (4, 5, 12, 13)}
    play = play_round(play)
    assert open_pairs(play) == {(1, 4, 5, 8), (2, 3, 6, 7)}
    play = play_round(play)
    assert open_pairs(play) == {(1, 2, 3, 4)}
    order = places(play_round(play))
    assert [order[entry] for entry in play.entries] == [1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9, 9, 13, 13, 13, 13]


@pytest.mark.rule("format.free-for-all")
def test_every_heat_eliminates_at_least_one_even_if_it_is_small_or_tied():
    play = begin(FFA, 5, "fc27", heat_advance=3)
    assert open_pairs(play) == {(1, 4, 5), (2, 3)}
    assert open_pairs(play_round(play, lambda game: Result((1,) * len(game.entries)))) == {(1, 2, 4)}


@pytest.mark.rule("format.free-for-all")
def test_a_heat_is_as_large_as_the_game_allows():
    assert len(open_pairs(begin(FFA, 16, "fc27", heat_size=16))) == 1
    with pytest.raises(ValueError, match="heat_size"):
        begin(FFA, 17, "fc27", heat_size=17)
    with pytest.raises(Refusal, match="seats 6 at most"):
        begin(FFA, 8, "hyperbitcoinization", heat_size=7)
    with pytest.raises(Refusal, match="nobody goes out"):
        begin(FFA, 8, "fc27", heat_advance=4)


@pytest.mark.rule("lobby.split")
@pytest.mark.parametrize(("entries", "sizes"), [(2, [2]), (8, [8]), (9, [4, 5]), (17, [5, 6, 6]), (40, [8] * 5)])
def test_as_few_even_lobbies_as_possible_play_one_game_each(entries, sizes):
    play = play_out(begin(FFA, entries, "aoe2"))
    assert sorted(len(game.entries) for lobby in play.pairings for game in lobby.games) == sizes
    assert (play.round, engine.overview(play).finished) == (1, True)


@pytest.mark.rule("lobby.split")
def test_age_of_empires_has_no_other_format():
    with pytest.raises(Refusal, match="played in lobbies"):
        begin("swiss", 8, "aoe2")


@pytest.mark.rule("lobby.places")
def test_allies_share_first_place_and_lobbies_compare_by_how_many_finished_ahead():
    play = end(begin(FFA, 9, "aoe2"), (1, 4, 5, 8, 9), Result((3, 1, 1, 4, 5)))
    play = end(play, (2, 3, 6, 7), Result((4, 3, 2, 1)))
    assert places(play) == {4: 1, 5: 1, 7: 1, 6: 4, 1: 5, 3: 5, 8: 7, 2: 7, 9: 9}


@pytest.mark.rule("format.leaderboard")
def test_a_leaderboard_is_one_board_on_which_those_without_a_time_come_last():
    play = begin("leaderboard", 4, "tmnf")
    play = end(play, (1, 2, 3, 4), Result((3, 2, 1, 3), absent=(1, 4), times_ms=(0, 31_000, 30_000, 0)))
    assert places(play) == {3: 1, 2: 2, 1: 3, 4: 3}
    assert engine.overview(play).finished
    with pytest.raises(Refusal, match="played for a time"):
        begin("leaderboard", 4, "chess")


def test_whoever_forfeits_a_heat_has_played_but_does_not_advance():
    results = {
        (1, 4, 5): Result((3, 3, 1), forfeited=(1, 4)),
        (2, 3, 6): Result((3, 3, 1), absent=(2, 3, 6)),
    }
    play = play_round(begin(FFA, 6, "hyperbitcoinization"), lambda game: results[game.entries])
    assert (open_pairs(play), set(appearances(play))) == ({(2, 5)}, {1, 4, 5})
