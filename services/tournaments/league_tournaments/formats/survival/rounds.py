"""The formats without a bracket: each round is paired from what everyone has left after the one before."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from league_tournaments.formats.options import Options
from league_tournaments.formats.overview import Column
from league_tournaments.formats.play import Entry, Lot, Pairing, Play, Setup, Spot, Verdict
from league_tournaments.formats.survival import chance, opponents
from league_tournaments.formats.survival.base import SurvivalFormat
from league_tournaments.formats.survival.opponents import Pair
from league_tournaments.formats.survival.ranking import Position
from league_tournaments.formats.survival.tiebreakers import is_tiebreaker
from league_tournaments.formats.survival.verdicts import decliners, first_moves, new_game, winner

REAL_WINS = Column("real-wins", "Real wins", "Games won, also by lot or by a decline. Free wins are not counted.")


@dataclass(slots=True)
class Ledger:
    """The rounds so far, added up. It is worked out afresh from the `Play` and never stored."""

    # Lives, chips, or the losses in a row that it would take. With none, an entry is out.
    left: dict[Entry, int]
    most: dict[Entry, int]
    real_wins: Counter[Entry] = field(default_factory=Counter)
    free_wins: Counter[Entry] = field(default_factory=Counter)
    met: Counter[Pair] = field(default_factory=Counter)
    round: int = 0
    complete: bool = True
    # Drawn for the next round, and already counted in `left`.
    flips: Sequence[Lot] = ()

    @property
    def alive(self) -> dict[Entry, int]:
        return {entry: left for entry, left in self.left.items() if left}

    def hold(self, entry: Entry, amount: int) -> None:
        self.left[entry] = max(amount, 0)
        self.most[entry] = max(amount, self.most[entry])


class RoundsFormat(SurvivalFormat):
    columns: tuple[tuple[Column, int], ...]

    @abstractmethod
    def start(self, options: Options) -> int:
        """What everyone has at first."""

    @abstractmethod
    def book(self, ledger: Ledger, pairing: Pairing, options: Options) -> None:
        """Moves what a win, free or real, or a loss moves. Declines are booked for all formats alike."""

    @abstractmethod
    def figures(self, ledger: Ledger, entry: Entry, options: Options) -> tuple[int, ...]: ...

    def books_at_once(self) -> bool:
        return True

    def flip(self, ledger: Ledger, setup: Setup) -> list[Lot]:
        """Draws and books the lots that come before the next round's pairing."""
        return []

    def stake(self, ledger: Ledger, two: Pair, options: Options) -> int:
        return 0

    def games(self, ledger: Ledger) -> dict[Entry, int]:
        """How many each entry has in the next round, a free win included."""
        return dict.fromkeys(ledger.alive, 1)

    def pairs(self, ledger: Ledger, games: dict[Entry, int]) -> list[Pair]:
        return opponents.nearest({entry: ledger.left[entry] for entry in games if games[entry]}, ledger.met)

    def ledger(self, play: Play) -> Ledger:
        options = play.setup.options
        start = dict.fromkeys(play.entries, self.start(options))
        ledger = Ledger(start, start.copy())
        own = sorted((each for each in play.pairings if not is_tiebreaker(each)), key=_round_of)
        flips = [lot for lot in play.lots if lot.purpose == "coin-flip"]
        for ledger.round, pairings in groupby(own, _round_of):
            for lot in flips:
                if lot.round == ledger.round:
                    ledger.hold(lot.entry, chance.picked(lot))
            self._book_round(ledger, list(pairings), options)
        for departure in play.departures:
            # Leaving during the tiebreakers takes away nothing that was won before them.
            if departure.round <= ledger.round or len(own) == len(play.pairings):
                ledger.hold(departure.entry, 0)
        if ledger.complete and ledger.round < options.round_limit:
            ledger.flips = self.flip(ledger, play.setup)
        return ledger

    def _book_round(self, ledger: Ledger, pairings: list[Pairing], options: Options) -> None:
        judged = [pairing for pairing in pairings if pairing.verdict]
        ledger.complete = len(judged) == len(pairings)
        for pairing in judged:
            if len(pairing.entries) == 1:
                ledger.free_wins[pairing.entries[0]] += 1
            else:
                ledger.met[opponents.pair(*pairing.entries)] += 1
                if best := winner(pairing):
                    ledger.real_wins[best] += 1
            if ledger.complete or self.books_at_once():
                self.book(ledger, pairing, options)
                for entry in decliners(pairing):
                    ledger.hold(entry, 0)

    def issue(self, play: Play) -> Play:
        if not play.all_decided:
            return play
        ledger = self.ledger(play)
        # Lots of later rounds are those of rounds that a correction took back.
        lots = (*(lot for lot in play.lots if lot.round <= ledger.round or _of_tiebreaker(lot, play)), *ledger.flips)
        if _is_over(ledger, play.setup.options):
            return play if set(lots) == set(play.lots) else replace(play, lots=lots)
        pairings, drawn = self.next_round(play, ledger)
        return replace(play, pairings=(*play.pairings, *pairings), lots=(*lots, *drawn))

    def next_round(self, play: Play, ledger: Ledger) -> tuple[list[Pairing], list[Lot]]:
        number, games, balance = ledger.round + 1, self.games(ledger), first_moves(play)
        free, lots = [], []
        if sum(games.values()) % 2:
            claims = {entry: (ledger.free_wins[entry], -ledger.left[entry]) for entry in games}
            best = min(claims.values())
            equal = [entry for entry, claim in claims.items() if claim == best]
            if len(equal) > 1:
                lots.append(chance.draw(play.setup, "free-win", f"round-{number}", number, equal))
            lucky = chance.picked(lots[0]) if lots else equal[0]
            games[lucky] -= 1
            row = sum(games.values()) // 2 + 1
            spot = Spot(f"round-{number}-free-win", "rounds", number, f"Round {number}, free win", number, row)
            free.append(Pairing(spot, (lucky,), verdict=Verdict((1,), "free-win")))
        paired = [
            Pairing(
                Spot(f"round-{number}-{row}", "rounds", number, f"Round {number}, game {row}", number, row),
                two,
                (new_game(*two, balance),),
                stake=self.stake(ledger, two, play.setup.options),
            )
            for row, two in enumerate(self.pairs(ledger, games), 1)
        ]
        return paired + free, lots

    def position(self, play: Play) -> Position:
        ledger, options = self.ledger(play), play.setup.options
        return Position(
            self.columns,
            {entry: self.figures(ledger, entry, options) for entry in play.entries},
            out={*play.entries} - ledger.alive.keys() | play.gone,
            over=_is_over(ledger, options),
        )

    def following(self, play: Play, pairing: Pairing) -> list[Pairing]:
        return [each for each in play.pairings if not is_tiebreaker(each) and each.spot.round > pairing.spot.round]


def _round_of(pairing: Pairing) -> int:
    return pairing.spot.round


def _of_tiebreaker(lot: Lot, play: Play) -> bool:
    return any(lot.is_vote_in(each) for each in play.pairings if is_tiebreaker(each))


def _is_over(ledger: Ledger, options: Options) -> bool:
    return ledger.complete and (len(ledger.alive) <= 1 or ledger.round >= options.round_limit)
