"""Finding a casual 1v1, on the real stack."""

from functools import partial

import pytest

from tests.support import matchmaking as live
from tests.support.duels import (
    PC,
    duels_of,
    finish_duel,
    invite,
    invited_check,
    look,
    open_check,
    press,
    search,
    start_duel,
)
from tests.support.matchmaking import advance_to, at_once
from tests.support.rooms import open_room
from tests.support.waiting import eventually

NO_SHOW = {"result": "0-1", "forfeit": True, "reason": "No-show", "decision": "Did not appear."}


@pytest.fixture
def crowd(league):
    """Signs players in, and afterwards ends their searches, so that none meets a later test's players."""
    players = []

    def sign_in(count):
        players.extend(league.sign_in() for _ in range(count))
        return players[-count:]

    yield sign_in
    for player in players:
        player.send("DELETE", "/duel-queue")
        player.send("DELETE", "/queue")


def status_of(sent, viewer):
    return viewer.get(f"/duel-invites/{sent['id']}")["status"]


def looking(league, game, **query):
    return {each["player_id"]: each for each in league.guest.items(f"/duels/{game}/looking", **query)}


def refused_search(player):
    return player.refused("POST", "/duel-queue", game="fc27", **PC)


def forfeit(league, absent, present):
    room = start_duel(absent, present)
    league.admin.post(f"/admin/matches/{room['id']}/correct", **NO_SHOW)
    league.settle()
    return room


@pytest.mark.rule("duel.find", "duel.platforms", "duel.ready")
def test_searches_that_can_meet_get_a_ready_check_and_then_a_room(league, crowd):
    apart, a, b = crowd(3)
    search(apart, "fc26", platform="switch")
    search(a, "fc26", platform="xbox")
    assert {each["game"]: each["searching"] for each in league.guest.items("/duels")}["fc26"] == 2
    search(b, "fc26")
    check = open_check(a)
    assert search(b, "fc26")["game"] == "fc26"
    assert refused_search(b)["rule"] == "duel.ready"
    assert apart.refused("POST", f"/ready-checks/{check['id']}/ready")["status"] == 404
    assert press(a, check)["room_id"] is None
    room = a.get(f"/rooms/{press(b, check)['room_id']}")
    assert [(side["player_ids"], side["platform"]) for side in room["sides"]] == [([a.id], "xbox"), ([b.id], "pc")]
    assert (room["kind"], press(a, check)["room_id"]) == ("casual", room["id"])
    assert [bool(duels_of(each)["search"]) for each in (apart, a, b)] == [True, False, False]
    assert duels_of(a)["setups"] == [{"game": "fc26", "platform": "xbox", "crossplay": True, "looking": False}]


@pytest.mark.rule("duel.ready")
def test_who_pressed_in_a_failed_check_goes_before_a_longer_wait(league, crowd):
    a, absent, early, late = crowd(4)
    search(early, platform="xbox", crossplay=True)
    look(absent, crossplay=False)
    sent = a.post("/duel-invites", to=absent.id, game="rocket-league", platform="pc", crossplay=False)
    absent.post(f"/duel-invites/{sent['id']}/accept")
    press(a, check := open_check(a))
    advance_to(league, check["deadline_ms"])
    assert absent.refused("POST", f"/ready-checks/{check['id']}/ready")["rule"] == "duel.ready"
    assert (duels_of(a)["search"]["front"], duels_of(absent)["search"]) == (True, None)
    search(late)
    assert [each["player_id"] for each in open_check(late)["players"]] == [a.id, late.id]


@pytest.mark.rule("duel.find")
def test_only_who_is_looking_is_listed_and_invited_and_the_invite_lapses(league, crowd):
    a, b = crowd(2)
    assert a.refused("POST", "/duel-invites", to=b.id, game="aoe2", **PC)["rule"] == "duel.find"
    sent = invite(a, b, "aoe2")
    assert invite(a, b, "aoe2")["id"] == sent["id"]
    assert looking(league, "aoe2", platform="xbox", crossplay=False)[b.id]["can_meet"] is False
    assert looking(league, "aoe2", page_size=1, **PC)[b.id]["can_meet"] is True
    assert b.id not in looking(league, "fc27")
    advance_to(league, sent["expires_ms"])
    assert b.refused("POST", f"/duel-invites/{sent['id']}/accept")["rule"] == "duel.find"
    assert [each["kind"] for each in b.items("/me/inbox")] == ["duel-invite"]
    look(b, "aoe2", looking=False)
    assert b.id not in looking(league, "aoe2")


def test_two_who_invite_each_other_at_once_get_one_check(crowd):
    a, b = crowd(2)
    for player in (a, b):
        look(player)
    one, other = at_once(partial(invite, a, b), partial(invite, b, a))
    assert (one["id"], status_of(one, a)) == (other["id"], "accepted")
    assert open_check(a)["id"] == open_check(b)["id"]


@pytest.mark.rule("queue.one-live-game")
def test_a_live_game_calls_off_the_check_and_a_room_ends_the_live_search(league, crowd):
    a, b, c, d = crowd(4)
    sent = invite(d, a, "aoe2")
    search(a)
    search(b)
    open_check(a)
    live.start_behind_its_back(league, a, c)
    league.settle()
    assert [duels_of(a)["search"], duels_of(b)["search"]["front"], status_of(sent, d)] == [None, True, "withdrawn"]
    assert refused_search(a)["rule"] == "queue.one-live-game"
    assert d.refused("POST", "/duel-invites", to=a.id, game="aoe2", **PC)["rule"] == "queue.one-live-game"
    live.search(b)
    start_duel(b, d)
    assert (live.search_of(b), duels_of(b)["search"]) == (None, None)


@pytest.mark.rule("queue.one-live-game")
def test_checking_in_for_a_scheduled_match_withdraws_searches_and_invites_in_both_queues(league, crowd):
    a, b, c = crowd(3)
    room = open_room(league, (a, b), starts_in_s=300)
    search(a)
    live.search(a)
    to_duel, to_chess = invite(a, c), c.post("/invites", to=a.id, **live.BLITZ)
    a.post(f"{room['path']}/steps", step="check-in")
    league.settle()
    assert (duels_of(a)["search"], live.search_of(a)) == (None, None)
    assert (status_of(to_duel, c), live.status_of(to_chess, c)) == ("withdrawn", "withdrawn")


@pytest.mark.rule("queue.one-live-game")
def test_a_player_who_is_paired_in_both_queues_at_once_gets_one_match(league, crowd):
    for _ in range(3):
        a, b, c = crowd(3)
        live.search(a)
        press(a, check := invited_check(a, b))
        at_once(partial(b.send, "POST", f"/ready-checks/{check['id']}/ready"), partial(live.search, c))
        league.settle()
        (match,) = live.matches_of(a)
        assert (duels_of(b)["search"] is None) == (b.id in match["players"])
        assert (live.search_of(c) is None) == (c.id in match["players"])
        b.delete("/duel-queue")
        c.delete("/queue")


@pytest.mark.rule("duel.ready")
def test_two_presses_as_the_deadline_fires_have_one_outcome(league, crowd):
    a, b = crowd(2)
    check = invited_check(a, b)
    path = f"/ready-checks/{check['id']}/ready"
    at_once(partial(a.send, "POST", path), partial(b.send, "POST", path), partial(league.advance, 60))
    league.settle()
    ended = duels_of(a)["ready_check"]
    started = len(ended["ready_ids"]) == 2
    assert ended["status"] == ("started" if started else "off")
    for player in (a, b):
        assert len(live.matches_of(player)) == started
        assert bool(duels_of(player)["search"]) == (not started and player.id in ended["ready_ids"])


@pytest.mark.rule("duel.pause")
def test_two_no_shows_pause_a_player_until_it_ends_or_a_ruling_lifts_it(league, crowd):
    a, b = crowd(2)
    forfeit(league, a, b)
    assert duels_of(a)["paused_until_ms"] is None
    second = forfeit(league, a, b)
    until_ms = duels_of(a)["paused_until_ms"]
    look(a)
    look(b)
    for refusal in (
        refused_search(a),
        a.refused("POST", "/duel-invites", to=b.id, game="rocket-league", **PC),
        b.refused("POST", "/duel-invites", to=a.id, game="rocket-league", **PC),
        b.refused("POST", f"/rooms/{second['id']}/rematch"),
    ):
        assert (refusal["rule"], refusal["until_ms"]) == ("duel.pause", until_ms)
    league.admin.post(f"/admin/matches/{second['id']}/correct", **NO_SHOW | {"decision": "Upheld."})
    league.settle()
    assert duels_of(a)["paused_until_ms"] == until_ms
    league.admin.post(f"/admin/matches/{second['id']}/void", reason="A power cut", decision="Excused.")
    league.settle()
    assert duels_of(a)["paused_until_ms"] is None
    forfeit(league, a, b)
    advance_to(league, duels_of(a)["paused_until_ms"])
    assert search(a)["game"] == "rocket-league"


@pytest.mark.rule("duel.pause")
def test_a_forfeit_counts_once_and_only_its_latest_revision_counts(league, crowd):
    a, b = crowd(2)

    def paused_after_repeat(room, revisions):
        """Gameplay sends the room's forfeits again, as new events and with the latest first."""
        repeat = """INSERT INTO league_gameplay.outbox (topic, key, type, payload, request_id)
                    SELECT topic, key, type, payload, request_id FROM league_gameplay.outbox
                    WHERE key = $1 AND type = 'league.v1.DuelForfeitChanged' ORDER BY position DESC RETURNING key"""
        assert len(league.sql(repeat, room["id"])) == revisions
        league.settle()
        return duels_of(a)["paused_until_ms"]

    assert paused_after_repeat(forfeit(league, a, b), 1) is None
    second = forfeit(league, a, b)
    assert duels_of(a)["paused_until_ms"]
    league.admin.post(f"/admin/matches/{second['id']}/void", reason="A power cut", decision="Excused.")
    assert paused_after_repeat(second, 2) is None


@pytest.mark.rule("duel.rematch")
def test_a_rematch_needs_both_players_and_leads_to_a_ready_check(league, crowd):
    a, b = crowd(2)
    room = start_duel(a, b)
    path = f"/rooms/{room['id']}/rematch"
    assert a.refused("POST", path)["rule"] == "duel.rematch"
    room = finish_duel(room, a, b)
    assert a.post(path)["status"] == "pending"
    b.post(f"/ready-checks/{b.post(path)['ready_check_id']}/decline")
    b.post(path)
    check = {"id": a.post(path)["ready_check_id"]}
    press(a, check)
    finish_duel(a.get(f"/rooms/{press(b, check)['room_id']}"), b, a)
    assert a.post(path)["ready_check_id"] == check["id"]
    advance_to(league, room["rematch_until_ms"])
    assert a.refused("POST", path)["rule"] == "duel.rematch"


@pytest.mark.rule("account.suspend", "account.delete")
def test_a_suspended_or_deleted_player_leaves_the_queue_and_the_list(league, crowd):
    suspended, deleted, other = crowd(3)
    sent = [invite(other, player, "aoe2") for player in (suspended, deleted)]
    search(suspended, "aoe2")
    search(deleted, "fc27")
    assert sent[1]["id"] in str(deleted.get("/me/export"))
    league.admin.put(f"/admin/players/{suspended.id}/suspension", scope="everything", reason="Abuse")
    deleted.delete("/me")
    league.settle()
    assert [status_of(each, other) for each in sent] == ["withdrawn"] * 2
    assert not {suspended.id, deleted.id} & looking(league, "aoe2").keys()
    assert not any(each["searching"] for each in league.guest.items("/duels"))


@pytest.mark.rule("league.offer")
def test_a_hidden_game_loses_its_searches_and_its_chat_channel(league, crowd):
    (a,) = crowd(1)
    search(a, "fc27")
    offer = league.guest.get("/league")["offer"]
    league.admin.put("/admin/league", offer=offer | {"hidden_games": ["fc27"]})
    try:
        assert eventually(lambda: duels_of(a)["ended"])["rule"] == refused_search(a)["rule"] == "league.offer"
        channels = {each["name"] for each in league.guest.items("/chat/channels")}
        assert channels & {"rocket-league", "fc26", "fc27", "aoe2"} == {"rocket-league", "fc26", "aoe2"}
    finally:
        league.admin.put("/admin/league", offer=offer)
        eventually(lambda: len(league.guest.items("/duels")) == 4)
