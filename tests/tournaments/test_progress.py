"""What a step of a tournament writes."""

import pickle

import pytest

from league_tournaments.conduct import progress
from league_tournaments.formats import engine
from tests.support.formats import begin, game_of, missed_by, won_by


def stored(play):
    return progress.PLAY.dump_json(play).decode()


def with_wins(play, *pairs):
    """Each pair has the winner first."""
    games = [(*game_of(play, *pair), pair[0]) for pair in pairs]
    return engine.record(play, {game_id: won_by(game, winner) for game_id, game, winner in games})


def test_one_result_in_a_round_changes_one_pairing_and_issues_nothing():
    step = progress.advanced(stored(with_wins(begin("swiss", 64), (5, 37))), False)
    assert [sorted(each.entries) for each in step.pairings.values()] == [[5, 37]]
    assert (step.added, step.changed, step.believed_open, step.played, step.places) == ({}, {}, [], [5, 37], {})


def test_a_correction_takes_a_later_match_back_only_if_its_sides_change():
    play = engine.advance(with_wins(begin("single-elimination", 4), (1, 4), (2, 3)))
    (semi_final, game), (final, _) = game_of(play, 1, 4), game_of(play, 1, 2)
    same_winner = progress.corrected(stored(play), False, semi_final, missed_by(game, 4), ())
    assert (same_winner.taken_back, same_winner.added, list(same_winner.changed)) == ([], {}, [semi_final])
    other_winner = progress.corrected(stored(play), False, semi_final, won_by(game, 4), ())
    assert (other_winner.taken_back, set(other_winner.added[final].game.entries)) == ([final], {2, 4})


def test_a_refusal_can_leave_a_worker():
    play = engine.advance(with_wins(begin("single-elimination", 4), (1, 4), (2, 3)))
    game_id, game = game_of(play, 1, 4)
    problem = progress.corrected(stored(play), False, game_id, won_by(game, 4), engine.open_games(play))
    assert pickle.loads(pickle.dumps(problem)).rule == "fair.correction"


@pytest.mark.parametrize("form", ["round-robin", "double-elimination"])
def test_an_abandoned_tournament_finishes_with_what_was_played(form):
    play = begin(form, 6, lockstep=True)
    played, *unplayed = engine.open_games(play)
    winner, loser = sorted(engine.open_games(play)[played].entries)
    step = progress.advanced(stored(with_wins(play, (winner, loser))), True)
    assert (sorted(step.places), step.played, step.believed_open) == ([1, 2, 3, 4, 5, 6], [winner, loser], unplayed)
    assert all(each.stand != "open" for each in step.added.values())
