"""`league simulate season`."""

import json
import time
from functools import partial
from pathlib import Path

import typer

from league_cli.bots.traffic import GaveUp
from league_cli.client import Json
from league_cli.errors import CommandError
from league_cli.interrupts import interrupt_on_termination, run_interruptibly
from league_cli.local_league import LocalLeague
from league_cli.output import say
from league_cli.simulation.report import in_words
from league_cli.simulation.running import played_season
from league_cli.simulation.season import SETTINGS
from league_cli.simulation.stage import reasons
from league_runtime.refusal import Refusal


def simulate_season(
    seed: int, matches: int, *, faults: bool, monitoring: bool, keep: Path | None, as_json: bool
) -> None:
    if keep and keep.exists() and (not keep.is_dir() or any(keep.iterdir())):
        raise CommandError(f"{keep} is not an empty folder. A season needs a new sandbox, so give --keep another.")
    interrupt_on_termination()
    began = time.monotonic()
    with LocalLeague(keep and keep.resolve(), settings=SETTINGS, monitoring=monitoring) as league:
        try:
            figures = run_interruptibly(_play_and_check(league, seed, matches, faults))
        except (Refusal, GaveUp) as error:
            raise CommandError(f"The season could not be checked. {reasons(error)[0]}") from error
    figures |= {"seed": seed, "seconds": round(time.monotonic() - began)}
    say(json.dumps(figures) if as_json else in_words(figures))
    if figures["violations"]:
        raise typer.Exit(1)


async def _play_and_check(league: LocalLeague, seed: int, matches: int, with_faults: bool) -> Json:
    async with played_season(league, seed, matches, with_faults, partial(typer.echo, err=True)) as played:
        return played.report(await played.evidence())
