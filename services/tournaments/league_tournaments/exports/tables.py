"""The rows of the standings and of the results."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress

from league_contracts.tournament_play_pb2 import PairingGame, StandingsTable, TournamentPairing
from league_tournaments.exports.spreadsheet import Cell
from league_tournaments.formats.play import Entry
from league_tournaments.tournament import Entrant

Row = Sequence[Cell]

GAME_HEADS = (
    *("Round", "Match", "Game", "First seed", "First", "Second seed", "Second", "Outcome", "Winner"),
    *("First's score", "Second's score", "Match won by", "Match decided by", "Director's reason", "Link"),
)
HEAT_HEADS = ("Round", "Match", "Seed", "Entry", "Outcome", "Place", "Director's reason")


@dataclass(frozen=True, slots=True)
class Field:
    """Those who were drawn or came late."""

    by_seed: Mapping[Entry, Entrant]
    player_names: Mapping[str, str]

    def players(self, seed: Entry) -> str:
        return " & ".join(self.player_names.get(each, each) for each in self.by_seed[seed].player_ids)

    def name(self, seed: Entry) -> str:
        # A latecomer can join while a file is being written.
        if seed not in self.by_seed:
            return f"Seed {seed}"
        return self.by_seed[seed].clan_name or self.players(seed)


def standings(table: StandingsTable, field: Field) -> Iterator[Row]:
    # The seed has a column of its own, also where it breaks ties.
    shown = [column.id != "seed" for column in table.columns]
    heads = (column.name for column in compress(table.columns, shown))
    yield "Place", "Seed", "Entry", *heads, "Status", "Players", "Public keys"
    for row in table.rows:
        figures = (figure.value if figure.HasField("value") else None for figure in compress(row.figures, shown))
        entrant = field.by_seed[row.seed]
        who = field.players(row.seed), " ".join(entrant.player_ids)
        yield row.place, row.seed, field.name(row.seed), *figures, entrant.status, *who


def games(pairing: TournamentPairing, field: Field, match_pages: str) -> Iterator[Row]:
    """A row for each of its own games, or one for the pairing if it has none."""
    sides = [side.seed for side in pairing.sides]
    decided = _winner(sides, [side.place for side in pairing.sides], field), pairing.decided_by
    for game in [each for each in pairing.games if not each.carried] or [PairingGame(seeds=sides)]:
        first, second, *_ = [*((seed, field.name(seed)) for seed in game.seeds), (None, None)]
        yield (
            *(pairing.round, pairing.name, game.number or None, *first, *second),
            *(_outcome(game), _winner(game.seeds, game.places, field), *(game.score or (None, None))),
            *(*decided, game.decision, game.match_id and f"{match_pages}/{game.match_id}"),
        )


def heat(pairing: TournamentPairing, field: Field) -> Iterator[Row]:
    """A row for each entry of a heat, lobby or board, best first."""
    game = pairing.games[0] if pairing.games else PairingGame()
    absent = set(game.absent)
    for side in sorted(pairing.sides, key=lambda side: side.place):
        outcome = "no-show" if side.seed in absent else game.status
        yield pairing.round, pairing.name, side.seed, field.name(side.seed), outcome, side.place or None, game.decision


def _winner(seeds: Sequence[Entry], places: Sequence[int], field: Field) -> str:
    first = [seed for seed, place in zip(seeds, places, strict=False) if place == 1]
    return field.name(first[0]) if len(first) == 1 else ""


def _outcome(game: PairingGame) -> str:
    if game.status != "finished":
        return game.status or "no game"
    if game.absent:
        return "no-show"
    return "won" if list(game.places).count(1) == 1 else "drawn"
