import itertools

import pytest

from league_contracts import seasons_pb2 as pb
from league_rating import explanations
from league_rating.fold.books import UnfitFact
from league_rating.record.facts import BlockVoided, MiningChange, ReviewClosed
from league_rating.seasons.plans import Plan, changed_while_running
from league_rating.seasons.views import season_message
from tests.rating.records import ANN, BOB, CAT, DAN, DAY, Story, player

RED, BLUE = ("red-2v2", ANN, CAT), ("blue-2v2", BOB, DAN)
DOUBLES = {"game": "rocket-league", "mode": "2v2"}
STRANGERS = map(player, itertools.count(1))


def mined(outcome):
    """The reward, or the rule that kept it."""
    return outcome.block.reward_sats if outcome.block else explanations.no_block(outcome.why_no_block).rule


def strangers_play(story, **terms):
    return mined(story.play(next(STRANGERS), next(STRANGERS), **terms))


def change(story, **wish):
    story.enter(
        MiningChange(story.season.number, changed_while_running(story.season, pb.MiningPlan(**wish), story.now))
    )


def chess(share_percent=32, blitz=1):
    return {
        "id": "chess",
        "share_percent": share_percent,
        "weights": [{"game": "chess", "mode": "blitz", "weight": blitz}],
    }


@pytest.mark.rule("mining.reward")
@pytest.mark.parametrize(
    ("ladders", "sats"),
    [
        ("chess blitz, blockli blitz, rocket-league 1v1, fc26 1v1, fc27 1v1", 2_100),
        ("chess rapid, blockli rapid", 3_150),
        ("chess daily, blockli correspondence, morris correspondence, checkers correspondence", 4_200),
    ],
)
def test_a_win_mines_2100_sats_times_its_weight(ladders, sats):
    for game, mode in map(str.split, ladders.split(", ")):
        assert mined(Story().play(game=game, mode=mode)) == sats


@pytest.mark.rule("mining.reward")
def test_draws_and_forfeits_mine_nothing_but_every_other_win_does():
    story = Story(pair_limit=10, rated_pair_limit=10)
    draw = story.play(outcome="1/2-1/2")
    assert (draw.block, draw.why_no_block) == (None, None)
    assert mined(story.play(forfeit=True)) == "mining.reward"
    for height, reason in enumerate(("resignation", "timeout", "disconnect"), 1):
        assert story.finish(story.start(), "0-1", reason=reason).block.height == height
        assert story.books.blocks[1, height].winner_ids == (BOB,)


@pytest.mark.rule("mining.reward", "mining.share")
def test_each_player_of_a_lineup_gets_the_full_reward_and_the_share_counts_them_all():
    # Rocket League has 36 % of 20,000 in era 1: 7,200.
    story = Story(supply_sats=40_000)
    assert mined(story.play(RED, BLUE, **DOUBLES)) == 2_100
    assert (story.books.blocks[1, 1].winner_ids, story.season.mined_in(1, "rocket-league")) == ((ANN, CAT), 4_200)
    story.wait(DAY)
    assert mined(story.play(RED, BLUE, **DOUBLES)) == "mining.share"
    assert strangers_play(story, game="rocket-league", mode="1v1") == 2_100


@pytest.mark.rule("mining.halving")
def test_rewards_halve_every_28_days_rounded_down_once_and_restart_with_the_season():
    story, rewards = Story(), []
    for wait_ms in (28 * DAY - 1, 1, 28 * DAY, 28 * DAY):
        story.wait(wait_ms)
        rewards.append(
            (strangers_play(story), strangers_play(story, mode="rapid"), strangers_play(story, mode="daily"))
        )
    # Halving 2,100 to 262 first would give 524 for a daily game.
    assert rewards == [(2_100, 3_150, 4_200), (1_050, 1_575, 2_100), (525, 787, 1_050), (262, 393, 525)]
    story.end_season()
    story.open_season()
    block = story.play().block
    assert (block.height, block.era, block.reward_sats, story.season.mined_sats) == (1, 1, 2_100, {1: {"chess": 2_100}})


@pytest.mark.rule("mining.halving")
def test_the_era_is_that_in_which_the_result_became_final():
    story = Story()
    slow, delayed, corrected = story.start(), story.start(CAT, DAN), story.start(ANN, DAN)
    story.finish(corrected)
    story.wait(28 * DAY)
    assert mined(story.finish(slow)) == 1_050
    assert mined(story.finish(delayed, ended_ms=story.now - 1)) == 2_100
    assert mined(story.finish(corrected, "0-1")) == 1_050


@pytest.mark.rule("mining.no-weight")
@pytest.mark.parametrize(("game", "mode"), [("blockspace", "blitz"), ("pong", "live"), ("aoe2", "1v1")])
def test_a_ladder_without_a_weight_mines_nothing(game, mode):
    assert mined(Story().play(game=game, mode=mode)) == "mining.no-weight"


@pytest.mark.rule("mining.min-moves")
def test_chess_and_board_games_mine_from_the_first_movers_twentieth_move():
    story = Story()
    for game in ("chess", "blockli"):
        assert [strangers_play(story, game=game, moves=moves) for moves in (19, 20)] == ["mining.min-moves", 2_100]
    assert strangers_play(story, game="fc26", mode="1v1", moves=0) == 2_100


@pytest.mark.rule("mining.daily-limit")
def test_a_player_mines_five_blocks_a_day_in_each_group():
    story = Story()
    for game in ("fc26", "fc27", "fc26", "fc27", "fc26"):
        assert mined(story.play(ANN, next(STRANGERS), game=game, mode="1v1")) == 2_100
    story.wait(DAY - 1)
    assert mined(story.play(game="fc27", mode="1v1")) == "mining.daily-limit"
    assert mined(story.play(RED, BLUE, game="fc27", mode="2v2")) == "mining.daily-limit"
    assert mined(story.play()) == 2_100
    story.wait(1)
    assert mined(story.play(game="fc27", mode="1v1")) == 2_100


@pytest.mark.rule("mining.pair-limit")
def test_two_opponents_mine_one_block_a_day_between_them_and_clanmates_none():
    story = Story()
    assert mined(story.play()) == 2_100
    assert mined(story.play(outcome="0-1", game="blockli")) == "mining.pair-limit"
    assert mined(story.play(RED, BLUE, **DOUBLES)) == "mining.pair-limit"
    story.wait(DAY)
    story.clans = {ANN: "red", CAT: "red", BOB: "blue"}
    assert mined(story.play(outcome="0-1")) == 2_100
    assert mined(story.play(ANN, CAT)) == "mining.pair-limit"


@pytest.mark.rule("mining.share")
def test_a_group_mines_at_most_its_share_and_nothing_carries_over():
    story = Story()
    # 32 % of 1,050,000 is 160 blitz wins.
    assert {strangers_play(story) for _ in range(159)} == {2_100}
    assert [strangers_play(story, mode=mode) for mode in ("rapid", "blitz", "blitz")] == [
        "mining.share",
        2_100,
        "mining.share",
    ]
    assert strangers_play(story, game="blockli") == 2_100
    story.wait(28 * DAY)
    # Board games have 10 % of 525,000, and none of the 102,900 that they left.
    assert [strangers_play(story, game="blockli") for _ in range(51)] == [1_050] * 50 + ["mining.share"]


@pytest.mark.rule("mining.budget")
def test_the_plan_shows_the_most_it_can_cost_and_the_wins_that_each_share_pays_for():
    story = Story()
    shown = season_message(Plan("", story.season), story.now)
    assert [era.budget_sats for era in shown.eras] == [1_050_000, 525_000, 262_500, 131_250]
    assert shown.max_cost_sats == 1_968_750
    assert [(share.group, share.cap_sats, [each.wins for each in share.rewards]) for share in shown.eras[0].shares] == [
        ("chess", 336_000, [160, 106, 80]),
        ("rocket-league", 378_000, [180, 90, 60]),
        ("fc", 231_000, [110, 55, 110, 55]),
        ("board-games", 105_000, [50, 33, 25, 25, 25]),
    ]


@pytest.mark.rule("mining.budget")
def test_a_supply_of_0_makes_a_season_without_sats():
    story = Story(supply_sats=0)
    assert (mined(story.play()), story.rating(ANN)) == ("mining.budget", 1020)
    assert season_message(Plan("", story.season), story.now).max_cost_sats == 0


def test_a_share_that_pays_for_no_win_promises_no_reopening():
    story = Story(shares={"chess": 0})
    why = story.play().why_no_block
    assert (explanations.no_block(why).rule, explanations.reopens_ms(why, story.season, story.now)) == (
        "mining.share",
        None,
    )


@pytest.mark.rule("mining.changes")
def test_changed_weights_shares_and_limits_apply_to_later_blocks_only():
    story = Story()
    story.play()
    change(story, groups=[chess(blitz=2)], pair_limit=2)
    assert (mined(story.play()), story.books.blocks[1, 1].reward_sats) == (4_200, 2_100)
    change(story, groups=[chess(share_percent=0.6)])
    assert strangers_play(story) == "mining.share"


@pytest.mark.rule("mining.explained")
def test_a_win_shows_the_first_rule_that_kept_it_from_mining():
    story = Story(daily_limit=1, supply_sats=13_125, rated_pair_limit=10)
    story.play()
    hindered = [
        story.play(game="blockspace", moves=3, forfeit=True),
        story.play(game="blockspace", moves=3),
        story.play(moves=3),
        story.play(),
        story.play(BOB, ANN),
        story.play(CAT, DAN),
    ]
    rules = ("reward", "no-weight", "min-moves", "daily-limit", "pair-limit", "share")
    assert list(map(mined, hindered)) == [f"mining.{rule}" for rule in rules]


def test_a_revision_voids_the_block_renumbers_none_and_frees_its_room_for_later_wins_only():
    story = Story(supply_sats=13_125)
    first, second = story.start(), story.start(CAT, DAN)
    assert [mined(story.finish(match)) for match in (first, second)] == [2_100, "mining.share"]
    assert story.finish(first, "void").voided_height == 1
    assert story.books.results[second].block is None
    assert story.play().block.height == 2
    story.finish(story.last, "0-1")
    assert [(block.winner_ids, block.voided_by) for _, block in story.books.blocks.rows()] == [
        *(((ANN,), "revision"), ((ANN,), "revision"), ((BOB,), None))
    ]


@pytest.mark.rule("mining.review")
def test_the_review_voids_blocks_and_its_close_fixes_the_totals():
    story = Story()
    struck, corrected, standing = (story.start(*pair) for pair in ((ANN, BOB), (CAT, DAN), (ANN, CAT)))
    for match in (struck, corrected, standing):
        story.finish(match)
    for too_early in (BlockVoided(1, 1), ReviewClosed(1)):
        with pytest.raises(UnfitFact):
            story.enter(too_early)
    story.wait(100 * DAY)
    story.enter(BlockVoided(1, 1))
    assert mined(story.finish(struck, "1-0")) == "mining.review"
    assert mined(story.finish(corrected, "0-1")) == 262
    closed = story.enter(ReviewClosed(1))
    assert (closed.players, closed.total) == (2, 2_100 + 262)

    blocks, rating = dict(story.books.blocks.rows()), story.rating(CAT)
    assert mined(story.finish(standing, "0-1")) == "mining.review"
    with pytest.raises(UnfitFact):
        story.enter(BlockVoided(1, 3))
    assert dict(story.books.blocks.rows()) == blocks
    assert story.rating(CAT) == rating + 40
