"""Two whole seasons under the rulebook's own numbers."""

import subprocess

import pytest

from tests.support.rated_games import (
    DAY_S,
    advance_to,
    advance_to_next_day,
    career,
    effects,
    member,
    points,
    race,
    start,
    win,
)

WEEK_MS = 604_800_000


def audit(league):
    command = [*league.command, "audit", league.url]
    return subprocess.run(command, env=league.environment, capture_output=True, text=True, timeout=300)


def ten_games(league, winner, loser):
    """Of 8 moves, three a day."""
    outcomes = []
    for number in range(10):
        if number % 3 == 0:
            league.advance(DAY_S + 3_600)
        outcomes.append(win(league, winner, loser, moves=8)[1])
    return outcomes


@pytest.mark.long
@pytest.mark.rule("season.block-zero", "season.kind-fixed", "season.ranks", "season.block-height", "mining.halving")
@pytest.mark.rule("banner.history", "banner.rewards", "banner.two-seasons", "banner.defender", "mining.review")
def test_two_seasons_from_block_0_to_their_rewards(fresh_league):
    league = fresh_league()
    admin, guest = league.admin, league.guest
    ann, bob = member(league, "bitcoinia"), member(league, "etheryst")
    assert (guest.items("/seasons/current/blocks"), points(race(league))) == ([], (0, 0, 0))
    advance_to_next_day(league)

    first = admin.post("/admin/seasons", name="Genesis", starts_ms=league.settle()["now_ms"] + WEEK_MS)
    second = admin.post("/admin/seasons", name="Halving", starts_ms=first["ends_ms"])
    assert (first["status"], first["ends_ms"] - first["starts_ms"]) == ("planned", 13 * WEEK_MS)
    advance_to(league, first["starts_ms"] - 3_600_000)
    early = start(ann, bob, mode="daily")
    advance_to(league, first["starts_ms"])
    bob.resign(early)
    assert (ann.match(early)["kind"], effects(league, early["id"])["casual"]["rule"]) == ("casual", "elo.no-season")

    assert {each["no_race"]["rule"] for each in ten_games(league, ann, bob)} == {"banner.history"}
    assert {each["race"][0]["id"] for each in ten_games(league, bob, ann)} == {"etheryst"}
    advance_to(league, first["starts_ms"] + 4 * WEEK_MS)
    assert win(league, ann, bob, moves=19)[1]["no_block"]["rule"] == "mining.min-moves"
    mined, outcome = win(league, ann, bob, mode="rapid")
    assert (outcome["block"]["height"], outcome["block"]["era"], outcome["block"]["reward_sats"]) == (1, 2, 1_575)
    ranks = {each["mode"]: each["rank"] for each in ann.items(f"/players/{ann.id}/ratings")}
    assert (bool(ranks["blitz"]), ranks["rapid"], ranks["daily"]) == (True, None, None)

    advance_to(league, first["ends_ms"] - 3_600_000)
    late = start(ann, bob, mode="daily")
    league.stop()
    league.start()
    advance_to(league, first["ends_ms"])
    assert [(each["number"], each["status"]) for each in guest.items("/seasons")] == [(2, "running"), (1, "review")]
    bob.resign(late)
    assert effects(league, late["id"])["no_block"]["rule"] == "season.kind-fixed"
    assert ann.rating(mode="daily", kind="rated") == ann.rating(kind="rated") == (1000, 0)
    assert [each["rating"] for each in guest.items("/ladders/chess/daily", kind="rated", season=1)] == [1020, 980]
    assert [(career(each)["xp"], career(each)["frame"], career(each)["block_height"]) for each in (ann, bob)] == [
        *((500, False, 23), (1_000, True, 23))
    ]
    admin.post("/admin/seasons/1/close-review")
    miners = guest.get("/seasons/1/miners")
    assert (miners["final"], [(each["player_id"], each["sats"]) for each in miners["items"]]) == (
        True,
        [(ann.id, 1_575)],
    )

    assert (points(race(league)), race(league)["defender"], race(league, 1)["defender"]) == (
        (0, 0, 0),
        "etheryst",
        None,
    )
    assert admin.refused("PATCH", "/admin/seasons/1/race", defender_hosts="finish")["rule"] == "banner.defender"
    assert admin.patch("/admin/seasons/2/race", defender_hosts="finish")["defender_hosts"] == "finish"
    block = win(league, ann, bob)[1]["block"]
    assert (block["season"], block["height"], block["reward_sats"]) == (2, 1, 2_100)
    advance_to(league, second["starts_ms"] + 8 * WEEK_MS)
    assert race(league)["doubled"]
    assert [each["race_doubled"] for each in ten_games(league, ann, bob)] == [True] * 10
    advance_to(league, second["ends_ms"])
    pair = race(league)["pair"]
    bitcoinia, etheryst, games = points(pair["total"])
    assert (pair["season_winners"], games) == (["etheryst", "bitcoinia"], 23)
    assert (bitcoinia > etheryst, pair["winners"]) == (True, ["bitcoinia"])
    assert [[(each["season"], each["badge"]) for each in career(who)["rewards"]] for who in (ann, bob)] == [
        *([(2, True), (1, False)], [(2, False), (1, True)])
    ]
    assert (career(ann)["xp"], career(bob)["xp"]) == (1_500, 1_500)
    assert [each["match_id"] for each in guest.items("/seasons/1/blocks")] == [mined]

    assert "The outcome is the same." in league.cli("rebuild")
    assert (done := audit(league)).returncode == 0, done.stdout + done.stderr
    for table, forgery, finding in [
        ("blocks", "reward_sats = reward_sats + 1", "season 1 chain of blocks"),
        ("rewards", "xp = 9", "/career shows"),
    ]:
        league.sql(f"UPDATE league_rating.{table} SET {forgery}")
        assert finding in audit(league).stdout
        assert f"Corrected: {table}." in league.cli("rebuild")
    assert audit(league).returncode == 0
