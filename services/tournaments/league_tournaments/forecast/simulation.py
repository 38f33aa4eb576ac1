"""Playing a tournament to its end through the real formats, with results from chance."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from league_tournaments.formats import engine
from league_tournaments.formats.options import Options
from league_tournaments.formats.play import Entry, Game, Play, Result, Setup

# A game that suits the format. All others are played as chess, in which a pairing is one game.
GAME_OF = {"free-for-all": "hyperbitcoinization", "leaderboard": "tmnf"}


@dataclass(frozen=True, slots=True)
class Match:
    """One game, heat or board. A bye or free win has one player."""

    round: int
    players: tuple[Entry, ...]
    winner: Entry


@dataclass(frozen=True, slots=True)
class Place:
    player: Entry
    place: int


@dataclass(frozen=True, slots=True)
class Simulation:
    matches: tuple[Match, ...]
    standings: tuple[Place, ...]


def waves(setup: Setup, decide: Callable[[Game], Result]) -> Iterator[Play]:
    """The play at its start, and again each time that all its open games have been decided together."""
    play = engine.begin(setup)
    yield play
    while games := engine.open_games(play):
        play = engine.advance(engine.record(play, {key: decide(game) for key, game in games.items()}))
        yield play


def simulate(format_id: str, players: int, seed: int) -> Simulation:
    """With the default options. Every order of a game's players is equally likely, and nobody draws."""
    chance = Random(f"results:{seed}")

    def decide(game: Game) -> Result:
        return Result(tuple(chance.sample(range(1, len(game.entries) + 1), len(game.entries))))

    setup = Setup(format_id, GAME_OF.get(format_id, "chess"), players, Options.model_validate({}), f"simulation:{seed}")
    for play in waves(setup, decide):  # noqa: B007
        pass
    standings = (Place(row.entry, row.place) for row in engine.overview(play).standings.rows)
    return Simulation(tuple(_matches(play)), tuple(standings))


def _matches(play: Play) -> Iterator[Match]:
    for pairing in sorted(play.pairings, key=lambda each: each.spot.round):
        if len(pairing.entries) == 1:
            yield Match(pairing.spot.round, pairing.entries, pairing.entries[0])
        for game in pairing.games:
            if game.result and not game.carried:
                yield Match(pairing.spot.round, game.entries, game.entries[game.result.places.index(1)])
