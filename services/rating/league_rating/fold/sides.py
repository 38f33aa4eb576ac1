"""What the sides of a match mean for rating."""

from collections.abc import Mapping
from itertools import combinations
from statistics import mode

from league_contracts.ladder_table import TABLE_GAMES
from league_rating.record.public import Score, Side, players_of


def holders_of(sides: tuple[Side, ...]) -> tuple[str, str] | None:
    """The two players or lineups who hold the ratings, if the match is between such two."""
    if len(sides) != 2:
        return None
    first, second = (side.lineup_id or (side.player_ids[0] if len(side.player_ids) == 1 else None) for side in sides)
    return (first, second) if first and second else None


def opponents_of(game: str, sides: tuple[Side, ...]) -> list[tuple[str, str]]:
    """Each two holders who play against each other. A match that has none cannot be rated."""
    if holders := holders_of(sides):
        return [holders]
    if game not in TABLE_GAMES or any(len(side.player_ids) != 1 for side in sides):
        return []
    pairs = combinations(sides, 2)
    return [(one.player_ids[0], other.player_ids[0]) for one, other in pairs if not 0 < one.team == other.team]


def elo_holders(game: str, sides: tuple[Side, ...]) -> tuple[str, ...]:
    """Each side's, if it is a match of two, or of two equal teams whose seats alternate."""
    if holders := holders_of(sides):
        return holders
    in_teams = [side.team for side in sides] == [1, 2] * (len(sides) // 2)
    return tuple(players_of(sides)) if in_teams and opponents_of(game, sides) else ()


def is_free_for_all(game: str, sides: tuple[Side, ...]) -> bool:
    return game in TABLE_GAMES and len(sides) > 2 and not any(side.team for side in sides)


def lineup_clans(sides: tuple[Side, ...], clans: Mapping[str, str]) -> dict[str, str]:
    """By lineup, the clan for which it plays: the one that most of its starting players are in."""
    starting = ((side.lineup_id, [clans[each] for each in side.player_ids if each in clans]) for side in sides)
    return {lineup_id: mode(own) for lineup_id, own in starting if lineup_id and own}


def with_substitutes(sides: tuple[Side, ...], clans: dict[str, str]) -> dict[str, str]:
    """The admitted clans, and for whoever came into a lineup later, the lineup's."""
    lineups = [(side, clans[side.lineup_id]) for side in sides if side.lineup_id and side.lineup_id in clans]
    return {player: clan for side, clan in lineups for player in side.player_ids} | clans if lineups else clans


def scores_of(sides: tuple[Side, ...]) -> tuple[Score, ...]:
    """The best place wins, or draws if an opponent shares it."""
    if len(sides) == 2 and (first := sides[0].place or 0) != (second := sides[1].place or 0):
        # Nearly every result is such a one, and the fold asks seven times about each.
        return ("win", "loss") if first < second else ("loss", "win")
    best = min(side.place or 0 for side in sides)
    leaders = {side.team or -index for index, side in enumerate(sides) if (side.place or 0) == best}
    return tuple("loss" if (side.place or 0) > best else "draw" if len(leaders) > 1 else "win" for side in sides)


def winner_and_loser(sides: tuple[Side, ...]) -> tuple[Side, Side] | None:
    """Of more than two, the winners count as one side and their opponents as the other."""
    scores = scores_of(sides)
    if "win" not in scores:
        return None
    if len(sides) == 2:
        return (sides[0], sides[1]) if scores[0] == "win" else (sides[1], sides[0])
    winners = tuple(side for side, score in zip(sides, scores, strict=True) if score == "win")
    losers = tuple(side for side in sides if side not in winners and not 0 < side.team == winners[0].team)
    return Side(tuple(players_of(winners))), Side(tuple(players_of(losers)))


def pair_of(one: str, other: str) -> tuple[str, str]:
    return (one, other) if one < other else (other, one)
