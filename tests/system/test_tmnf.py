"""TrackMania on the shared league, with a server that posts over HTTP."""

import asyncio
import json
import re
import secrets

import pytest
from aiokafka import AIOKafkaConsumer, TopicPartition
from websockets.sync.client import connect

from league_contracts.reflection import topics
from tests.support.tmnf import FIRST, SECOND, PostingServer, code_for, new_login, save_login
from tests.support.waiting import eventually


@pytest.fixture
def server(league):
    server = PostingServer(league)
    server.beat()
    league.admin.put("/admin/tmnf/track", uid=FIRST.uid)
    yield server
    league.admin.send("DELETE", f"/admin/tmnf/servers/{server.issued['id']}")


def rules_against(player):
    return [each["problem"] and each["problem"]["rule"] for each in player.items("/me/tmnf-finishes", page_size=2)]


def is_linked(player):
    return player.get("/me/tmnf-link")["linked_ms"] is not None


def whole_database(league):
    tables = league.sql("SELECT schemaname, tablename FROM pg_tables WHERE schemaname LIKE 'league%'")
    rows = " UNION ALL ".join(f'SELECT each::text FROM "{schema}"."{table}" AS each' for schema, table in tables)
    return "\n".join(row[0] for row in league.sql(rows))


def all_events(league):
    async def read():
        async with AIOKafkaConsumer(bootstrap_servers=league.kafka_address, auto_offset_reset="earliest") as consumer:
            names = await consumer.topics()
            assert set(topics()) <= names
            partitions = [TopicPartition(name, number) for name in names for number in range(4)]
            consumer.assign(partitions)
            found = []
            for partition, end in (await consumer.end_offsets(partitions)).items():
                while await consumer.position(partition) < end:
                    found += (await consumer.getmany(partition, timeout_ms=1000)).get(partition, [])
            return b"\n".join(each.key + each.value + repr(each.headers).encode() for each in found)

    return asyncio.run(read()).decode(errors="replace")


def all_logs(league):
    return "".join(file.read_text(errors="replace") for file in league.folder.logs.iterdir()) + league.output()


def all_on_relay(league):
    with connect(league.guest.get("/league")["relays"][0], proxy=None) as relay:
        relay.send(json.dumps(["REQ", "all", {"since": 1}]))
        return "\n".join(iter(lambda: (frame := relay.recv(30)).startswith('["EVENT"') and frame, False))


@pytest.mark.rule("tmnf.servers")
def test_a_key_is_shown_once_kept_nowhere_and_can_be_revoked(league, server):
    once = {"Idempotency-Key": secrets.token_hex(8)}
    first, again = (league.admin.post("/admin/tmnf/servers", headers=once, name="Attic") for _ in range(2))
    assert (again["id"], again["key"]) == (first["id"], "")
    assert PostingServer(league, first["key"]).beat()["track_uid"] == FIRST.uid
    league.settle()
    kept = whole_database(league) + all_logs(league)
    assert first["id"] in kept
    assert first["key"] not in kept
    assert first["key"].encode().hex() not in kept

    league.admin.delete(f"/admin/tmnf/servers/{first['id']}")
    for path in ("/tmnf/server/heartbeat", "/tmnf/server/reports"):
        for headers in ({"X-Server-Key": first["key"]}, {}):
            problem = league.guest.refused("POST", path, headers=headers)
            assert (problem["status"], problem["rule"]) == (401, "tmnf.servers")
    assert league.sign_in().refused("POST", "/admin/tmnf/servers", name="Mine")["status"] == 403


@pytest.mark.rule("tmnf.servers")
def test_there_are_at_most_ten_keys(league):
    more = [PostingServer(league) for _ in range(10 - len(league.admin.get("/admin/tmnf")["servers"]))]
    try:
        assert league.admin.refused("POST", "/admin/tmnf/servers", name="One more")["rule"] == "tmnf.servers"
    finally:
        for each in more:
            each.revoke()


@pytest.mark.rule("tmnf.servers")
def test_a_finish_counts_once_even_under_another_key(league, server):
    player, login = server.driver()
    finish = {"id": secrets.token_hex(16), "login": login, "track_uid": FIRST.uid, "time_ms": 26_000}
    assert [each["accepted"] for each in server.report(finishes=[finish, finish])["finishes"]] == [True, True]
    other = PostingServer(league)
    assert other.finish(**finish)["accepted"]
    other.revoke()
    league.settle()
    assert rules_against(player) == [None]
    assert [each["time_ms"] for each in player.items(f"/scores/tmnf/weeks/current/players/{player.id}")] == [26_000]
    short = league.guest.refused(
        "POST", "/tmnf/server/reports", headers=server.headers, finishes=[finish | {"id": "1"}]
    )
    assert "16 to 64" in short["detail"]


@pytest.mark.rule("tmnf.rotation")
def test_the_page_has_the_track_and_drivers_hear_what_became_of_a_finish(league, server):
    league.admin.put("/admin/tmnf/joining", text=" Look for Block Zero. ")
    shown = league.guest.get("/tmnf")
    assert (shown["joining"], shown["online"], shown["track_loaded"]) == ("Look for Block Zero.", True, True)
    track = {"uid": FIRST.uid, "name": "Genesis Run $5 <b>", "author_time_ms": 24_540}
    assert shown["week"]["track"] == league.guest.get(f"/tmnf/tracks/{FIRST.uid}") == track
    assert league.guest.refused("GET", f"/tmnf/tracks/{SECOND.uid}")["status"] == 404

    player, login = server.driver()
    assert re.match(r"0:27.00 counts, and is your best: place \d+ this week", server.finish(login, 27_000)["text"])
    assert "an admin must look at it first" in server.finish(login, 23_000)["text"]
    assert "another track" in server.finish(login, 25_000, track_uid=SECOND.uid)["text"]
    assert server.finish(login, 0) == {"accepted": False, "text": ""}
    assert "not linked" in server.finish(new_login(), 25_000)["text"]
    assert rules_against(player) == ["tmnf.track", None, None]
    assert league.admin.refused("PUT", "/admin/tmnf/track", uid=SECOND.uid)["rule"] == "tmnf.rotation"

    server.beat(SECOND)
    assert not league.guest.get("/tmnf")["track_loaded"]
    server.beat(connected=False, tracks=[])
    assert not league.guest.get("/tmnf")["online"]
    assert len(league.admin.get("/admin/tmnf")["tracks"]) == 2


@pytest.mark.rule("tmnf.link")
def test_linking_and_every_way_in_which_a_link_ends(league, server):
    player, rival, login = league.sign_in(), league.sign_in(), new_login()
    assert player.refused("POST", "/me/tmnf-link")["rule"] == "tmnf.link"
    replaced, code = code_for(player, login.upper()), code_for(player, login)
    assert server.chat(login, "good luck") == {"accepted": False, "text": ""}
    assert not server.chat(new_login(), code)["accepted"]
    assert not server.chat(login, replaced)["accepted"]
    linked = server.chat(login, code.lower())
    assert linked["accepted"]
    name = player.get(f"/players/{player.id}")["name"]
    assert f"count for {name}." in linked["text"]
    assert player.get("/me/tmnf-link")["code"] is None
    assert not server.chat(login, code)["accepted"]
    assert f"another player, {name}." in server.chat(login, code_for(rival, login))["text"]
    save_login(player, login.title())
    league.settle()
    assert (is_linked(player), is_linked(rival)) == (True, False)

    assert server.finish(login, 28_000)["accepted"]
    player.delete("/me/tmnf-link")
    assert not server.chat(login, code)["accepted"]
    assert not server.finish(login, 27_000)["accepted"]
    assert "next week" in server.chat(login, code_for(rival, login))["text"]

    assert server.chat(login, code_for(player, login))["accepted"]
    league.admin.delete(f"/admin/tmnf/links/{player.id}")
    assert not is_linked(player)

    assert server.chat(login, code_for(player, login))["accepted"]
    save_login(player, new_login())
    eventually(lambda: not is_linked(player), "the link has ended")
    stale = code_for(player, login)
    save_login(player, "")
    assert not server.chat(login, stale)["accepted"]

    code = code_for(player, login)
    for _ in range(5):
        server.chat(login, "/link WRONG")
    assert not server.chat(login, code)["accepted"]
    assert player.get("/me/tmnf-link")["code"] is None


def test_suspended_and_deleted_players_and_a_hidden_game(league, server):
    player, login = server.driver()
    for scope, counts in (("rated", True), ("everything", False)):
        league.admin.put(f"/admin/players/{player.id}/suspension", scope=scope, reason="Testing")
        assert server.finish(login, 29_000)["accepted"] == counts
    league.admin.delete(f"/admin/players/{player.id}/suspension")

    offer = league.guest.get("/league")["offer"]
    league.admin.put("/admin/league", offer=offer | {"hidden_games": ["tmnf"]})
    try:
        assert not server.finish(login, 29_000)["accepted"]
        assert player.refused("POST", "/me/tmnf-link")["rule"] == "league.offer"
    finally:
        league.admin.put("/admin/league", offer=offer)
    assert rules_against(player) == ["league.offer", "account.suspend", None]

    player.delete("/me")
    league.settle()
    assert not server.finish(login, 28_000)["accepted"]
    kept = whole_database(league)
    assert login not in kept
    assert login.encode().hex() not in kept


@pytest.mark.rule("tmnf.private")
def test_a_linked_login_is_in_no_response_event_post_or_log(league, server):
    player, login = server.driver()
    # Even a server that puts the login into the ids of its finishes leaks nothing.
    for number, time_ms in enumerate((25_000, 20_000, 500)):
        server.finish(login, time_ms, id=f"{login}-{number}")
    league.settle()
    attempt = player.items("/me/tmnf-finishes")[-1]["id"]
    week = league.guest.get("/tmnf")["week"]["id"]
    values = {"game": ["tmnf"], "week": [week], "uid": [FIRST.uid], "id": [player.id, attempt, "current"]}
    paths = []
    for template, operations in league.http.get(f"{league.url}/openapi.json").json()["paths"].items():
        found = [template.removeprefix("/api/v1")] if "get" in operations and "/api/v1/" in template else []
        for name in re.findall(r"{(\w+)}", template):
            found = [path.replace(f"{{{name}}}", value) for path in found for value in values.get(name, [player.id])]
        paths += found

    query = {"page_size": 200, "player_id": player.id, "ids": player.id}
    seen = {path: league.guest.request("GET", path, params=query).text for path in paths}
    assert player.id in seen[f"/scores/tmnf/weeks/{week}"]
    seen |= {f"admin {path}": league.admin.request("GET", path, params=query).text for path in paths}
    seen |= {"events": all_events(league), "relay": all_on_relay(league), "logs": all_logs(league)}
    seen["whole record"] = json.dumps(league.guest.items("/record", page_size=200))
    assert attempt in seen["events"]
    assert attempt in seen["whole record"]
    assert [place for place, text in seen.items() if login in text.lower()] == []

    own = [path for path in paths if path.startswith("/me") and login in player.request("GET", path).text]
    assert sorted(own) == ["/me/details", "/me/export"]
    assert [each["login"] for each in player.get("/me/export")["replay-verifier"]["tmnf_links"]] == [login]
