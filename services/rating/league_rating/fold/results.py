"""Applies a result: takes back what its earlier revision did, then rates, mines and scores it."""

from msgspec.structs import replace

from league_rating.fold import mining, racing, rating, tables
from league_rating.fold.admitting import rated_matches
from league_rating.fold.books import Books, UnfitFact
from league_rating.fold.sides import elo_holders, opponents_of, winner_and_loser, with_substitutes
from league_rating.fold.state import Admitted, Held
from league_rating.record.entries import Change, Ladder, Mined, Outcome, Scored, WhyNoBlock
from league_rating.record.facts import Result
from league_rating.record.public import Side, players_of


def enter_result(books: Books, result: Result, at_ms: int) -> Outcome | None:
    held, admitted = books.results[result.match_id], books.admissions[result.match_id]
    if held and result.revision <= held.revision:
        return None
    _check(books, result, admitted)
    finished, holders = result.status == "finished", elo_holders(result.game, result.sides)
    rated = admitted if admitted and admitted.kind == "rated" else None
    seasoned = held.seasoned if held else _both_seasoned(books, result, admitted)
    raced = held.raced if held else books.race_on
    basis = held.basis if held else ()
    changes: tuple[Change, ...] = ()
    kept_block, voided_height = None, 0
    if held:
        changes = _take_back(books, result, held, admitted)
        if held.block and rated and mining.take_back_block(books, books.season(rated.season), held.block.height):
            voided_height = held.block.height
        else:
            kept_block = held.block
    elif rated and result.status == "aborted":
        for pair in opponents_of(result.game, result.sides):
            books.add_count(rated_matches(result.game, result.mode, pair, rated.at_ms), -1)

    hashrates, mined, scored, points = {}, None, None, None
    long = finished and _is_long(books, result, admitted)
    if finished:
        if holders and (rated or result.kind == "casual"):
            ladder = Ladder(result.game, result.mode, rated.season if rated else 0)
            basis = basis or rating.standings_of(books, ladder, holders)
            changes += rating.rate(books, result, ladder, holders, basis)
        if rated:
            hashrates = rating.hashrates_of(result, with_substitutes(result.sides, rated.clans), books.terms.hashrate)
            _add_hashrates(books, rated.season, hashrates, 1)
            mined = _mine(books, result, rated, at_ms, kept_block)
            points = tables.points_of(result.sides, rated)
        tables.add(books, result.game, result.sides, rated.season if rated else 0, points, 1)
        scored = racing.score(books, result, admitted, seasoned) if raced else None
        _add_to_careers(books, result.sides, bool(rated), long)
    outcome = Outcome(
        changes=changes,
        hashrates=hashrates,
        points=points,
        voided_height=voided_height,
        block=mined if isinstance(mined, Mined) else None,
        why_no_block=mined if isinstance(mined, str) else None,
        race=scored if isinstance(scored, Scored) else None,
        why_no_race=scored if isinstance(scored, str) else None,
    )
    block = outcome.block or kept_block
    books.results[result.match_id] = Held(
        result.revision, books.length + 1, result.sides, basis, long, raced, seasoned, block, outcome
    )
    return outcome


def _check(books: Books, result: Result, admitted: Admitted | None) -> None:
    """All that can make a result unfit, so that one which is changes nothing."""
    _ = books.elo, books.terms
    if result.status != "finished":
        return
    players = players_of(result.sides)
    if any(side.place is None for side in result.sides):
        raise UnfitFact("a finished match must give each side a place")
    if len(set(players)) < len(players):
        raise UnfitFact("a player cannot be in a match twice")
    if admitted and admitted.kind != result.kind:
        raise UnfitFact(f"it is {result.kind}, but was admitted as {admitted.kind}")
    if not admitted and result.kind in ("rated", "tournament"):
        raise UnfitFact(f"it is {result.kind}, but was never admitted")
    if result.kind == "rated" and not opponents_of(result.game, result.sides):
        raise UnfitFact("a rated match is between two players or two lineups, or among the players of a table")
    if admitted and admitted.points and max(len(players), *(s.place or 0 for s in result.sides)) > len(admitted.points):
        raise UnfitFact("it has more places than it was admitted with")


def _both_seasoned(books: Books, result: Result, admitted: Admitted | None) -> bool:
    if not (admitted and admitted.season and (players := racing.racers_of(result))):
        return False
    return all(racing.is_seasoned(books.career(each), result.finished_ms, books.terms.race) for each in players)


def _is_long(books: Books, result: Result, admitted: Admitted | None) -> bool:
    counts = admitted is not None and admitted.kind in ("rated", "tournament")
    return counts and result.first_mover_moves >= books.terms.race.min_moves and bool(racing.racers_of(result))


def _take_back(books: Books, result: Result, held: Held, admitted: Admitted | None) -> tuple[Change, ...]:
    changes = [change for change in held.outcome.changes if not change.reversal]
    # A free-for-all has points instead of changes.
    season = changes[0].ladder.season if changes else admitted.season if admitted and held.outcome.points else 0
    if all(side.place for side in held.sides):
        tables.add(books, result.game, held.sides, season, held.outcome.points, -1)
    _add_hashrates(books, season, held.outcome.hashrates, -1)
    _add_to_careers(books, held.sides, -bool(season), -held.long)
    racing.take_back(books, result, admitted)
    return tuple(rating.take_back(books, change) for change in changes)


def _add_hashrates(books: Books, season: int, hashrates: dict[str, int], step: int) -> None:
    for clan_id, amount in hashrates.items():
        books.hashrates.add((season, clan_id), step * amount)


def _add_to_careers(books: Books, sides: tuple[Side, ...], height: int, long_games: int) -> None:
    for player in players_of(sides) if height or long_games else ():
        old = books.career(player)
        books.careers[player] = replace(
            old, block_height=old.block_height + height, long_games=old.long_games + long_games
        )


def _mine(books: Books, result: Result, rated: Admitted, at_ms: int, kept: Mined | None) -> Mined | WhyNoBlock | None:
    if not (sides := winner_and_loser(result.sides)):
        return None
    season = books.season(rated.season)
    if result.finished_ms >= season.ends_ms:
        return "after-close"
    if kept or season.stage == "closed":
        return "review"
    if result.forfeit:
        return "forfeit"
    winner, loser = sides
    win = mining.Win(
        *(result.game, result.mode, winner.player_ids, loser.player_ids, with_substitutes(sides, rated.clans)),
        *(result.first_mover_moves, mining.final_ms(season, at_ms)),
    )
    if isinstance(verdict := mining.judge(books, season, win), Mined):
        mining.add_block(books, season, result.match_id, win, verdict)
    return verdict
