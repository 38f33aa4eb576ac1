"""Passes the services' hints from Redis to the sockets that subscribed to them."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import orjson

from league_gateway.identities import Identities
from league_gateway.sockets.listener import Listener
from league_gateway.sockets.outlet import packet
from league_runtime.live import Live
from league_runtime.refusal import Unavailable

OWN = "me:"
# Each hint makes every page on a public topic fetch again, so they are thinned out.
PUBLIC_GAP_S = 1.0
# Without Redis, pages are told this often to look for themselves.
BLIND_EVERY_S = 2.0


class Topics:
    def __init__(self, live: Live, identities: Identities) -> None:
        self._live, self._identities = live, identities
        self._listeners: dict[str, set[Listener]] = {}
        # The public hints sent within the gap, and whether each has come again since.
        self._recent: dict[tuple[str, str], bool] = {}

    def subscribe(self, topic: str, listener: Listener) -> None:
        self._listeners.setdefault(topic, set()).add(listener)

    def unsubscribe(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].discard(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]

    def players(self) -> Iterable[str]:
        """Everyone who has a signed-in socket here."""
        return [topic.removeprefix(OWN) for topic in self._listeners if topic.startswith(OWN)]

    async def run(self) -> None:
        while True:
            with suppress(Unavailable):
                async for hints in self._live.hints():
                    if not hints:
                        self._all_may_have_changed(recheck_accounts=True)
                    for topic, what in hints:
                        self._take(topic, what)
            self._all_may_have_changed(recheck_accounts=False)
            await asyncio.sleep(BLIND_EVERY_S if self._listeners else 0.2)

    def _take(self, topic: str, what: str) -> None:
        if topic.startswith(OWN):
            if what == "account":
                self._identities.doubt(topic.removeprefix(OWN))
            self._send(topic, what, recheck_accounts=what == "account")
        elif (topic, what) in self._recent:
            self._recent[topic, what] = True
        elif topic in self._listeners:
            self._recent[topic, what] = False
            asyncio.get_running_loop().call_later(PUBLIC_GAP_S, self._gap_over, topic, what)
            self._send(topic, what)

    def _gap_over(self, topic: str, what: str) -> None:
        if self._recent.pop((topic, what)):
            self._take(topic, what)

    def _all_may_have_changed(self, recheck_accounts: bool) -> None:
        self._identities.doubt_all()
        for topic in list(self._listeners):
            self._send(topic, "*", recheck_accounts and topic.startswith(OWN))

    def _send(self, topic: str, what: str, recheck_accounts: bool = False) -> None:
        if listeners := self._listeners.get(topic):
            is_own = topic.startswith(OWN)
            hint = packet(orjson.dumps({"type": "changed", "topic": "me" if is_own else topic, "what": what}))
            for listener in listeners:
                if is_own and what != "*":
                    listener.outlet.send(hint)
                else:
                    listener.outlet.send_in_turn(hint)
                if recheck_accounts:
                    listener.account_changed(in_crowd=what == "*")
