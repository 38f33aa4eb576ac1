"""`league demo`."""

import asyncio
from contextlib import suppress
from typing import Annotated

import typer

from league_cli.demo import blockfill, season, team_matches
from league_cli.demo.director import run_bots
from league_cli.errors import CommandError
from league_cli.interrupts import interrupt_on_termination, run_interruptibly
from league_cli.local_league import LocalLeague
from league_cli.output import say


def demo(port: Annotated[int, typer.Option(min=1, max=65535, help="The public port.")] = 8000) -> None:
    """Run a throwaway league with a season, bots to watch and to play, and one-click demo accounts."""
    interrupt_on_termination()
    with (
        suppress(KeyboardInterrupt),
        LocalLeague(
            port=port,
            settings={
                "site": {"demo": True},
                "rating": season.SETTINGS,
                "gameplay": team_matches.SETTINGS,
                "replay-verifier": blockfill.SETTINGS,
            },
            show_output=True,
        ) as league,
    ):
        say(f"\nOpen {league.url} and step in as the demo player or admin. Nothing is kept when the demo ends.")
        run_interruptibly(_while_running(league))


async def _while_running(league: LocalLeague) -> None:
    bots = asyncio.create_task(run_bots(league.url, league.admin_key))
    try:
        while league.process and league.process.poll() is None:
            if (await asyncio.wait([bots], timeout=1))[0]:
                return bots.result()
    finally:
        bots.cancel()
    raise CommandError("The demo's league has stopped. Start `league demo` again.")
