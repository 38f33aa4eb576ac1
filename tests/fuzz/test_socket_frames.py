import re

import orjson

from league_contracts.gameplay_pb2 import MoveCommand, Paddle
from league_gateway.sockets import frames
from league_runtime.refusal import Refusal
from tests.support.fuzzing import every_depth, finds, fuzz
from tests.support.socket import FRAME_WORDS, usual_frames


def read_fields(frame):
    # It is sent back.
    assert orjson.loads(orjson.dumps(frame.get("id"))) == frame.get("id")
    if frame["type"] == "subscribe":
        topic = frames.topic(frame)
        assert re.fullmatch("[!-~]{1,120}", topic)
        assert not topic.startswith("me:")
    elif frame["type"] == "follow":
        assert re.fullmatch("[!-~]{1,64}", frames.match_id(frame))
    elif frame["type"] == "paddle":
        paddle = Paddle(y=frames.place(frame), figure=frames.figure(frame))
        assert (paddle.y, paddle.figure) == (frame["y"], frame.get("figure", ""))
    elif frame["type"] == "move":
        counts = {name: frames.count(frame, name) for name in ("ply", "seen_event")}
        command = MoveCommand(match_id=frames.match_id(frame), move=frames.move(frame), **counts)
        assert (command.ply, command.seen_event, command.move) == (frame["ply"], frame["seen_event"], frame["move"])
        assert min(counts.values()) >= 0


def is_read(text):
    try:
        read_fields(frames.parse(text))
    except Refusal as refusal:
        refused = refusal.problem()
    else:
        return True
    assert refused.status == 400
    return False


@every_depth
def test_a_frame_fits_the_messages_behind_the_gateway_or_is_a_400(depth):
    assert fuzz(is_read, usual_frames("k7Qm2xTz9aBc", "token"), FRAME_WORDS, depth, mutants=100)[True]


def test_a_number_that_is_too_large_for_its_field_is_found(monkeypatch):
    monkeypatch.setattr(frames, "MAX_NUMBER", 2**64)
    finds(ValueError, test_a_frame_fits_the_messages_behind_the_gateway_or_is_a_400)
