"""`league bench lists`: what each list reads in a league of a million matches."""

import sys

import uvloop

from league_cli.bench import Figures
from league_cli.bench.lists.survey import Survey, fill_league
from league_cli.errors import CommandError
from league_cli.local_league import LocalLeague

SMALLEST, LARGEST = 50_000, 10_000_000


def measure(size: int = 1_000_000) -> Figures:
    """`size` is the number of matches. Which requests set the figures goes to standard error."""
    if not SMALLEST <= size <= LARGEST:
        raise CommandError(f"--size is the number of matches, from {SMALLEST:,} to {LARGEST:,}.")
    with LocalLeague() as league:
        findings = uvloop.run(Survey(league, uvloop.run(fill_league(league, size))).run())
    print("\n".join(findings.remarks()), file=sys.stderr)
    return {"matches": size, **findings.figures()}
