"""Who races for which club, and what the race gives them in the end."""

from msgspec.structs import replace

from league_rating.fold import racing
from league_rating.fold.books import Books
from league_rating.fold.season import Season, leader_of
from league_rating.fold.state import Reward
from league_rating.record.entries import Outcome
from league_rating.record.facts import ClubChoice, Restriction
from league_rating.record.public import Club


def choose(books: Books, choice: ClubChoice, at_ms: int) -> Outcome | None:
    """Choosing the present club withdraws a change. Between seasons no week is under way, so a change is at once."""
    career = books.career(choice.player_id)
    if career.clubs and career.clubs[-1][1] == choice.club:
        return None
    so_far, from_ms = tuple(each for each in career.clubs if each[0] <= at_ms), at_ms
    if career.club_at(at_ms) != choice.club:
        if so_far and (season := books.running(at_ms)):
            from_ms = season.week_starts_ms(season.week_at(at_ms) + 1)
        so_far += ((from_ms, choice.club),)
    books.careers[choice.player_id] = replace(career, clubs=so_far)
    return Outcome(from_ms=from_ms)


def restrict(books: Books, restriction: Restriction) -> Outcome | None:
    career = books.career(restriction.player_id)
    if career.restricted == restriction.restricted:
        return None
    books.careers[restriction.player_id] = replace(career, restricted=restriction.restricted)
    if not books.seasons or (season := books.seasons[-1]).race_closed:
        return Outcome()
    racing.set_dropped(books, season, restriction.player_id, restriction.restricted)
    return Outcome(standing=season.standing())


def reward(books: Books, season: Season) -> list[Reward]:
    # For each player and club: the number of games, and when the last ended.
    played: dict[str, dict[Club, tuple[int, int]]] = {}
    for _, game in books.race_games.rows():
        if game.season == season.number and not game.dropped_for:
            for player, club in zip(game.player_ids, game.clubs, strict=True):
                games, last_ms = played.setdefault(player, {}).get(club, (0, 0))
                played[player][club] = games + 1, max(last_ms, game.finished_ms)
    terms, winner, given = books.terms.race, leader_of(season.standing()), []
    for player, clubs in played.items():
        (games, _), club = max((tally, club) for club, tally in clubs.items())
        if games >= terms.reward_games:
            given.append(Reward(club, games, terms.winner_xp if club == winner else terms.other_xp, club == winner))
            books.rewards[player, season.number] = given[-1]
    return given
