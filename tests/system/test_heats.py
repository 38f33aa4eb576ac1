"""Lobbies and reported heats, from the draw to the confirmed places."""

import pytest

from tests.support.heats import LOBBIES, MINUTE_S, confirm, heat_of, report, upload
from tests.support.rooms import picture
from tests.support.tournament_play import Running
from tests.support.tournaments import HOUR_S, new_organiser, open_tournament, time_in

REMINDER = "tournament-report-due"


def started(league, players, organiser=None, **plan):
    run = Running(league, players, organiser, **LOBBIES | plan)
    if run.open_games()[0]["status"] == "waiting":
        run.director.post(f"{run.path}/start")
    return run


def on_desk(run):
    return [(item["kind"], item["pairing"]["id"]) for item in run.desk()["items"]]


def reminder(run, player):
    run.league.settle()
    return next((n for n in player.items("/me/inbox") if n["kind"] == REMINDER), None)


@pytest.mark.rule("lobby.settings")
def test_the_settings_are_public_before_the_draw(league):
    tournament = open_tournament(league, **LOBBIES)
    shown = league.guest.get(f"{tournament['path']}/lobbies")
    assert {each["name"]: each["value"] for each in shown["settings"]} == {
        "Map": "Arabia",
        "Civilisation": "Any",
        "Population": "200",
        "Lock Teams": "Off",
        "Allied Victory": "On",
        "Victory": "Time limit of 2 hours",
        "Spectator delay": "2 minutes",
        "Restart": "One, in the first 5 minutes",
    }
    assert (shown["lobbies"], shown["report_ms"]) == ([], HOUR_S * 1000)
    assert league.guest.refused("GET", f"{tournament['path']}/board")["status"] == 404
    league.admin.post(f"{tournament['path']}/cancel", reason="The test is over.")


@pytest.mark.rule("lobby.split", "lobby.map-size", "lobby.password", "lobby.places", "lobby.report")
def test_nine_play_in_two_secret_lobbies_and_allies_share_the_first_place(league):
    run = Running(league, 9, new_organiser(league), **LOBBIES, starts_at=time_in(league, 2 * HOUR_S))
    lobbies = league.guest.get(f"{run.path}/lobbies")["lobbies"]
    five, four = sorted(lobbies, key=lambda lobby: -len(lobby["seeds"]))
    assert [(len(each["seeds"]), each["map_size"]) for each in (five, four)] == [(5, "Normal"), (4, "Medium")]
    secrets = []
    for lobby in (five, four):
        heats = [heat_of(run, run[seed]) for seed in lobby["seeds"]]
        (pair,) = {(heat["lobby_name"], heat["password"]) for heat in heats}
        assert not heats[0]["may_report"]
        secrets += pair
    assert len(set(filter(None, secrets))) == 4
    assert heat_of(run, league.sign_in()) is heat_of(run, run.director) is None
    first = run[five["seeds"][0]]
    assert "not started" in upload(run, first, five["pairing_id"], picture()).json()["detail"]

    run.director.post(f"{run.path}/start")
    allied = report(run, first, [1, 1, 2, 3, 1], absent=five["seeds"][4:])
    assert allied["places"] == [1, 1, 3, 4, 5]
    alone = report(run, run[four["seeds"][3]], [4, 3, 2, 1])
    assert sorted(on_desk(run)) == [("report", "lobby-1"), ("report", "lobby-2")]
    assert run.now()["status"] == "running"

    public = ("", "/lobbies", "/pairings", "/entries", "/draw", "/results.json", "/results.csv", "/standings.csv")
    told = [first.send("GET", run.path + path).raise_for_status().text for path in public]
    told += [run.director.send("GET", f"{run.path}/{path}").raise_for_status().text for path in ("my-heats", "desk")]
    told += [league.log("tournaments"), league.log("gateway")]
    told += [str(row["payload"]) for row in league.sql("SELECT payload FROM league_tournaments.outbox")]
    assert not [secret for secret in secrets if secret in str(told)]

    confirm(run, five, allied)
    confirm(run, four, alone)
    assert (run.now()["status"], on_desk(run), heat_of(run, first)) == ("finished", [], None)
    places = run.places()
    assert [places[seed] for seed in five["seeds"]] == [1, 1, 5, 7, 9]
    assert [places[seed] for seed in four["seeds"]] == [7, 5, 4, 1]


@pytest.mark.rule("lobby.report", "lobby.password")
def test_a_report_needs_a_player_and_a_picture_and_the_director_sees_those_that_differ(league):
    run, stranger = started(league, 4, new_organiser(league)), league.sign_in()
    seeds, path = heat_of(run, run[1])["seeds"], f"{run.path}/heats/lobby-1/report"
    assert upload(run, stranger, "lobby-1", picture()).status_code == 403
    assert upload(run, run[1], "lobby-2", picture()).status_code == 404
    no_picture = upload(run, run[1], "lobby-1", b"Not a picture").json()
    assert (no_picture["status"], no_picture["rule"]) == (415, "lobby.report")
    theirs = upload(run, run[2], "lobby-1", picture()).json()["id"]
    for screenshot_id in ("", theirs):
        body = {"seeds": seeds, "places": [1, 2, 3, 4], "screenshot_id": screenshot_id}
        assert "screenshot" in run[1].refused("PUT", path, **body)["detail"]
    for places in ([], [1, 2], [1, 2, 3, 5]):
        assert run[2].refused("PUT", path, seeds=seeds, places=places, screenshot_id=theirs)["status"] == 422
    assert on_desk(run) == []

    mistaken = report(run, run[1], [4, 3, 2, 1])
    first = report(run, run[1], [1, 2, 3, 4])
    assert run.desk()["items"][0]["text"] == ""
    second = report(run, run[2], [2, 1, 3, 4])
    assert [item["text"] for item in run.desk()["items"]] == ["Its players' reports differ."]
    heat = heat_of(run, run.director)
    assert (heat["reports"], heat["may_rule"], heat["password"]) == ([first, second], True, None)
    assert [each["screenshot"] for each in heat_of(run, run[2])["reports"]] == [None, second["screenshot"]]

    def fetch(player, reported):
        return player.request("GET", f"{run.path}/screenshots/{reported['screenshot']['id']}")

    assert fetch(run.director, first).content == fetch(run[1], first).content == picture()
    assert [fetch(each, first).status_code for each in (run[2], stranger)] == [403, 403]
    assert fetch(run.director, mistaken).status_code == 404

    entry = run.entries()[4]
    run.director.post(f"{run.path}/entries/{entry['id']}/dismissal", reason="Had to leave.")
    assert heat_of(run, run[4]) is None
    confirm(run, heat, {"places": [1, 1, 3, 4], "absent": []})
    assert [run.places()[seed] for seed in seeds] == [1, 1, 3, 4]
    assert "is over" in upload(run, run[3], "lobby-1", picture()).json()["detail"]


@pytest.mark.rule("lobby.report", "tournament.league-decides", "tournament.control")
def test_a_lobby_without_a_report_goes_to_the_director_after_reminders(league):
    run = started(league, 2, new_organiser(league))
    due_ms = heat_of(run, run[1])["report_due_ms"]
    assert due_ms - run.open_games()[0]["start_ms"] == pytest.approx(3 * HOUR_S * 1000, abs=30_000)

    league.advance(2 * HOUR_S + 25 * MINUTE_S)
    assert reminder(run, run[1]) is None
    run.director.put(f"{run.path}/paused", paused=True)
    league.advance(HOUR_S)
    assert (reminder(run, run[1]), on_desk(run), heat_of(run, run[1])["may_report"]) == (None, [], True)
    run.director.put(f"{run.path}/paused", paused=False)

    league.advance(6 * MINUTE_S)
    first = reminder(run, run[2])
    assert first["due_ms"] - due_ms == pytest.approx(HOUR_S * 1000, abs=60_000)
    league.advance(25 * MINUTE_S)
    assert reminder(run, run[2])["at_ms"] > first["at_ms"]
    assert on_desk(run) == []

    league.advance(5 * MINUTE_S)
    assert (on_desk(run), run.notice(run.director, ":desk")) == ([("unreported", "lobby-1")], "tournament-desk")
    assert (run.now()["status"], reminder(run, run[2])) == ("running", None)
    assert "run out" in upload(run, run[1], "lobby-1", picture()).json()["detail"]

    league.advance(HOUR_S)
    run.director.post(f"{run.open_games()[0]['path']}/extension", by_ms=10 * MINUTE_S * 1000)
    assert (on_desk(run), reminder(run, run[1])) == ([], None)
    league.advance(6 * MINUTE_S)
    assert reminder(run, run[1])
    report(run, run[2], [2, 1])
    assert reminder(run, run[1]) is None
    league.advance(HOUR_S)
    assert (on_desk(run), run.now()["status"]) == ([("report", "lobby-1")], "running")
    run.cancel()


@pytest.mark.rule("tournament.directed", "lobby.password")
def test_a_directed_lobby_has_a_password_and_no_report(league):
    run = started(league, 3, directed=True)
    heat = heat_of(run, run[1])
    assert (bool(heat["password"]), heat["report_due_ms"], heat["may_report"]) == (True, None, False)
    assert upload(run, run[1], "lobby-1", picture()).json()["rule"] == "tournament.directed"
    confirm(run, heat, {"places": [1, 2, 3], "absent": []})
    assert run.now()["status"] == "finished"


@pytest.mark.rule("format.free-for-all")
def test_reported_heats_lead_to_a_final_that_a_correction_draws_anew(league):
    run = started(league, 6, game="tmnf", options={"heat_size": 4, "heat_advance": 2})
    one, two = heat_of(run, run[1]), heat_of(run, run[2])
    assert (one["seeds"], two["seeds"], one["password"], one["map_size"]) == ([1, 4, 5], [2, 3, 6], None, None)
    confirm(run, one, report(run, run[5], [3, 2, 1]))
    confirm(run, two, report(run, run[2], [1, 2, 3]))
    assert sorted(heat_of(run, run[4])["seeds"]) == [2, 3, 4, 5]
    report(run, run[4], [1, 2, 3, 4])

    corrected = f"{run.path}/pairings/{one['pairing_id']}/games/1"
    run.director.put(corrected, seeds=one["seeds"], places=[2, 3, 1], reason="The replay shows otherwise.")
    final = heat_of(run, run[1])
    assert (sorted(final["seeds"]), final["reports"], on_desk(run)) == ([1, 2, 3, 5], [], [])
    order = [5, 1, 3, 2]
    confirm(run, final, report(run, run[1], [order.index(seed) + 1 for seed in final["seeds"]]))
    assert run.places() == {5: 1, 1: 2, 3: 3, 2: 4, 4: 5, 6: 5}


@pytest.mark.rule("format.free-for-all", "tournament.league-decides")
def test_heats_need_a_director_only_where_their_reports_differ(league):
    run = started(league, 8, game="tmnf", options={"heat_size": 2, "heat_advance": 1})
    for seed, places in ((1, [2, 1]), (8, [2, 1]), (2, [1, 2]), (3, [1, 2]), (6, [2, 1])):
        report(run, run[seed], places)
    assert run.open_pairs() == [[2, 7], [3, 6], [4, 5]]
    assert [run.notice(run[seed], ":report") for seed in (2, 7, 3, 6)] == [None, "tournament-reported", None, None]

    league.advance(8 * MINUTE_S)
    report(run, run[2], [2, 1])
    league.advance(8 * MINUTE_S)
    assert run.open_pairs() == [[2, 7], [3, 6], [4, 5]]
    league.advance(2 * MINUTE_S)
    assert (run.open_pairs(), run.notice(run[7], ":report")) == ([[3, 6], [4, 5]], None)
    league.advance(2 * HOUR_S)
    assert (run.open_pairs(), run.game(4, 5)["absent"], on_desk(run)) == ([[3, 6]], [4, 5], [("report", "heat-1-3")])
    confirm(run, heat_of(run, run[3]), {"places": [1, 2], "absent": []})
    assert run.open_pairs() == [[3, 8], [4, 7]]
    run.cancel()
