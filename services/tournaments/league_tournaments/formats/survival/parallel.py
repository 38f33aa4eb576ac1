"""Parallel survival: as many games at once as lives."""

from dataclasses import replace

from league_tournaments.formats.play import Entry, Pairing, Play
from league_tournaments.formats.survival import opponents, verdicts
from league_tournaments.formats.survival.lives import Survival
from league_tournaments.formats.survival.opponents import Pair
from league_tournaments.formats.survival.rounds import Ledger


class ParallelSurvival(Survival):
    name = "Parallel survival"
    most_entries = 256

    def books_at_once(self) -> bool:
        return False

    def games(self, ledger: Ledger) -> dict[Entry, int]:
        total = sum(ledger.left.values())
        return {entry: min(lives, total - lives) for entry, lives in ledger.alive.items()}

    def pairs(self, ledger: Ledger, games: dict[Entry, int]) -> list[Pair]:
        return opponents.varied(games, ledger.left, ledger.met)

    def settle(self, play: Play) -> Play:
        declining = {entry for pairing in _of_round(play, play.round) for entry in _absent(pairing)}
        return verdicts.settle(play, self.manner, declining)

    def issue(self, play: Play) -> Play:
        """Also brings back the games that a decline had called off, once a correction has undone it."""
        latest = _of_round(play, play.round)
        if not latest:
            return super().issue(play)
        number = latest[0].spot.round
        before = replace(
            play,
            pairings=tuple(pairing for pairing in play.pairings if pairing.spot.round < number),
            departures=tuple(departure for departure in play.departures if departure.round < number),
        )
        ledger = self.ledger(before)
        if sum(len(pairing.entries) for pairing in latest) >= sum(self.games(ledger).values()):
            return super().issue(play)
        issued = {pairing.spot.id for pairing in latest}
        missing = [pairing for pairing in self.next_round(before, ledger)[0] if pairing.spot.id not in issued]
        return replace(play, pairings=(*play.pairings, *missing))

    def following(self, play: Play, pairing: Pairing) -> list[Pairing]:
        called_off = [
            each
            for each in _of_round(play, pairing.spot.round)
            if set(verdicts.decliners(each)) & set(_absent(pairing)) and not each.games[0].result
        ]
        return called_off + super().following(play, pairing)


def _of_round(play: Play, number: int) -> list[Pairing]:
    return [pairing for pairing in play.pairings if pairing.spot.round == number and pairing.spot.stage == "rounds"]


def _absent(pairing: Pairing) -> list[Entry]:
    return [entry for game in pairing.games if game.result for entry in game.result.absent]
