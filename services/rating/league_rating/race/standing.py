"""Shares, winners and pairs of seasons."""

from collections.abc import Sequence

from league_contracts import race_pb2 as pb
from league_rating.fold.season import Season, Totals, leader_of, summed
from league_rating.record.public import CLUBS, POINT, Club


def standing_of(totals: Totals) -> pb.RaceStanding:
    games, *points = totals
    # Rounding one share and taking the other from 100 keeps their sum.
    first = (2000 * points[0] + sum(points)) // (2 * sum(points)) if sum(points) else 500
    clubs = [
        pb.ClubStanding(id=club, points=own / POINT, share_percent=tenths / 10)
        for club, own, tenths in zip(CLUBS, points, (first, 1000 - first), strict=True)
    ]
    return pb.RaceStanding(games=games, clubs=clubs, leader=leader_of(totals))


def winner_of(season: Season) -> Club | None:
    return leader_of(season.standing()) if season.race_closed else None


def defender_in(number: int, opened: Sequence[Season]) -> Club | None:
    return winner_of(opened[number - 2]) if number % 2 == 0 and 2 <= number <= len(opened) + 1 else None


def pair_with(number: int, opened: Sequence[Season]) -> pb.RacePair:
    first = number - (number + 1) % 2
    seasons = opened[first - 1 : first + 1]
    total = summed([season.standing() for season in seasons])
    winners = [winner_of(season) or "" for season in seasons if season.race_closed]
    pair = pb.RacePair(first_season=first, season_winners=winners, total=standing_of(total))
    if len(winners) == 2:
        # Whoever has won both seasons also has more points, so the points decide every case.
        pair.winners.extend([leader] if (leader := leader_of(total)) else CLUBS)
    return pair
