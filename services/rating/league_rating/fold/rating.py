"""What a result does to ratings and to Clan Hashrate."""

from msgspec.structs import replace

from league_rating.fold.books import Books
from league_rating.fold.elo import team_gain
from league_rating.fold.sides import scores_of
from league_rating.fold.state import Standing
from league_rating.record.entries import Change, Ladder
from league_rating.record.facts import Result
from league_rating.record.terms import HashrateTerms


def standings_of(books: Books, ladder: Ladder, holders: tuple[str, ...]) -> tuple[Standing, ...]:
    return tuple(books.standing((holder, *ladder.key)) for holder in holders)


def rate(
    books: Books, result: Result, ladder: Ladder, holders: tuple[str, ...], basis: tuple[Standing, ...]
) -> tuple[Change, ...]:
    """The points follow from the standings in `basis`, and are added to the ratings as they are now."""
    changes = []
    for index, (holder, score, own) in enumerate(zip(holders, scores_of(result.sides), basis, strict=True)):
        now = books.standing(seat := (holder, *ladder.key))
        after = now.rating + team_gain(own, basis[index % 2 :: 2], basis[1 - index % 2 :: 2], score, books.elo)
        changes.append(Change(ladder=ladder, holder_id=holder, score=score, before=now.rating, after=after))
        books.standings[seat] = now.after(changes[-1])
    return tuple(changes)


def take_back(books: Books, change: Change) -> Change:
    """Takes the points that the change gave from the rating as it is now."""
    seat = (change.holder_id, *change.ladder.key)
    now = books.standing(seat)
    reversal = replace(change, before=now.rating, after=now.rating - change.after + change.before, reversal=True)
    books.standings[seat] = now.after(reversal)
    return reversal


def hashrates_of(result: Result, clans: dict[str, str], terms: HashrateTerms) -> dict[str, int]:
    earned: dict[str, int] = {}
    for side, score in zip(result.sides, scores_of(result.sides), strict=True):
        forfeited = side.has_forfeited(result.sides) or (result.forfeit and len(result.sides) == 2)
        each = terms.win if score == "win" else 0 if forfeited else terms.draw if score == "draw" else terms.loss
        own = [clans[player] for player in side.player_ids if player in clans]
        for clan in own:
            earned[clan] = earned.get(clan, 0) + each
        if own and side.lineup_id and score == "win":
            earned[own[0]] += terms.series
    return {clan: amount for clan, amount in earned.items() if amount}
