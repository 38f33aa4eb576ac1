"""What the audit checks of games at tables, besides their moves and places."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from league_cli.audit import served
from league_cli.audit.expected import Listing, positions
from league_cli.audit.findings import Disagreement
from league_gameplay.games.table_game import TableGame, Takings
from league_gameplay.refereed.contest import NO_SHOW
from league_rating.fold.books import Books
from league_rating.record.facts import TOURNAMENT, Result

NOT_STARTED = "not-started"


def check_takings(game: TableGame[Any], position: object, result: Result) -> None:
    due, stated = game.takings(position), [Takings(side.team, side.forfeit, side.loot_sats) for side in result.sides]
    if len(stated) != len(due):
        raise Disagreement(f"it has {len(stated)} sides, but its setup has {len(due)} seats")
    if game.bots(position) != [seat for seat, side in enumerate(result.sides) if side.bot]:
        raise Disagreement("its setup gives other seats to bots than its sides do")
    for seat, (shown, right) in enumerate(zip(stated, due, strict=True), 1):
        if shown != right and result.reason != NOT_STARTED:
            raise Disagreement(f"its seat {seat} is recorded with {shown}, but the moves give {right}")


def never_began(result: Result) -> bool:
    """Every other end, but for a ruling, follows from the moves."""
    missed_by_all = result.reason == NO_SHOW and result.origin == TOURNAMENT
    return not result.moves and (result.reason == NOT_STARTED or missed_by_all)


def listings(books: Books) -> Iterator[Listing]:
    """None for a league in which no such game has ended, whose release may not have the routes."""
    for game in sorted({game for _, game in books.loot}):
        for season in range(1, len(books.seasons) + 1):
            name, path = f"season {season} table of points in {game}", f"/seasons/{season}/points/{game}"
            yield Listing(name, path, served.SeasonPoints, partial(_points, season, game))


def loot(player_id: str, books: Books) -> served.Loots:
    own = sorted((game, sums) for (player, game), sums in books.loot.items() if player == player_id)
    return served.Loots(tuple(served.Loot(game, sats, matches) for game, (sats, matches) in own if matches))


def _points(season: int, game: str, books: Books) -> list[served.SeasonPoints]:
    rows = {key[2]: sums for key, sums in books.season_points.items() if key[:2] == (season, game) and sums[1]}
    position = positions(points for points, _, _ in rows.values())
    return [
        served.SeasonPoints(player, points, matches, wins, position(points))
        for player, (points, matches, wins) in rows.items()
    ]
