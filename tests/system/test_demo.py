"""`league demo`, as a visitor meets it."""

import subprocess
import sys
from contextlib import closing, suppress

import chess
import httpx
import psutil
import pytest

from league_cli.demo.cast import CAST
from league_cli.stack.leftovers import is_alive
from league_cli.stack.ports import Ports
from league_gameplay.games import GAMES
from league_tournaments.formats.engine import FORMAT_IDS
from tests.support import duels
from tests.support.matchmaking import BLITZ
from tests.support.player import Player
from tests.support.waiting import eventually

FORMATS_WITH_A_PAST = set(FORMAT_IDS) - {"leaderboard"}


@pytest.fixture
def demo():
    ports = Ports()
    port = ports.take("public")
    process = subprocess.Popen([sys.executable, "-m", "league_cli", "demo", f"--port={port}"])
    with closing(httpx.Client(timeout=60, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))) as http:
        try:
            yield psutil.Process(process.pid), Player(f"http://127.0.0.1:{port}", http)
            family = psutil.Process(process.pid).children(recursive=True)
        finally:
            process.terminate()
            status = process.wait(90)
            ports.release()
    assert (status, [each for each in family if is_alive(each)]) == (0, [])


def is_ready(guest):
    with suppress(httpx.TransportError):
        return guest.http.get(f"{guest.url}/readyz").is_success


def is_staged(guest, match):
    """For spectators, and not as a part of the history."""
    by_invite = match["live"] and match["origin"]["kind"] == "invite"
    return by_invite and guest.get(f"/players/{match['players'][0]}")["name"] in [each.name for each in CAST]


def move_when_due(person, match):
    """Waits for the person's turn, and plays a quiet move."""
    side = match["players"].index(person.id)
    eventually(lambda: person.match(match)["turn"] == side, "the bot has moved")
    board = chess.Board()
    for move in person.match(match)["moves"]:
        board.push_uci(move)
    person.move(match, board.ply(), min(move.uci() for move in board.legal_moves))


@pytest.mark.long
def test_a_visitor_finds_a_living_league_and_an_opponent(demo):
    process, guest = demo
    eventually(lambda: is_ready(guest), "the demo is up", seconds=600)
    for game in GAMES:
        eventually(
            lambda game=game: any(len(each["moves"]) >= 2 for each in guest.items("/matches", game=game)),
            f"a game of {game} to watch",
            seconds=120,
        )
    eventually(lambda: guest.items("/invites"), "a posted challenge")
    ladder = eventually(lambda: guest.items("/ladders/chess/blitz", kind="rated"), "a ladder", seconds=120)
    assert [each["status"] for each in guest.items("/seasons")] == ["planned", "running"]
    assert eventually(lambda: guest.items("/seasons/current/hashrates"), "a clan ranking", seconds=120)
    assert guest.get(f"/players/{ladder[0]['player_id']}")["name"].endswith("(bot)")

    eventually(
        lambda: [len(side["player_ids"]) for team in guest.items("/team-matches") for side in team["sides"]] == [3, 3],
        "a team match with both lineups",
    )

    eventually(
        lambda: (
            {each["status"] for each in guest.items("/tournaments", cups=False)} == {"sign-up", "running", "finished"}
        ),
        "a tournament to enter, one to watch and one that is over",
        seconds=120,
    )

    (over,) = (each for each in guest.items("/tournaments", cups=False) if each["plan"]["directed"])
    eventually(lambda: guest.get(f"/tournaments/{over['id']}/pot")["paid_sats"] == 16_800, "two paid winners", 120)

    eventually(lambda: guest.items("/scores/blockfill/weeks/current"), "a ranked Blockfill run", seconds=120)
    eventually(lambda: len(guest.items("/scores/tmnf/weeks/current")) == 8, "a board of TrackMania", seconds=120)
    assert guest.get("/tmnf")["track_loaded"]

    eventually(
        lambda: {each["plan"]["format"] for each in guest.items("/tournaments", when="past")} == FORMATS_WITH_A_PAST,
        "a finished tournament of each format",
        seconds=600,
    )

    session = guest.post("/demo/sign-in", role="player")
    person = Player(guest.url, guest.http, session["token"])
    person.id = session["player"]["id"]
    series = guest.items("/rooms", ended=True)[-1]
    eventually(lambda: series["id"] in [each["match_id"] for each in guest.items("/seasons/current/blocks")], "a block")
    (booked,) = (each for each in guest.items("/rooms") if each["stage"] == "scheduled")
    sent = person.post(
        "/challenges", format="duel", game="fc26", to=ladder[0]["player_id"], times_ms=[booked["start_ms"]]
    )
    eventually(lambda: person.get(f"/challenges/{sent['id']}")["match_id"], "a bot accepts a time")
    person.post("/queue", game="chess", modes=["rapid"], rated=True)
    (match,) = eventually(person.playing, "a bot meets the search")
    assert match["kind"] == "rated"
    move_when_due(person, match)
    move_when_due(person, match)
    person.post(f"/matches/{match['id']}/draw")
    eventually(lambda: person.match(match)["draw_offer"] is None, "the bot answers the offer")

    (gateway,) = (each for each in process.children(recursive=True) if each.cmdline()[-2:] == ["serve", "gateway"])
    gateway.kill()
    eventually(lambda: not is_alive(gateway) and is_ready(guest), "the gateway is back")
    move_when_due(person, match)
    move_when_due(person, match)
    person.resign(match)

    person.post(f"/matches/{match['id']}/rematch")
    (rematch,) = eventually(person.playing, "the bot accepts a rematch")
    person.resign(rematch)

    duels.search(person, "fc26", platform="switch")
    duels.press(person, check := duels.open_check(person))
    room = f"/rooms/{check['id']}"
    eventually(person.playing, "the bot is ready")
    (step,) = eventually(lambda: {"host", "join"} & set(person.get(room)["actions"]), "the person's step")
    person.post(f"{room}/steps", step=step)
    eventually(lambda: person.get(room)["stage"] == "play", "the bot has done its step")
    person.post(f"{room}/report", score=[1, 0])
    eventually(lambda: person.get(room)["status"] == "finished", "the bot confirms")
    person.post(f"{room}/rematch")
    person.post(f"/ready-checks/{duels.open_check(person)['id']}/decline")

    watched = eventually(
        lambda: [each for each in guest.items("/matches", status="playing") if is_staged(guest, each)]
    )[-1]
    person.post("/invites", to=watched["players"][0], **BLITZ)
    assert watched["players"][0] in eventually(person.playing, "a bot leaves its game for a person")[0]["players"]

    challenge = person.post("/invites", to=watched["players"][1], game="blockspace", mode="correspondence")
    match = person.match(eventually(lambda: person.get(f"/invites/{challenge['id']}")["match_id"], "a bot accepts"))
    for _ in range(3):
        side = match["players"].index(person.id)
        now = eventually(lambda side=side: (now := person.match(match))["turn"] == side and now, "the bot has moved")
        person.move(match, len(now["moves"]), "pass")
    assert set(person.match(match)["moves"]) != {"pass"}
