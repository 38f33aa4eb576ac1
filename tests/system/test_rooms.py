"""Casual 1v1 rooms on the real stack."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from icalendar import Calendar

from league_contracts import rpc
from league_contracts.rooms_pb2 import RoomEntrant, StartRoomRequest
from league_runtime.ids import new_id
from league_runtime.refusal import Refusal
from tests.support.rooms import get_playing, open_room, play_out


@pytest.fixture
def pair(league):
    return league.sign_in(), league.sign_in()


def notice(league, player):
    league.settle()
    return next(iter(player.get("/me/inbox")["items"]), None)


@pytest.mark.rule("duel.always-casual", "duel.host", "duel.join", "duel.report")
def test_a_duel_runs_from_hosting_to_a_casual_rating(league, pair):
    room = open_room(league, pair, game="fc27")
    path, host, guest = room["path"], pair[room["host"]], pair[1 - room["host"]]
    assert (room["stage"], room["best_of"], room["kind"]) == ("host", 1, "casual")
    assert room["deadline_ms"] - room["opened_ms"] == 300_000
    assert notice(league, host)["kind"] == "room-host"
    assert guest.refused("POST", f"{path}/steps", step="host")["rule"] == "duel.host"
    assert league.sign_in().refused("POST", f"{path}/steps", step="host")["status"] == 403
    # The step carries no lobby, so the league has nothing to store.
    assert host.refused("POST", f"{path}/steps", step="host", lobby="secret")["status"] == 400

    host.post(f"{path}/steps", step="host")
    assert (notice(league, host), notice(league, guest)["kind"]) == (None, "room-join")
    assert guest.post(f"{path}/steps", step="join")["stage"] == "play"
    match = league.guest.match(room["id"])
    assert (match["status"], match["refereed"], match["players"]) == ("playing", False, [each.id for each in pair])
    assert [each["id"] for each in host.items("/me/matches", refereed=False)] == [room["id"]]
    assert host.items("/me/matches", refereed=True) == []
    assert "no moves" in host.refused("POST", f"/matches/{room['id']}/moves", ply=0, move="e2e4")["detail"]

    assert pair[0].refused("POST", f"{path}/report", score=[1, 1])["rule"] == "duel.report"
    ended = play_out(room, pair, [0, 1])
    assert (ended["status"], ended["winner"], ended["reason"]) == ("finished", 1, "agreement")
    assert league.guest.match(room["id"])["result"] == "0-1"
    assert notice(league, pair[1])["outcome"] == "won"
    assert [each.rating("fc27", "1v1") for each in pair] == [(980, 1), (1020, 1)]
    assert [each["id"] for each in league.guest.items("/rooms", player_id=host.id, ended=True)] == [room["id"]]
    assert league.guest.items("/rooms", player_id=host.id) == []

    with pytest.raises(Refusal) as refusal:
        open_room(league, pair, kind="rated")
    assert refusal.value.rule == "duel.always-casual"


@pytest.mark.rule("duel.host")
def test_the_host_is_chosen_by_lot(league, pair):
    hosts = set()
    while len(hosts) < 2 and len(rooms := league.guest.items("/rooms", player_id=pair[0].id)) < 40:
        hosts.add(open_room(league, pair, starts_in_s=86_400 + len(rooms))["host"])
    assert hosts == {0, 1}


@pytest.mark.rule("queue.one-live-game")
def test_a_room_holds_its_players_until_a_score_is_in(league, pair):
    room, third = open_room(league, pair), league.sign_in()
    assert pair[0].refused("POST", "/queue", game="chess", modes=["blitz"])["rule"] == "queue.one-live-game"
    sides = [RoomEntrant(player_id=each.id) for each in (third, pair[0])]
    second = StartRoomRequest(id=new_id(), format="duel", game="aoe2", mode="1v1", kind="casual", sides=sides)
    with pytest.raises(Refusal, match="another live match"):
        league.call(rpc.StartRoom, second)

    get_playing(room, *pair)
    pair[0].post(f"{room['path']}/report", score=[1, 0])
    with pytest.raises(Refusal, match="another live match"):
        league.call(rpc.StartRoom, second)
    match, _ = third.start_game(pair[0])
    booked = open_room(league, pair, starts_in_s=60)
    assert pair[0].refused("POST", f"{booked['path']}/steps", step="check-in")["rule"] == "queue.one-live-game"
    pair[0].resign(match)
    assert pair[0].post(f"{booked['path']}/steps", step="check-in")["awaited"] == [1]


@pytest.mark.rule("duel.no-show", "duel.confirm", "duel.report", "duel.scheduled", "fair.no-show")
def test_deadlines_end_rooms_with_nobody_there(league):
    pairs = [(league.sign_in(), league.sign_in()) for _ in range(4)]
    claimed, unanswered, unreported = (open_room(league, pair) for pair in pairs[:3])
    missed = open_room(league, pairs[3], starts_in_s=60)
    pairs[3][1].post(f"{missed['path']}/steps", step="check-in")
    get_playing(unanswered, *pairs[1])
    pairs[1][0].post(f"{unanswered['path']}/report", score=[1, 0])
    get_playing(unreported, *pairs[2])
    guest = pairs[0][1 - claimed["host"]]
    early = guest.refused("POST", f"{claimed['path']}/no-show")
    assert (early["rule"], early["until_ms"] is None) == ("duel.no-show", False)

    league.advance(300)
    guest.post(f"{claimed['path']}/no-show")
    assert notice(league, pairs[0][claimed["host"]])["kind"] == "room-claim"
    league.advance(3_300)
    ends = [league.guest.get(room["path"]) for room in (claimed, unanswered, unreported, missed)]
    assert [(end["status"], end["reason"], end["winner"], end["forfeit"]) for end in ends] == [
        ("finished", "no-show", 1 - claimed["host"], True),
        ("finished", "unanswered", 0, False),
        ("void", "unreported", None, False),
        ("finished", "no-show", 1, True),
    ]
    ratings = [player.rating("rocket-league", "1v1")[0] for player in (guest, *pairs[1], *pairs[2], *pairs[3])]
    assert ratings == [1020, 1020, 980, 1000, 1000, 980, 1020]


def test_when_both_report_at_once_one_report_stands(league):
    with ThreadPoolExecutor(2) as threads:
        for _ in range(5):
            pair = league.sign_in(), league.sign_in()
            room = open_room(league, pair)
            get_playing(room, *pair)
            sends = [
                threads.submit(player.send, "POST", f"{room['path']}/report", score=score)
                for player, score in zip(pair, ([1, 0], [0, 1]), strict=True)
            ]
            statuses = [send.result().status_code for send in sends]
            assert sorted(statuses) == [200, 409]
            assert [report["side"] for report in league.guest.get(room["path"])["reports"]] == [statuses.index(200)]


def test_the_calendar_file_follows_a_move_and_a_cancellation(league, pair):
    name = f"A, B; {pair[0].id[:6]}"
    pair[0].patch("/me", name=name)
    room = open_room(league, pair, starts_in_s=7_200)

    def event():
        answer = league.guest.send("GET", f"{room['path']}/calendar")
        assert answer.headers["content-type"].startswith("text/calendar")
        (found,) = Calendar.from_ical(answer.content).walk("VEVENT")
        return found

    booked = event()
    assert booked["summary"].startswith(f"Rocket League 1v1: {name} vs ")
    assert booked.start.timestamp() == room["start_ms"] // 1000
    for player in pair:
        player.post(f"{room['path']}/proposal", kind="move", start_ms=room["start_ms"] + 3_600_000)
    assert (event().start - booked.start).total_seconds() == 3_600
    for player in pair:
        player.post(f"{room['path']}/proposal", kind="cancel")
    assert (event()["uid"], event()["sequence"], event()["status"]) == (booked["uid"], 2, "CANCELLED")
    assert league.guest.match(room["id"])["status"] == "aborted"


@pytest.mark.rule("aoe2.settings")
def test_age_of_empires_lists_its_lobby_settings(league):
    games = {game["id"]: game for game in league.guest.items("/room-games")}
    assert games["aoe2"]["lobby_settings"] == [
        "Map: Arabia",
        "Civilisation: any",
        "Spectators: allowed, with a delay of 2 minutes",
    ]
    assert {name: (game["best_of"], [mode["id"] for mode in game["modes"]]) for name, game in games.items()} == {
        "rocket-league": ([3, 5], ["1v1", "2v2", "3v3"]),
        "fc26": ([1, 3], ["1v1", "2v2"]),
        "fc27": ([1, 3], ["1v1", "2v2"]),
        "aoe2": ([1, 3], ["1v1", "2v2", "3v3"]),
    }
