"""What the record adds up to. The service and the audit both run this, and it reads nothing but facts."""

from dataclasses import dataclass, field

from league_rating.elo import Standing, new_rating
from league_rating.entries import (
    Admission,
    Change,
    EloSettings,
    Fact,
    Ladder,
    MatchKind,
    NewAccount,
    Outcome,
    Result,
    Score,
)

Seat = tuple[Ladder, str]


class UnfitFact(ValueError):
    """The fact cannot be applied, now or later."""


@dataclass(frozen=True, slots=True)
class Held:
    """The revision in force of a match's result, and the changes that a later one must take back."""

    revision: int
    changes: tuple[Change, ...]


@dataclass
class Books:
    """The state after some entries. The audit keeps all of it; the service loads only what a batch touches."""

    elo: EloSettings | None = None
    accounts: set[str] = field(default_factory=set)
    admissions: dict[str, MatchKind] = field(default_factory=dict)
    results: dict[str, Held] = field(default_factory=dict)
    standings: dict[Seat, Standing] = field(default_factory=dict)

    def enter(self, fact: Fact) -> Outcome | None:
        """Applies a fact and says what it caused. None means that it is nothing new, and gets no entry."""
        match fact:
            case EloSettings() if fact != self.elo:
                self.elo = fact
                return Outcome()
            case NewAccount() if fact.player_id not in self.accounts:
                self.accounts.add(fact.player_id)
                return Outcome()
            case Admission() if fact.match_id not in self.admissions:
                self.admissions[fact.match_id] = settled_kind(fact.kind)
                return Outcome(kind=self.admissions[fact.match_id])
            case Result():
                return self._enter_result(fact)
        return None

    def _enter_result(self, result: Result) -> Outcome | None:
        held = self.results.get(result.match_id, Held(0, ()))
        if result.revision <= held.revision:
            return None
        if (settings := self.elo) is None:
            raise UnfitFact("no Elo settings were recorded before this result")
        scores = scores_of(result)
        reversals = tuple(self._apply(self._reversal_of(change), settings) for change in held.changes)
        standings = [self._standing(seat, settings) for seat in scores]
        changes = tuple(
            Change(
                ladder=ladder,
                holder_id=holder_id,
                score=score,
                before=own.rating,
                after=new_rating(own, opponent, score, settings),
            )
            for ((ladder, holder_id), score), own, opponent in zip(
                scores.items(), standings, reversed(standings), strict=True
            )
        )
        self.results[result.match_id] = Held(result.revision, tuple(self._apply(each, settings) for each in changes))
        return Outcome(changes=reversals + changes)

    def _standing(self, seat: Seat, settings: EloSettings) -> Standing:
        standing = self.standings.get(seat)
        return standing if standing and standing.results else Standing(settings.start)

    def _reversal_of(self, change: Change) -> Change:
        """Takes back the points that the change gave, from the rating as it is now."""
        now = self.standings[change.ladder, change.holder_id].rating
        return change.model_copy(update={"before": now, "after": now - change.after + change.before, "reversal": True})

    def _apply(self, change: Change, settings: EloSettings) -> Change:
        seat = change.ladder, change.holder_id
        self.standings[seat] = self._standing(seat, settings).after(change)
        return change


def settled_kind(asked: MatchKind) -> MatchKind:
    """No season is running, so nothing is rated."""
    return "casual" if asked == "rated" else asked


def scores_of(result: Result) -> dict[Seat, Score]:
    """Whose rating a result moves: two players', or nobody's."""
    if result.status != "finished":
        return {}
    places = [side.place for side in result.sides if side.place is not None]
    players = [player for side in result.sides for player in side.player_ids]
    if len(places) < len(result.sides):
        raise UnfitFact("a finished match must give each side a place")
    if len(set(players)) < len(players):
        raise UnfitFact("a player cannot be in a match twice")
    is_duel = len(result.sides) == 2 and all(len(side.player_ids) == 1 and not side.lineup_id for side in result.sides)
    if result.kind == "friendly" or not is_duel:
        return {}
    ladder = Ladder(game=result.game, mode=result.mode)
    return {
        (ladder, player): "draw" if own == other else "win" if own < other else "loss"
        for player, own, other in zip(players, places, reversed(places), strict=True)
    }
