"""One connection to the dedicated server: what it plays, what happens on it, and steering it to the week's track."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol
from xmlrpc.client import Fault

from league_replay_verifier.bridge import gbx
from league_replay_verifier.bridge.errors import Misconfigured, Unreachable
from league_replay_verifier.tmnf.text import TRACK_UID, literal, track_name, typed_code

PLAYING, TIME_ATTACK = 4, 1
# What the league takes in one list, and in one login.
MAX_TRACKS, MAX_LOGIN_LENGTH = 200, 100
# A change of track that has not ended by then is asked for again.
CHANGE_S = 60
PREFIX = "$z$s$f90League: $fff"


@dataclass(frozen=True)
class Access:
    host: str
    port: int
    user: str
    password: str


@dataclass(frozen=True)
class Listed:
    file: str
    name: str
    author_time_ms: int


class Owner(Protocol):
    say: Callable[[str], None]

    def wanted_uid(self) -> str: ...
    def on_change(self) -> None: ...
    def on_finish(self, login: str, track_uid: str, time_ms: int, other_mode: bool) -> None: ...
    def on_code(self, login: str, code: str) -> None: ...


def _uid(track: dict[str, Any]) -> str:
    """Methods spell it one way, and callbacks the other."""
    uid = str(track.get("UId") or track.get("Uid") or "")
    return uid if TRACK_UID.fullmatch(uid) else ""


class Game:
    def __init__(self, access: Access, owner: Owner, look_every_s: float) -> None:
        self._access, self._owner, self._look_every_s = access, owner, look_every_s
        self.connected, self.uid, self.other_mode = False, "", False
        self.tracks: dict[str, Listed] = {}
        self.look_again = asyncio.Event()
        self._remote: gbx.Remote | None = None
        self._playing = self._routing = False
        self._changes, self._changing_until, self._last_warning = 0, 0.0, ""

    def tell(self, login: str, text: str) -> None:
        """Privately. A driver who has left misses it."""
        if self._remote and text:
            self._remote.send("ChatSendServerMessageToLogin", PREFIX + literal(text), login)

    async def follow(self) -> None:
        """Until the connection breaks."""
        try:
            async with gbx.connect(self._access.host, self._access.port, self._on_callback) as remote:
                self._remote = remote
                try:
                    await self._start(remote)
                    while True:
                        self.look_again.clear()
                        await self._look(remote)
                        await self._steer(remote)
                        with suppress(TimeoutError):
                            async with asyncio.timeout(self._look_every_s):
                                await self.look_again.wait()
                finally:
                    if self._routing:
                        remote.send("ChatEnableManualRouting", False, True)
        except Fault as fault:
            raise Unreachable(f"it refused a call ({fault.faultString})") from None
        except (LookupError, TypeError, AttributeError):
            raise Unreachable("it did not answer as TrackMania Forever does") from None
        finally:
            self._remote, self.connected = None, False

    async def _start(self, remote: gbx.Remote) -> None:
        try:
            accepted = await remote.call("Authenticate", self._access.user, self._access.password)
        except Fault:
            accepted = False
        if not accepted:
            raise Misconfigured(
                f"The game server does not accept this password for {self._access.user}. It is under "
                "`authorization_levels` in the server's dedicated_cfg.txt."
            )
        # First, so that the first finish finds its track known.
        await self._look_at_race(remote)
        await remote.call("EnableCallbacks", True)
        try:
            # The first line may arrive right behind the reply.
            self._routing = True
            await remote.call("ChatEnableManualRouting", True, True)
        except Fault:
            self._routing = False
            self._owner.say("Another controller routes the chat, so link codes may show in it. They still work.")
        await self._ask_for_time_attack(remote)

    async def _ask_for_time_attack(self, remote: gbx.Remote) -> None:
        """From the next track on, and without a time limit, so that the server stays on it."""
        with suppress(Fault):
            await remote.call("SetGameMode", TIME_ATTACK)
            await remote.call("SetTimeAttackLimit", 0)

    async def _look(self, remote: gbx.Remote) -> None:
        before = self.connected, self.uid, self.other_mode, self.tracks
        tracks = {}
        for entry in await remote.call("GetChallengeList", MAX_TRACKS, 0):
            if (uid := _uid(entry)) and (listed := await self._describe(remote, uid, entry["FileName"])):
                tracks[uid] = listed
        await self._look_at_race(remote)
        if not self.connected:
            self._owner.say(f"Connected to the game server, which lists {len(tracks)} tracks.")
        self.connected, self.tracks = True, tracks
        if before != (self.connected, self.uid, self.other_mode, self.tracks):
            self._owner.on_change()

    async def _describe(self, remote: gbx.Remote, uid: str, file: str) -> Listed | None:
        """The list lacks the author's time. The author is a login, and stays here."""
        if (known := self.tracks.get(uid)) and known.file == file:
            return known
        try:
            info = await remote.call("GetChallengeInfo", file)
        except Fault:
            return None
        return Listed(file, track_name(info["Name"]), info["AuthorTime"]) if 0 < info["AuthorTime"] < 2**31 else None

    async def _look_at_race(self, remote: gbx.Remote) -> None:
        changes = self._changes
        status, mode = await remote.call("GetStatus"), await remote.call("GetGameMode")
        uid = ""
        # A server that is starting has no track yet.
        with suppress(Fault):
            uid = _uid(await remote.call("GetCurrentChallengeInfo"))
        # A callback that came meanwhile is newer than these answers, and has asked for another look.
        if changes == self._changes:
            self._playing, self.other_mode, self.uid = status["Code"] == PLAYING, mode != TIME_ATTACK, uid

    async def _steer(self, remote: gbx.Remote) -> None:
        wanted = self._owner.wanted_uid()
        if not wanted or not self._playing or self.look_again.is_set() or time.monotonic() < self._changing_until:
            return
        if wanted == self.uid and not self.other_mode:
            return
        if (track := self.tracks.get(wanted)) is None:
            self._warn(f"The week's track ({wanted}) is not on the server's list. Add it to the match settings.")
            return
        try:
            await self._ask_for_time_attack(remote)
            self._changing_until = time.monotonic() + CHANGE_S
            if wanted == self.uid:
                await remote.call("RestartChallenge")
            else:
                await remote.call("ChooseNextChallenge", track.file)
                await remote.call("NextChallenge")
        except Fault as fault:
            self._changing_until = 0
            self._warn(f"The server would not load {track.name} ({fault.faultString}). Trying again.")
        else:
            self._owner.say(f"Loading {track.name}, in time attack.")

    def _warn(self, text: str) -> None:
        if text != self._last_warning:
            self._owner.say(text)
        self._last_warning = text

    def _on_callback(self, name: str, arguments: tuple[Any, ...]) -> None:
        # Player 0 is the server itself, and a time of 0 means that the driver retired.
        match name.removeprefix("TrackMania."), arguments:
            case "PlayerFinish", (int(player), str(login), int(time_ms), *_) if player and 0 < time_ms < 2**31:
                if self._playing and not isinstance(time_ms, bool):
                    self._owner.on_finish(login[:MAX_LOGIN_LENGTH], self.uid, time_ms, self.other_mode)
            case "PlayerChat", (int(player), str(login), str(text), *_) if player:
                if (code := typed_code(text)) is not None:
                    self._owner.on_code(login[:MAX_LOGIN_LENGTH], code)
                elif self._remote and self._routing and not text.startswith("/"):
                    self._remote.send("ChatForwardToLogin", text[:1000], login, "")
            case "BeginChallenge", (dict(track), *_):
                self.uid = _uid(track)
                self._note_change()
            case "StatusChanged", (int(code), *_):
                self._playing = code == PLAYING
                if self._playing:
                    self._changing_until = 0
                self._note_change()
            case "ChallengeListModified", _:
                self.look_again.set()

    def _note_change(self) -> None:
        self._changes += 1
        self.look_again.set()
        self._owner.on_change()
