"""`league simulate`."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from league_cli.errors import CommandError
from league_cli.output import say
from league_runtime.refusal import Refusal
from league_tournaments.forecast import simulation
from league_tournaments.formats.engine import FORMAT_IDS

# A leaderboard is one match of all the players.
MOST_LISTED = 16
FULL_SEASON, LONGEST_SEASON = 2_000, 10_000
SEAT_GAMES, MOST_SEAT_GAMES = 3_000, 100_000

simulate = typer.Typer(help="Play by chance, to try the rules and the league itself.", no_args_is_help=True)


@simulate.command()
def tournament(
    format_id: Annotated[str, typer.Option("--format", metavar="FORMAT", help=f"One of: {', '.join(FORMAT_IDS)}.")],
    players: Annotated[int, typer.Option(help="How many, from 2. They are named by their seeds.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same tournament.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help='Print {"matches": [...], "standings": [...]}.')] = False,
) -> None:
    """Play one tournament by chance. It has the default options and no draws. Needs no server."""
    if format_id not in FORMAT_IDS:
        raise CommandError(f"There is no format {format_id!r}. Choose one of: {', '.join(FORMAT_IDS)}.")
    try:
        played = simulation.simulate(format_id, players, seed)
    except Refusal as refusal:
        raise CommandError(refusal.detail) from refusal
    if as_json:
        say(json.dumps(asdict(played)))
        return
    say(_table(("Round", "Players", "Winner"), ((m.round, _listed(m.players), m.winner) for m in played.matches)))
    say("")
    say(_table(("Place", "Player"), ((each.place, each.player) for each in played.standings)))


@simulate.command()
def season(
    seed: Annotated[int, typer.Option(help="The same seed gives the same schedule of games and faults.")] = 0,
    faults: Annotated[bool, typer.Option("--faults", help="Kill and pause the sandbox's processes.")] = False,
    matches: Annotated[int, typer.Option(min=1, max=LONGEST_SEASON, help="At least so many.")] = FULL_SEASON,
    monitoring: Annotated[
        bool, typer.Option("--monitoring", help="Also run Prometheus, and expect data for every dashboard and alert.")
    ] = False,
    keep: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep the data and logs in this new folder.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help='Print {"matches", "faults", "violations", ...}.')] = False,
) -> None:
    """Have bots play a whole season, and check it. It has a sandbox of its own. Exits 1 on any violation."""
    # Imported late, so that simulating a tournament does not load the bots.
    from league_cli.simulation.command import simulate_season

    simulate_season(seed, matches, faults=faults, monitoring=monitoring, keep=keep, as_json=as_json)


@simulate.command()
def seats(
    players: Annotated[list[int] | None, typer.Option(min=2, max=6, help="A table size; all unless given.")] = None,
    games: Annotated[int, typer.Option(min=1, max=MOST_SEAT_GAMES, help="For each size.")] = SEAT_GAMES,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help='Print {"games", "tables": {"2": [...], ...}}.')] = False,
) -> None:
    """Measure each seat's win rate in Hyperbitcoinization. Bots play, margins are at 95 %, and no server is needed."""
    # Imported late, so that simulating a tournament does not load the games.
    from league_gameplay.games.settings import GameSettings
    from league_gameplay.practice.seat_trials import win_rates

    tables = {size: win_rates(size, games, seed, GameSettings()) for size in players or range(2, 7)}
    if as_json:
        say(json.dumps({"games": games, "tables": {size: list(map(asdict, rates)) for size, rates in tables.items()}}))
        return
    rows = (
        (size, each.seat, each.extra_plebs, f"{each.win_percent} ± {each.margin_percent} %")
        for size, rates in tables.items()
        for each in rates
    )
    say(_table(("Players", "Seat", "Extra plebs", "Wins"), rows))


def _listed(players: Sequence[int]) -> str:
    if len(players) == 1:
        return f"{players[0]} (no game)"
    return " v ".join(map(str, players)) if len(players) <= MOST_LISTED else f"all {len(players)}"


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heads, *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
