"""Who can meet whom (`duel.platforms`), and who goes first (`duel.find`)."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from league_contracts.room_games import PLATFORMS, ROOM_GAMES
from league_matchmaking import rules


@dataclass(frozen=True, slots=True)
class Entrant:
    player_id: str
    platform: str
    crossplay: bool
    # When gameplay last said that they were in no match. News of an earlier one withdraws nothing.
    asked_ms: int = 0


@dataclass(frozen=True, slots=True)
class Search:
    entrant: Entrant
    game: str
    since_play_ms: int
    front: bool = False


def check_platform(game: str, platform: str) -> None:
    if platform not in (platforms := ROOM_GAMES[game].platforms):
        raise rules.DUEL_PLATFORMS.refuse(f"`platform` must be one of: {', '.join(platforms)}.", status=422)


def why_apart(game: str, one: Entrant, other: Entrant) -> str | None:
    """None if the two can meet. Otherwise what `one` is told."""
    if one.platform == other.platform:
        return None
    for platform in ROOM_GAMES[game].apart:
        if platform in (one.platform, other.platform):
            return f"In {ROOM_GAMES[game].name}, {PLATFORMS[platform]} pairs only with {PLATFORMS[platform]}."
    if not other.crossplay:
        return f"This player plays only against {PLATFORMS[other.platform]}."
    if not one.crossplay:
        return f"This player is on {PLATFORMS[other.platform]}. Allow crossplay to meet them."
    return None


def pair_up(searches: Iterable[Search]) -> list[tuple[Search, Search]]:
    """The first in line takes the next in line whom they can meet."""
    # Those with the same game, platform and crossplay are alike, so only the first of each kind is ever a candidate.
    lines: dict[tuple[str, str, bool], deque[Search]] = {}
    for search in sorted(searches, key=_place):
        lines.setdefault((search.game, search.entrant.platform, search.entrant.crossplay), deque()).append(search)
    pairs = []
    while waiting := [line for line in lines.values() if line]:
        first = min(waiting, key=lambda line: _place(line[0])).popleft()
        if fitting := [line for line in waiting if line and _can_meet(first, line[0])]:
            pairs.append((first, min(fitting, key=lambda line: _place(line[0])).popleft()))
    return pairs


def _can_meet(one: Search, other: Search) -> bool:
    return one.game == other.game and not why_apart(one.game, one.entrant, other.entrant)


def _place(search: Search) -> tuple[bool, int, str]:
    return not search.front, search.since_play_ms, search.entrant.player_id
