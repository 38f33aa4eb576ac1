"""What the sides of a match mean for rating."""

from collections.abc import Mapping
from statistics import mode

from league_rating.record.public import Score, Side


def holders_of(sides: tuple[Side, ...]) -> tuple[str, str] | None:
    """The two players or lineups who hold the ratings, if the match is between such two."""
    if len(sides) != 2:
        return None
    first, second = (side.lineup_id or (side.player_ids[0] if len(side.player_ids) == 1 else None) for side in sides)
    return (first, second) if first and second else None


def lineup_clans(sides: tuple[Side, ...], clans: Mapping[str, str]) -> dict[str, str]:
    """By lineup, the clan for which it plays: the one that most of its starting players are in."""
    starting = ((side.lineup_id, [clans[each] for each in side.player_ids if each in clans]) for side in sides)
    return {lineup_id: mode(own) for lineup_id, own in starting if lineup_id and own}


def with_substitutes(sides: tuple[Side, ...], clans: dict[str, str]) -> dict[str, str]:
    """The admitted clans, and for whoever came into a lineup later, the lineup's."""
    lineups = [(side, clans[side.lineup_id]) for side in sides if side.lineup_id and side.lineup_id in clans]
    return {player: clan for side, clan in lineups for player in side.player_ids} | clans if lineups else clans


def scores_of(sides: tuple[Side, ...]) -> tuple[Score, Score]:
    first, second = sides[0].place or 0, sides[1].place or 0
    return ("draw", "draw") if first == second else ("win", "loss") if first < second else ("loss", "win")


def winner_and_loser(sides: tuple[Side, ...]) -> tuple[Side, Side] | None:
    score, _ = scores_of(sides)
    return None if score == "draw" else (sides[0], sides[1]) if score == "win" else (sides[1], sides[0])


def pair_of(one: str, other: str) -> tuple[str, str]:
    return (one, other) if one < other else (other, one)
