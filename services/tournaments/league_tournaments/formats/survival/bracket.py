"""The formats whose whole picture is fixed from the start: clones and GSL."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from league_tournaments.formats.overview import Vacancy
from league_tournaments.formats.play import Entry, Game, Pairing, Play, Setup, Spot, Verdict
from league_tournaments.formats.survival import rules
from league_tournaments.formats.survival.base import SurvivalFormat
from league_tournaments.formats.survival.verdicts import first_moves, new_game, winner

NOBODY: Entry = 0


class Feed(NamedTuple):
    spot_id: str
    # Otherwise the loser.
    winner: bool = True


@dataclass(frozen=True, slots=True)
class Node:
    spot: Spot
    # Text stands for a side that is not known and comes from no other spot.
    sources: tuple[Entry | Feed | str, ...]


class Filled(NamedTuple):
    """A node as it stands now."""

    spot: Spot
    # Those who have reached it, even if they have left since. Text says who is awaited.
    sides: tuple[Entry | str, ...]
    pairing: Pairing | None
    # The winner and the loser, once it is decided.
    outcome: tuple[Entry, Entry] | None

    @property
    def entries(self) -> list[Entry]:
        return [side for side in self.sides if isinstance(side, int) and side != NOBODY]

    @property
    def known(self) -> bool:
        return not any(isinstance(side, str) for side in self.sides)


def linked(nodes: Sequence[Node]) -> tuple[Node, ...]:
    """Tells each spot where its winner and loser go."""
    to = {source: node.spot.id for node in nodes for source in node.sources}
    return tuple(
        Node(replace(spot, winner_to=to.get(Feed(spot.id), ""), loser_to=to.get(Feed(spot.id, False), "")), sources)
        for spot, sources in ((node.spot, node.sources) for node in nodes)
    )


def vacancies(picture: Sequence[Filled]) -> tuple[Vacancy, ...]:
    return tuple(
        Vacancy(each.spot, tuple(side or "Bye" for side in each.sides))
        for each in picture
        if not each.pairing and not each.outcome
    )


class BracketFormat(SurvivalFormat):
    @abstractmethod
    def nodes(self, play: Play) -> Sequence[Node]:
        """In the order of their rounds."""

    @abstractmethod
    def rounds(self, setup: Setup) -> int: ...

    def carried(self, play: Play, spot: Spot, entries: Sequence[Entry]) -> tuple[Game, ...]:
        return ()

    def check(self, setup: Setup) -> None:
        super().check(setup)
        if (needed := self.rounds(setup)) > (limit := setup.options.round_limit):
            detail = f"{self.name} with {setup.entries} entries takes {needed} rounds, but the round limit is {limit}."
            raise rules.END.refuse(detail, status=422)

    def picture(self, play: Play) -> list[Filled]:
        issued, absent = {pairing.spot.id: pairing for pairing in play.pairings}, {NOBODY, *play.gone}
        filled: dict[str, Filled] = {}

        def side_of(source: Entry | Feed | str) -> Entry | str:
            if not isinstance(source, Feed):
                return source
            earlier = filled[source.spot_id]
            if earlier.outcome:
                return earlier.outcome[0 if source.winner else 1]
            return f"{'Winner' if source.winner else 'Loser'} of {earlier.spot.name}"

        for node in self.nodes(play):
            sides, pairing = tuple(map(side_of, node.sources)), issued.get(node.spot.id)
            outcome = None
            if pairing and pairing.verdict:
                best = winner(pairing) or NOBODY
                outcome = best, next((entry for entry in pairing.entries if best and entry != best), NOBODY)
            elif not pairing and absent.issuperset(sides):
                outcome = NOBODY, NOBODY
            filled[node.spot.id] = Filled(node.spot, sides, pairing, outcome)
        return list(filled.values())

    def issue(self, play: Play) -> Play:
        undecided = [each for each in self.picture(play) if not each.outcome]
        gone, due = play.gone, []
        busy = {entry for each in undecided if each.pairing for entry in each.pairing.entries}
        balance: Counter[Entry] | None = None
        for each in undecided:
            if each.pairing or not each.known or (play.setup.lockstep and each.spot.round > undecided[0].spot.round):
                continue
            present = tuple(dict.fromkeys(entry for entry in each.entries if entry not in gone))
            if len(present) == 1:
                verdict = Verdict((1,), "bye" if gone.isdisjoint(each.entries) else "walkover")
                due.append(Pairing(each.spot, present, verdict=verdict))
            # Nobody can play two live games, so a player's copies take turns.
            elif busy.isdisjoint(present):
                busy.update(present)
                balance = balance or first_moves(play)
                games = (*self.carried(play, each.spot, present), new_game(present[0], present[1], balance))
                due.append(Pairing(each.spot, present, games))
        return replace(play, pairings=(*play.pairings, *due)) if due else play

    def following(self, play: Play, pairing: Pairing) -> list[Pairing]:
        reached = {pairing.spot.id}
        for node in self.nodes(play):
            if node.spot.id in reached:
                reached |= {node.spot.winner_to, node.spot.loser_to}
        return [each for each in play.pairings if each.spot.id in reached and each.spot.id != pairing.spot.id]
