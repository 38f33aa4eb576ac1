"""The weekly boards, through the gateway and across a week's end."""

import json
import random
import subprocess

import pytest

from league_contracts import rpc
from league_contracts.score_weeks import Week
from tests.rating.records import player
from tests.support.blockfill import started_run, submit
from tests.support.scores import drive, publish


@pytest.fixture(scope="module")
def league(module_league):
    return module_league(settings={"replay-verifier": {"blocks": 10, "real_time_slack_s": 300, "seed_lapse_s": 120}})


@pytest.fixture
def week(league):
    """A week of its own for each test, a day old."""
    week = Week.at(now_ms := league.settle()["now_ms"]).after(1)
    league.advance((week.starts_ms - now_ms) // 1000 + 86_400)
    return week


def board(league, week, **query):
    return [(row["place"], row["attempt_id"]) for row in league.guest.items(f"/scores/tmnf/weeks/{week.id}", **query)]


def places(*times):
    return list(enumerate((time.attempt_id for time in times), 1))


def points(league, *players):
    ladder = {row["player_id"]: row["points"] for row in league.guest.items("/scores/tmnf/points", page_size=2)}
    return [ladder.get(each.id, 0) for each in players]


def decide(admin, verb, time, **body):
    return admin.post(f"/admin/times/{time.attempt_id}/{verb}", **body)


def audit(league, status=0):
    done = subprocess.run([*league.command, "audit", league.url], capture_output=True, text=True, timeout=120)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def test_points_come_at_the_weeks_end_and_follow_each_later_correction(league, week):
    ann, bob, cat = (league.sign_in() for _ in range(3))
    at = week.starts_ms
    ann_slow, ann_fast, bob_only = drive(ann, 33_000, at), drive(ann, 31_000, at + 2), drive(bob, 31_000, at + 1)
    publish(league, ann_fast, ann_slow, bob_only, ann_fast)
    shown = ann.get("/scores/tmnf/weeks/current")
    assert board(league, week) == places(bob_only, ann_fast)
    assert (shown["own"]["place"], shown["week"]["attempts"], shown["week"]["players"]) == (2, 3, 2)

    league.advance((week.ends_ms - league.settle()["now_ms"]) // 1000 - 60)
    assert points(league, ann, bob) == [0, 0]
    league.advance(61)
    assert points(league, ann, bob) == [18, 25]
    assert league.guest.get("/scores/tmnf/weeks/current")["items"] == []

    publish(league, late := drive(cat, 30_500, week.ends_ms - 1))
    assert points(league, ann, bob, cat) == [15, 18, 25]
    past = league.guest.get("/scores/tmnf/weeks")["items"][0]
    assert (past["id"], past["podium"][0]["player_id"], past["track_uid"]) == (week.id, cat.id, "SunriseSprint")

    assert league.admin.refused("POST", f"/admin/times/{late.attempt_id}/strike")["status"] == 422
    assert ann.refused("POST", f"/admin/times/{late.attempt_id}/strike", reason="Too good")["status"] == 403
    decide(league.admin, "strike", late, reason="Cut the last corner")
    league.settle()
    assert points(league, ann, bob, cat) == [18, 25, 0]
    struck = league.guest.get(f"/attempts/{late.attempt_id}")
    assert (struck["status"], struck["reason"]) == ("struck", "Cut the last corner")
    assert league.admin.get("/admin/times/struck")["items"] == [struck]
    assert [notice["kind"] for notice in cat.get("/me/inbox")["items"]] == ["score-struck"]
    assert "corner" not in json.dumps(league.guest.items("/record"))
    assert late.attempt_id in cat.request("GET", "/me/export").text

    decide(league.admin, "restore", late)
    (scores,) = league.guest.get(f"/players/{cat.id}/scores")["items"]
    assert (scores["ladder"]["wins"], scores["bests"][0]["points"], scores["bests"][0]["reason"]) == (1, 25, None)
    assert ann.get(f"/players/{ann.id}/ratings")["items"] == []
    own = league.guest.items(f"/scores/tmnf/weeks/{week.id}/players/{ann.id}", page_size=1)
    assert [each["status"] for each in own] == ["best", "beaten"]

    decide(league.admin, "strike", ann_slow, reason="A script", whole_week=True)
    assert points(league, ann, bob, cat) == [0, 18, 25]
    assert [each["reason"] for each in league.admin.items("/admin/times/struck", page_size=1)] == ["A script"] * 2
    decide(league.admin, "restore", ann_slow, whole_week=True)
    assert points(league, ann, bob, cat) == [15, 18, 25]
    assert league.admin.get("/admin/times/struck")["total"] == 0


@pytest.mark.rule("tmnf.review")
def test_a_time_waits_for_an_admin_who_is_not_its_driver(league, week):
    ann, other_admin = league.sign_in(), league.sign_in()
    plain, fast, own = (
        drive(who, ms, week.starts_ms) for who, ms in ((ann, 29_000), (ann, 28_000), (league.admin, 27_000))
    )

    def foresee(time):
        outlook = league.call(rpc.ForeseeTime, time)
        return outlook.place, outlook.personal_best, outlook.needs_review

    assert foresee(plain) == (1, True, False)
    publish(league, plain, fast, own)
    assert foresee(fast) == (1, True, True)
    assert foresee(drive(ann, 29_500, week.starts_ms)) == (1, False, False)
    assert board(league, week) == places(plain)
    assert ann.get("/scores/tmnf/weeks/current")["own_waiting"]["id"] == fast.attempt_id
    queue = league.admin.items("/admin/times/waiting", page_size=1)
    assert [each["id"] for each in queue] == [own.attempt_id, fast.attempt_id]
    assert league.admin.refused("POST", f"/admin/times/{plain.attempt_id}/clear")["rule"] == "tmnf.review"

    league.admin.put(f"/admin/players/{other_admin.id}/roles", roles=["admin"])
    assert league.admin.refused("POST", f"/admin/times/{own.attempt_id}/clear")["status"] == 403
    assert decide(other_admin, "clear", fast) == decide(league.admin, "clear", fast)
    league.admin.put(f"/admin/players/{other_admin.id}/roles", roles=[])
    decide(league.admin, "clear", own)
    league.settle()
    assert board(league, week) == places(own, fast)
    assert [notice["kind"] for notice in ann.get("/me/inbox")["items"]] == ["score-cleared"]
    facts = [json.loads(link["body"])["fact"] for link in league.guest.items("/record")]
    assert [fact.get("own") for fact in facts if fact.get("verdict") == "cleared"] == [None, True]


def test_a_long_board_is_paged_and_found_around_a_player(league, week):
    times = [drive(player(number), 40_000 + number, week.starts_ms) for number in range(1, 131)]
    publish(league, *times)
    assert board(league, week, page_size=60) == places(*times)
    around = league.guest.get("/scores/tmnf/weeks/current", around=player(100), page_size=10)["items"]
    assert [row["place"] for row in around] == list(range(95, 105))
    assert league.guest.refused("GET", "/scores/tmnf/weeks/2027-03-23")["rule"] == "score.week"
    assert league.guest.refused("GET", "/scores/chess/points")["status"] == 404


def test_what_the_service_stores_bit_by_bit_is_what_rebuild_and_audit_compute(league, week):
    chance, times = random.Random(7), []
    for _ in range(4):
        new = [drive(player(chance.randrange(25)), chance.randrange(27_000, 29_000), week.starts_ms) for _ in range(30)]
        publish(league, *new)
        times += new
        for waiting in league.admin.get("/admin/times/waiting", page_size=7)["items"]:
            league.admin.post(f"/admin/times/{waiting['id']}/clear")
        for _, attempt_id in chance.sample(board(league, week)[:10], 2):
            league.admin.post(f"/admin/times/{attempt_id}/strike", reason="A shortcut")
    league.advance(7 * 86_400)
    runner = league.sign_in()
    submit(league, runner, *started_run(runner))
    league.settle()
    assert "The outcome is the same." in league.cli("rebuild")
    assert "Blockfill runs replayed: 1 of 1." in audit(league)

    league.sql("UPDATE league_rating.score_points SET points = points + 1 WHERE points > 0")
    assert "tmnf points ladder shows" in audit(league, status=1)
    assert "Corrected: score_points." in league.cli("rebuild")
