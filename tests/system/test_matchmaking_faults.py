"""Matchmaking when people leave, news comes late or neighbours are down. It runs twice here."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial

import pytest

from tests.support import duels
from tests.support.matchmaking import (
    BLITZ,
    Crowd,
    at_once,
    matches_of,
    opponents_of,
    search,
    search_of,
    start_behind_its_back,
    status_of,
)
from tests.support.waiting import eventually

pytestmark = pytest.mark.long

# Absence is counted in real time, which a sandbox cannot skip.
ABSENCE_S = 15
COPIES = ("matchmaking", "matchmaking-2")


@pytest.fixture(scope="module")
def league(module_league):
    return module_league({"matchmaking": {"absence_s": ABSENCE_S}}, copies={"matchmaking": 2})


@pytest.fixture
def crowd(league):
    with closing(Crowd(league)) as crowd:
        yield crowd


@contextmanager
def frozen(league, *names):
    for name in names:
        league.pause(name)
    try:
        yield
    finally:
        for name in names:
            league.resume(name)
        league.wait_ready()


def searching(league):
    return {each["player_id"] for each in league.guest.get("/lobby")["searches"]}


def challenging(league):
    return {each["by"] for each in league.guest.items("/invites")}


@pytest.mark.rule("queue.one-live-game", "invite.open")
def test_whoever_has_no_socket_and_makes_no_request_drops_out_of_the_lobby(league, crowd):
    connected, polling, gone = crowd(blitz=1000), crowd(blitz=5000), crowd(blitz=9000)
    duels.search(connected, "fc26")
    duels.search(gone, "fc27")
    with connected.socket():
        for player in (connected, polling, gone):
            search(player)
            last_request = time.monotonic()
            player.post("/invites", posted=True, **BLITZ)
        eventually(lambda: search_of(polling) and gone.id not in challenging(league) | searching(league), seconds=60)
        assert time.monotonic() - last_request >= ABSENCE_S
        assert searching(league) == challenging(league) == {connected.id, polling.id}
        eventually(lambda: [each["game"] for each in league.guest.items("/duels") if each["searching"]] == ["fc26"])
    assert duels.duels_of(gone)["ended"]["rule"] == "queue.one-live-game"
    assert gone.get("/queue")["ended"]["rule"] == "queue.one-live-game"
    eventually(lambda: gone.id in challenging(league), "the challenge is back with its owner")


@pytest.mark.rule("queue.one-live-game")
def test_nothing_lapses_while_redis_is_down(league, crowd):
    a, b = crowd(), crowd()
    search(a)
    with frozen(league, "redis"):
        # The absence has to pass in real time. A slow machine only makes it longer.
        time.sleep(ABSENCE_S + 4)
        search(b)
        assert eventually(lambda: opponents_of(b)) == [a.id]


@pytest.mark.rule("queue.one-live-game")
def test_two_copies_give_a_crowd_one_game_each(league, crowd):
    players = [crowd() for _ in range(30)]
    at_once(*(partial(search, player, "either") for player in players))
    league.settle()
    assert [(len(matches_of(each)), search_of(each)) for each in players] == [(1, None)] * 30


@pytest.mark.rule("league.offer")
def test_a_hidden_game_is_refused_and_what_waited_for_it_starts_nothing(league, crowd):
    a, b = crowd(blitz=1000), crowd(blitz=1400)
    search(a)
    search(b)
    invite, offer = a.post("/invites", posted=True, **BLITZ), league.guest.get("/league")["offer"]
    league.admin.put("/admin/league", offer=offer | {"hidden_games": ["chess"]})
    try:
        league.advance(60)
        problems = [
            a.get("/queue")["ended"],
            a.refused("POST", "/queue", game="chess", modes=["blitz"]),
            a.refused("POST", "/invites", to=b.id, **BLITZ),
            b.refused("POST", f"/invites/{invite['id']}/accept"),
        ]
        assert [problem["rule"] for problem in problems] == ["league.offer"] * 4
        assert matches_of(a) == league.guest.items("/invites") == []
        queues = league.guest.get("/lobby")["queues"]
        assert {queue["game"] for queue in queues} == {"blockli", "blockspace", "hyperbitcoinization"}
    finally:
        league.admin.put("/admin/league", offer=offer)
        league.advance(1)


@pytest.mark.rule("queue.one-live-game")
def test_a_refused_start_keeps_the_innocent_in_place_and_late_news_spares_what_is_newer(league, crowd):
    seated, opponent, innocent = crowd(), crowd(), crowd()
    with seated.socket(), innocent.socket():
        search(seated)
        invite = opponent.post("/invites", to=innocent.id, **BLITZ)
        with frozen(league, "kafka"):
            match = start_behind_its_back(league, seated, opponent)
            place = search(innocent)
            assert eventually(lambda: seated.get("/queue")["ended"])["rule"] == "queue.one-live-game"
            problem = innocent.refused("POST", f"/invites/{invite['id']}/accept")
            assert "its sender has begun another match" in problem["detail"]
            assert opponent.get(f"/invites/{invite['id']}")["ended"] == problem

            seated.resign(match)
            search(seated, "rapid")
            newer = seated.post("/invites", **BLITZ)
        league.settle()
        assert (search_of(innocent)["since_ms"], matches_of(innocent)) == (place["since_ms"], [])
        assert (search_of(seated)["modes"], status_of(newer, seated)) == (["rapid"], "pending")


def test_a_start_outlives_an_outage_of_gameplay_and_the_death_of_matchmaking(league, crowd):
    a, b = crowd(), crowd()
    accept = f"/invites/{a.post('/invites', to=b.id, **BLITZ)['id']}/accept"
    with frozen(league, "gameplay"):
        assert b.send("POST", accept).status_code == 503
        for name in COPIES:
            league.kill(name)
    eventually(lambda: matches_of(a))
    league.settle()
    assert [match["id"] for match in matches_of(a)] == [b.post(accept)["match_id"]]


def test_the_queue_works_while_rating_is_down_even_after_a_restart(league, crowd):
    a, b = crowd(), crowd()
    with frozen(league, "rating"):
        for name in COPIES:
            league.kill(name)
        eventually(lambda: a.send("GET", "/queue").is_success)
        assert eventually(lambda: search(a))["ratings"] == [1000]
        down = b.send("POST", "/queue", game="chess", modes=["blitz"], rated=True)
        assert (down.status_code, "play a casual game" in down.json()["detail"]) == (503, True)
        eventually(lambda: search(b))
        assert eventually(lambda: opponents_of(a)) == [b.id]


@pytest.mark.rule("league.outage")
def test_an_outage_extends_an_invite_and_is_no_part_of_a_wait(league, crowd):
    a = crowd()
    invite, waiting = a.post("/invites", **BLITZ), search(a)
    with frozen(league, "gateway"):
        time.sleep(4)
    league.settle()
    extension_ms = a.get(f"/invites/{invite['id']}")["expires_ms"] - invite["expires_ms"]
    assert extension_ms >= 4_000
    assert search_of(a)["since_ms"] - waiting["since_ms"] == extension_ms


@pytest.mark.rule("duel.ready")
def test_a_room_whose_start_was_cut_short_opens_once_after_a_restart(league, crowd):
    a, b = crowd(), crowd()
    check = duels.invited_check(a, b)
    duels.press(a, check)
    with ThreadPoolExecutor(1) as thread, frozen(league, "gameplay"):
        thread.submit(b.send, "POST", f"/ready-checks/{check['id']}/ready")
        eventually(lambda: duels.duels_of(a)["ready_check"]["status"] == "starting")
        for copy in COPIES:
            league.kill(copy)
    league.settle()
    assert [match["id"] for match in matches_of(b)] == [duels.duels_of(a)["ready_check"]["room_id"]]
