"""Clones and GSL. Entries are their seeds."""

from collections import Counter
from hashlib import sha256

import pytest

from league_runtime.refusal import Refusal
from league_tournaments.formats import engine
from league_tournaments.formats.survival import FORMATS
from tests.support.formats import begin, miss, open_pairs, places, play_out, play_round, win
from tests.support.survival import behind_on, figures, finished, games_of, verdict_of


def slots_of(play):
    return [entry for node in FORMATS["clones"].nodes(play) if node.spot.round == 1 for entry in node.sources]


def spot(play, spot_id):
    return next(each for each in play.pairings if each.spot.id == spot_id)


@pytest.mark.rule("clones.bracket")
@pytest.mark.parametrize(
    ("entries", "chosen", "size"),
    [(2, 0, 4), (3, 0, 8), (4, 0, 8), (5, 0, 16), (16, 0, 32), (17, 0, 64), (50, 0, 64), (3, 4, 4), (5, 64, 64)],
)
def test_copies_fill_the_bracket_evenly_and_as_far_apart_as_possible(entries, chosen, size):
    play = begin("clones", entries, slots=chosen)
    slots, lucky = slots_of(play), [lot.choices[lot.chosen] for lot in play.lots]
    assert len(slots) == size
    assert Counter(slots) == {entry: size // entries + (entry in lucky) for entry in play.entries}
    for width in (2, 4, 8, 16, 32):
        parts = [slots[start : start + width] for start in range(0, size, width)]
        for entry in play.entries:
            assert max(part.count(entry) for part in parts) - min(part.count(entry) for part in parts) <= 1


@pytest.mark.rule("clones.bracket", "tournament.lots")
def test_the_lots_for_extra_copies_can_be_checked():
    without, play = [1, 2, 3], begin("clones", 3, lot_seed="00ab:secret")
    for number in (1, 2):
        without.pop(int(sha256(f"00ab:secret:extra-copy:{number}".encode()).hexdigest(), 16) % len(without))
    assert figures(play, "copies") == {entry: 2 if entry in without else 3 for entry in (1, 2, 3)}


@pytest.mark.rule("clones.bracket")
@pytest.mark.parametrize(("entries", "slots"), [(9, 8), (65, 0)])
def test_a_bracket_takes_no_more_entries_than_slots(entries, slots):
    with pytest.raises(Refusal, match=f"at most {entries - 1} entries") as refused:
        begin("clones", entries, slots=slots)
    assert (refused.value.status, refused.value.rule) == (422, "clones.bracket")


def test_a_players_copies_take_turns():
    play = begin("clones", 2, slots=8)
    assert games_of(play) == games_of(win(play, (1, 2))) == [(1, 2)]


@pytest.mark.rule("clones.decline")
def test_a_decline_eliminates_one_copy_and_if_both_decline_the_first_listed_advances():
    play = miss(begin("clones", 2), (1, 2), 1)
    assert figures(play, "copies") == {1: 1, 2: 2}
    play = win(play, (1, 2))
    assert spot(play, "upper-2-1").entries == (2, 1)
    assert places(miss(play, (1, 2), 1, 2)) == {2: 1, 1: 2}


@pytest.mark.rule("clones.self")
def test_a_player_who_meets_their_own_copy_has_a_bye():
    play = win(begin("clones", 2), (2, 1), (2, 1))
    final = spot(play, "upper-2-1")
    assert (final.entries, final.games, final.verdict.how, finished(play)) == ((2,), (), "bye", True)
    assert figures(play, "round") == {2: 3, 1: 1}


@pytest.mark.rule("clones.ranking")
def test_the_best_copys_round_ranks_before_the_copies_still_in_and_those_before_the_tiebreaker_score():
    play = begin("clones", 4)
    assert slots_of(play) == [1, 3, 2, 4, 1, 2, 3, 4]
    play = win(play, (1, 3), (4, 2), (1, 2))
    assert (figures(play, "round"), figures(play, "copies")) == ({1: 2, 2: 1, 3: 1, 4: 2}, {1: 2, 2: 0, 3: 1, 4: 2})
    assert (places(play), behind_on(play)) == ({1: 1, 4: 1, 3: 3, 2: 4}, {3: "round", 2: "copies"})

    play = win(begin("clones", 4), (3, 1), (4, 2), (2, 1), (4, 3), (4, 3), (4, 2))
    assert (figures(play, "round"), places(play)) == ({1: 1, 2: 2, 3: 2, 4: 4}, {4: 1, 2: 2, 3: 2, 1: 4})
    play = win(begin("clones", 4), (1, 3), (4, 2), (1, 2), (4, 3), (1, 4), (4, 1), (4, 1))
    assert places(play) == {4: 1, 1: 2, 2: 3, 3: 3}
    play = win(begin("clones", 4), (3, 1), (4, 2), (1, 2), (4, 3), (4, 3), (4, 1))
    assert (places(play), behind_on(play)[1]) == ({4: 1, 3: 2, 1: 3, 2: 4}, "tiebreak")


@pytest.mark.rule("gsl.group")
def test_a_group_sends_on_the_winners_of_its_winners_match_and_its_elimination_match():
    play = begin("gsl", 4, carry_over=False)
    assert open_pairs(play) == {(1, 4), (2, 3)}
    play = win(play, (4, 1), (2, 3))
    assert open_pairs(play) == {(2, 4), (1, 3)}
    play = win(play, (4, 2), (3, 1), (3, 1))
    assert open_pairs(play) == {(2, 3)}
    play = win(play, (3, 2), (3, 2))
    assert spot(play, "final").entries == (4, 3)
    assert places(play_out(play)) == {3: 1, 4: 2, 2: 3, 1: 4}


@pytest.mark.rule("gsl.stages")
def test_stages_of_snake_seeded_groups_halve_the_field_and_rank_it():
    play = begin("gsl", 16)
    groups = [[row.entry for row in table.rows] for table in engine.overview(play).groups]
    assert groups == [[1, 8, 9, 16], [2, 7, 10, 15], [3, 6, 11, 14], [4, 5, 12, 13]]
    play = play_out(play)
    assert Counter(table.phase for table in engine.overview(play).groups) == {1: 4, 2: 2, 3: 1}
    assert [places(play)[seed] for seed in play.entries] == [1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9, 9, 13, 13, 13, 13]
    assert [column.id for column in engine.overview(play).standings.columns] == ["stage", "group-place", "tiebreak"]


@pytest.mark.rule("gsl.stages")
def test_byes_pad_the_field_and_lose_every_match():
    play = begin("gsl", 5)
    assert open_pairs(play) == {(4, 5), (2, 3)}
    play = play_out(play)
    assert {each.spot.phase for each in play.pairings if each.verdict.how == "bye"} == {1}
    assert places(play) == {1: 1, 2: 2, 3: 3, 4: 4, 5: 5}
    assert places(play_out(begin("gsl", 2))) == {1: 1, 2: 2}


@pytest.mark.rule("gsl.stages")
def test_declining_loses_only_that_match_and_if_both_decline_the_higher_seed_wins_it():
    play = miss(miss(begin("gsl", 4), (1, 4), 1), (2, 3), 2, 3)
    assert (spot(play, "stage-1-group-1-winners").entries, open_pairs(play)) == ((4, 2), {(2, 4), (1, 3)})
    play = miss(miss(play, (2, 4), 2, 4), (1, 3), 1)
    assert (verdict_of(play, 2, 4), verdict_of(play, 1, 3)) == (("seed", 2), ("decline", 3))


@pytest.mark.rule("gsl.lengths")
def test_only_the_final_and_the_last_groups_deciders_are_longer_than_one_game():
    play = play_out(begin("gsl", 8, carry_over=False))
    longer = {each.spot.id: (each.spot.best_of, len(each.games)) for each in play.pairings if len(each.games) > 1}
    assert longer == {"stage-2-group-1-losers": (3, 2), "stage-2-group-1-elimination": (3, 2), "final": (5, 3)}

    play = win(begin("gsl", 2, carry_over=False), (1, 2), (1, 2), (2, 1), (1, 2), (2, 1))
    assert not finished(play)
    assert places(win(play, (2, 1))) == {2: 1, 1: 2}


@pytest.mark.rule("gsl.carry-over")
def test_games_of_the_last_group_count_toward_a_longer_match():
    play = win(begin("gsl", 4), (1, 4), (2, 3), (2, 1), (4, 3), (4, 3))
    assert [game.carried for game in spot(play, "stage-1-group-1-elimination").games] == [True, False]
    play = win(play, (1, 4), (2, 1))
    assert not finished(play)
    assert places(win(play, (2, 1))) == {2: 1, 1: 2, 4: 3, 3: 4}


@pytest.mark.rule("gsl.carry-over")
def test_games_of_earlier_stages_do_not_count_and_a_game_is_always_left_to_play():
    play = play_round(play_round(play_round(begin("gsl", 8))))
    assert verdict_of(play, 1, 4) == ("played", 1)
    play = win(play, (1, 3), (2, 4), (2, 1), (4, 3), (4, 3))
    assert [game.carried for game in spot(play, "stage-2-group-1-elimination").games] == [False]

    play = win(begin("gsl", 2, gsl_final_best_of=1), (1, 2))
    assert [game.carried for game in spot(play, "final").games] == [False]
