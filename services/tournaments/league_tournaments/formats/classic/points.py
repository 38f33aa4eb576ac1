"""Tables of points, and what breaks their ties."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from league_tournaments.formats.classic.verdicts import game_points, in_round_robin, played, regular_games, share
from league_tournaments.formats.overview import Column, Table
from league_tournaments.formats.play import Entry, Pairing, Setup, Verdict
from league_tournaments.formats.ranking import Figures, ranked

POINTS = Column("points", "Points", "1 for a win and ½ for a draw.")
SWISS_POINTS = Column("points", "Points", "1 for a win or a bye, and ½ for a draw.")
BUCHHOLZ = Column(
    "buchholz",
    "Median Buchholz",
    "The opponents' points added up. A round without an opponent counts 0, and from three rounds on the highest and "
    "the lowest are left out.",
)
AMONG_TIED = Column("among-tied", "Among the tied", "Points against those who are level in all earlier columns.")
GAMES_WON = Column("games-won", "Games won", "Games that were played and won, with each game of a series.")
DIFFERENCE = Column("difference", "Game difference", "Games won less games lost.")
SEED = Column("seed", "Seed", "The place in the draw. The lower number is ahead.")


@dataclass(slots=True)
class Tally:
    points: float = 0
    games_won: int = 0
    games_lost: int = 0
    byes: int = 0
    # Each opponent, with the points taken in that pairing.
    met: list[tuple[Entry, float]] = field(default_factory=list)


def tallies(setup: Setup, entries: Iterable[Entry], pairings: Iterable[Pairing]) -> dict[Entry, Tally]:
    """Of the pairings that have a verdict."""
    found = {entry: Tally() for entry in entries}
    for pairing in pairings:
        if not pairing.verdict:
            continue
        for entry, opponent in zip(pairing.entries, pairing.entries[::-1], strict=True):
            points = _points(setup, pairing, pairing.verdict, entry)
            found[entry].points += points
            if opponent == entry:
                found[entry].byes += 1
            else:
                found[entry].met.append((opponent, points))
        for game, result in played(pairing):
            score = result.score or [int(place < max(result.places)) for place in result.places or (1, 1)]
            for entry, won in zip(game.entries, score, strict=True):
                found[entry].games_won += won
                found[entry].games_lost += sum(score) - won
    return found


def _points(setup: Setup, pairing: Pairing, verdict: Verdict, entry: Entry) -> float:
    whole = share(entry, pairing.entries, verdict.places)
    if not (setup.options.blockli_separate and in_round_robin(setup, pairing.spot)):
        return whole
    return game_points(pairing, entry) if verdict.how == "played" else whole * regular_games(setup, pairing.spot)


def round_robin_table(tally: Mapping[Entry, Tally], out: Collection[Entry]) -> Table:
    among = _among_tied(tally, {entry: (own.points,) for entry, own in tally.items()})
    figures: dict[Entry, Figures] = {
        entry: (own.points, among[entry], own.games_won, own.games_won - own.games_lost, entry)
        for entry, own in tally.items()
    }
    return ranked((POINTS, AMONG_TIED, GAMES_WON, DIFFERENCE, SEED), figures, out, lowest_first=[SEED.id])


def swiss_table(tally: Mapping[Entry, Tally], out: Collection[Entry]) -> Table:
    rounds = max(len(own.met) + own.byes for own in tally.values())

    def buchholz(own: Tally) -> float:
        points = sorted([tally[opponent].points for opponent, _ in own.met] + [0] * (rounds - len(own.met)))
        return sum(points[1:-1] if rounds >= 3 else points)

    leading = {entry: (own.points, buchholz(own)) for entry, own in tally.items()}
    among = _among_tied(tally, leading)
    figures: dict[Entry, Figures] = {
        entry: (*leading[entry], among[entry], own.games_won, entry) for entry, own in tally.items()
    }
    return ranked((SWISS_POINTS, BUCHHOLZ, AMONG_TIED, GAMES_WON, SEED), figures, out, lowest_first=[SEED.id])


def _among_tied(tally: Mapping[Entry, Tally], leading: Mapping[Entry, Figures]) -> dict[Entry, float | None]:
    level = defaultdict(set)
    for entry, figures in leading.items():
        level[figures].add(entry)
    return {
        entry: sum(points for opponent, points in tally[entry].met if opponent in tied) if len(tied) > 1 else None
        for tied in level.values()
        for entry in tied
    }
