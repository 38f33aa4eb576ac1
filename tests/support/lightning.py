"""Wallets and Lightning addresses of play money. docs/lightning.md lists what they can be told.

lightning = Lightning.of(league)
pot, winner = lightning.wallet(sats=1000, pay="hang"), lightning.address()
...  # Connect `pot.uri`, publish `winner.address`, approve.
pot.wait_under_way()
pot.finish()
assert winner.received == [500]
"""

import asyncio
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
from bech32 import bech32_encode, convertbits

from league_cli.stack.health import answers
from league_cli.stack.ports import Ports
from league_cli.stack.spawning import PYTHON_MODULE
from tests.support.waiting import eventually


def lnurl(url):
    return bech32_encode("lnurl", convertbits(url.encode(), 8, 5))


class Lightning:
    def __init__(self, stand_ins_url, http):
        self.url, self._http = f"{stand_ins_url}/lightning", http

    @classmethod
    def of(cls, league):
        return cls(league.stand_ins_url, league.http)

    def wallet(self, sats=0, **behaviour):
        """Each payment costs it a routing fee of 1 sat, unless `fee_msat` is given."""
        return Account(self, **self.ask("POST", "/wallets", balance_msat=sats * 1000)).tell(**behaviour)

    def address(self, address=None, **behaviour):
        """A chosen one ends in .example or .sandbox, and its name is known in that letter case only."""
        return Account(self, **self.ask("POST", "/addresses", address=address)).tell(**behaviour)

    def pay(self, invoice):
        """As a stranger would."""
        self.ask("POST", "/payments", invoice=invoice)

    def ask(self, method, path, **body):
        answer = self._http.request(method, self.url + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()


class Account:
    """Every account has an `address`. A wallet also has a `uri`."""

    def __init__(self, lightning, address, uri=None):
        self._lightning, self.address, self.uri = lightning, address, uri

    # Telling

    def tell(self, **behaviour):
        """Fields of `league_cli.stand_ins.lightning.behaviour.Behaviour`. One mode or step needs no list."""
        for name in {"pay", "silent", "hold_before", "hold_after"} & behaviour.keys():
            behaviour[name] = [behaviour[name]] if isinstance(behaviour[name], str) else behaviour[name]
        self._ask("PATCH", **behaviour)
        return self

    def release(self):
        """What `hold_before` and `hold_after` have stopped goes on, and nothing more is held."""
        self.tell(hold_before=[], hold_after=[])

    def finish(self, settle=True):
        """Ends the payments that "hang", "late" and "fail_then_settle" left under way. Gives their number."""
        return self._ask("POST", "/finish", settle=settle)["finished"]

    def deposit(self, sats):
        self._ask("POST", "/deposits", amount_msat=sats * 1000)

    def withdraw(self, sats):
        """Its owner spends behind the league's back, and pays the fee too."""
        self._ask("POST", "/withdrawals", amount_msat=sats * 1000)

    def another_uri(self):
        """To the same money, with another wallet key and secret."""
        return self._ask("POST", "/connections")["uri"]

    # Looking

    def report(self):
        return self._ask("GET")

    def asked(self, step=None):
        """The requests that reached it, oldest first, each with its `step` and its parameters."""
        return [each for each in self.report()["asked"] if step in (None, each["step"])]

    @property
    def balance_msat(self):
        return self.report()["balance_msat"]

    @property
    def invoices(self):
        """All that it has issued, as NIP-47's transactions."""
        return self.report()["invoices"]

    @property
    def received(self):
        """The sats of each of its invoices that was paid."""
        return [each["amount"] / 1000 for each in self.invoices if each["state"] == "settled"]

    @property
    def paid(self):
        """The address and the sats of each payment that left it."""
        return [(each["to"], each["amount"] / 1000) for each in self.report()["payments"] if each["state"] == "settled"]

    def wait_asked(self, step, times=1):
        eventually(lambda: len(self.asked(step)) >= times, f"{step} is asked for {times} times")

    def wait_held(self, step):
        eventually(lambda: step in self.report()["held"], f"{step} is held")

    def wait_under_way(self):
        eventually(lambda: any(each["under_way"] for each in self.report()["payments"]), "a payment is under way")

    def _ask(self, method, path="", **body):
        return self._lightning.ask(method, f"/accounts/{self.address}{path}", **body)


class OutsideWorld:
    """A sandbox's relay and stand-ins without a league."""

    def __init__(self, folder):
        self._ports, self._processes = Ports(), {}
        self._http = httpx.Client(trust_env=False, verify=False, limits=httpx.Limits(max_keepalive_connections=0))
        relay, stand_ins = self._ports.take("relay"), self._ports.take("stand-ins")
        self.relay_url = f"ws://127.0.0.1:{relay}"
        self.lightning = Lightning(f"http://127.0.0.1:{stand_ins}", self._http)
        self._commands = {
            "relay": ["league_cli.servers.relay", str(relay)],
            "stand-ins": ["league_cli.stand_ins.server", str(stand_ins), str(folder), self.relay_url],
        }

    def restart(self, *names):
        """Kills those that run."""
        for name in names:
            self._kill(name)
            self._processes[name] = subprocess.Popen([*PYTHON_MODULE, *self._commands[name]])
        # On a thread of its own, since the test may be inside an event loop.
        with ThreadPoolExecutor(1) as thread:
            for name, protocol in (("relay", "websocket"), ("stand-ins", "http")):
                probe = protocol, self._ports.taken[name]
                eventually(lambda probe=probe: thread.submit(asyncio.run, answers(*probe)).result(), f"{name} answers")

    def close(self):
        for name in self._commands:
            self._kill(name)
        self._http.close()
        self._ports.release()

    def _kill(self, name):
        if process := self._processes.pop(name, None):
            process.kill()
            process.wait()
