"""TrackMania for tests: a server that posts over HTTP, and the real bridge on a stand-in."""

import asyncio
import os
import secrets
import subprocess
import sys
import threading

from league_cli.servers.trackmania import Challenge, DedicatedServer
from tests.support.waiting import eventually

PASSWORD = "Sup3r & <Admin>"
FIRST = Challenge("GenesisRun_0123456789abcdef", "$o$f90Genesis $fffRun $$5 <b>", 24_540, "the_author")
SECOND = Challenge("HalvingHairpin_0123456789ab", "$iHalving Hairpin", 31_220, "the_author")


def new_login():
    return f"driver_{secrets.token_hex(5)}"


def save_login(player, login):
    player.patch("/me/gamer-tags", gamer_tags=[{"platform": "trackmania", "tag": login}])


def code_for(player, login):
    save_login(player, login)
    return player.post("/me/tmnf-link")["code"]


class PostingServer:
    """A game server with a key of its own, which posts as a bridge would."""

    def __init__(self, league, key=None):
        self.league = league
        self.issued = {"key": key} if key else league.admin.post("/admin/tmnf/servers", name="Test server")
        self.headers = {"X-Server-Key": self.issued["key"]}

    def beat(self, current=FIRST, **state):
        tracks = [
            {"uid": each.uid, "name": each.name, "author_time_ms": each.author_time_ms} for each in (FIRST, SECOND)
        ]
        state = {"connected": True, "tracks": tracks, "current_uid": current.uid} | state
        return self.league.guest.post("/tmnf/server/heartbeat", headers=self.headers, **state)

    def report(self, **body):
        return self.league.guest.post("/tmnf/server/reports", headers=self.headers, **body)

    def chat(self, login, text):
        return self.report(lines=[{"login": login, "text": text}])["lines"][0]

    def finish(self, login, time_ms, **more):
        finish = {"id": secrets.token_hex(16), "login": login, "track_uid": FIRST.uid, "time_ms": time_ms} | more
        return self.report(finishes=[finish])["finishes"][0]

    def driver(self):
        """A new player, and their linked login."""
        player, login = self.league.sign_in(), new_login()
        assert self.chat(login, f"/link {code_for(player, login)}")["accepted"]
        return player, login

    def revoke(self):
        self.league.admin.delete(f"/admin/tmnf/servers/{self.issued['id']}")


class StandIn:
    """The stand-in server on a thread of its own. Call its methods through `do`."""

    def __init__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.port = 0
        self.start()

    def start(self):
        self.server = DedicatedServer([SECOND, FIRST], PASSWORD)
        self._run(self.server.start(self.port))
        self.port = self.server.port

    def do(self, action):
        async def act():
            return action(self.server)

        return self._run(act())

    def told(self, login, text):
        """Waits until the driver has been told this privately."""
        eventually(
            lambda: any(to == login and text in line for to, line in self.do(lambda it: [*it.private_chat])), text
        )

    def close(self):
        self.do(DedicatedServer.stop)
        eventually(lambda: self.do(lambda _: len(asyncio.all_tasks()) == 1), "its connections have ended")
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()


class BridgeProcess:
    """`league tmnf-bridge`, with the key in the environment and the password in a file."""

    def __init__(self, url, key, port, folder, password=PASSWORD):
        (folder / "password").write_text(f"{password}\n")
        self._output = folder / f"bridge-{secrets.token_hex(4)}.log"
        flags = [f"--league={url}", f"--server=127.0.0.1:{port}", "--password-file=password", "--heartbeat-s=1"]
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "league_cli", "tmnf-bridge", *flags],
                cwd=folder,
                env=os.environ | {"TMNF_KEY": key},
                stdout=output,
                stderr=subprocess.STDOUT,
            )

    def output(self):
        return self._output.read_text()

    def says(self, text):
        eventually(lambda: text in self.output(), f"the bridge says {text!r}")

    def kill(self):
        self.process.kill()
        self.process.wait()
