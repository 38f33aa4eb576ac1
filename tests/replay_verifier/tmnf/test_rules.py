from dataclasses import replace

import pytest

from league_contracts.score_weeks import Week
from league_contracts.tmnf_pb2 import PostedFinish, Track
from league_replay_verifier.tmnf import servers
from league_replay_verifier.tmnf.link import Code, Link, issue, redeem
from league_replay_verifier.tmnf.rotation import Rotation, weeks_begun, with_queue, with_track
from league_replay_verifier.tmnf.settings import TmnfSettings
from league_replay_verifier.tmnf.text import literal, plain, race_time, track_name, typed_code
from league_replay_verifier.tmnf.verdict import Circumstances, judge, outlook_text
from league_runtime.refusal import Refusal

SETTINGS = TmnfSettings()
MINUTE_MS, DAY_MS = 60_000, 86_400_000
# It ends with the change to summer time, at 2027-03-28 22:00:00Z.
WEEK, WEEK_ENDS_MS = Week.named("2027-03-22"), 1_806_271_200_000
NOW_MS = WEEK_ENDS_MS + DAY_MS
OLD, NEW = Track(uid="old", name="Old", author_time_ms=20_000), Track(uid="new", name="New", author_time_ms=30_000)
KNOWN = Circumstances(NOW_MS, {"2027-03-22": OLD, "2027-03-29": NEW}, [Link("anna", "fuchs", 0, 0)])
CODE = Code("anna", "fuchs", 0, "ACD347", 30 * MINUTE_MS)


def verdict(known=KNOWN, **changes):
    fields = {"login": "fuchs", "track_uid": "new", "time_ms": 31_000} | changes
    return judge(PostedFinish(**fields), known, SETTINGS)


def typing(typed, codes=(CODE,), login="fuchs", holder=None, counted_for=(), at_ms=0):
    return redeem(login, typed, codes, holder, counted_for, {"anna": "Anna", "ben": "Ben"}, at_ms, SETTINGS)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("$o$F90Genesis $fffRun$z", "Genesis Run"),
        ("$f00123", "123"),
        ("$f0Short $aX", "Short X"),
        ("5$$ and $$f00", "5$ and $f00"),
        ("$$$iA", "$A"),
        ("$L[http://x.example]Link$l $h[a]B$H", "Link B"),
        ("<b>bold</b>\u202e\n\tend$", "<b>bold</b> end"),
    ],
)
def test_codes_are_stripped_and_the_rest_stays_text(written, shown):
    assert plain(written) == shown
    assert plain(literal(shown)) == shown


def test_names_and_times_as_they_are_shown():
    assert (track_name("$fff$o "), track_name("x" * 100)) == ("Unnamed track", "x" * 60)
    assert (race_time(24_540), race_time(61_005)) == ("0:24.54", "1:01.00")
    assert outlook_text(24_540, 2, True, False, False) == "0:24.54 counts, and is your best: place 2 this week."
    assert "keeps place 2 in the week when you drove it" in outlook_text(24_540, 2, False, False, True)
    assert "an admin must look" in outlook_text(24_540, 1, True, True, False)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        *((line, "ACD347") for line in ("/link ACD347", " /LINK: acd 347 ", "acd347", "$f00ACD347", "link acd347")),
        ("/link", ""),
        ("/link oops", "OOPS"),
        *((line, None) for line in ("HAMMER", "347947", "gg ACD347", "link please", "/linked", "ACD3477")),
    ],
)
def test_what_is_taken_for_a_code(line, code):
    assert typed_code(line) == code


@pytest.mark.rule("tmnf.track")
def test_only_a_possible_time_on_the_weeks_track_in_time_attack_counts():
    assert [verdict(time_ms=ms).track for ms in (1_000, 3_600_000)] == [NEW, NEW]
    for wrong in ({"track_uid": "old"}, {"other_mode": True}, *({"time_ms": ms} for ms in (-5, 999, 3_600_001))):
        assert (verdict(**wrong).track, verdict(**wrong).rule) == (None, "tmnf.track"), wrong
    assert verdict(replace(KNOWN, tracks={})).detail == "The week has no track yet."


@pytest.mark.rule("tmnf.servers")
def test_a_late_finish_is_judged_by_the_week_and_the_link_of_its_moment():
    assert verdict(track_uid="old", finished_ms=WEEK_ENDS_MS - 1).track == OLD
    assert verdict(track_uid="old", finished_ms=WEEK_ENDS_MS).rule == "tmnf.track"
    assert verdict(finished_ms=WEEK_ENDS_MS).track == NEW
    links = [Link("anna", "fuchs", 0, NOW_MS - 900, NOW_MS - 600), Link("ben", "fuchs", 0, NOW_MS - 300)]
    drivers = [verdict(replace(KNOWN, links=links), finished_ms=NOW_MS - ago) for ago in (901, 900, 601, 600, 300)]
    assert [each.player_id for each in drivers] == [None, "anna", "anna", None, "ben"]


@pytest.mark.rule("tmnf.servers")
def test_how_late_and_how_early_a_finish_may_be_dated():
    assert verdict(track_uid="old", finished_ms=NOW_MS - 7 * DAY_MS).track == OLD
    assert verdict(track_uid="old", finished_ms=NOW_MS - 7 * DAY_MS - 1).rule == "tmnf.servers"
    early = verdict(finished_ms=NOW_MS + MINUTE_MS)
    assert (early.track, early.finished_ms) == (NEW, NOW_MS)
    assert {verdict(finished_ms=ms).rule for ms in (NOW_MS + MINUTE_MS + 1, 2**53, -(2**53))} == {"tmnf.servers"}


@pytest.mark.rule("tmnf.link")
def test_only_a_linked_login_of_a_player_in_good_standing_counts():
    assert verdict(login="Fuchs").player_id == "anna"
    assert {verdict(login=login).rule for login in ("dachs", "fuchs/10.0.0.7:2350")} == {"tmnf.link"}
    assert verdict(replace(KNOWN, suspended={"anna"})).rule == "account.suspend"
    assert verdict(replace(KNOWN, hidden=True)).rule == "league.offer"


@pytest.mark.rule("tmnf.link")
def test_a_code_has_six_unambiguous_characters_and_needs_a_saved_online_login():
    for code in (issue("anna", "Fuchs", 0, False, 5, SETTINGS) for _ in range(200)):
        assert (len(code.code), code.login, code.expires_play_ms) == (6, "fuchs", 5 + 30 * MINUTE_MS)
        assert not set(code.code) & set("0O1IL2Z5S8B")
        assert typed_code(code.code) == code.code
    for tag, linked, cause in [
        ("", False, "Save your"),
        ("fuchs/10.0.0.7:2350", False, "LAN"),
        ("fuchs_10.0.0.7_2350", False, "LAN"),
        ("$f00Der Fuchs", False, "nickname"),
        ("fuchs", True, "already"),
    ]:
        with pytest.raises(Refusal, match=cause) as refused:
            issue("anna", tag, 0, linked, 0, SETTINGS)
        assert refused.value.rule == "tmnf.link"


@pytest.mark.rule("tmnf.link")
def test_a_code_links_its_own_login_for_thirty_minutes():
    assert typing("ACD347", at_ms=30 * MINUTE_MS - 1).used == CODE
    assert typing("ACD347", at_ms=30 * MINUTE_MS).used is None
    assert typing("ACD347", login="dachs").used is None
    assert "LAN" in typing("ACD347", login="fuchs/10.0.0.7:2350").text


@pytest.mark.rule("tmnf.link")
def test_the_fifth_wrong_guess_ends_a_code():
    codes = [CODE]
    assert not typing("", codes).missed
    for _ in range(4):
        codes = typing("XXX333", codes).missed
    assert typing("ACD347", codes).used
    last = typing("XXX333", codes)
    assert "Too many" in last.text
    assert typing("ACD347", last.missed).used is None


@pytest.mark.rule("tmnf.link")
def test_a_login_belongs_to_one_player_and_counts_for_one_in_a_week():
    assert typing("ACD347", holder="ben").used is None
    assert typing("ACD347", counted_for=["ben"]).used is None
    assert typing("ACD347", counted_for=["anna"]).used == CODE
    # Someone who merely claims the login is no obstacle.
    assert typing("ACD347", [Code("ben", "fuchs", 0, "XXX333", 1), CODE]).used == CODE


def test_only_a_right_code_tells_a_driver_who_has_their_login():
    assert "count for Anna. If that is not you" in typing("ACD347").text
    assert "another player, Ben." in typing("ACD347", holder="ben").text
    assert "another player. " in typing("ACD347", holder="who has just dropped the login").text
    assert "Ben" not in typing("XXX333", holder="ben").text + typing("XXX333", codes=(), holder="ben").text


@pytest.mark.rule("tmnf.rotation")
def test_each_week_takes_the_next_track_and_the_last_one_stays():
    rotation = Rotation(WEEK, "a", ("b", "c"))
    assert weeks_begun(rotation, WEEK_ENDS_MS - 1) == []
    assert [(each.track, each.queue) for each in weeks_begun(rotation, WEEK_ENDS_MS)] == [("b", ("c",))]
    later = [(each.week.id, each.track) for each in weeks_begun(rotation, WEEK_ENDS_MS + 14 * DAY_MS)]
    assert later == [("2027-03-29", "b"), ("2027-04-05", "c"), ("2027-04-12", "c")]


@pytest.mark.rule("tmnf.rotation")
def test_a_server_is_heard_for_thirty_seconds(monkeypatch):
    monkeypatch.setattr(servers, "real_ms", lambda: NOW_MS)
    heard = [servers.is_heard({"heard_real_ms": ms}, SETTINGS) for ms in (NOW_MS - 29_999, NOW_MS - 30_000, None)]
    assert heard == [True, False, False]


@pytest.mark.rule("tmnf.rotation")
def test_what_admins_may_set():
    rotation = Rotation(WEEK, "a", ("gone",), queue_version=3)
    assert with_track(rotation, "b", {"b"}, has_time=False).track == "b"
    assert with_queue(rotation, ["b", "gone"], 3, {"b"}, SETTINGS).queue == ("b", "gone")
    assert len(with_queue(rotation, ["b"] * 52, None, {"b"}, SETTINGS).queue) == 52
    for change, cause in [
        (lambda: with_track(rotation, "b", {"b"}, has_time=True), "already has a time"),
        (lambda: with_track(rotation, "x", {"b"}, has_time=False), "No server lists"),
        (lambda: with_queue(rotation, ["x"], 3, {"b"}, SETTINGS), "No server lists"),
        (lambda: with_queue(rotation, ["b"] * 53, 3, {"b"}, SETTINGS), "at most 52"),
        (lambda: with_queue(rotation.a_week_on(), ["b"], 3, {"b"}, SETTINGS), "changed meanwhile"),
    ]:
        with pytest.raises(Refusal, match=cause):
            change()
