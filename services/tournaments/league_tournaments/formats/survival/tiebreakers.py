"""Round robins among those who share places that have different prizes."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from league_tournaments.formats.overview import Table
from league_tournaments.formats.play import Entry, Pairing, Play, Spot, Verdict
from league_tournaments.formats.survival.ranking import Position, standings
from league_tournaments.formats.survival.verdicts import first_moves, new_game, won_by

Meeting = tuple[Spot, tuple[Entry, Entry]]


def is_tiebreaker(pairing: Pairing) -> bool:
    return pairing.spot.stage == "tiebreak"


def to_come(play: Play, position: Position) -> list[Meeting]:
    """What is still to be issued of the present round robins, or of the next ones if those are complete."""
    if not (position.over and any(play.setup.prizes)):
        return []
    issued, gone = {pairing.spot.id for pairing in play.pairings}, play.gone
    for cycle in range(1, play.setup.options.tiebreak_rounds + 1):
        before = [each for each in play.pairings if not is_tiebreaker(each) or each.spot.column < cycle]
        if not all(each.verdict for each in before):
            break
        last_round = max((each.spot.round for each in before), default=0)
        meetings = _meetings(standings(play, position, before), play.setup.prizes, cycle, last_round)
        if left := [(spot, pair) for spot, pair in meetings if spot.id not in issued and not gone.issuperset(pair)]:
            return left
    return []


def next_round(play: Play, meetings: Sequence[Meeting]) -> list[Pairing]:
    """An entry that has left gives up its games, or staying away would be safer than playing."""
    gone, balance = play.gone, first_moves(play)
    earliest = min(spot.round for spot, _ in meetings)
    return [
        Pairing(spot, pair, (new_game(*pair, balance),))
        if gone.isdisjoint(pair)
        else Pairing(spot, pair, verdict=Verdict(won_by(pair, min(set(pair) - gone)), "walkover"))
        for spot, pair in meetings
        if spot.round == earliest
    ]


def _meetings(table: Table, prizes: Sequence[int], cycle: int, last_round: int) -> Iterator[Meeting]:
    row = 0
    for place, rows in groupby(table.rows, lambda standing: standing.place):
        tied = [standing.entry for standing in rows]
        at_stake = {prizes[index] if index < len(prizes) else 0 for index in range(place - 1, place - 1 + len(tied))}
        if len(at_stake) == 1:
            continue
        name = f"Tiebreaker {cycle} for place {place}"
        for offset, pairs in enumerate(_circle(tied), 1):
            for one, other in pairs:
                row += 1
                spot = Spot(f"tiebreak-{cycle}-{one}-{other}", "tiebreak", last_round + offset, name, cycle, row)
                yield spot, (one, other)


def _circle(tied: Sequence[Entry]) -> Iterator[list[tuple[Entry, Entry]]]:
    seats = [*tied, *[0] * (len(tied) % 2)]
    for _ in seats[1:]:
        yield [(one, other) for one, other in zip(seats, reversed(seats), strict=True) if 0 < one < other]
        seats.insert(1, seats.pop())
