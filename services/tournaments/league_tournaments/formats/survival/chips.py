"""Chips: every game is played for a stake, and coin flips clear the small stacks away."""

from league_tournaments.formats.options import Options
from league_tournaments.formats.overview import Column
from league_tournaments.formats.play import Entry, Lot, Pairing, Setup
from league_tournaments.formats.survival import chance
from league_tournaments.formats.survival.opponents import Pair
from league_tournaments.formats.survival.rounds import Ledger, RoundsFormat
from league_tournaments.formats.survival.verdicts import Manner, decliners, winner


def stake(smaller_stack: int, round_number: int, options: Options) -> int:
    return smaller_stack // 2 if round_number < min(smaller_stack, options.all_in_round) else smaller_stack


class Chips(RoundsFormat):
    name = "Chips"
    manner = Manner(drawn="stands")
    columns = (
        (Column("chips", "Chips", "Chips left."), -1),
        (Column("most-chips", "Most chips", "The most chips ever held."), -1),
    )

    def start(self, options: Options) -> int:
        return options.chips

    def stake(self, ledger: Ledger, two: Pair, options: Options) -> int:
        return stake(min(ledger.left[entry] for entry in two), ledger.round + 1, options)

    def book(self, ledger: Ledger, pairing: Pairing, options: Options) -> None:
        if (best := winner(pairing)) and not decliners(pairing):
            for entry in pairing.entries:
                ledger.hold(entry, ledger.left[entry] + (pairing.stake if entry == best else -pairing.stake))

    def flip(self, ledger: Ledger, setup: Setup) -> list[Lot]:
        number, alive = ledger.round + 1, ledger.alive
        lots = []
        for chips, entry in sorted((chips, entry) for entry, chips in alive.items()):
            if len(alive) == 1 or number <= setup.options.flip_factor * chips:
                break
            lots.append(chance.draw(setup, "coin-flip", f"round-{number}:seed-{entry}", number, (0, 2 * chips), entry))
            ledger.hold(entry, chance.picked(lots[-1]))
            if not ledger.left[entry]:
                del alive[entry]
        return lots

    def figures(self, ledger: Ledger, entry: Entry, options: Options) -> tuple[int, ...]:
        return ledger.left[entry], ledger.most[entry]
