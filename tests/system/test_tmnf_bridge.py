"""`league tmnf-bridge` as a process, between the stand-in server and a league of its own."""

import json
import os
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from league_cli.servers.trackmania import DedicatedServer
from tests.support.tmnf import FIRST, PASSWORD, SECOND, BridgeProcess, StandIn, code_for, new_login
from tests.support.waiting import eventually
from tools.web import path_with_node

WEB = Path(__file__).parents[2] / "services/gateway/web"
INDEPENDENT_CLIENT = """
const [port, password] = process.argv.slice(1);
const client = require("gbxremote").createClient(Number(port), "127.0.0.1");
(async () => {
  const wrong = await client.query("Authenticate", ["SuperAdmin", "wrong"]).catch((fault) => fault.faultString);
  await client.query("Authenticate", ["SuperAdmin", password]);
  await client.query("EnableCallbacks", [true]);
  const list = await client.query("GetChallengeList", [10, 0]);
  const begun = new Promise((resolve) => client.once("TrackMania.BeginChallenge", resolve));
  await client.query("NextChallenge", []);
  await client.query("ChatSendServerMessageToLogin", ["Grüße", "fuchs"]);
  console.log(JSON.stringify([wrong, list.map((each) => each.Name), (await begun)[0].Uid]));
  client.terminate();
})();
"""


@pytest.fixture(scope="module")
def own_league(module_league):
    return module_league(settings={"replay-verifier": {"server_silence_s": 3}})


@pytest.fixture
def game():
    with closing(StandIn()) as stand_in:
        yield stand_in


@pytest.fixture
def start_bridge(own_league, game, tmp_path):
    started = []

    def start(key, **options):
        started.append(BridgeProcess(own_league.url, key, game.port, tmp_path, **options))
        return started[-1]

    yield start
    for bridge in started:
        bridge.kill()
        print(bridge.output())


def test_an_independent_client_can_talk_to_the_stand_in(game):
    command = ["node", "--no-deprecation", "-e", INDEPENDENT_CLIENT, str(game.port), PASSWORD]
    environment = os.environ | {"PATH": path_with_node()}
    done = subprocess.run(command, cwd=WEB, env=environment, capture_output=True, text=True, timeout=60)
    assert json.loads(done.stdout) == ["Password incorrect.", [SECOND.name, FIRST.name], FIRST.uid], done.stderr
    game.told("fuchs", "Grüße")


@pytest.mark.long
def test_a_wrong_key_or_password_ends_the_bridge_with_its_cause(own_league, start_bridge):
    key = own_league.admin.post("/admin/tmnf/servers", name="Attic")["key"]
    for options, cause in [({"key": "tmnf_wrong"}, "this key"), ({"key": key, "password": "no"}, "this password")]:
        bridge = start_bridge(**options)
        assert bridge.process.wait(60) == 1
        assert f"does not accept {cause}" in bridge.output()
        assert "Traceback" not in bridge.output()


@pytest.mark.long
@pytest.mark.rule("tmnf.track", "tmnf.rotation", "tmnf.link", "tmnf.servers")
def test_two_weeks_on_a_server(own_league, game, start_bridge):
    league, admin, player, login = own_league, own_league.admin, own_league.sign_in(), new_login()
    # To a Monday noon, far from the bridge's own clock and from the week's end.
    first_week = league.guest.get("/tmnf")["week"]
    league.advance((first_week["ends_ms"] - league.settle()["now_ms"]) / 1000 + 43_200)
    week = league.guest.get("/tmnf")["week"]

    def state(name):
        return league.guest.get("/tmnf")[name]

    def drive(time_ms, told):
        game.do(lambda server: server.finish(login, time_ms))
        game.told(login, told)

    def times(week_id):
        league.settle()
        return [each["time_ms"] for each in player.items(f"/scores/tmnf/weeks/{week_id}/players/{player.id}")]

    key = admin.post("/admin/tmnf/servers", name="Cellar")["key"]
    bridge = start_bridge(key)
    eventually(lambda: state("online"), "the server is online")
    admin.put("/admin/tmnf/track", uid=FIRST.uid)
    admin.put("/admin/tmnf/queue", uids=[SECOND.uid])
    eventually(lambda: state("track_loaded"), "the track is loaded")
    assert (game.server.current, game.server.mode) == (FIRST, 1)

    drive(30_000, "0:30.00 does not count. Your login was not linked")
    code = code_for(player, login)
    for line in ("/link XXX333", "good luck, $f00all", code):
        game.do(lambda server, line=line: server.chat(login, line))
    game.told(login, "Your login is linked.")
    assert list(game.server.public_chat) == [(login, "good luck, $f00all")]
    game.do(lambda server: server.finish(login, 0))
    drive(29_000, "0:29.00 counts, and is your best: place 1 this week.")

    # Somebody skips to another track, and the bridge brings the week's back.
    game.do(lambda server: (server.load(SECOND), server.finish(login, 28_000)))
    game.told(login, "0:28.00 does not count. It was on another track than the week's, Genesis Run $$5 <b>.")
    eventually(lambda: game.server.current == FIRST, "the track is back")

    game.do(DedicatedServer.stop)
    bridge.says("The game server at")
    eventually(lambda: not state("online"), "the server is offline")
    game.start()
    eventually(lambda: state("track_loaded"), "the restarted server has the track")
    drive(27_000, "0:27.00 counts")
    assert times(week["id"]) == [27_000, 29_000]

    # The league cannot take a finish, the bridge is killed, and the week ends before both are back.
    league.pause("replay-verifier")
    try:
        bridge.says("The league at")
        drive(26_000, "0:26.00 is kept")
        bridge.kill()
    finally:
        league.resume("replay-verifier")
    league.wait_ready()
    eventually(lambda: not state("online"), "the silent server is offline")
    league.advance((week["ends_ms"] - league.settle()["now_ms"]) / 1000)
    assert times(week["id"]) == [27_000, 29_000]
    second = start_bridge(key)
    eventually(lambda: times(week["id"]) == [26_000, 27_000, 29_000], "the kept finish is in its own week")
    eventually(lambda: state("track_loaded") and game.server.current == SECOND, "the queued track is loaded")
    drive(33_000, "0:33.00 counts")
    assert times("current") == [33_000]

    # With the bridge running, a week takes the queued track, and the next one keeps it.
    admin.put("/admin/tmnf/queue", uids=[FIRST.uid])
    player.delete("/me/tmnf-link")
    league.advance(15 * 86_400)
    eventually(lambda: game.server.current == FIRST, "the next track is loaded")
    weeks = league.guest.items("/tmnf/weeks", page_size=3)
    assert [each["track"]["uid"] for each in weeks] == [FIRST.uid, FIRST.uid, SECOND.uid, FIRST.uid]

    second.process.terminate()
    assert second.process.wait(60) == 0
    assert not any(secret in bridge.output() + second.output() for secret in (login, key, PASSWORD, code))

    # Housekeeping, which also runs at a start, forgets the ended link and the finish that did not count.
    league.kill("replay-verifier")
    league.wait_ready()
    counted = [33_000, 26_000, 27_000, 29_000]
    eventually(lambda: [each["time_ms"] for each in player.items("/me/tmnf-finishes")] == counted, "it is forgotten")
    assert list(player.get("/me/export")["replay-verifier"]) == ["tmnf_finishes"]
