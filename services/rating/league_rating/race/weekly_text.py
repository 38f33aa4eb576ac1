"""The words of the weekly post."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from league_contracts.race_pb2 import RaceStanding
from league_rating.fold.season import Season
from league_rating.race.standing import standing_of, winner_of
from league_runtime.rules import counted


@dataclass(frozen=True)
class BiggestUpset:
    name: str
    # How far the winner was rated below the loser.
    gap: int


def plain(text: str) -> str:
    """Text that Discord shows as it is: no markup, link or mention."""
    escaped = re.sub(r"([\\*_~`|<>#\[\]()])", r"\\\1", " ".join(text.split()))
    return re.sub(r"([@:.])(?=\S)", "\\1\u200b", escaped)


def weekly_text(season: Season, name: str, week: int, clubs: Mapping[str, str], upset: BiggestUpset | None) -> str:
    of_week, so_far = standing_of(season.scored[week - 1]), standing_of(season.standing(week))
    names = {club: plain(each) for club, each in clubs.items()}
    points = " – ".join(f"{names[club.id]} {club.points:.2f}" for club in of_week.clubs)
    shares = " – ".join(f"{names[club.id]} {club.share_percent:.1f} %" for club in so_far.clubs)
    lines = [
        f"**Banner Race, {plain(name)}, week {week}**",
        f"This week: {points} {_over(of_week)}",
        f"The season: {shares} {_over(so_far)}",
        f"Biggest upset: {plain(upset.name)}, over a rival rated {upset.gap} higher"
        if upset
        else "No upset this week.",
    ]
    if week == season.weeks:
        lines.append(f"{names[winner]} has won the race." if (winner := winner_of(season)) else "The race ends level.")
    return "\n".join(lines)


def _over(standing: RaceStanding) -> str:
    return f"over {counted(standing.games, 'game')}{'' if standing.leader else ', level'}"
