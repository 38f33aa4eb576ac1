"""The edge: sockets, bad input, limits and headers."""

import asyncio
import json
import socket as tcp
from collections import defaultdict
from urllib.parse import urlsplit

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from league_cli.bench.crowd import Place, crowd_at
from league_gateway.http.routes import routed_methods
from tests.support.player import FOOLS_MATE
from tests.support.waiting import eventually


@pytest.mark.rule("account.guests")
def test_players_and_a_guest_get_each_move_and_the_end(league):
    match, players = league.start_game()
    with players[0].socket() as white, players[1].socket() as black, league.guest.socket() as guest:
        for socket in (white, black, guest):
            assert socket.follow(match)["moves"] == []
        assert guest.move(match, 0, "e4")["problem"]["status"] == 401
        for ply, move in enumerate(FOOLS_MATE):
            assert (white, black)[ply % 2].move(match, ply, move)["type"] == "accepted"
        for socket in (white, black, guest):
            ended = socket.expect("match", where=lambda frame: frame["match"]["status"] == "finished")["match"]
            moves = [frame for frame in socket.unread if frame["type"] == "move"]
            assert [(each["ply"], each["side"], each["move"]) for each in moves] == [
                (ply, ply % 2, move) for ply, move in enumerate(FOOLS_MATE)
            ]
            assert ended == league.guest.match(match)


def test_a_thousand_spectators_who_come_at_once_each_get_every_move_in_order(league):
    match, players = league.start_game()
    turned_away = [Place(match["id"], token="forged"), Place("none")]

    async def watch():
        async with crowd_at(f"ws{league.url.removeprefix('http')}/api/v1/socket") as crowd:
            await crowd.join([Place(match["id"])] * 1_000 + turned_away)
            with players[0].socket() as white, players[1].socket() as black:
                for ply, move in enumerate(FOOLS_MATE):
                    assert (white, black)[ply % 2].move(match, ply, move)["type"] == "accepted"
            return await crowd.hear(len(FOOLS_MATE))

    assert asyncio.run(watch()).sockets == 1_000


def test_frames_wait_behind_a_sign_in_and_may_come_in_pieces(league):
    match, (white, _) = league.start_game()
    with league.guest.socket() as socket:
        socket.send("auth", token=white.token)
        socket.send("move", id="behind", match_id=match["id"], ply=0, move="e4")
        assert socket.expect("accepted", "error", id="behind")["type"] == "accepted"
        socket.send_raw(['{"type": "pi', 'ng", "id": "pieces"}'])
        socket.expect("pong", id="pieces")
        socket.send_raw(b'{"type": "ping"}')
        assert "not binary" in socket.expect("error")["problem"]["detail"]


def test_a_client_that_reconnects_gets_what_it_missed(league):
    match, (white, black) = league.start_game()
    with white.socket() as first:
        first.follow(match)
        first.move(match, 0, "e4")
    black.move(match, 1, "e5")
    with white.socket() as second:
        assert second.follow(match)["moves"] == ["e2e4", "e7e5"]
        assert second.move(match, 0, "e4")["move"] == "e2e4"
        second.send("unfollow", match_id=match["id"])
        second.move(match, 2, "Nf3")
        assert [frame for frame in second.drain() if frame["type"] == "move"] == []


def test_a_player_is_told_of_their_own_changes_and_of_topics(league):
    player, other = league.sign_in(), league.sign_in()
    with player.socket() as own, league.guest.socket() as guest:
        guest.subscribe(f"player:{player.id}")
        other.start_game(player)
        own.expect("changed", topic="me", what="matches")
        guest.expect("changed", topic=f"player:{player.id}", what="matches")
        guest.send("subscribe", topic=f"me:{player.id}")
        assert guest.expect("error")["problem"]["status"] == 400


def test_signing_out_ends_a_sockets_sign_in(league):
    match, (white, _) = league.start_game()
    with white.socket() as socket:
        white.post("/sign-out")
        socket.expect("authenticated", player_id=None)
        assert socket.move(match, 0, "e4")["problem"]["status"] == 401


BAD_FRAMES = [
    *("", "{", "[]", "null", '{"type": 3}', '{"type": "dance"}', "[" * 2000, b"\x00"),
    '{"type": "ping", "id": {}}',
    '{"type": "auth", "token": 7}',
    '{"type": "auth", "token": "forged"}',
    '{"type": "follow"}',
    '{"type": "follow", "match_id": "a\\u0000"}',
    '{"type": "follow", "match_id": "none"}',
    '{"type": "move", "match_id": "MATCH", "ply": "0", "move": "e4"}',
    '{"type": "move", "match_id": "MATCH", "ply": 99999999999, "move": "e4"}',
    '{"type": "move", "match_id": "MATCH", "ply": 0, "move": ["e4"]}',
    '{"type": "move", "match_id": "MATCH", "ply": 0, "move": "\\ud800"}',
    '{"type": "move", "match_id": "MATCH", "ply": 0, "move": "e2\\u0000"}',
    '{"type": "move", "match_id": "MATCH", "ply": 0, "move": "e4", "seen_event": -1}',
]


def test_a_bad_frame_gets_an_error_and_disturbs_nobody(league):
    match, (white, black) = league.start_game()
    with white.socket() as socket, black.socket() as opponent:
        opponent.follow(match)
        for frame in BAD_FRAMES:
            socket.send_raw(frame.replace("MATCH", match["id"]) if isinstance(frame, str) else frame)
            problem = socket.expect("error")["problem"]
            assert 400 <= problem["status"] < 500, frame
        assert socket.move(match, 0, "d4")["type"] == "accepted"
        assert opponent.expect("move", "error")["move"] == "d2d4"
        socket.send_raw("x" * 5000)
        assert socket.close_code() == 1009
        assert opponent.move(match, 1, "d5")["type"] == "accepted"


def test_a_socket_has_at_most_fifty_topics(league):
    with league.guest.socket() as socket:
        for number in range(51):
            socket.send("subscribe", topic=f"match:{number}", id=number)
        assert [(frame["id"], frame["problem"]["status"]) for frame in socket.drain()] == [(50, 429)]


def test_a_client_that_does_not_read_is_dropped(league):
    address = urlsplit(league.url)
    protocol = ClientProtocol(parse_uri(f"ws://{address.netloc}/api/v1/socket"))
    with tcp.create_connection((address.hostname, address.port), timeout=30) as deaf:
        protocol.send_request(protocol.connect())
        deaf.sendall(b"".join(protocol.data_to_send()))
        while not protocol.events_received():
            protocol.receive_data(deaf.recv(4096))
        # Each refusal repeats the id, and nobody takes it.
        protocol.send_text(json.dumps({"type": "follow", "match_id": "!" * 4000}).encode())
        frame = b"".join(protocol.data_to_send())

        def flood():
            for _ in range(20_000):
                deaf.sendall(frame)

        with pytest.raises(ConnectionError):
            flood()
    assert league.guest.get("/games")["items"]


@pytest.mark.parametrize(
    ("content", "status", "complaint"),
    [
        (b"{", 400, "not valid JSON"),
        (b"\xff\xfe", 400, "not valid JSON"),
        (b"[]", 400, "JSON object"),
        (b"[" * 5000, 400, "not valid JSON"),
        (b'{"modes": "blitz"}', 400, "`modes` must be a list"),
        (b'{"mode": "blitz"}', 400, "`mode` is not a field"),
        (b'{"game": "%s"}' % (b"x" * 70_000), 413, "at most 65536 bytes"),
    ],
    ids=range(7),
)
def test_a_bad_body_is_refused_with_its_cause(league, content, status, complaint):
    player = league.sign_in()
    response = player.request("POST", "/queue", content=content)
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
    assert complaint in response.json()["detail"]
    assert player.get("/queue")["search"] is None


def test_an_endless_header_is_cut_off(league):
    address = urlsplit(league.url)
    with tcp.create_connection((address.hostname, address.port), timeout=30) as connection:

        def send_header():
            connection.sendall(b"GET /readyz HTTP/1.1\r\nHost: x\r\nX-Filler: ")
            for _ in range(1_000):
                connection.sendall(b"x" * 65_536)

        with pytest.raises(ConnectionError):
            send_header()


def test_unknown_routes_and_verbs_are_problems(league):
    assert league.guest.refused("GET", "/nothing")["status"] == 404
    assert league.guest.refused("PUT", "/rules")["status"] == 405
    assert league.guest.refused("GET", "/matches/a%00b")["status"] == 400
    assert league.guest.refused("POST", "/sandbox/clock", advance_seconds=-1)["status"] == 400


@pytest.mark.rule("account.guests", "account.roles")
def test_every_route_is_as_open_as_it_declares_and_no_more(league):
    for method in routed_methods(sandbox=True):
        if method.route.path.endswith("sign-in"):
            continue
        fields = defaultdict(lambda: "0" * 64, game="chess", mode="blitz", season="1", height="1")
        path = method.route.path.removeprefix("/api/v1").format_map(fields)
        as_guest = league.guest.send(method.route.verb, path).status_code
        as_player = league.sign_in().send(method.route.verb, path).status_code
        is_own = path.startswith(("/me", "/admin", "/queue", "/challenges", "/duel-invites"))
        is_private = (
            is_own
            or "/desk" in path
            or "/screenshots/" in path
            or (path.endswith(("/my-heats", "/outlook", "/candidates")) and not path.startswith("/tables/"))
        )
        is_public = method.route.verb == "GET" and not is_private
        assert (as_guest == 401) != (is_public or path.startswith(("/sandbox/", "/top-ups"))), method.name
        assert as_player == 403 or not path.startswith("/admin"), method.name
        assert max(as_guest, as_player) < 500, method.name


def test_pages_come_with_a_strict_policy_and_the_api_is_described(league):
    page = league.http.get(f"{league.url}/match/anything")
    policy = page.headers["content-security-policy"]
    assert (page.status_code, page.headers["content-type"]) == (200, "text/html; charset=utf-8")
    assert "default-src 'none'; script-src 'self'; style-src 'self';" in policy
    assert "unsafe" not in policy
    assert league.http.get(f"{league.url}/assets/missing.js").status_code == 404
    assert "def " not in league.http.get(f"{league.url}/%2e%2e/app.py").text
    assert "/api/v1/matches/{id}/moves" in league.http.get(f"{league.url}/openapi.json").json()["paths"]


def test_a_request_id_is_carried_across_grpc_and_kafka(league):
    match, (white, _) = league.start_game()
    response = white.send("POST", f"/matches/{match['id']}/resign", headers={"X-Request-Id": f"trace-{match['id']}"})
    assert response.headers["x-request-id"] == f"trace-{match['id']}"
    for service in ("gateway", "gameplay", "rating"):
        eventually(lambda service=service: f'"request_id": "trace-{match["id"]}"' in league.log(service), service)


def test_rates_and_sockets_are_limited_when_a_sandbox_keeps_the_limits(fresh_league):
    slow = {f"{name}_per_s": 0.001 for name in ("address_requests", "player_requests", "sign_ins", "frames")}
    sizes = {"address_request_burst": 10_000, "player_request_burst": 3, "sign_in_burst": 2, "frame_burst": 3}
    quotas = {"sockets_per_player": 1, "sockets_per_address": 2}
    league = fresh_league({"gateway": {"keep_limits_in_sandbox": True, **slow, **sizes, **quotas}})
    greedy, modest = league.sign_in(), league.sign_in()
    assert "sign-ins" in league.guest.refused("POST", "/sign-in")["detail"]
    answers = [greedy.send("GET", "/me") for _ in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
    assert int(answers[-1].headers["retry-after"]) > 0
    assert modest.get("/me")["player"]["id"] == modest.id

    with modest.socket() as first, league.guest.socket() as second:
        second.send("auth", token=modest.token)
        assert "for your account" in second.expect("error")["problem"]["detail"]
        with pytest.raises(Exception, match="1013"):
            league.guest.socket()
        for _ in range(102):
            first.send("ping")
        assert first.close_code() == 1008
        assert [frame["type"] for frame in first.unread[:3]] == ["pong", "pong", "error"]
