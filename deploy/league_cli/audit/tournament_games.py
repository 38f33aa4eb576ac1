"""Compares a tournament's games with their matches' results, whichever of the two is recorded first."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from league_cli.audit.findings import Disagreement
from league_rating.record import tournament_facts as facts
from league_rating.record.facts import TOURNAMENT, Result
from league_rating.record.public import Side


@dataclass(frozen=True)
class Claim:
    tournament_id: str
    pairing_id: str
    revision: int
    rosters: tuple[frozenset[str], ...]
    places: tuple[int, ...]

    def fits(self, sides: tuple[Side, ...]) -> bool:
        """A lineup plays with some of its roster."""
        if len(sides) != len(self.rosters) or tuple(side.place for side in sides if side.place) != self.places:
            return False
        return all(roster.issuperset(side.player_ids) for roster, side in zip(self.rosters, sides, strict=True))


class TournamentGames:
    def __init__(self) -> None:
        # By match. Each waits for the revision that it names.
        self.awaited = defaultdict[str, list[Claim]](list)
        self._results = defaultdict[str, dict[int, tuple[Side, ...]]](dict)
        self._users: dict[str, tuple[str, str, int]] = {}

    def note(self, result: Result) -> None:
        if result.origin == TOURNAMENT:
            self._results[result.match_id][result.revision] = result.sides
            for claim in self.awaited.pop(result.match_id, ()):
                self._judge(result.match_id, claim)

    def claim(self, tournament_id: str, pairing: facts.Pairing, rosters: Sequence[facts.Roster]) -> None:
        for number, game in enumerate(pairing.games, 1):
            if game.match_id and game.result:
                user = tournament_id, pairing.spot.id, number
                if self._users.setdefault(game.match_id, user) != user:
                    raise Disagreement(f"its pairing {pairing.spot.id} counts match {game.match_id} a second time")
                players = tuple(frozenset(rosters[seed - 1].player_ids) for seed in game.entries)
                self._judge(game.match_id, Claim(*user[:2], game.match_revision, players, game.result.places))

    def _judge(self, match_id: str, claim: Claim) -> None:
        """Any revision will do: one from outside the tournament leaves a played bracket standing."""
        revisions = self._results.get(match_id, {})
        if any(map(claim.fits, revisions.values())):
            return
        if max(revisions, default=0) < max(claim.revision, 1):
            self.awaited[match_id].append(claim)
            return
        raise Disagreement(
            f"tournament {claim.tournament_id} counts match {match_id} in its pairing {claim.pairing_id} with the "
            f"places {list(claim.places)}, but the match's players or result are others"
        )
