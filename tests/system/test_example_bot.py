"""examples/chess_bot.py, run as its reader would run it."""

import select
import socket
import socketserver
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from unittest.mock import Mock

import chess
import pytest

from examples import chess_bot
from league_cli.nostr_key import Key
from tests.support.matchmaking import BLITZ, search, search_of, status_of
from tests.support.player import FOOLS_MATE
from tests.support.waiting import eventually


@pytest.fixture
def line(league):
    """A proxy for the bot's WebSocket, which leads only to the league. `ends` has the bot's connections."""

    class Tunnel(socketserver.StreamRequestHandler):
        def handle(self):
            while self.rfile.readline().strip():
                pass
            with socket.create_connection(("127.0.0.1", league.port)) as far, suppress(OSError):
                server.ends.append(near := self.connection)
                near.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                while data := (source := select.select([near, far], [], [])[0][0]).recv(65_536):
                    (far if source is near else near).sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as server:
        server.ends = []
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield server
        server.shutdown()


@contextmanager
def running(league, line, key_file, *arguments):
    """The file of what the bot prints, once it has signed in."""
    command = [sys.executable, chess_bot.__file__, league.url, f"--key={key_file}", *arguments]
    environment = {"ws_proxy": f"http://127.0.0.1:{line.server_address[1]}"}
    output = key_file.with_name("output")
    with output.open("w") as file, subprocess.Popen(command, env=environment, stdout=file) as process:
        try:
            eventually(lambda: "Signed in as" in output.read_text(), "the bot has signed in")
            yield output
        finally:
            process.kill()


def trade_moves(person, match, count):
    """The person makes so many moves, and the bot answers each."""

    def the_persons_turn():
        now = person.match(match)
        return now["players"][now["turn"]] == person.id and now

    for _ in range(count):
        now = eventually(the_persons_turn, "the bot has moved")
        board = chess.Board(now["view"]["fen"])
        # These are moves on the queen's wing, where no game ends within three.
        person.move(match, board.ply(), min(move.uci() for move in board.legal_moves))
    return eventually(the_persons_turn, "the bot has answered")


def test_the_bot_takes_an_invite_plays_on_after_a_cut_and_comes_back_as_itself_to_queue(league, line, tmp_path):
    person, key_file = league.sign_in(), tmp_path / "bot.key"
    with running(league, line, key_file, "--name=Example bot") as output:
        bot = league.sign_in(Key(bytes.fromhex(key_file.read_text())))
        assert (person.get(f"/players/{bot.id}")["name"], key_file.stat().st_mode & 0o777) == ("Example bot", 0o600)
        unwanted = person.post("/invites", to=bot.id, game="blockli", mode="blitz")
        eventually(lambda: status_of(unwanted, person) == "declined")
        person.post("/invites", to=bot.id, **BLITZ)
        (match,) = eventually(person.playing)
        trade_moves(person, match, 1)

        line.ends[-1].shutdown(socket.SHUT_RDWR)
        assert len(trade_moves(person, match, 2)["moves"]) >= 6
        assert "Connecting again" in output.read_text()
        person.resign(match)
        eventually(lambda: f"Match {match['id']} ended" in output.read_text())

    try:
        with running(league, line, key_file, "--queue"):
            eventually(lambda: search_of(bot), "the bot searches")
            search(person)
            (match,) = eventually(person.playing)
            assert (set(match["players"]), match["kind"]) == ({person.id, bot.id}, "casual")
            assert len(trade_moves(person, match, 1)["moves"]) >= 2
        person.resign(match)
    finally:
        for player in (person, bot):
            player.delete("/queue")


def test_the_bot_does_not_answer_a_mate():
    bot = chess_bot.Bot(Mock(), connection := Mock(), "white", queue=False)
    match = {"id": "m", "status": "playing", "players": ["white", "black"], "moves": FOOLS_MATE[:3], "turn": 1}
    bot.handle({"type": "match", "match": match})
    bot.handle({"type": "move", "match_id": "m", "ply": 3, "move": FOOLS_MATE[3], "turn": 0, "event_number": 4})
    assert (match["moves"], connection.send.called) == (FOOLS_MATE, False)
