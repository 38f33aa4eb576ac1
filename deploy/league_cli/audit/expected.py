"""What a league must serve, given its record."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from league_cli.audit import served
from league_contracts.ladder_table import LADDERS
from league_rating.fold.books import Books, Sums
from league_rating.ladders.ranks import holder_field
from league_rating.race.standing import winner_of
from league_rating.record.entries import Ladder
from league_rating.record.public import CLUBS, POINT


@dataclass(frozen=True)
class Listing:
    name: str
    path: str
    row: type
    rows_in: Callable[[Books], Sequence[served.Row]]
    query: Mapping[str, str | int] = field(default_factory=dict)


def listings(books: Books) -> Iterator[Listing]:
    """Also the ladders that should be empty, among the casual ones and the latest season's."""
    ladders = {(game, mode, season) for game, mode in LADDERS for season in (0, len(books.seasons))}
    for key in sorted(ladders | {seat[1:] for seat, _ in books.standings.rows()}):
        ladder = Ladder(*key)
        name = f"{f'season {ladder.season}' if ladder.season else 'casual'} {ladder.game} {ladder.mode} ladder"
        query: dict[str, str | int] = {"kind": ladder.kind, "season": ladder.season}
        yield Listing(name, f"/ladders/{ladder.game}/{ladder.mode}", served.Rating, partial(_ratings, ladder), query)
    for number in range(1, len(books.seasons) + 1):
        season, path = f"season {number}", f"/seasons/{number}"
        yield Listing(f"{season} chain of blocks", f"{path}/blocks", served.Block, partial(_blocks, number))
        yield Listing(f"{season} list of miners", f"{path}/miners", served.Miner, partial(miners, number))
        yield Listing(f"{season} clan ranking", f"{path}/hashrates", served.Hashrate, partial(_hashrates, number))
        for club in CLUBS:
            racers = partial(_racers, number, club)
            yield Listing(f"{season} list of {club}'s racers", f"{path}/racers", served.Racer, racers, {"club": club})


def race(number: int, books: Books) -> served.Race:
    games, *points = books.season(number).standing()
    clubs = tuple(served.ClubPoints(club, own / POINT) for club, own in zip(CLUBS, points, strict=True))
    return served.Race(games, clubs, winner_of(books.season(number)))


def career(player_id: str, books: Books) -> served.Career:
    rewards = tuple(
        served.RaceReward(number, reward.club, reward.games, reward.xp, reward.won)
        for number in range(len(books.seasons), 0, -1)
        if (reward := books.rewards[player_id, number])
    )
    return served.Career(books.career(player_id).block_height, sum(each.xp for each in rewards), rewards)


def positions(values: Iterable[int]) -> Callable[[int], int]:
    ascending = sorted(values)
    return lambda value: 1 + len(ascending) - bisect_right(ascending, value)


def _ratings(ladder: Ladder, books: Books) -> list[served.Rating]:
    held = {seat[0]: each for seat, each in books.standings.rows() if seat[1:] == ladder.key and each.results}
    position = positions(each.rating for each in held.values())
    return [
        served.Rating(
            **{"player_id": ""} | holder_field(holder, ladder.game, ladder.mode),
            rating=each.rating,
            position=position(each.rating),
            results=each.results,
            wins=each.wins,
            draws=each.draws,
            losses=each.losses,
        )
        for holder, each in held.items()
    ]


def _blocks(number: int, books: Books) -> list[served.Block]:
    return [
        served.Block(height, block.match_id, block.winner_ids, block.reward_sats, block.voided_by)
        for (season, height), block in books.blocks.rows()
        if season == number
    ]


def miners(number: int, books: Books) -> list[served.Miner]:
    totals = Sums[str]()
    for block in _blocks(number, books):
        for player_id in () if block.voided_by else block.winner_ids:
            totals.add(player_id, 1, block.reward_sats)
    position = positions(sats for _, sats in totals.values())
    return [served.Miner(player_id, blocks, sats, position(sats)) for player_id, (blocks, sats) in totals.items()]


def _hashrates(number: int, books: Books) -> list[served.Hashrate]:
    earned = {clan: total for (season, clan), (total,) in books.hashrates.items() if season == number and total}
    position = positions(earned.values())
    return [served.Hashrate(clan, total, position(total)) for clan, total in earned.items()]


def _racers(number: int, club: str, books: Books) -> list[served.Racer]:
    return [
        served.Racer(player_id, games, points / POINT)
        for (season, player_id, own), (games, points) in books.racers.items()
        if (season, own) == (number, club) and games
    ]
