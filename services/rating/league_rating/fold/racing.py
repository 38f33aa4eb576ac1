"""What a game scores in the Banner Race."""

from msgspec.structs import replace

from league_contracts.ladder_table import BOARD_GAMES
from league_rating.fold.books import Books
from league_rating.fold.elo import unexpected
from league_rating.fold.season import Season
from league_rating.fold.sides import pair_of, scores_of
from league_rating.fold.state import Admitted, Career, Losses, RaceGame, Rivalry, Upset
from league_rating.fold.upsets import bonus_left, losses_of, most_within
from league_rating.record.entries import Scored, WhyNoRace
from league_rating.record.facts import Result
from league_rating.record.public import CLUBS, POINT
from league_rating.record.terms import RaceTerms

NO_LOSSES = Losses()


def racers_of(result: Result) -> tuple[str, str] | None:
    """The two players, if it is a game of a kind that can score."""
    sides = result.sides
    if result.game not in BOARD_GAMES or len(sides) != 2 or any(len(side.player_ids) != 1 for side in sides):
        return None
    return sides[0].player_ids[0], sides[1].player_ids[0]


def is_seasoned(career: Career, at_ms: int, terms: RaceTerms) -> bool:
    old_enough = career.joined_ms is not None and at_ms - career.joined_ms >= terms.account_age_ms
    return old_enough and career.long_games >= terms.history_games


def score(books: Books, result: Result, admitted: Admitted | None, seasoned: bool) -> Scored | WhyNoRace | None:
    """None means that there was no race to speak of."""
    at_ms = result.finished_ms
    if not (admitted and admitted.season):
        return "kind" if (running := books.running(at_ms)) and at_ms < running.race_closes_ms else None
    season, terms = books.season(admitted.season), books.terms.race
    if not (players := racers_of(result)):
        return "game"
    if season.race_closed or at_ms >= season.race_closes_ms:
        return "closed"
    careers = books.career(players[0]), books.career(players[1])
    first_club, second_club = careers[0].club_at(at_ms), careers[1].club_at(at_ms)
    if not (first_club and second_club):
        return "no-club"
    if first_club == second_club:
        return "same-club"
    if result.first_mover_moves < terms.min_moves:
        return "short"
    scores = scores_of(result.sides)
    winner = scores.index("win") if "win" in scores else None
    why = _claim_place(books, season, players, at_ms) if seasoned else "history"
    if winner is None:
        own = unexpected(admitted.ratings[1] - admitted.ratings[0], books.elo.scale)
        points, upset, capped = (own, POINT - own), 0, False
    else:
        upset = admitted.ratings[1 - winner] - admitted.ratings[winner]
        worth = unexpected(upset, books.elo.scale, 2 * POINT)
        given = _charge_loser(books, season, result, players[1 - winner], worth, scores=not why)
        points, capped = (0, given) if winner else (given, 0), given < worth
    if why:
        return why
    week = season.week_at(at_ms)
    if doubled := week == terms.double_week:
        points = 2 * points[0], 2 * points[1]
    game = books.race_games[result.match_id] = RaceGame(
        season=season.number,
        week=week,
        finished_ms=at_ms,
        player_ids=players,
        clubs=(first_club, second_club),
        points=points,
        doubled=doubled,
        capped=capped,
        winner_id=None if winner is None else players[winner],
        upset=upset,
        dropped_for=tuple(player for player, career in zip(players, careers, strict=True) if career.restricted),
    )
    _count(books, game, 1)
    return Scored(week, game.clubs, points, doubled, capped)


def take_back(books: Books, result: Result, admitted: Admitted | None) -> None:
    """Undoes what an earlier revision of this result did, unless the race has closed."""
    players = racers_of(result)
    if not (players and admitted and admitted.season) or books.season(admitted.season).race_closed:
        return
    for player in players:
        upsets = (books.losses[player] or NO_LOSSES).upsets
        if len(kept := [each for each in upsets if each.match_id != result.match_id]) < len(upsets):
            books.losses[player] = losses_of(kept, books.terms.race)
    if game := books.race_games[result.match_id]:
        _count(books, game, -1)
        books.race_games[result.match_id] = None
        times = list((books.rivalries[pair_of(*players)] or Rivalry(())).finished_ms)
        if game.finished_ms in times:
            times.remove(game.finished_ms)
        books.rivalries[pair_of(*players)] = Rivalry(tuple(times))


def set_dropped(books: Books, season: Season, player_id: str, dropped: bool) -> None:
    """Dropped games keep their place under the limits, so that their return can exceed none."""
    for match_id, game in list(books.race_games.rows()):
        if game.season == season.number and player_id in game.player_ids:
            others = tuple(each for each in game.dropped_for if each != player_id)
            changed = books.race_games[match_id] = replace(game, dropped_for=others + (player_id,) * dropped)
            _count(books, game, -1)
            _count(books, changed, 1)


def _claim_place(books: Books, season: Season, players: tuple[str, str], at_ms: int) -> WhyNoRace | None:
    terms, pair = books.terms.race, pair_of(*players)
    times = rivalry.finished_ms if (rivalry := books.rivalries[pair]) else ()
    if most_within(((ms, 1) for ms in times), at_ms, terms.pair_window_ms) >= terms.pair_limit:
        return "pair-limit"
    # Nothing in an earlier season's race can change any more.
    books.rivalries[pair] = Rivalry((*(ms for ms in times if ms > season.starts_ms - terms.pair_window_ms), at_ms))
    return None


def _charge_loser(books: Books, season: Season, result: Result, loser_id: str, worth: int, scores: bool) -> int:
    """What the win is worth under the upset cap. A loss that does not score still counts towards a flag."""
    if worth <= POINT:
        return worth
    terms, losses = books.terms.race, books.losses[loser_id] or NO_LOSSES
    bonus = min(worth - POINT, bonus_left(losses, result.finished_ms, terms)) if scores else 0
    glaring = worth * 100 >= 2 * POINT * terms.flag_expected_percent
    if bonus or glaring:
        since_ms = season.starts_ms - max(terms.upset_window_ms, terms.flag_window_ms)
        kept = (each for each in losses.upsets if each.at_ms > since_ms or each.match_id in losses.flagged_for)
        books.losses[loser_id] = losses_of((*kept, Upset(result.finished_ms, result.match_id, bonus, glaring)), terms)
    return POINT + bonus


def _count(books: Books, game: RaceGame, step: int) -> None:
    if game.dropped_for:
        return
    scored = books.season(game.season).scored
    games, first, second = scored[game.week - 1]
    to_first, to_second = game.points if game.clubs[0] == CLUBS[0] else game.points[::-1]
    scored[game.week - 1] = games + step, first + step * to_first, second + step * to_second
    for player, club, points in zip(game.player_ids, game.clubs, game.points, strict=True):
        books.racers.add((game.season, player, club), step, step * points)
