"""The parts of one gateway process."""

import asyncio
from contextlib import suppress

from league_gateway.identities import Identities
from league_gateway.limits import Limits
from league_gateway.music.library import Library
from league_gateway.pulse import Pulse
from league_gateway.sandbox_clock import SandboxClock
from league_gateway.settings import Settings
from league_gateway.sockets.games import Games
from league_gateway.sockets.outlet import Line
from league_gateway.sockets.sign_in import Checks
from league_gateway.sockets.topics import Topics
from league_runtime.caller import GUEST
from league_runtime.clock import Clock
from league_runtime.discovery import keep_discovering
from league_runtime.live import REPORT_EVERY_S, Live
from league_runtime.peers import Peers
from league_runtime.refusal import Unavailable
from league_runtime.settings import Site, Wiring

# Whoever has just arrived shows as online this soon.
ARRIVALS_EVERY_S = 0.25
# Encoding a report stops the event loop, so a long one goes in parts.
PLAYERS_PER_REPORT = 250


class Gateway:
    def __init__(self, settings: Settings, site: Site, wiring: Wiring) -> None:
        self.settings, self.site, self._wiring = settings, site, wiring
        self.peers = Peers(wiring.service_token.get_secret_value(), wiring.peers)
        self.live = Live(wiring.redis_url.get_secret_value())
        self.clock = Clock()
        self.limits = Limits(settings, site.sandbox)
        self.identities = Identities(self.peers)
        self.pulse = Pulse(self.peers, self.clock)
        self.sandbox_clock = SandboxClock(self.peers, self.clock)
        self.games = Games(self.peers)
        self.topics = Topics(self.live, self.identities)
        self.line = Line()
        self.socket_checks = Checks(self.identities)
        self.music = Library(settings)
        # The players who have made a request since presence was last reported.
        self.seen: set[str] = set()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                for work in (self.pulse.run(), self.games.run(), self.topics.run(), self._report_presence()):
                    tasks.create_task(work)
                tasks.create_task(keep_discovering(self.peers, self._wiring))
                # The log names a bad file at the start, before anyone asks for music.
                tasks.create_task(self.music.tracks())
        finally:
            await self.peers.close()
            await self.live.close()

    async def _report_presence(self) -> None:
        while True:
            self.seen.update(self.topics.players())
            for tick in range(round(REPORT_EVERY_S / ARRIVALS_EVERY_S)):
                seen, self.seen = self.seen, set()
                players = [player_id for player_id in seen if not player_id.startswith(GUEST)]
                if players or not tick:
                    with suppress(Unavailable):
                        for first in range(0, len(players) or 1, PLAYERS_PER_REPORT):
                            await self.live.mark_seen(players[first : first + PLAYERS_PER_REPORT])
                await asyncio.sleep(ARRIVALS_EVERY_S)
