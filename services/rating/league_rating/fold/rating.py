"""What a result does to ratings and to Clan Hashrate."""

from msgspec.structs import replace

from league_rating.fold.books import Books
from league_rating.fold.elo import new_rating
from league_rating.fold.sides import scores_of
from league_rating.record.entries import Change, Ladder
from league_rating.record.facts import Result
from league_rating.record.terms import HashrateTerms


def rate(books: Books, result: Result, holders: tuple[str, str], season: int) -> tuple[Change, ...]:
    ladder, changes = Ladder(result.game, result.mode, season), []
    seats = [(holder, result.game, result.mode, season) for holder in holders]
    both = [books.standing(seat) for seat in seats]
    for seat, score, own, opponent in zip(seats, scores_of(result.sides), both, reversed(both), strict=True):
        after = new_rating(own, opponent, score, books.elo)
        changes.append(Change(ladder=ladder, holder_id=seat[0], score=score, before=own.rating, after=after))
        books.standings[seat] = own.after(changes[-1])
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
        each = terms.win if score == "win" else 0 if result.forfeit else terms.draw if score == "draw" else terms.loss
        own = [clans[player] for player in side.player_ids if player in clans]
        for clan in own:
            earned[clan] = earned.get(clan, 0) + each
        if own and side.lineup_id and score == "win":
            earned[own[0]] += terms.series
    return {clan: amount for clan, amount in earned.items() if amount}
