"""Compares a tournament's games with their matches' results, whichever of the two is recorded first."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from league_cli.audit.findings import Disagreement
from league_contracts.ladder_table import TABLE_GAMES
from league_contracts.room_games import ROOM_GAMES
from league_gameplay.matches.tournament_news import missing_at_table, race_counts
from league_rating.record import tournament_facts as facts
from league_rating.record.facts import TOURNAMENT, Result
from league_rating.record.public import Side
from league_runtime.units import DAY_MS

# The tournament had heard of the revision that it names, so one that takes longer was never made.
REVISION_DUE_MS = DAY_MS


@dataclass(frozen=True)
class Revision:
    sides: tuple[Side, ...]
    forfeit: bool
    race: tuple[int, ...]
    is_series: bool
    at_table: bool = False
    # At a table: the sides that did not come, and those that played and then forfeited.
    missing: tuple[Sequence[int], Sequence[int]] = ((), ())


@dataclass(frozen=True)
class Claim:
    tournament_id: str
    pairing_id: str
    revision: int
    entries: tuple[int, ...]
    rosters: tuple[frozenset[str], ...]
    result: facts.GameResult
    recorded_ms: int

    def fits(self, held: Revision) -> bool:
        """A lineup plays with some of its roster."""
        if len(held.sides) != len(self.rosters) or self.result != self._result_from(held):
            return False
        return all(roster.issuperset(side.player_ids) for roster, side in zip(self.rosters, held.sides, strict=True))

    def _result_from(self, held: Revision) -> facts.GameResult:
        if not (places := tuple(side.place for side in held.sides if side.place)):
            return facts.GameResult(absent=self.entries)
        if held.at_table:
            absent, forfeited = (tuple(self.entries[side] for side in sides) for sides in held.missing)
            return facts.GameResult(places, absent, forfeited=forfeited)
        losers = tuple(seed for seed, place in zip(self.entries, places, strict=False) if place > 1)
        # A series' entry in the record has no score, so that is the tournament's word.
        score = self.result.score if held.is_series else ()
        return facts.GameResult(places, losers if held.forfeit else (), score, held.race)

    def disagreement(self, match_id: str) -> Disagreement:
        absent = f" and the seeds {list(self.result.absent)} absent" if self.result.absent else ""
        race = f" and the race counts {list(self.result.race)}" if self.result.race else ""
        return Disagreement(
            f"tournament {self.tournament_id} counts match {match_id} in its pairing {self.pairing_id} with the "
            f"places {list(self.result.places)}{absent}{race}, but the match's players or result are others"
        )


class TournamentGames:
    def __init__(self) -> None:
        # By match: those of which the record holds no result,
        self.unmatched = defaultdict[str, list[Claim]](list)
        # and those that fit none of the results held, but name a later revision.
        self.contradicted = defaultdict[str, list[Claim]](list)
        self._results = defaultdict[str, dict[int, Revision]](dict)
        self._users: dict[str, tuple[str, str, int]] = {}

    def note(self, result: Result) -> None:
        """The result's moves must have been checked."""
        if result.origin == TOURNAMENT:
            match_id, race = result.match_id, race_counts(result.game, result.setup or {}, result.moves)
            held = Revision(
                result.sides,
                result.forfeit,
                race,
                result.game in ROOM_GAMES,
                result.game in TABLE_GAMES,
                missing_at_table(result.game, result.setup or {}, result.moves),
            )
            self._results[match_id][result.revision] = held
            for claim in (*self.unmatched.pop(match_id, ()), *self.contradicted.pop(match_id, ())):
                self._judge(match_id, claim)

    def claim(
        self, tournament_id: str, pairing: facts.Pairing, rosters: Sequence[facts.Roster], recorded_ms: int
    ) -> None:
        for number, game in enumerate(pairing.games, 1):
            if game.match_id and game.result:
                user = tournament_id, pairing.spot.id, number
                if self._users.setdefault(game.match_id, user) != user:
                    raise Disagreement(f"its pairing {pairing.spot.id} counts match {game.match_id} a second time")
                players = tuple(frozenset(rosters[seed - 1].player_ids) for seed in game.entries)
                claim = Claim(*user[:2], game.match_revision, game.entries, players, game.result, recorded_ms)
                self._judge(game.match_id, claim)

    def check_overdue(self, recorded_ms: int) -> None:
        for match_id, (oldest, *_) in self.contradicted.items():
            if recorded_ms - oldest.recorded_ms > REVISION_DUE_MS:
                fault = oldest.disagreement(match_id)
                raise Disagreement(f"{fault}, and its revision {oldest.revision} has not come within a day")

    def _judge(self, match_id: str, claim: Claim) -> None:
        """Any revision will do: one from outside the tournament leaves a played bracket standing."""
        if not (revisions := self._results.get(match_id)):
            self.unmatched[match_id].append(claim)
        elif not any(map(claim.fits, revisions.values())):
            if max(revisions) >= claim.revision:
                raise claim.disagreement(match_id)
            self.contradicted[match_id].append(claim)
