"""What games at tables add up to."""

import pytest
from msgspec.structs import replace

from league_rating.fold.books import UnfitFact
from league_rating.fold.state import Standing
from league_rating.record.facts import Admission
from league_rating.record.public import Side
from tests.rating.records import Story, player, result

GAME = "hyperbitcoinization"
PLAYERS = [player(number) for number in range(1, 7)]


def play(story, places, match_id="m", kind="rated", teams=False, forfeits=(), revision=1, clans=None):
    sides = tuple(Side((PLAYERS[seat],), team=teams * (1 + seat % 2)) for seat in range(len(places)))
    if kind == "rated" and revision == 1:
        points = () if teams else getattr(story.settings, f"table_points_{len(places)}", ())
        kind = story.enter(Admission(match_id, GAME, "live", kind, sides, clans or {}, points)).kind
    ended = tuple(
        replace(side, place=place, forfeit=seat in forfeits, loot_sats=1000 * seat)
        for seat, (side, place) in enumerate(zip(sides, places, strict=True))
    )
    terms = {"game": GAME, "mode": "live", "kind": kind, "sides": ended, "finished_ms": story.now}
    return story.enter(result(match_id, "1-0" if all(places) else "void", revision=revision, **terms))


def ratings(story, count):
    return [story.rating(each, GAME, "live") for each in PLAYERS[:count]]


@pytest.mark.rule("hyper.points")
@pytest.mark.parametrize("points", [(6, 3, 1), (8, 5, 3, 1), (10, 7, 5, 3, 1), (12, 9, 7, 5, 3, 1)], ids=len)
def test_a_rated_free_for_all_scores_points_by_place_and_no_elo(points):
    story = Story()
    outcome = play(story, range(len(points), 0, -1))
    assert (outcome.points, outcome.changes) == (dict(zip(PLAYERS, points[::-1], strict=False)), ())
    assert story.books.season_points[1, GAME, PLAYERS[len(points) - 1]] == (points[0], 1, 1)
    assert play(story, range(1, len(points) + 1), "casual", "casual").points is None


@pytest.mark.rule("hyper.forfeit")
def test_a_forfeit_scores_nothing_and_is_a_loss_in_elo_even_for_a_winning_team():
    outcome = play(Story(), (1, 4, 2, 3), forfeits=[1], clans=dict(zip(PLAYERS, "abcd", strict=False)))
    assert (list(outcome.points.values()), outcome.hashrates) == ([8, 0, 5, 3], {"a": 3, "c": 1, "d": 1})
    play(story := Story(), (1, 2, 4, 2), teams=True, forfeits=[2])
    assert ratings(story, 4) == [1020, 980, 980, 980]


@pytest.mark.rule("hyper.rated")
def test_duels_and_teams_move_season_elo_by_average_rating_each_with_their_own_k():
    play(duel := Story(), (2, 1))
    assert ratings(duel, 2) == [980, 1020]
    story = Story()
    for who, standing in zip(PLAYERS, [(1300, 5), (1000, 1), (1100, 1), (1000, 5)], strict=False):
        story.books.standings[who, GAME, "live", 1] = Standing(*standing)
    # 1200 against 1000 expects 0.7597.
    assert play(story, (2, 1, 2, 1), teams=True).points is None
    assert ratings(story, 4) == [1300 - 24, 1000 + 30, 1100 - 30, 1000 + 24]


@pytest.mark.rule("season.pair-limit")
def test_a_table_is_casual_once_any_two_opponents_have_had_their_rated_matches():
    story = Story()
    for number in range(3):
        play(story, (1, 2), f"duel-{number}")
    assert play(story, (1, 2, 3)).points is None
    assert story.books.admissions["m"].why_casual == "pair-limit"


@pytest.mark.rule("hyper.loot", "fair.correction")
def test_a_ruling_takes_back_points_loot_hashrate_and_block_height():
    story, last = Story(), PLAYERS[2]

    def totals():
        books = story.books
        return (
            books.season_points[1, GAME, last],
            books.loot[last, GAME],
            books.hashrates[1, "c"],
            books.career(last).block_height,
        )

    play(story, (1, 2, 3), clans={last: "c"})
    assert totals() == ((1, 1, 0), (2000, 1), (1,), 1)
    play(story, (2, 3, 1), revision=2)
    assert totals() == ((6, 1, 1), (2000, 1), (3,), 1)
    play(story, (None,) * 3, revision=3)
    assert totals() == ((0, 0, 0), (0, 0), (0,), 0)


def test_a_table_with_a_bot_cannot_be_rated():
    with pytest.raises(UnfitFact):
        Story().enter(Admission("m", GAME, "live", "rated", (Side((PLAYERS[0],)), Side((), bot="table"))))
