"""Which rows the fold may read for some facts, so that the service can load them all beforehand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from league_rating.fold import mining
from league_rating.fold.admitting import rated_matches
from league_rating.fold.books import Books
from league_rating.fold.racing import racers_of
from league_rating.fold.scores import attempt_of
from league_rating.fold.sides import elo_holders, opponents_of, pair_of, winner_and_loser
from league_rating.record import facts
from league_rating.record.public import Side, players_of
from league_rating.record.score_facts import TimeVerdict, VerifiedTime, WeekEnd

Occurrence = tuple[facts.Fact, int]
# Keys, by the name of their book.
Wanted = defaultdict[str, set[Any]]
# These change nothing that decides which rows another fact needs.
EVERYDAY = facts.Result | facts.Admission | facts.NewAccount | facts.ClubChoice | VerifiedTime | facts.Report


def runs_of(occurrences: Sequence[Occurrence]) -> Iterator[Sequence[Occurrence]]:
    """Cuts them into runs whose rows can be loaded at once."""
    start = 0
    for index, (fact, _) in enumerate(occurrences):
        if not isinstance(fact, EVERYDAY):
            if start < index:
                yield occurrences[start:index]
            yield occurrences[index : index + 1]
            start = index + 1
    if start < len(occurrences):
        yield occurrences[start:]


def matches_wanted(run: Sequence[Occurrence]) -> Wanted:
    """These come first, since they decide on the rest."""
    ids = {fact.match_id for fact, _ in run if isinstance(fact, facts.Result | facts.Admission)}
    return Wanted(set, admissions=ids, results=ids)


def rows_wanted(books: Books, run: Sequence[Occurrence]) -> Wanted:
    wanted = Wanted(set)
    for fact, at_ms in run:
        match fact:
            case facts.Result():
                _for_result(wanted, books, fact, at_ms)
            case facts.Admission():
                _for_seats(wanted, fact, len(books.seasons))
                _for_pair_limits(wanted, fact, at_ms)
            case facts.NewAccount() | facts.ClubChoice() | facts.Restriction():
                wanted["careers"].add(fact.player_id)
            case facts.TeamResult():
                wanted["team_bonuses"].add(fact.match_id)
            case facts.BlockVoided():
                wanted["blocks"].add((fact.season, fact.height))
            case VerifiedTime():
                attempt = attempt_of(fact)
                wanted["attempts"].add(fact.attempt_id)
                wanted["entrants"].add(attempt.entrant)
                wanted["score_weeks"].add(attempt.board)
            case TimeVerdict():
                wanted["attempts"].add(fact.attempt_id)
            case WeekEnd():
                wanted["score_weeks"].add((fact.game, fact.week))
    return wanted


def _for_seats(wanted: Wanted, match: facts.Result | facts.Admission, season: int) -> None:
    holders = elo_holders(match.game, match.sides)
    wanted["standings"].update((holder, match.game, match.mode, season) for holder in holders)


def _for_pair_limits(wanted: Wanted, match: facts.Result | facts.Admission, at_ms: int) -> None:
    pairs = opponents_of(match.game, match.sides)
    wanted["tallies"].update(rated_matches(match.game, match.mode, pair, at_ms) for pair in pairs)


def _for_result(wanted: Wanted, books: Books, result: facts.Result, at_ms: int) -> None:
    admitted, held = books.admissions[result.match_id], books.results[result.match_id]
    # Without an admission so far, one earlier in this run puts it in the latest season.
    season = admitted.season if admitted else 0 if result.kind == "casual" else len(books.seasons)
    _for_seats(wanted, result, season)
    if admitted and result.status == "aborted":
        _for_pair_limits(wanted, result, admitted.at_ms)
    if held:
        wanted["standings"].update((change.holder_id, *change.ladder.key) for change in held.outcome.changes)
        wanted["careers"].update(players_of(held.sides))
        if held.block:
            wanted["blocks"].add((season, held.block.height))
            _for_block(wanted, held.sides, held.block.group, held.block.at_ms)
    if season or result.kind == "tournament":
        wanted["careers"].update(players_of(result.sides))
    if not season:
        return
    if players := racers_of(result):
        wanted["rivalries"].add(pair_of(*players))
        decided = winner_and_loser(result.sides)
        wanted["losses"].update(players if result.revision > 1 else decided[1].player_ids if decided else ())
        if result.revision > 1:
            wanted["race_games"].add(result.match_id)
    if result.kind == "rated" and (weighted := books.season(season).mining.weight_of(result.game, result.mode)):
        _for_block(wanted, result.sides, weighted[0].id, mining.final_ms(books.season(season), at_ms))


def _for_block(wanted: Wanted, sides: tuple[Side, ...], group_id: str, at_ms: int) -> None:
    if decided := winner_and_loser(sides):
        winner, loser = decided
        wanted["tallies"].update(mining.daily_blocks(winner.player_ids, group_id, at_ms))
        wanted["tallies"].update(mining.pair_blocks(winner.player_ids, loser.player_ids, at_ms))
