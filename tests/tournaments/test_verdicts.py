"""How a classic pairing is decided: draws, Blockli's pairs, absences, withdrawals, latecomers and corrections."""

import pytest

from league_runtime.refusal import Refusal
from league_tournaments.formats import engine
from league_tournaments.formats.play import Result
from tests.support.formats import (
    DRAW,
    begin,
    end,
    game_of,
    miss,
    missed_by,
    open_pairs,
    places,
    play_out,
    play_round,
    win,
    won_by,
)

SINGLE, DOUBLE = "single-elimination", "double-elimination"


def points(play):
    return {row.entry: row.figures[0] for row in engine.overview(play).standings.rows}


def pairing_of(play, *entries):
    return [pairing for pairing in play.pairings if set(pairing.entries) == set(entries)][-1]


def first_movers(play, *entries):
    return [game.entries[0] for game in pairing_of(play, *entries).games]


def outcome(play, *entries):
    pairing = pairing_of(play, *entries)
    return pairing.verdict and (pairing.entries[pairing.verdict.places.index(1)], pairing.verdict.how)


def reverse(play, winner, loser, begun=()):
    key, game = game_of(play, winner, loser)
    return engine.advance(engine.correct(play, key, won_by(game, winner), begun))


@pytest.mark.rule("tournament.both-missing")
def test_if_both_are_missing_a_knockout_advances_the_higher_seed():
    play = win(miss(begin(DOUBLE, 4), (2, 3), 2, 3), (1, 4))
    assert open_pairs(play) == {(1, 2), (3, 4)}
    assert outcome(miss(begin(SINGLE, 4), (2, 3), 2, 3), 2, 3) == (2, "seed")


@pytest.mark.rule("tournament.both-missing")
@pytest.mark.parametrize("form", ["swiss", "round-robin"])
def test_if_both_are_missing_from_a_table_both_lose(form):
    play = begin(form, 4)
    missing, present = sorted(open_pairs(play))
    play = win(miss(play, missing, *missing), present)
    assert points(play) == {missing[0]: 0, missing[1]: 0, present[0]: 1, present[1]: 0}


@pytest.mark.rule("tournament.disqualified")
def test_the_second_no_show_disqualifies_and_the_rest_go_to_the_opponents():
    def four_is_absent(game):
        return missed_by(game, 4) if 4 in game.entries else DRAW

    play = play_round(begin("round-robin", 4), four_is_absent)
    assert not play.departures
    play = play_round(play, four_is_absent)
    assert [(each.entry, each.why) for each in play.departures] == [(4, "no-shows")]
    assert not any(4 in each for each in open_pairs(play))
    play = play_out(play, four_is_absent)
    assert [each.verdict.how for each in play.pairings if 4 in each.entries] == ["no-show", "no-show", "walkover"]
    assert points(play) == {1: 2, 2: 2, 3: 2, 4: 0}


@pytest.mark.rule("tournament.withdraw")
def test_whoever_withdraws_gives_up_the_open_match_and_is_not_paired_again():
    play = engine.advance(engine.depart(begin("swiss", 6), 1, "withdrawn"))
    assert outcome(play, 1, 4) == (4, "walkover")
    play = play_out(play)
    assert play.round == 3
    assert [pairing.spot.round for pairing in play.pairings if 1 in pairing.entries] == [1]


@pytest.mark.rule("tournament.chess-draw")
@pytest.mark.parametrize("game", ["chess", "morris", "checkers", "blockspace"])
def test_a_knockout_draw_is_replayed_twice_with_swapped_colours_and_then_the_seed_decides(game):
    play = end(begin(SINGLE, 4, game), (2, 3), DRAW)
    assert outcome(win(play, (3, 2)), 2, 3) == (3, "played")
    play = end(play, (2, 3), DRAW)
    assert outcome(play, 2, 3) is None
    play = end(play, (2, 3), DRAW)
    assert first_movers(play, 2, 3) == [2, 3, 2]
    assert outcome(play, 2, 3) == (2, "seed")


@pytest.mark.rule("tournament.blockli-pair")
@pytest.mark.parametrize("form", ["swiss", "round-robin"])
def test_a_blockli_pairing_is_two_games_and_one_each_is_a_draw(form):
    play = begin(form, 4, "blockli")
    a, b = min(open_pairs(play))
    play = win(play, (a, b))
    assert (points(play)[a], set(first_movers(play, a, b))) == (0, {a, b})
    assert [points(win(play, (b, a)))[each] for each in (a, b)] == [0.5, 0.5]
    assert [points(win(play, (a, b)))[each] for each in (a, b)] == [1, 0]


def level_in_blockli(**options):
    return win(begin(SINGLE, 2, "blockli", **options), (1, 2), (2, 1))


@pytest.mark.rule("tournament.blockli-decider")
def test_one_each_in_a_blockli_knockout_brings_a_third_game():
    assert outcome(win(begin(SINGLE, 2, "blockli"), (2, 1), (2, 1)), 1, 2) == (2, "played")
    assert first_movers(level_in_blockli(), 1, 2) == [1, 2, 1]
    assert outcome(win(level_in_blockli(), (2, 1)), 1, 2) == (2, "played")


@pytest.mark.rule("tournament.blockli-decider")
@pytest.mark.parametrize(("race", "winner"), [((7, 4), (2, "race")), ((4, 7), (1, "race")), ((5, 5), (1, "seed"))])
def test_a_drawn_third_game_goes_by_the_race_count(race, winner):
    assert outcome(end(level_in_blockli(), (1, 2), Result((1, 1), race=race)), 1, 2) == winner


@pytest.mark.rule("tournament.blockli-decider")
def test_or_is_replayed_as_in_chess():
    behind = Result((1, 1), race=(7, 4))
    play = end(end(level_in_blockli(blockli_decider="replays"), (1, 2), behind), (1, 2), behind)
    assert outcome(win(play, (2, 1)), 1, 2) == (2, "played")
    play = end(play, (1, 2), behind)
    assert (first_movers(play, 1, 2), outcome(play, 1, 2)) == ([1, 2, 1, 2, 1], (1, "seed"))


@pytest.mark.rule("tournament.blockli-groups")
@pytest.mark.parametrize("form", ["round-robin", "two-stage"])
@pytest.mark.parametrize(
    ("options", "games", "taken"),
    [({"blockli_games": 1}, 1, (1, 0)), ({}, 2, (1, 0)), ({"blockli_separate": True}, 2, (1.5, 0.5))],
)
def test_the_organiser_chooses_how_a_blockli_group_counts(form, options, games, taken):
    play = begin(form, 4, "blockli", **options)
    a, b = min(open_pairs(play))
    play = win(play, (a, b))
    if not pairing_of(play, a, b).verdict:
        play = end(play, (a, b), DRAW)
    overview = engine.overview(play)
    scored = {row.entry: row.figures[0] for row in (overview.groups or [overview.standings])[0].rows}
    assert (len(pairing_of(play, a, b).games), (scored[a], scored[b])) == (games, taken)


@pytest.mark.rule("tournament.late-entry")
def test_a_latecomer_takes_a_bye_that_has_led_to_no_game():
    play = begin(SINGLE, 5)
    assert open_pairs(play) == {(4, 5), (2, 3)}
    assert open_pairs(engine.advance(engine.admit_late(play))) == {(4, 5), (3, 6)}
    play = engine.advance(engine.admit_late(play, {game_of(play, 2, 3)[0]}))
    assert open_pairs(play) == {(4, 5), (2, 3), (1, 6)}
    with pytest.raises(Refusal, match="No unplayed first-round bye"):
        engine.admit_late(win(play, (2, 3)))
    with pytest.raises(Refusal, match="Only a Swiss or a knockout"):
        engine.admit_late(begin("round-robin", 3))


@pytest.mark.rule("fair.correction")
def test_a_corrected_winner_takes_the_place_in_a_final_that_has_not_begun():
    play = play_round(begin(SINGLE, 4))
    assert open_pairs(reverse(play, 4, 1)) == {(2, 4)}
    with pytest.raises(Refusal, match=r"have begun: Final\.$"):
        reverse(play, 4, 1, begun={game_of(play, 1, 2)[0]})


@pytest.mark.rule("fair.correction")
def test_a_correction_is_refused_with_the_names_of_the_matches_that_depend_on_it():
    with pytest.raises(Refusal, match=r"have begun: Semi-final 1; Final\.$"):
        reverse(play_out(begin(SINGLE, 8)), 8, 1)


def test_correcting_the_final_changes_the_champion():
    assert places(reverse(play_out(begin(SINGLE, 4)), 2, 1)) == {2: 1, 1: 2, 3: 3, 4: 3}


def test_a_swiss_round_that_has_not_begun_is_paired_afresh():
    play = play_round(begin("swiss", 4))
    assert open_pairs(play) == {(1, 2), (3, 4)}
    assert open_pairs(reverse(play, 3, 1)) == {(2, 3), (1, 4)}


def test_correcting_a_no_show_lifts_the_disqualification_that_it_caused():
    play = begin("round-robin", 4)
    for _ in range(2):
        play = play_round(play, lambda game: missed_by(game, 4) if 4 in game.entries else DRAW)
    first = next(pairing for pairing in play.pairings if 4 in pairing.entries)
    play = reverse(play, 4, sum(first.entries) - 4)
    assert not play.departures
    assert any(4 in each for each in open_pairs(play))
