"""A tournament as the events from which the record is made. They hold no name, free text or unrevealed secret."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import TypeVar

from google.protobuf.message import Message

from league_contracts import record_pb2 as pb
from league_contracts.places_pb2 import PrizeTable
from league_tournaments import catalogue
from league_tournaments.draw.headers import Header
from league_tournaments.draw.order import drawn_order
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.play import Game, Lot, Pairing, Play
from league_tournaments.tournament import Entrant, Tournament

Item = TypeVar("Item")
# For each game whose result came from a match: its id, and the latest revision that the tournament has heard of.
Sources = Mapping[GameId, tuple[str, int]]

# Lots, rosters or pairings in one event, which keeps it far below the 1 MB that Kafka takes.
PART_SIZE = 250


def entry_list(tournament: Tournament, keys: Sequence[str], secret: str, at_ms: int) -> pb.EntryListClosed:
    terms = tournament.terms
    return pb.EntryListClosed(
        tournament_id=tournament.id,
        at_ms=at_ms,
        game=terms.game,
        format=terms.format,
        entrants=terms.entrants,
        team_size=catalogue.team_size(terms),
        keys=keys,
        secret_hash=hashlib.sha256(secret.encode()).hexdigest(),
        prizes=PrizeTable(**asdict(terms.prizes)),
        options=terms.options.model_dump_json(),
        late_entry=terms.late_entry,
    )


def draw(
    tournament_id: str, keys: Sequence[str], height: int, block: Header, seeded: Sequence[Entrant], at_ms: int
) -> pb.DrawMade:
    left = (each for each in seeded if not each.seed and each.status in ("withdrawn", "disqualified"))
    return pb.DrawMade(
        tournament_id=tournament_id,
        at_ms=at_ms,
        height=height,
        block_hash=block.hash,
        block_header=block.hex,
        order=drawn_order(block.hash, keys),
        left=sorted({each.captain_id for each in left}.intersection(keys)),
    )


def lots(tournament_id: str, secret: str, drawn: Sequence[Lot], at_ms: int) -> Iterator[pb.LotsRevealed]:
    for part in _parts(drawn) or [()]:
        reported = (pb.ReportedLot(**asdict(lot)) for lot in part)
        yield pb.LotsRevealed(tournament_id=tournament_id, at_ms=at_ms, secret=secret, lots=reported)


def finish(
    tournament: Tournament, play: Play, entrants: Sequence[Entrant], sources: Sources, at_ms: int
) -> Iterator[Message]:
    """`entrants` are those with a seed, in its order."""
    yield from lots(tournament.id, play.setup.lot_seed.partition(":")[2], play.lots, at_ms)
    for some in _parts(entrants):
        rosters = (
            pb.ReportedRoster(seed=each.seed or 0, key=each.captain_id, player_ids=each.player_ids) for each in some
        )
        yield pb.RostersReported(tournament_id=tournament.id, at_ms=at_ms, rosters=rosters)
    for part in _parts(play.pairings):
        pairings = (_pairing(each, sources) for each in part)
        yield pb.PairingsReported(tournament_id=tournament.id, at_ms=at_ms, pairings=pairings)
    settled = places(tournament, entrants, at_ms)
    settled.departures.extend(pb.ReportedDeparture(**asdict(each)) for each in play.departures)
    settled.latecomers.extend(pb.ReportedLatecomer(**asdict(each)) for each in play.latecomers)
    yield settled


def places(tournament: Tournament, entrants: Sequence[Entrant], at_ms: int) -> pb.PlacesSettled:
    return pb.PlacesSettled(
        tournament_id=tournament.id,
        at_ms=at_ms,
        revision=tournament.places_revision,
        places=[each.place or 0 for each in entrants],
        disqualified=[each.seed or 0 for each in entrants if each.status == "disqualified"],
        prizes=PrizeTable(**asdict(tournament.terms.prizes)),
    )


def _pairing(pairing: Pairing, sources: Sources) -> pb.ReportedPairing:
    spot, verdict = pairing.spot, pairing.verdict
    return pb.ReportedPairing(
        spot=pb.ReportedSpot(**{name: getattr(spot, name) for name in pb.ReportedSpot.DESCRIPTOR.fields_by_name}),
        entries=pairing.entries,
        games=(_game(game, *sources.get(GameId(spot.id, n), ("", 0))) for n, game in enumerate(pairing.games, 1)),
        places=verdict.places if verdict else (),
        how=verdict.how if verdict else "",
        stake=pairing.stake,
    )


def _game(game: Game, match_id: str, match_revision: int) -> pb.ReportedGame:
    return pb.ReportedGame(
        entries=game.entries,
        result=pb.ReportedOutcome(**asdict(game.result)) if game.result else None,
        carried=game.carried,
        match_id=match_id,
        match_revision=match_revision,
    )


def _parts(items: Sequence[Item]) -> list[Sequence[Item]]:
    return [items[start : start + PART_SIZE] for start in range(0, len(items), PART_SIZE)]
