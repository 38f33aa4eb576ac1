"""One step of a tournament, as the rows that it changes. It is pure, so that a worker process can compute it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from league_contracts.common_pb2 import Problem
from league_runtime.refusal import Refusal
from league_tournaments.conduct import messages
from league_tournaments.formats import engine
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.play import Entry, Game, Pairing, Play, Result

PLAY = TypeAdapter(Play)

Stand = Literal["open", "finished", "called-off"]


class Issued(NamedTuple):
    game: Game
    stand: Stand
    # Of a game that is called off: how the pairing's verdict places its entries.
    walkover: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Progress:
    frame: str
    # New or changed, by position.
    pairings: dict[int, Pairing]
    dropped_pairings: list[str]
    # A game that has other entries now, or is open again, is both taken back and added.
    taken_back: list[GameId]
    added: dict[GameId, Issued]
    changed: dict[GameId, Issued]
    # Those that it takes back or changes in the belief that they are open.
    believed_open: list[GameId]
    disqualified: set[Entry]
    pardoned: set[Entry]
    played: list[Entry]
    out: list[Entry]
    # Empty until it is finished.
    places: dict[Entry, int]
    standings: bytes
    vacancies: bytes


def advanced(stored: str, abandoned: bool) -> Progress:
    play = PLAY.validate_json(stored)
    return between(play, play, abandoned)


def corrected(
    stored: str, abandoned: bool, game: GameId, result: Result, begun: Collection[GameId]
) -> Progress | Problem:
    """Answers a refusal as its problem, which can leave a worker."""
    play = PLAY.validate_json(stored)
    try:
        return between(play, engine.correct(play, game, result, begun), abandoned)
    except Refusal as refusal:
        return refusal.problem()


def between(before: Play, after: Play, abandoned: bool) -> Progress:
    """From what is stored to `after` with all that is due in it."""
    after = engine.advance(after)
    while abandoned and (unplayed := engine.open_games(after)):
        missed = {game_id: Result((), game.entries) for game_id, game in unplayed.items()}
        after = engine.advance(engine.record(after, missed))

    pairings = {
        position: pairing
        for position, pairing in enumerate(after.pairings)
        if position >= len(before.pairings) or before.pairings[position] != pairing
    }
    replaced = [each for n, each in enumerate(before.pairings) if n in pairings or n >= len(after.pairings)]
    old, new = dict(_games(replaced)), dict(_games(pairings.values()))
    kept = {game_id for game_id in old.keys() & new.keys() if _goes_on(old[game_id], new[game_id])}
    changed = {game_id: new[game_id] for game_id in new if game_id in kept and new[game_id] != old[game_id]}
    taken_back = [game_id for game_id in old if game_id not in kept]
    overview = engine.overview(after)
    return Progress(
        frame=frame_of(after),
        pairings=pairings,
        dropped_pairings=sorted({each.spot.id for each in replaced} - {each.spot.id for each in pairings.values()}),
        taken_back=taken_back,
        added={game_id: issued for game_id, issued in new.items() if game_id not in kept},
        changed=changed,
        believed_open=[game_id for game_id in (*taken_back, *changed) if old[game_id].stand == "open"],
        disqualified=_absentees(after) - _absentees(before),
        pardoned=_absentees(before) - _absentees(after),
        played=sorted(set(appearances(after))),
        out=[row.entry for row in overview.standings.rows if row.out],
        places={row.entry: row.place for row in overview.standings.rows if overview.finished},
        standings=messages.standings(overview, after.round).SerializeToString(),
        vacancies=messages.vacancies(overview).SerializeToString(),
    )


def frame_of(play: Play) -> str:
    return PLAY.dump_json(play, exclude={"pairings"}).decode()


def _games(pairings: Collection[Pairing]) -> Iterator[tuple[GameId, Issued]]:
    for pairing in pairings:
        for number, game in enumerate(pairing.games, 1):
            issued = Issued(game, "finished" if game.result else "open")
            if pairing.verdict and not game.result:
                places = dict(zip(pairing.entries, pairing.verdict.places, strict=False))
                issued = Issued(game, "called-off", tuple(places[entry] for entry in game.entries if places))
            yield GameId(pairing.spot.id, number), issued


def _goes_on(old: Issued, new: Issued) -> bool:
    same = (old.game.entries, old.game.carried) == (new.game.entries, new.game.carried)
    return same and (old.stand == "open" or new.stand != "open")


def _absentees(play: Play) -> set[Entry]:
    return {departure.entry for departure in play.departures if departure.why == "no-shows"}


def appearances(play: Play) -> Iterator[Entry]:
    for pairing in play.pairings:
        for game in pairing.games:
            if result := game.result:
                absent = set(result.absent)
                absent.update(entry for entry, ms in zip(game.entries, result.times_ms, strict=False) if not ms)
                yield from (entry for entry in game.entries if entry not in absent)
