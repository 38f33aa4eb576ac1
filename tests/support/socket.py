"""A synchronous client of the WebSocket protocol in docs/socket.md."""

import itertools
import json
import time
from contextlib import ExitStack

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

# For fuzzing.
FRAME_WORDS = [
    *'{}[]:,"',
    *("null", "true", "1.0", "{}", "[]", '""', "\\u0000", "\\ud800", "me:", '"id":', "move", "unfollow"),
    *(str(2**bits + step) for bits in (31, 32, 53, 63) for step in (-1, 0)),
]


def usual_frames(match_id, token):
    """One of each type that a client sends."""
    frames = [
        {"type": "auth", "token": token},
        *({"type": kind, "match_id": match_id, "id": "a"} for kind in ("follow", "unfollow")),
        *({"type": "move", "match_id": match_id, "ply": n, "move": "e4", "seen_event": n, "id": 1} for n in (0, 1)),
        {"type": "paddle", "match_id": match_id, "y": -1, "figure": "bull"},
        *({"type": kind, "topic": f"match:{match_id}"} for kind in ("subscribe", "unsubscribe")),
        *({"type": kind, "id": 2} for kind in ("ping", "pong")),
    ]
    return [json.dumps(each, separators=(",", ":")) for each in frames]


class Socket:
    """Frames that `expect` passes over stay in `unread`, where a later `expect` finds them."""

    def __init__(self, url, token=None, *, answer_pings=True, **options):
        self._exit = ExitStack()
        address = f"ws{url.removeprefix('http')}/api/v1/socket"
        self.connection = self._exit.enter_context(connect(address, **{"proxy": None, "max_queue": None} | options))
        self.unread = []
        self._answer_pings = answer_pings
        self._ids = itertools.count(1)
        self.hello = self.expect("hello")
        if token:
            self.send("auth", token=token)
            self.expect("authenticated")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._exit.close()

    def send(self, kind, /, **fields):
        self.send_raw(json.dumps({"type": kind, **fields}))

    def send_raw(self, message):
        self.connection.send(message)

    def expect(self, *kinds, where=None, seconds=30, **fields):
        """The first frame of one of these types that has these fields, and for which `where` holds."""

        def fits(frame):
            has_fields = all(frame.get(name) == value for name, value in fields.items())
            return frame["type"] in kinds and has_fields and (where is None or where(frame))

        deadline = time.monotonic() + seconds
        while (found := next(filter(fits, self.unread), None)) is None:
            try:
                self._receive(deadline)
            except TimeoutError:
                raise AssertionError(f"no {kinds} frame with {fields} in {seconds} s, only {self.unread}") from None
        self.unread.remove(found)
        return found

    def drain(self):
        """Takes every frame that the gateway sent before now."""
        marker = f"drain-{next(self._ids)}"
        self.send("ping", id=marker)
        self.expect("pong", id=marker)
        frames, self.unread = self.unread, []
        return frames

    def follow(self, match):
        """Gives the match as the socket reports it."""
        self.send("follow", match_id=match["id"])
        return self.expect("match", where=lambda frame: frame["match"]["id"] == match["id"])["match"]

    def subscribe(self, topic):
        """Returns once the gateway has handled the frame."""
        self.send("subscribe", topic=topic)
        self.unread = self.drain()

    def move(self, match, ply, move, **fields):
        """Gives the answer: an `accepted` or an `error` frame."""
        frame_id = f"move-{next(self._ids)}"
        self.send("move", id=frame_id, match_id=match["id"], ply=ply, move=move, **fields)
        return self.expect("accepted", "error", id=frame_id)

    def close_code(self, seconds=30):
        """Waits for the server to close the socket."""
        deadline = time.monotonic() + seconds
        try:
            while True:
                self._receive(deadline)
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else 1006

    def _receive(self, deadline):
        frame = json.loads(self.connection.recv(max(0, deadline - time.monotonic())))
        if frame["type"] == "ping" and self._answer_pings:
            self.send("pong", id=frame["id"])
        else:
            self.unread.append(frame)
