import pytest

from league_contracts.ladder_table import LADDERS
from league_gameplay.games import GAMES
from league_rating.fold.books import UnfitFact
from league_rating.ladders.ranks import all_ranks, rank_at
from league_rating.record.facts import Boundary
from league_rating.settings import Settings
from tests.rating.records import ANN, BLOCK_ZERO, BOB, CAT, DAN, DAY, WEEK, Story, player, result

RED, BLUE = ("red-2v2", ANN, CAT), ("blue-2v2", BOB, DAN)
DOUBLES = {"game": "rocket-league", "mode": "2v2"}


def kind_of(story, match_id):
    return story.books.admissions[match_id].kind


def hashrates(story):
    return {clan: total for (_, clan), (total,) in story.books.hashrates.items() if total}


def test_the_ladder_table_has_every_refereed_game_under_its_own_name():
    for game in GAMES.values():
        assert {(kind.mode, kind.game_name) for kind in LADDERS.values() if kind.game == game.id} == {
            (mode, game.name) for mode in game.modes
        }
    assert {key: kind.players_a_side for key, kind in LADDERS.items() if kind.players_a_side > 1} == {
        **{(game, "2v2"): 2 for game in ("rocket-league", "fc26", "fc27", "aoe2")},
        **{(game, "3v3"): 3 for game in ("rocket-league", "aoe2")},
    }


@pytest.mark.rule("season.block-zero", "elo.no-season")
def test_rated_play_lasts_from_block_0_for_13_weeks_and_each_season_starts_afresh():
    story = Story(opened=False)
    assert kind_of(story, story.start()) == "casual"
    story.open_season()
    story.play()
    story.wait(13 * WEEK - 1)
    assert kind_of(story, story.start()) == "rated"
    story.wait(1)
    assert kind_of(story, story.start()) == "casual"
    story.open_season()
    story.play(BOB, ANN)
    assert [story.rating(ANN, season=number) for number in (1, 2)] == [1020, 980]


def test_each_week_era_and_end_is_an_entry_and_none_can_be_skipped():
    story = Story()
    assert story.enter(Boundary(1, "week", 3), BLOCK_ZERO + 2 * WEEK) is None
    assert story.enter(Boundary(1, "season-end"), BLOCK_ZERO + 13 * WEEK) is None
    told = len(story.told)
    story.end_season()
    crossed = [(fact.what, fact.number, (at_ms - BLOCK_ZERO) // DAY) for fact, at_ms in story.told[told:]]
    assert [each for each in crossed if each[0] == "week"] == [("week", n, 7 * (n - 1)) for n in range(2, 14)]
    assert [each for each in crossed if each[0] != "week"] == [
        *(("era", 2, 28), ("era", 3, 56), ("era", 4, 84), ("race-end", 0, 91), ("season-end", 0, 91))
    ]


def test_a_season_cannot_open_inside_another():
    with pytest.raises(UnfitFact, match="has not ended"):
        Story().open_season()


@pytest.mark.rule("season.kind-fixed")
def test_a_match_keeps_the_kind_and_the_season_of_its_start():
    story = Story(opened=False)
    early = story.start(mode="daily")
    story.open_season()
    late = story.start(CAT, DAN, mode="daily")
    assert [change.ladder.kind for change in story.finish(early).changes] == ["casual"] * 2
    story.end_season()
    story.open_season()
    outcome = story.finish(late)
    assert (outcome.block, outcome.why_no_block) == (None, "after-close")
    assert [story.rating(CAT, mode="daily", season=number) for number in (0, 1, 2)] == [1000, 1020, 1000]


def test_a_rated_result_needs_its_admission():
    story = Story()
    with pytest.raises(UnfitFact, match="never admitted"):
        story.enter(result("stray", kind="rated"))
    with pytest.raises(UnfitFact, match="admitted as rated"):
        story.finish(story.start(), kind="casual")


@pytest.mark.rule("season.pair-limit")
def test_three_matches_a_day_are_rated_for_each_pair_and_ladder():
    story = Story()
    story.play(outcome="aborted")
    running = [story.start(*players) for players in ((ANN, BOB), (BOB, ANN), (ANN, BOB), (BOB, ANN))]
    assert [kind_of(story, each) for each in running] == ["rated", "rated", "rated", "casual"]
    assert kind_of(story, story.start(mode="rapid")) == kind_of(story, story.start(ANN, CAT)) == "rated"
    story.wait(DAY - 1)
    assert story.books.admissions[story.start()].why_casual == "pair-limit"
    story.wait(1)
    assert kind_of(story, story.start()) == "rated"


@pytest.mark.rule("elo.casual", "season.friendly", "tournament.unrated")
@pytest.mark.parametrize(("kind", "casual_rating"), [("casual", 1020), ("friendly", 1000), ("tournament", 1000)])
def test_only_a_rated_match_counts_for_the_season(kind, casual_rating):
    story = Story()
    story.clans = {ANN: "red", BOB: "blue"}
    outcome = story.play(kind=kind)
    assert (story.rating(ANN, season=0), story.rating(ANN)) == (casual_rating, 1000)
    assert (story.books.career(ANN).block_height, hashrates(story), outcome.block) == (0, {}, None)


@pytest.mark.rule("season.ranks")
def test_each_tier_begins_where_the_rulebook_says():
    ranks = all_ranks(Settings())
    starts = [0, 900, *range(925, 1326, 25), 1375, 1425]
    names = ["Bronze", "Silver", "Gold", "Platinum", "Diamond", "Champion", "Grand Champion"]
    tiers = [(name, tier) for name in names for tier in (1, 2, 3)]
    assert [(rank.name, rank.tier) for rank in (rank_at(start, ranks) for start in starts)] == tiers
    assert [(rank.name, rank.tier) for rank in (rank_at(start - 1, ranks) for start in starts)] == tiers[:1] + tiers[
        :-1
    ]


@pytest.mark.rule("season.block-height")
def test_block_height_counts_rated_results_over_all_ladders_and_seasons():
    story = Story()
    story.play()
    voided = story.last
    story.play(outcome="1/2-1/2", game="morris", mode="correspondence")
    story.play(outcome="aborted")
    story.end_season()
    story.open_season()
    story.play(RED, BLUE, "0-1", **DOUBLES)
    assert [story.books.career(each).block_height for each in (ANN, CAT)] == [3, 1]
    story.finish(voided, "void")
    assert story.books.career(ANN).block_height == 2


@pytest.mark.rule("clan.lineups")
def test_the_lineup_holds_the_rating_whoever_plays_for_it():
    story = Story()
    story.play(RED, BLUE, **DOUBLES)
    story.play(("red-2v2", player(1), player(2)), BLUE, **DOUBLES)
    assert [story.rating(holder, **DOUBLES) for holder in ("red-2v2", "blue-2v2", ANN)] == [1038, 962, 1000]


@pytest.mark.rule("clan.hashrate")
@pytest.mark.parametrize(
    ("game", "earned"),
    [
        ({}, {"red": 3, "blue": 1}),
        ({"outcome": "1/2-1/2"}, {"red": 2, "blue": 2}),
        ({"forfeit": True}, {"red": 3}),
        ({"black": CAT}, {"red": 4}),
        ({"black": player(1)}, {"red": 3}),
        ({"white": RED, "black": BLUE, **DOUBLES}, {"red": 2 * 3 + 5, "blue": 2 * 1}),
        ({"outcome": "aborted"}, {}),
    ],
)
def test_hashrate_is_3_2_and_1_for_each_player_and_5_for_a_series(game, earned):
    story = Story()
    story.clans = {ANN: "red", CAT: "red", BOB: "blue", DAN: "blue"}
    story.play(**game)
    assert hashrates(story) == earned


@pytest.mark.rule("clan.hashrate")
def test_hashrate_goes_to_the_clan_at_the_start_through_every_revision():
    story = Story()
    story.clans = {ANN: "red", BOB: "blue"}
    match = story.start()
    story.clans = {ANN: "green"}
    story.finish(match)
    assert hashrates(story) == {"red": 3, "blue": 1}
    story.finish(match, "0-1")
    assert hashrates(story) == {"red": 1, "blue": 3}
    story.finish(match, "void")
    assert hashrates(story) == {}
