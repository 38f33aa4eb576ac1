"""What a format would be like, from as many simulated tournaments as a fixed budget buys."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean, pvariance

from league_tournaments.forecast import hindsight, model
from league_tournaments.forecast.model import Contest
from league_tournaments.forecast.simulation import waves
from league_tournaments.formats import engine
from league_tournaments.formats.classic import swiss
from league_tournaments.formats.options import Options
from league_tournaments.formats.play import Game, Result, Setup

# Counted in games rather than seconds, so that every machine gives the same answer.
BUDGET_GAMES = 3_000
MOST_TRIALS = 400
# Each wave of games goes through all the entries, and this many of them cost about as much as one game.
ENTRIES_A_GAME = 25
# Pairing a larger Swiss even once takes too long.
LARGEST_SWISS = 256
Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Question:
    format: str
    entries: int
    options: Options
    contest: Contest
    round_interval_ms: int = 0

    def setup(self, lot_seed: str = "") -> Setup:
        lockstep = self.round_interval_ms > 0
        return Setup(self.format, self.contest.game, self.entries, self.options, lot_seed, lockstep=lockstep)


@dataclass(frozen=True, slots=True)
class Forecast:
    """As `FormatForecast` in the contract."""

    rounds: float
    most_rounds: int
    least_games: int
    games: float
    most_games: int
    duration_ms: int
    strongest_wins: float
    margin: float
    trials: int


@dataclass(frozen=True, slots=True)
class _Trial:
    rounds: int
    # Of each entry.
    games: Sequence[int]
    duration_s: float
    # The share of first place that the strongest entry can expect, given the results.
    won: float
    cost: float


def forecast(question: Question) -> Forecast:
    if question.format == "swiss" and question.entries > LARGEST_SWISS:
        # A smaller field with as many rounds takes as long, but says nothing of who wins.
        options = question.options.model_copy(update={"rounds": swiss.rounds_of(question.setup())})
        smaller = forecast(replace(question, entries=LARGEST_SWISS - question.entries % 2, options=options))
        return replace(smaller, strongest_wins=0, margin=1, trials=0)
    strengths, trials = model.strengths(question.entries), list[_Trial]()
    while len(trials) < MOST_TRIALS and sum(trial.cost for trial in trials) < BUDGET_GAMES:
        trials.append(_trial(question, strengths, len(trials)))
    games = [count for trial in trials for count in trial.games]
    won = [trial.won for trial in trials]
    return Forecast(
        rounds=fmean(trial.rounds for trial in trials),
        most_rounds=max(trial.rounds for trial in trials),
        least_games=min(games),
        games=fmean(games),
        most_games=max(games),
        duration_ms=round(1000 * fmean(trial.duration_s for trial in trials)),
        strongest_wins=fmean(won),
        margin=margin(won),
        trials=len(trials),
    )


def margin(shares: Sequence[float]) -> float:
    """Of their mean, at 95 %. A few trials can agree by chance, so one that lies far out is added to their spread."""
    return Z_95 * sqrt(len(shares) * pvariance(shares) + 0.5**2) / len(shares)


def _trial(question: Question, strengths: Sequence[float], number: int) -> _Trial:
    chance = Random(number)
    # Seeds are drawn by lot, so they say nothing of strength.
    seeds = chance.sample(range(1, question.entries + 1), question.entries)
    strength_of = dict(zip(seeds, strengths, strict=True))
    lengths_s: list[float] = []

    def decide(game: Game) -> Result:
        result, length_s = question.contest.play(game, strength_of, chance)
        lengths_s.append(length_s)
        return result

    round_s = defaultdict[int, float](float)
    latest = looked_at = 0
    for play in waves(question.setup(f"forecast:{number}"), decide):
        if lengths_s:
            round_s[latest] += max(lengths_s) + model.BREAK_S
            lengths_s.clear()
        latest, looked_at = play.round, looked_at + question.entries

    played = [game for pairing in play.pairings for game in pairing.games if not game.carried]
    games = Counter(entry for game in played for entry in game.entries)
    first = [row.entry for row in engine.overview(play).standings.rows if row.place == 1]
    earlier_s = sum(max(round_s[each], question.round_interval_ms / 1000) for each in range(1, latest))
    return _Trial(
        rounds=latest,
        games=[games[entry] for entry in play.entries],
        # A leaderboard lasts as long as its organiser says.
        duration_s=0 if question.format == "leaderboard" else earlier_s + round_s[latest] - model.BREAK_S,
        won=hindsight.strongest_is_first(played, seeds, strengths, first, chance),
        cost=len(played) + looked_at / ENTRIES_A_GAME,
    )
