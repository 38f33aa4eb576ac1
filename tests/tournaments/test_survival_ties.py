"""Votes to end, and ties in the standings. Entries are their seeds."""

from hashlib import sha256

import pytest

from league_tournaments.formats import engine
from league_tournaments.formats.options import Options
from league_tournaments.formats.overview import Column
from league_tournaments.formats.play import Game, Pairing, Play, Result, Setup, Spot, Verdict
from league_tournaments.formats.survival.ranking import Position, standings
from tests.support.formats import DRAW, begin, end, game_of, miss, open_pairs, places, play_out, play_round, win, won_by
from tests.support.survival import figures, finished, lots_of, verdict_of

PRIZES = (500, 300, 200)
LIVES = Column("lives", "Lives", "")


@pytest.mark.rule("vote.end", "tournament.lots")
@pytest.mark.parametrize("form", ["survival", "streak", "clones", "parallel-survival"])
def test_a_lot_that_can_be_checked_picks_the_winner_of_a_drawn_game(form):
    winners = set()
    for secret in range(6):
        play = begin(form, 2, lot_seed=f"00ab:{secret}")
        key = next(iter(engine.open_games(play)))
        play = engine.advance(engine.record(play, {key: DRAW}))
        winner = 1 + int(sha256(f"00ab:{secret}:vote:{key.pairing_id}:game-1".encode()).hexdigest(), 16) % 2
        assert verdict_of(play, 1, 2) == ("lot", winner)
        assert [lot.choices[lot.chosen] for lot in lots_of(play, "vote")] == [winner]
        assert form == "clones" or figures(play, "real-wins") == {winner: 1, 3 - winner: 0}
        winners.add(winner)
    assert winners == {1, 2}


@pytest.mark.rule("vote.end")
def test_in_chips_both_keep_their_stacks():
    play = end(begin("chips", 2), (1, 2), DRAW)
    assert (figures(play, "chips"), play.round, play.lots) == ({1: 16, 2: 16}, 2, ())


@pytest.mark.rule("vote.end")
def test_in_gsl_up_to_three_more_games_are_played_before_a_lot():
    play = begin("gsl", 4)
    for _ in range(3):
        play = end(play, (1, 4), DRAW)
    assert ([game.entries for game in play.pairings[0].games], play.lots) == ([(1, 4), (4, 1), (1, 4), (4, 1)], ())
    assert verdict_of(win(play, (4, 1)), 1, 4) == ("played", 4)
    assert verdict_of(end(play, (1, 4), DRAW), 1, 4)[0] == "lot"


@pytest.mark.rule("vote.refused")
def test_a_directors_ruling_decides_a_game_without_a_lot_or_in_place_of_one():
    play = end(begin("survival", 2), (1, 2), DRAW)
    loser = 3 - verdict_of(play, 1, 2)[1]
    key, game = game_of(begin("survival", 2), 1, 2)
    ruled = engine.advance(engine.correct(play, key, won_by(game, loser), ()))
    assert (verdict_of(ruled, 1, 2), ruled.lots) == (("played", loser), ())
    assert ruled == win(begin("survival", 2), (loser, 3 - loser))


def test_correcting_a_game_leaves_the_lot_of_another_between_the_same_two():
    play = begin("parallel-survival", 2)
    (drawn, _), (key, game), _ = engine.open_games(play).items()
    play = engine.advance(engine.record(play, {drawn: DRAW, key: won_by(game, 1)}))
    assert engine.advance(engine.correct(play, key, won_by(game, 2), ())).lots == play.lots != ()


def table_after(*games, apart=()):
    """Entries 1 to 4 are level, but for those `apart`. Each game is its winner, its loser and who declined it."""
    pairings = []
    for number, (winner, loser, *absent) in enumerate(games):
        result = Result(() if len(absent) == 2 else (1, 2), tuple(absent))
        verdict = Verdict(result.places, "decline" if absent else "played")
        spot = Spot(f"round-{number}", "rounds", number, "")
        pairings.append(Pairing(spot, (winner, loser), (Game((winner, loser), result),), verdict))
    position = Position(((LIVES, -1),), {entry: (int(entry in apart),) for entry in (1, 2, 3, 4)}, (), over=True)
    rows = standings(Play(Setup("survival", "chess", 4, Options(), "")), position, pairings).rows
    return {row.entry: (row.place, *row.figures[1:]) for row in rows}


@pytest.mark.rule("tiebreak.score")
def test_the_score_counts_wins_losses_and_declines_against_those_who_are_level():
    table = table_after((1, 2), (1, 2), (2, 3, 3), (1, 3, 1, 3), (4, 1), (3, 4), apart=[4])
    assert table == {4: (1, None), 1: (2, 0), 2: (3, -1000), 3: (4, -4000)}


@pytest.mark.rule("tiebreak.score")
def test_those_still_level_are_compared_among_themselves_until_that_separates_nobody():
    table = table_after((2, 1), (1, 3), (1, 4), (4, 3), (3, 4))
    assert table == {2: (1, 1000, 1000), 1: (2, 1000, -1000), 3: (3, -1000, None), 4: (3, -1000, None)}
    assert table_after((1, 2), (2, 3), (3, 1), apart=[4]) == {4: (1, None), 1: (2, 0), 2: (2, 0), 3: (2, 0)}


@pytest.mark.rule("tiebreak.games")
@pytest.mark.parametrize(
    ("prizes", "played_off"), [((), False), ((5, 3), False), ((5, 3, 1, 1), False), ((5, 3, 1), True)]
)
def test_a_tie_is_played_off_only_if_its_places_have_different_prizes(prizes, played_off):
    play = win(begin("survival", 4, lives=1, prizes=prizes), (1, 2), (3, 4), (1, 3))
    assert places(play) == {1: 1, 3: 2, 2: 3, 4: 3}
    assert (open_pairs(play), finished(play)) == (({(2, 4)}, False) if played_off else (set(), True))


@pytest.mark.rule("tiebreak.games")
@pytest.mark.parametrize("form", ["survival", "chips", "streak", "parallel-survival"])
def test_a_tiebreaker_game_changes_nothing_but_the_score(form):
    def own_figures(play):
        return {row.entry: row.figures[:2] for row in engine.overview(play).standings.rows}

    tied = play_round(begin(form, 2, prizes=PRIZES), lambda game: Result((), game.entries))
    play = win(tied, (2, 1))
    assert (places(tied), places(play), finished(play)) == ({1: 1, 2: 1}, {2: 1, 1: 2}, True)
    assert own_figures(play) == own_figures(tied)
    assert figures(play, "tiebreak")[2] == figures(tied, "tiebreak")[2] + 1000


@pytest.mark.rule("tiebreak.games")
def test_after_three_round_robins_that_separate_nobody_the_tied_share():
    def in_a_circle(game):
        return won_by(game, {(1, 3): 1, (3, 5): 3, (1, 5): 5}[tuple(sorted(game.entries))])

    play = play_out(play_round(begin("survival", 6, round_limit=1, prizes=PRIZES)), in_a_circle)
    played_off = [each for each in play.pairings if each.spot.stage == "tiebreak"]
    assert sorted(each.entries for each in played_off) == sorted([(1, 3), (1, 5), (3, 5)] * 3)
    assert (places(play), finished(play)) == ({1: 1, 3: 1, 5: 1, 2: 4, 4: 4, 6: 4}, True)


def test_leaving_during_the_tiebreakers_loses_them_and_nothing_else():
    play = play_round(begin("survival", 4, round_limit=1, prizes=(5, 3)))
    left = engine.advance(engine.depart(play, 1, "withdrawn"))
    assert places(left) == places(miss(play, (1, 3), 1)) == {3: 1, 1: 2, 2: 3, 4: 3}
