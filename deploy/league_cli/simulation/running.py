"""One whole simulation on a sandbox that is running."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from league_cli.bots.persistent import Persistent
from league_cli.bots.programme import Offer
from league_cli.client import Json, connect
from league_cli.local_league import LocalLeague
from league_cli.simulation.collecting import collect
from league_cli.simulation.evidence import Evidence
from league_cli.simulation.report import report
from league_cli.simulation.schedule import schedule
from league_cli.simulation.season import Season


@dataclass(frozen=True)
class Played:
    league: LocalLeague
    season: Season
    offer: Offer
    least_matches: int
    planned_faults: int

    async def evidence(self) -> Evidence:
        """As the league is now."""
        return await collect(self.league, self.season, self.offer, self.least_matches, self.planned_faults)

    def report(self, evidence: Evidence) -> Json:
        return report(evidence, self.season.scene.guest.traffic)


@asynccontextmanager
async def played_season(
    league: LocalLeague, seed: int, matches: int, with_faults: bool, tell: Callable[[str], None]
) -> AsyncIterator[Played]:
    """The sandbox must be new, and have `season.SETTINGS`."""
    async with connect(league.url) as plain:
        guest = Persistent(plain.url, plain.http)
        offer = await Offer.of(guest)
        planned = schedule(offer, seed, matches, with_faults)
        season = Season(league, guest, await guest.sign_in(league.admin_key), seed, tell)
        await season.play(planned, matches)
        yield Played(league, season, offer, matches, planned.fault_count)
