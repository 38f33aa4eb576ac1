"""What the six formats share: judge the open pairings, issue the next, and play off the ties that matter."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from league_runtime.refusal import Refusal
from league_tournaments.formats.overview import Overview, Vacancy
from league_tournaments.formats.play import Pairing, Play, Setup
from league_tournaments.formats.survival import tiebreakers, verdicts
from league_tournaments.formats.survival.ranking import Position, standings
from league_tournaments.formats.survival.tiebreakers import is_tiebreaker


class SurvivalFormat(ABC):
    name: str
    most_entries = 512
    manner = verdicts.Manner()

    @abstractmethod
    def issue(self, play: Play) -> Play:
        """Adds the format's own pairings and lots that are due, or gives `play` itself."""

    @abstractmethod
    def position(self, play: Play) -> Position: ...

    @abstractmethod
    def following(self, play: Play, pairing: Pairing) -> list[Pairing]:
        """The format's own pairings that depend on this one."""

    def settle(self, play: Play) -> Play:
        return verdicts.settle(play, self.manner)

    def check(self, setup: Setup) -> None:
        if setup.entries > self.most_entries:
            raise Refusal(422, f"{self.name} takes at most {self.most_entries} entries, not {setup.entries}.")

    def step(self, play: Play) -> Play:
        if play.departures and any(departure.round > play.round for departure in play.departures):
            # A correction took rounds back. Whoever left during them is out of their replacements.
            departures = (replace(each, round=min(each.round, play.round)) for each in play.departures)
            return replace(play, departures=tuple(departures))
        if (further := self.settle(play)) is not play or (further := self.issue(play)) is not play:
            return further
        if not any(play.setup.prizes) or not play.all_decided:
            return play
        if meetings := tiebreakers.to_come(play, self.position(play)):
            return replace(play, pairings=(*play.pairings, *tiebreakers.next_round(play, meetings)))
        return play

    def overview(self, play: Play) -> Overview:
        position = self.position(play)
        meetings = tiebreakers.to_come(play, position)
        unjudged = [pairing for pairing in play.pairings if not pairing.verdict]
        playing_off = {entry for _, pair in meetings for entry in pair}
        playing_off.update(entry for pairing in unjudged if is_tiebreaker(pairing) for entry in pairing.entries)
        out = set(play.entries if position.over else position.out) - (playing_off - play.gone)
        return Overview(
            standings(play, replace(position, out=out), play.pairings),
            finished=position.over and not meetings and not unjudged,
            groups=position.groups,
            vacancies=(*position.vacancies, *(Vacancy(spot, pair) for spot, pair in meetings)),
            rounds=position.rounds and max(position.rounds, play.round, *(spot.round for spot, _ in meetings)),
        )

    def dependents(self, play: Play, pairing: Pairing) -> Sequence[Pairing]:
        played_off = [each for each in play.pairings if is_tiebreaker(each)]
        if is_tiebreaker(pairing):
            return [each for each in played_off if each.spot.column > pairing.spot.column]
        return [*self.following(play, pairing), *played_off]
