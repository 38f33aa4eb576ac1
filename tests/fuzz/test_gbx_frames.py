"""What a game server sends, through the bridge's reader and on into its handling of callbacks."""

import asyncio
import struct
import xmlrpc.client
from contextlib import suppress

import pytest

from league_replay_verifier.bridge import gbx
from league_replay_verifier.bridge.errors import Unreachable
from league_replay_verifier.bridge.game import MAX_LOGIN_LENGTH, Access, Game
from league_replay_verifier.tmnf.text import TRACK_UID
from tests.support.fuzzing import every_depth, finds, fuzz

HEADER = struct.Struct("<II")
CALLBACKS = [
    ("PlayerFinish", (1, "ann", 1)),
    ("PlayerChat", (7, "ann", "/link ABCD-EFGH", True)),
    ("BeginChallenge", ({"Uid": "Genesis", "Name": "$f90A & B", "Laps": [1, 2.5, xmlrpc.client.Binary(b"x")]}, False)),
    ("StatusChanged", (4, "Running - Play")),
]
BODIES = [
    *(xmlrpc.client.dumps(arguments, f"TrackMania.{name}").encode() for name, arguments in CALLBACKS),
    xmlrpc.client.dumps(([{"UId": "Genesis"}],), methodresponse=True).encode(),
]
FAULT = xmlrpc.client.dumps(xmlrpc.client.Fault(-1000, "Login unknown.")).encode()
TYPES = [
    "int",
    "i8",
    "boolean",
    "double",
    "bigdecimal",
    "string",
    "base64",
    "dateTime.iso8601",
    "struct",
    "array",
    "nil",
]
WORDS = [
    *TYPES * 3,
    *(f"<{tag}>{text}</{tag}>" for tag in TYPES for text in ("", "1", "x")),
    *("<value/>", "<fault/>", "<params/>", "<name>a</name>", "&#0;", "&#xd800;", "&x;", "<!DOCTYPE a>", b"\xff", FAULT),
]


def framed(body, handle=1):
    return HEADER.pack(len(body), handle) + body


class Bridge:
    """Takes only what the league would."""

    say = print

    def on_change(self):
        pass

    def on_finish(self, login, track_uid, time_ms, other_mode):
        assert len(login.encode().decode()) <= MAX_LOGIN_LENGTH
        assert TRACK_UID.fullmatch(track_uid) or not track_uid
        assert type(time_ms) is int
        assert 0 < time_ms < 2**31

    def on_code(self, login, code):
        assert len(login) <= MAX_LOGIN_LENGTH
        assert "\0" not in login + code


async def callbacks_in(stream):
    """Between the start of a race and a good finish."""
    game, reader, heard = Game(Access("", 0, "", ""), Bridge(), 1), asyncio.StreamReader(), []
    reader.feed_data(framed(BODIES[3]) + stream + framed(BODIES[0]))
    reader.feed_eof()

    def hear(name, arguments):
        heard.append((name, arguments))
        game._on_callback(name, arguments)

    with suppress(Unreachable):
        await gbx.Remote(None).listen(reader, hear)
    return heard[1:]


@pytest.fixture
def listen():
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        yield lambda stream: runner.get_loop().run_until_complete(callbacks_in(stream))


@every_depth
def test_no_body_costs_the_next_driver_their_finish(listen, depth):
    def is_heard(body):
        *before, last = listen(framed(body))
        assert last == ("TrackMania.PlayerFinish", CALLBACKS[0][1])
        return bool(before)

    assert fuzz(is_heard, BODIES, WORDS, depth, mutants=30)[True]


@every_depth
def test_a_damaged_stream_at_worst_ends_the_connection(listen, depth):
    lengths = [HEADER.pack(length, 1) for length in (0, 1, gbx.MAX_REPLY_BYTES + 1, 2**32 - 1)]
    streams = [framed(BODIES[0]), framed(FAULT, gbx.REQUEST_BIT | 1) + framed(BODIES[1])]
    fuzz(lambda stream: len(listen(stream)) > 1, streams, lengths, depth, mutants=10)


def test_an_error_of_the_xml_parser_that_gets_out_is_found(listen, monkeypatch):
    fault = gbx.ExpatError
    monkeypatch.setattr(gbx, "ExpatError", TypeError)
    finds(fault, test_no_body_costs_the_next_driver_their_finish, listen)


def test_a_length_read_with_a_sign_is_found(listen, monkeypatch):
    monkeypatch.setattr(gbx, "HEADER", struct.Struct("<iI"))
    finds(ValueError, test_a_damaged_stream_at_worst_ends_the_connection, listen)


@pytest.mark.parametrize("value", ["<bigdecimal>x</bigdecimal>", "<boolean>1</boolean>"])
def test_a_time_that_is_no_whole_number_is_passed_over(listen, value):
    odd = xmlrpc.client.dumps((7, "ann", 0), "TrackMania.PlayerFinish").replace("<int>0</int>", value)
    assert listen(framed(odd.encode()))[-1] == ("TrackMania.PlayerFinish", CALLBACKS[0][1])
