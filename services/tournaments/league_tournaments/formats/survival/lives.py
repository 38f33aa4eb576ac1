"""Survival and streak, in which losses put a player out."""

from league_tournaments.formats.options import Options
from league_tournaments.formats.overview import Column
from league_tournaments.formats.play import Entry, Pairing
from league_tournaments.formats.survival.rounds import REAL_WINS, Ledger, RoundsFormat
from league_tournaments.formats.survival.verdicts import winner


class Survival(RoundsFormat):
    name = "Survival"
    columns = ((Column("lives", "Lives", "Lives left. A loss costs one, and a decline all."), -1), (REAL_WINS, -1))

    def start(self, options: Options) -> int:
        return options.lives

    def book(self, ledger: Ledger, pairing: Pairing, options: Options) -> None:
        best = winner(pairing)
        for entry in pairing.entries:
            if entry != best:
                ledger.hold(entry, ledger.left[entry] - 1)

    def figures(self, ledger: Ledger, entry: Entry, options: Options) -> tuple[int, ...]:
        return ledger.left[entry], ledger.real_wins[entry]


class Streak(RoundsFormat):
    name = "Streak"
    columns = ((Column("streak", "Loss streak", "Losses in a row. The shorter streak is ahead."), 1), (REAL_WINS, -1))

    def start(self, options: Options) -> int:
        return options.streak_limit

    def book(self, ledger: Ledger, pairing: Pairing, options: Options) -> None:
        best = winner(pairing)
        for entry in pairing.entries:
            ledger.hold(entry, options.streak_limit if entry == best else ledger.left[entry] - 1)

    def figures(self, ledger: Ledger, entry: Entry, options: Options) -> tuple[int, ...]:
        return options.streak_limit - ledger.left[entry], ledger.real_wins[entry]
