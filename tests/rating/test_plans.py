import pytest
from pydantic import ValidationError

from league_contracts.seasons_pb2 import MiningPlan
from league_rating.seasons.plans import Plan, changed_terms, changed_while_running, checked_name, scheduled
from league_rating.settings import Settings
from league_runtime.refusal import Refusal
from tests.rating.records import BLOCK_ZERO, WEEK, Story

DEFAULT = Settings().mining_terms()


def group(group_id="chess", share_percent=32, **weight):
    return {
        "id": group_id,
        "share_percent": share_percent,
        "weights": [{"game": "chess", "mode": "blitz", "weight": 1} | weight],
    }


@pytest.mark.rule("mining.share")
@pytest.mark.parametrize(
    ("wish", "complaint"),
    [
        ({"groups": [group(share_percent=32.01)]}, "`share_percent`: the shares total 100.01 %"),
        ({"groups": [group(share_percent=-1)]}, "`share_percent` of Chess"),
        ({"groups": [group(weight=-1)]}, "`weight` of Chess blitz"),
        ({"groups": [group(weight=1.005)]}, "two decimals"),
        ({"groups": [group(mode="bullet")]}, "“chess bullet” is not a ladder"),
        ({"groups": [group(game="pong", mode="live")]}, "Pong is outside all seasons"),
        ({"groups": [group("fc", 22)]}, "chess blitz twice"),
        ({"groups": [group(), group()]}, "names a group twice"),
        ({"groups": [group("poker")]}, "`groups`"),
        ({"supply_sats": -1}, "`supply_sats`"),
        ({"era_days": 0}, "`era_days`"),
        ({"daily_limit": -1}, "`daily_limit`"),
    ],
)
def test_an_impossible_plan_is_refused_naming_the_field(wish, complaint):
    with pytest.raises(Refusal, match=complaint):
        changed_terms(DEFAULT, MiningPlan(**wish))


def test_a_group_keeps_the_share_and_the_weights_that_are_left_out_and_loses_one_set_to_0():
    def chess(**fields):
        return changed_terms(DEFAULT, MiningPlan(groups=[{"id": "chess", **fields}])).groups[0]

    assert (chess(share_percent=30).share, chess(share_percent=30).weights) == (3_000, DEFAULT.groups[0].weights)
    without_blitz = chess(weights=[{"game": "chess", "mode": "blitz", "weight": 0}])
    assert (without_blitz.share, without_blitz.weights) == (3_200, DEFAULT.groups[0].weights[1:])


def test_what_a_wish_leaves_out_stays():
    changed = changed_terms(DEFAULT, MiningPlan(supply_sats=0, groups=[group(share_percent=0.07, weight=1.15)]))
    assert (changed.supply_sats, changed.groups[0].share, changed.groups[0].weights[0].hundredths) == (0, 7, 115)
    assert (changed.reward_sats, changed.groups[1:]) == (2_100, DEFAULT.groups[1:])


@pytest.mark.rule("season.block-zero")
@pytest.mark.parametrize(
    ("starts_week", "weeks", "complaint"),
    [
        (12, 2, "before the end of “One”"),
        (13, 8, "after Block 0 of “Three”"),
        (-1, 1, "must lie ahead"),
        (13, 0, "`weeks`"),
    ],
)
def test_seasons_cannot_overlap(starts_week, weeks, complaint):
    def season(number, starts_week, weeks, others=()):
        return scheduled(number, BLOCK_ZERO + starts_week * WEEK, weeks, DEFAULT, others, BLOCK_ZERO)

    others = [Plan("One", season(1, 0, 13)), Plan("Three", season(3, 20, 13))]
    assert season(2, 13, 7, others).ends_ms == others[1].season.starts_ms
    with pytest.raises(Refusal, match=complaint):
        season(2, starts_week, weeks, others)


@pytest.mark.rule("mining.plan", "mining.changes")
@pytest.mark.parametrize(
    ("wish", "complaint"),
    [
        ({"supply_sats": 1}, "fixed `supply_sats`"),
        ({"reward_sats": 1}, "fixed `reward_sats`"),
        ({"era_days": 1}, "fixed `era_days`"),
        ({"groups": [group(share_percent=0.19)]}, "Chess has mined 2,100 sats"),
    ],
)
def test_block_0_fixes_the_values_and_no_share_falls_below_what_is_mined(wish, complaint):
    story = Story()
    story.play()
    with pytest.raises(Refusal, match=complaint):
        changed_while_running(story.season, MiningPlan(**wish), story.now)


@pytest.mark.parametrize("name", ["", "  ", "x" * 61, "Season\x07"])
def test_a_season_needs_a_printable_name(name):
    with pytest.raises(Refusal, match="`name`"):
        checked_name(name)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"shares": {"chess": 50}}, "total 118 %"),
        ({"weights": {"chess": {"chess": 1}}}, "not a ladder"),
        ({"supply_sats": 10**30}, "`supply_sats`"),
        ({"ranks": {"Tin": [0, 5, 5]}}, "above the one before"),
        ({"discord_webhook": "discord"}, "URL"),
    ],
)
def test_impossible_settings_are_named(settings, complaint):
    with pytest.raises(ValidationError, match=complaint):
        Settings(**settings)
