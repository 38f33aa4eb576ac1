"""What the result of a game at a table gives besides Elo: season points, and loot."""

from league_contracts.ladder_table import TABLE_GAMES
from league_rating.fold.books import Books
from league_rating.fold.sides import scores_of
from league_rating.fold.state import Admitted
from league_rating.record.public import Side


def points_of(sides: tuple[Side, ...], rated: Admitted) -> dict[str, int] | None:
    """By player, if it was admitted as a free-for-all. Those who share a place each get its points."""
    if not rated.points:
        return None
    return {
        side.player_ids[0]: 0 if side.has_forfeited(sides) else rated.points[(side.place or 1) - 1] for side in sides
    }


def add(
    books: Books, game: str, sides: tuple[Side, ...], season: int, points: dict[str, int] | None, step: int
) -> None:
    """For a finished match. A `step` of -1 takes it back."""
    if game not in TABLE_GAMES:
        return
    for side, score in zip(sides, scores_of(sides), strict=True):
        for player_id in side.player_ids:
            books.loot.add((player_id, game), step * side.loot_sats, step)
            if points:
                books.season_points.add(
                    (season, game, player_id), step * points[player_id], step, step * (score == "win")
                )
