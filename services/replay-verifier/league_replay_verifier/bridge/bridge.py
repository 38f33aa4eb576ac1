"""The bridge: one loop follows the game server, one reports to the league, and the spool lies between them."""

import asyncio
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

from league_replay_verifier.bridge.errors import Unreachable
from league_replay_verifier.bridge.game import Access, Game
from league_replay_verifier.bridge.spool import Driven, Spool
from league_replay_verifier.bridge.uplink import Json, Uplink, steady_ms
from league_replay_verifier.tmnf.text import literal, race_time
from league_runtime.clock import real_ms

# A batch of each stays well below the gateway's limit on a body.
BATCH_SIZE = 50
MAX_CODE_LENGTH = 20
FIRST_PAUSE_S, LONGEST_PAUSE_S = 0.25, 15.0
HTTP_TIMEOUT_S = 20
KEPT = "is kept, and will be sent when the league is back."
NOT_NOW = "The league cannot be reached. Type your code again in a moment."


@dataclass(frozen=True)
class Options:
    league_url: str
    key: str
    access: Access
    spool: Path
    heartbeat_s: float = 10


def pause_s(failures: int) -> float:
    return min(FIRST_PAUSE_S * 2.0 ** min(failures - 1, 10), LONGEST_PAUSE_S)


async def run_bridge(options: Options, say: Callable[[str], None]) -> None:
    """Until cancelled. Raises `Misconfigured`."""
    with closing(Spool(options.spool)) as spool:
        # An idle connection is dropped before the gateway would drop it under a request.
        limits = httpx.Limits(keepalive_expiry=2)
        async with httpx.AsyncClient(timeout=HTTP_TIMEOUT_S, limits=limits, trust_env=False) as http:
            bridge = Bridge(options, spool, Uplink(http, options.league_url, options.key), say)
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(bridge.follow_game())
                    tasks.create_task(bridge.report())
            except ExceptionGroup as errors:
                raise errors.exceptions[0] from None


class Bridge:
    def __init__(self, options: Options, spool: Spool, uplink: Uplink, say: Callable[[str], None]) -> None:
        self._options, self._spool, self._uplink, self.say = options, spool, uplink, say
        self._game = Game(options.access, self, options.heartbeat_s)
        self._orders: Json = {}
        # Codes are not kept on disk: their drivers wait for the answer, and can type them again.
        self._lines: list[Json] = []
        self._news = asyncio.Event()
        self._heartbeat_due_ms = self._league_failures = self._game_failures = 0

    def wanted_uid(self) -> str:
        if not self._orders:
            return ""
        begun = (self._uplink.clock.now_ms() or 0) >= self._orders["week_ends_ms"]
        return str(self._orders["next_track_uid" if begun else "track_uid"])

    def on_change(self) -> None:
        self._heartbeat_due_ms = 0
        self._news.set()

    def on_finish(self, login: str, track_uid: str, time_ms: int, other_mode: bool) -> None:
        if not self._spool.add(Driven(login, track_uid, time_ms, other_mode, real_ms(), self._uplink.clock.now_ms())):
            self.say("A finish is lost, because the spool or its disk is full.")
            self._game.tell(login, f"{race_time(time_ms)} could not be stored, and does not count. Tell an admin.")
        elif self._league_failures:
            self._game.tell(login, f"{race_time(time_ms)} {KEPT}")
        self._news.set()

    def on_code(self, login: str, code: str) -> None:
        if self._league_failures or len(self._lines) >= BATCH_SIZE:
            self._game.tell(login, NOT_NOW)
        else:
            self._lines.append({"login": login, "text": f"/link {literal(code[:MAX_CODE_LENGTH])}"})
            self._news.set()

    async def follow_game(self) -> None:
        access = self._options.access
        while True:
            try:
                await self._game.follow()
            except Unreachable as cause:
                self._game_failures = 1 if self._game.tracks else self._game_failures + 1
                if self._game_failures == 1:
                    self.say(
                        f"The game server at {access.host}:{access.port} cannot be used: {cause}. Check that it "
                        "runs, and that --server names its `xmlrpc_port`. Trying again."
                    )
                    self.on_change()
            self._game = Game(access, self, self._options.heartbeat_s)
            await asyncio.sleep(pause_s(self._game_failures))

    async def report(self) -> None:
        while True:
            self._news.clear()
            try:
                if steady_ms() >= self._heartbeat_due_ms:
                    await self._heartbeat()
                if await self._send_batch():
                    continue
            except Unreachable as cause:
                await self._wait_out(cause)
                continue
            with suppress(TimeoutError):
                async with asyncio.timeout((self._heartbeat_due_ms - steady_ms()) / 1000):
                    await self._news.wait()

    async def _heartbeat(self) -> None:
        game, interval_ms = self._game, round(self._options.heartbeat_s * 1000)
        self._heartbeat_due_ms = steady_ms() + interval_ms
        tracks = [
            {"uid": uid, "name": literal(track.name), "author_time_ms": track.author_time_ms}
            for uid, track in game.tracks.items()
        ]
        state = {"connected": game.connected, "current_uid": game.uid, "other_mode": game.other_mode}
        first, orders = not self._orders, await self._uplink.post("heartbeat", state | {"tracks": tracks})
        self._orders = orders
        if first:
            self.say(f"Connected to the league. {len(self._spool)} finishes wait in the spool.")
        # One more at the very start of the week.
        self._heartbeat_due_ms = min(self._heartbeat_due_ms, steady_ms() + orders["week_ends_ms"] - orders["now_ms"])
        if self.wanted_uid() not in ("", game.uid):
            game.look_again.set()

    async def _send_batch(self) -> bool:
        """Whether there was anything to send."""
        finishes, lines = self._spool.oldest(BATCH_SIZE), list(self._lines)
        if finishes or lines:
            body = {"finishes": [self._uplink.posted(each) for each in finishes], "lines": lines}
            replies = await self._uplink.post("reports", body)
            self._spool.remove(finishes)
            del self._lines[: len(lines)]
            logins = [line["login"] for line in lines] + [finish.login for finish in finishes]
            for login, reply in zip(logins, replies["lines"] + replies["finishes"], strict=True):
                self._game.tell(login, reply["text"])
        if self._league_failures:
            self.say("The league answers again.")
        self._league_failures = 0
        return bool(finishes or lines)

    async def _wait_out(self, cause: Unreachable) -> None:
        self._league_failures += 1
        if self._league_failures == 1:
            self.say(
                f"The league at {self._options.league_url} cannot be used: {cause}. If it is running, check --league. "
                "Finishes are kept in the spool. Trying again."
            )
            for finish in self._spool.oldest(BATCH_SIZE):
                self._game.tell(finish.login, f"{race_time(finish.time_ms)} {KEPT}")
        for line in self._lines:
            self._game.tell(line["login"], NOT_NOW)
        self._lines.clear()
        self._heartbeat_due_ms = 0
        await asyncio.sleep(pause_s(self._league_failures))
