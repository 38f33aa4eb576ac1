"""Single and double elimination, and the playoff after groups."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from league_runtime.refusal import Refusal
from league_tournaments.formats import classic, engine
from league_tournaments.formats.play import Result
from tests.support.formats import begin, open_pairs, places, play_out, play_round, win

SINGLE, DOUBLE = "single-elimination", "double-elimination"


def byes(play):
    return {pairing.entries[0] for pairing in play.pairings if len(pairing.entries) == 1}


def losses(play):
    decided = [pairing for pairing in play.pairings if len(pairing.entries) == 2]
    return Counter(pairing.entries[pairing.verdict.places.index(2)] for pairing in decided)


@pytest.mark.rule("tournament.too-few")
@pytest.mark.parametrize("form", classic.FORMATS)
def test_one_entry_is_too_few_and_two_play_one_match(form):
    game = "tmnf" if form == "leaderboard" else "chess"
    with pytest.raises(Refusal, match="at least 2"):
        begin(form, 1, game)
    play = play_out(begin(form, 2, game, cycles=3, rounds=5, third_place=True), lambda _: Result((2, 1)))
    [pairing] = play.pairings
    [only] = pairing.games
    assert places(play) == {only.entries[1]: 1, only.entries[0]: 2}


@pytest.mark.rule("format.single-elimination", "tournament.too-few")
def test_top_seeds_meet_last_and_those_who_go_out_together_share_a_place():
    play = begin(SINGLE, 8)
    assert open_pairs(play) == {(1, 8), (4, 5), (2, 7), (3, 6)}
    play = play_round(play)
    assert open_pairs(play) == {(1, 4), (2, 3)}
    play = play_round(play)
    assert open_pairs(play) == {(1, 2)}
    assert places(play_round(play)) == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5, 6: 5, 7: 5, 8: 5}


@pytest.mark.rule("format.single-elimination")
@pytest.mark.parametrize(("entries", "resting"), [(3, 1), (5, 3), (6, 2), (11, 5), (16, 0)])
def test_the_byes_go_to_the_top_seeds(entries, resting):
    assert byes(begin(SINGLE, entries)) == set(range(1, resting + 1))


@pytest.mark.rule("format.single-elimination")
def test_third_place_is_played_for_if_set():
    play = play_round(begin(SINGLE, 4, third_place=True))
    assert open_pairs(play) == {(1, 2), (3, 4)}
    assert places(win(play, (1, 2), (4, 3))) == {1: 1, 2: 2, 4: 3, 3: 4}


@pytest.mark.rule("format.double-elimination")
@pytest.mark.parametrize("entries", [3, 6, 8, 13, 16])
def test_it_takes_two_losses_to_go_out(entries):
    chance = Random(entries)
    play = play_out(begin(DOUBLE, entries), lambda _: Result(chance.choice([(1, 2), (2, 1)])))
    [champion] = [entry for entry, place in places(play).items() if place == 1]
    lost = losses(play)
    assert lost[champion] < 2
    assert all(lost[entry] == 2 for entry in play.entries if entry != champion)


def test_the_loser_beside_a_bye_moves_straight_to_the_lower_final():
    play = win(begin(DOUBLE, 3), (2, 3))
    assert open_pairs(play) == {(1, 2)}
    play = win(play, (1, 2))
    [lower_final] = [pairing for pairing in play.pairings if not pairing.verdict]
    assert (lower_final.spot.name, set(lower_final.entries)) == ("Lower final", {2, 3})
    assert all(not pairing.games for pairing in play.pairings if len(pairing.entries) == 1)


@pytest.mark.rule("format.double-elimination")
def test_the_grand_final_is_replayed_only_if_the_unbeaten_entry_loses_it():
    def at_grand_final(**options):
        return win(begin(DOUBLE, 3, **options), (2, 3), (1, 2), (2, 3))

    assert engine.overview(win(at_grand_final(), (1, 2))).finished
    again = win(at_grand_final(), (2, 1))
    assert open_pairs(again) == {(1, 2)}
    assert not engine.overview(again).finished
    assert places(win(again, (1, 2))) == {1: 1, 2: 2, 3: 3}
    once = win(at_grand_final(final_reset=False), (2, 1))
    assert engine.overview(once).finished
    assert places(once) == {2: 1, 1: 2, 3: 3}


@pytest.mark.rule("format.double-elimination")
def test_a_loser_drops_to_the_other_half():
    play = win(play_round(begin(DOUBLE, 8)), (8, 5), (6, 7), (4, 1), (2, 3))
    assert open_pairs(play) == {(2, 4), (1, 6), (3, 8)}


@pytest.mark.rule("format.double-elimination")
@pytest.mark.parametrize(("entries", "first_rematch"), [(8, 3), (16, 4), (32, 5)])
def test_nobody_meets_again_early_in_the_lower_bracket(entries, first_rematch):
    chance = Random(entries)
    for _ in range(5):
        play = play_out(begin(DOUBLE, entries), lambda _: Result(chance.choice([(1, 2), (2, 1)])))
        early = [each for each in play.pairings if each.spot.stage != "lower" or each.spot.column < first_rematch]
        met = Counter(frozenset(each.entries) for each in early if each.spot.stage != "final")
        assert set(met.values()) == {1}


@pytest.mark.rule("cup.rounds")
def test_in_lockstep_both_brackets_play_in_one_round_which_waits_for_the_last():
    first = [(1, 8), (4, 5), (2, 7)]
    assert open_pairs(win(begin(DOUBLE, 8), *first)) == {(3, 6), (1, 4), (5, 8)}
    play = win(begin(DOUBLE, 8, lockstep=True), *first)
    assert open_pairs(play) == {(3, 6)}
    play = win(play, (3, 6))
    undecided = [pairing.spot for pairing in play.pairings if not pairing.verdict]
    assert Counter((spot.stage, spot.round) for spot in undecided) == {("upper", 2): 2, ("lower", 2): 2}


def groups_of(play):
    return [sorted(row.entry for row in table.rows) for table in engine.overview(play).groups]


@pytest.mark.rule("format.two-stage", "tournament.too-few")
def test_groups_are_snake_seeded_and_their_best_two_go_on():
    play = begin("two-stage", 8)
    assert groups_of(play) == [[1, 4, 5, 8], [2, 3, 6, 7]]
    for _ in range(3):
        play = play_round(play)
    met = {tuple(sorted(pairing.entries)) for pairing in play.pairings if pairing.spot.stage == "group"}
    assert met == {pair for group in groups_of(play) for pair in combinations(group, 2)}
    assert open_pairs(play) == {(1, 3), (2, 4)}
    assert places(play_out(play)) == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5, 6: 5, 7: 7, 8: 7}


@pytest.mark.rule("format.two-stage")
def test_size_advancers_and_playoff_are_the_organisers():
    play = play_out(begin("two-stage", 12, group_size=3, group_advance=1, playoff=DOUBLE))
    assert groups_of(play) == [[1, 8, 9], [2, 7, 10], [3, 6, 11], [4, 5, 12]]
    assert {entry for each in play.pairings if each.spot.stage != "group" for entry in each.entries} == {1, 2, 3, 4}
    assert any(pairing.spot.stage == "lower" for pairing in play.pairings)
    with pytest.raises(Refusal, match="nobody goes out"):
        begin("two-stage", 12, group_size=3, group_advance=3)
    for impossible in ({"group_size": 2}, {"group_size": 9}, {"group_advance": 0}, {"group_advance": 5}):
        with pytest.raises(ValueError, match="group_"):
            begin("two-stage", 12, **impossible)


@pytest.mark.rule("format.two-stage")
@pytest.mark.parametrize(("groups", "advance"), [(2, 2), (3, 2), (4, 2), (5, 2), (8, 2), (4, 4), (2, 4)])
def test_entries_of_one_group_can_meet_only_as_late_as_possible(groups, advance):
    overview = engine.overview(begin("two-stage", groups * 5, group_size=5, group_advance=advance))
    first_round = [each for each in overview.vacancies if (each.spot.stage, each.spot.column) == ("upper", 1)]
    # Two of a group belong in different halves, and four in different quarters.
    part_of = [
        (side.split(" of ")[1], (each.spot.row - 1) * advance // len(first_round))
        for each in first_round
        for side in each.sides
    ]
    assert len(set(part_of)) == groups * advance
