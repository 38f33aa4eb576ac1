"""A stand-in for a TrackMania Forever dedicated server, for the demo and the tests.

It speaks GbxRemote 2, and has the methods that the bridge uses. Its drivers are `finish` and `chat`.
"""

import asyncio
import xmlrpc.client
from collections import deque
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Any

from league_replay_verifier.bridge import gbx
from league_replay_verifier.bridge.errors import Unreachable

STATUSES = {3: "Running - Synchronization", 4: "Running - Play", 5: "Running - Finish"}
ROUNDS = 0
REMEMBERED_LINES = 1_000


@dataclass(frozen=True)
class Challenge:
    uid: str
    name: str
    author_time_ms: int
    author: str = "nadeo"

    @property
    def file(self) -> str:
        return f"Challenges/{self.uid}.Challenge.Gbx"

    def listed(self) -> dict[str, Any]:
        names = {"UId": self.uid, "Name": self.name, "FileName": self.file, "Author": self.author}
        return names | {"Environnement": "Stadium", "GoldTime": self.author_time_ms + 1_500, "CopperPrice": 500}

    def info(self) -> dict[str, Any]:
        return self.listed() | {"AuthorTime": self.author_time_ms, "Mood": "Day", "LapRace": False}


def _fault(text: str) -> xmlrpc.client.Fault:
    return xmlrpc.client.Fault(-1000, text)


class DedicatedServer:
    """Like a real one, it starts on its first track and in the mode of its match settings."""

    def __init__(self, challenges: Sequence[Challenge], password: str, mode: int = ROUNDS) -> None:
        self.challenges, self._password = list(challenges), password
        self.current, self.status, self.mode, self.port = self.challenges[0], 4, mode, 0
        self._next_mode = mode
        self._chosen: Challenge | None = None
        # What everyone has read in the chat, and what one driver has, each as (login, text).
        self.public_chat: deque[tuple[str, str]] = deque(maxlen=REMEMBERED_LINES)
        self.private_chat: deque[tuple[str, str]] = deque(maxlen=REMEMBERED_LINES)
        self.router: asyncio.StreamWriter | None = None
        self._clients: set[asyncio.StreamWriter] = set()
        self._admins: set[asyncio.StreamWriter] = set()
        self._listeners: set[asyncio.StreamWriter] = set()

    async def start(self, port: int = 0) -> None:
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", port)
        self.port = self._server.sockets[0].getsockname()[1]

    def stop(self) -> None:
        self._server.close()
        for client in self._clients:
            client.close()

    def finish(self, login: str, time_ms: int) -> None:
        self.callback("PlayerFinish", 237, login, time_ms)

    def chat(self, login: str, text: str) -> None:
        if not self.router:
            self.public_chat.append((login, text))
        self.callback("PlayerChat", 237, login, text, False)

    def load(self, challenge: Challenge) -> None:
        self._set_status(5)
        self.callback("EndChallenge", [], self.current.info(), False, False, challenge == self.current)
        self._set_status(3)
        self.current, self.mode, self._chosen = challenge, self._next_mode, None
        info = challenge.info()
        info["Uid"] = info.pop("UId")
        self.callback("BeginChallenge", info, False, False)
        self._set_status(4)

    def callback(self, name: str, *arguments: Any) -> None:
        self.send_raw(gbx.frame(1, xmlrpc.client.dumps(arguments, f"TrackMania.{name}")))

    def send_raw(self, data: bytes) -> None:
        for listener in self._listeners:
            listener.write(data)

    def _set_status(self, code: int) -> None:
        self.status = code
        self.callback("StatusChanged", code, STATUSES[code])

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._clients.add(writer)
        writer.write(gbx.GREETING)
        # Python 3.11 prints a traceback for a connection's task that ends cancelled, as this one does on Ctrl-C.
        with closing(writer), suppress(EOFError, OSError, ValueError, Unreachable, asyncio.CancelledError):
            while True:
                handle, body = await gbx.read_frame(reader, gbx.MAX_REQUEST_BYTES)
                arguments, name = gbx.decode(body)
                try:
                    xml = xmlrpc.client.dumps((self._answer(writer, name or "", arguments),), methodresponse=True)
                except xmlrpc.client.Fault as fault:
                    xml = xmlrpc.client.dumps(fault)
                writer.write(gbx.frame(handle, xml))
        for group in (self._clients, self._admins, self._listeners):
            group.discard(writer)
        if self.router is writer:
            self.router = None

    def _answer(self, client: asyncio.StreamWriter, name: str, arguments: tuple[Any, ...]) -> Any:
        match name, arguments:
            case "Authenticate", ("SuperAdmin" | "Admin", self._password):
                self._admins.add(client)
            case "Authenticate", _:
                raise _fault("Password incorrect.")
            case "EnableCallbacks", (True,):
                self._listeners.add(client)
            case "GetStatus", ():
                return {"Code": self.status, "Name": STATUSES[self.status]}
            case "GetGameMode", ():
                return self.mode
            case "GetCurrentChallengeInfo", ():
                return self.current.info()
            case "GetChallengeList", (int(count), int(start)):
                return [each.listed() for each in self.challenges[start : start + count]]
            case "GetChallengeInfo", (str(file),):
                return self._find(file).info()
            case _ if client in self._admins:
                self._obey(client, name, arguments)
            case _:
                raise _fault("Permission denied.")
        return True

    def _obey(self, client: asyncio.StreamWriter, name: str, arguments: tuple[Any, ...]) -> None:
        match name, arguments:
            case "SetGameMode", (int(mode),):
                self._next_mode = mode
            case "SetTimeAttackLimit", (int(),):
                # Its races never end by themselves.
                return
            case "ChooseNextChallenge", (str(file),):
                self._chosen = self._find(file)
            case "NextChallenge", ():
                following = self.challenges[(self.challenges.index(self.current) + 1) % len(self.challenges)]
                self.load(self._chosen or following)
            case "RestartChallenge", ():
                self.load(self.current)
            case "ChatEnableManualRouting", (bool(on), bool()):
                if self.router not in (None, client):
                    raise _fault("Chat is already routed.")
                self.router = client if on else None
            case "ChatForwardToLogin", (str(text), str(sender), "") if self.router is client:
                self.public_chat.append((sender, text))
            case "ChatSendServerMessageToLogin", (str(text), str(login)):
                self.private_chat.append((login, text))
            case _:
                raise xmlrpc.client.Fault(-506, f"No method {name} takes these arguments.")

    def _find(self, file: str) -> Challenge:
        for challenge in self.challenges:
            if challenge.file == file:
                return challenge
        raise _fault("Challenge not found.")
