"""Ranked runs, from the seed to the week's board."""

import pytest

from league_contracts.score_weeks import Week
from tests.support.blockfill import started_run, stopped_workers, submit
from tests.support.rated_games import advance_to
from tests.support.waiting import eventually

KEYS = [{"action": "left", "code": "KeyJ"}]


@pytest.fixture(scope="module")
def own_league(module_league):
    # The slack is wide, so that a busy machine cannot make an honest run late.
    settings = {"real_time_slack_s": 300, "seed_lapse_s": 120, "runs_per_day": 3}
    return module_league(settings={"replay-verifier": settings})


@pytest.fixture
def league(own_league):
    """At the start of a week of 10 blocks."""
    week = this_week(own_league).after(1)
    own_league.admin.put(f"/admin/blockfill/weeks/{week.id}", blocks=10)
    advance_to(own_league, week.starts_ms)
    return own_league


def this_week(league):
    return Week.at(league.settle()["now_ms"])


def verdict(league, player, path):
    league.settle()
    run = player.get(path)
    return run["status"], run["problem"] and run["problem"]["rule"]


def board(league):
    league.settle()
    return [(row["player_id"], row["time_ms"]) for row in league.guest.items("/scores/blockfill/weeks/current")]


@pytest.mark.rule("blockfill.replay", "blockfill.bots", "blockfill.engine", "score.no-sign-up")
def test_a_verified_run_is_on_the_board_and_anyone_can_watch_it(league):
    honest, cheat = league.sign_in(), league.sign_in()
    path, submission = started_run(honest)
    run = submit(league, honest, path, submission | {"keys": KEYS})
    assert (run["status"], run["blocks"], run["engine"]) == ("pending", 10, 1)
    faked_path, faked = started_run(cheat)
    submit(league, cheat, faked_path, faked | {"ticks": faked["ticks"] - 1})

    assert verdict(league, cheat, faked_path) == ("rejected", "blockfill.replay")
    assert league.guest.refused("GET", faked_path)["status"] == 404
    assert board(league) == [(honest.id, round(submission["ticks"] * 1000 / 60))]
    watched = league.guest.get(path)
    assert {name: watched[name] for name in (*submission, "keys")} == submission | {"keys": KEYS}
    assert [each["inputs"] for each in honest.get("/me/export")["replay-verifier"]["blockfill_runs"]] == [
        watched["inputs"]
    ]
    assert [(each["id"], each["inputs"]) for each in honest.items("/me/blockfill-runs")] == [(run["id"], "")]
    rule = next(each for each in league.guest.items("/rules") if each["id"] == "blockfill.bots")
    assert "not that a human played it" in rule["text"]


@pytest.mark.rule("blockfill.ranked")
def test_a_seed_is_for_one_player_and_one_use_and_lapses(league):
    player, other = league.sign_in(), league.sign_in()
    assert league.guest.refused("POST", "/blockfill/runs")["status"] == 401
    cancelled, old = started_run(player)
    path, submission = started_run(player)
    assert "cancelled" in player.refused("POST", f"{cancelled}/submission", **old)["detail"]
    assert other.refused("POST", f"{path}/submission", **submission)["status"] == 403

    run = submit(league, player, path, submission)
    assert player.post(f"{path}/submission", **submission)["submitted_ms"] == run["submitted_ms"]
    assert "has been used" in player.refused("POST", f"{path}/submission", **submission | {"inputs": "1L"})["detail"]
    assert "has been used" in player.refused("POST", f"{path}/start")["detail"]

    idle = f"/blockfill/runs/{player.post('/blockfill/runs')['id']}"
    assert "never started" in player.refused("POST", f"{idle}/submission", **submission)["detail"]
    league.advance(120)
    lapsed = player.refused("POST", f"{idle}/start")
    assert (lapsed["rule"], "lapsed" in lapsed["detail"]) == ("blockfill.ranked", True)


@pytest.mark.rule("blockfill.real-time", "blockfill.limits")
def test_a_run_that_is_too_quick_too_slow_or_too_large_is_turned_away(league):
    player = league.sign_in()
    path, submission = started_run(player)
    for oversized in ({"inputs": "100L100l" * 25_000 + "L"}, {"ticks": 108_001}):
        assert player.refused("POST", f"{path}/submission", **submission | oversized)["rule"] == "blockfill.limits"
    assert player.refused("POST", f"{path}/submission", **submission | {"inputs": "L" * 400_000})["status"] == 413
    player.post(f"{path}/submission", **submission | {"ticks": 100_000})
    assert verdict(league, player, path) == ("rejected", "blockfill.real-time")

    path, submission = started_run(player)
    league.advance(301)
    # Starting again does not restart the real time.
    player.post(f"{path}/start")
    assert submit(league, player, path, submission)["problem"]["rule"] == "blockfill.real-time"
    assert board(league) == []


@pytest.mark.rule("blockfill.limits")
def test_a_player_who_has_submitted_a_days_runs_gets_no_seed_until_the_first_is_a_day_old(league):
    player = league.sign_in()
    first, *_ = (submit(league, player, *started_run(player)) for _ in range(3))
    refusal = player.refused("POST", "/blockfill/runs")
    assert (refusal["status"], refusal["rule"]) == (429, "blockfill.limits")
    assert refusal["until_ms"] == first["submitted_ms"] + 86_400_000
    advance_to(league, refusal["until_ms"])
    assert player.post("/blockfill/runs")["blocks"] == 10


@pytest.mark.long
@pytest.mark.rule("score.week", "blockfill.pending")
def test_a_run_that_an_outage_holds_up_past_the_weeks_end_counts_in_the_week_in_which_it_was_played(league):
    player, week = league.sign_in(), this_week(league)
    path, submission = started_run(player)
    outage_ms = week.ends_ms - league.settle()["now_ms"]
    advance_to(league, week.ends_ms)
    # A sandbox's clock cannot jump during an outage, so the start is moved as one would move it.
    moved = "UPDATE league_replay_verifier.seeds SET started_play_ms = started_play_ms + $2 WHERE player_id = $1"
    league.sql(moved, player.id, outage_ms)
    assert player.post(f"{path}/submission", **submission)["week"] == week.id
    assert board(league) == []
    (row,) = league.guest.items(f"/scores/blockfill/weeks/{week.id}")
    assert (row["player_id"], row["points"]) == (player.id, 25)


@pytest.mark.rule("blockfill.goal")
def test_a_week_has_100_blocks_unless_an_admin_sets_it_before_its_first_run(league):
    player, week = league.sign_in(), this_week(league)
    setting = f"/admin/blockfill/weeks/{week.id}"
    assert [each["blocks"] for each in league.guest.items("/blockfill/weeks")[:2]] == [10, 100]
    assert [league.admin.refused("PUT", setting, blocks=n)["rule"] for n in (9, 101)] == ["blockfill.goal"] * 2
    assert league.admin.refused("PUT", f"/admin/blockfill/weeks/{week.after(-1).id}", blocks=10)["status"] == 409
    league.admin.put(setting, blocks=12)
    assert submit(league, player, *started_run(player))["blocks"] == 12
    assert "has a run already" in league.admin.refused("PUT", setting, blocks=10)["detail"]

    advance_to(league, week.ends_ms - 200_000)
    path, submission = started_run(player)
    advance_to(league, week.ends_ms)
    late = submit(league, player, path, submission)
    assert (late["week"], late["problem"]["rule"]) == (week.after(1).id, "blockfill.goal")


@pytest.mark.long
@pytest.mark.rule("blockfill.pending")
@pytest.mark.parametrize("with_service", [False, True], ids=["the workers", "the whole service"])
def test_a_run_that_is_submitted_just_before_a_kill_counts_afterwards(league, with_service):
    player = league.sign_in()
    with stopped_workers(league) as workers:
        path, submission = started_run(player)
        run = submit(league, player, path, submission)
        taken_up = "SELECT FROM league_replay_verifier.timers WHERE key = $1"
        eventually(lambda: league.sql(taken_up, run["id"]), "it is taken up")
        assert player.get(path)["status"] == "pending"
        if with_service:
            league.kill("replay-verifier")
        for worker in workers:
            worker.kill()
    league.wait_ready()
    assert (player.id, run["time_ms"]) in board(league)
    (row,) = (each for each in league.guest.items("/scores/blockfill/weeks/current") if each["player_id"] == player.id)
    assert row["finished_ms"] == run["submitted_ms"]
