"""All that can happen to a tournament in play, whatever its format."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal, NamedTuple

from league_runtime.refusal import Refusal
from league_tournaments.formats import classic, survival
from league_tournaments.formats.classic import late_entry
from league_tournaments.formats.classic.elimination import Elimination
from league_tournaments.formats.classic.rules import TOO_FEW
from league_tournaments.formats.classic.swiss import Swiss
from league_tournaments.formats.correction import Correction, corrected
from league_tournaments.formats.overview import Overview
from league_tournaments.formats.play import Departure, Entry, Game, Pairing, Play, Result, Setup
from league_tournaments.formats.protocol import Format

FORMAT_IDS = (*classic.FORMATS, *survival.FORMATS)
# In a refusal. A round of a large Swiss has thousands of matches.
MOST_NAMED = 10


class GameId(NamedTuple):
    pairing_id: str
    # Within the pairing, from 1.
    number: int


def format_of(setup: Setup) -> Format:
    return survival.FORMATS.get(setup.format) or classic.format_of(setup)


def begin(setup: Setup) -> Play:
    """Issues the first round, or refuses a setup that cannot work."""
    if setup.entries < 2:
        raise TOO_FEW.refuse("A tournament needs at least 2 entries.")
    format_of(setup).check(setup)
    return advance(Play(setup))


def advance(play: Play) -> Play:
    """Issues all that is due. It can take seconds in a large Swiss, so it belongs in a worker."""
    step = format_of(play.setup).step
    while (further := step(play)) is not play:
        play = further
    return play


def overview(play: Play) -> Overview:
    return format_of(play.setup).overview(play)


def open_games(play: Play) -> dict[GameId, Game]:
    return {
        GameId(pairing.spot.id, number): game
        for pairing in play.pairings
        if not pairing.verdict
        for number, game in enumerate(pairing.games, 1)
        if not game.result
    }


def record(play: Play, results: dict[GameId, Result]) -> Play:
    """Takes the results of open games, and ignores any other."""

    def recorded(pairing: Pairing) -> Pairing:
        games = tuple(
            game if game.result else replace(game, result=results.get(GameId(pairing.spot.id, number)))
            for number, game in enumerate(pairing.games, 1)
        )
        return replace(pairing, games=games)

    named = {game.pairing_id for game in results}
    pairings = (recorded(each) if each.spot.id in named and not each.verdict else each for each in play.pairings)
    return replace(play, pairings=tuple(pairings))


def depart(play: Play, entry: Entry, why: Literal["withdrawn", "disqualified"]) -> Play:
    if any(departure.entry == entry for departure in play.departures):
        return play
    return replace(play, departures=(*play.departures, Departure(entry, why, play.round)))


def correct(play: Play, game: GameId, result: Result, begun: Collection[GameId]) -> Play:
    """Replaces a result, or refuses, naming them, if games that depend on it have been played or have `begun`.

    `advance` then issues afresh what was taken back, under the same ids, but perhaps with other entries.
    """
    correction = _correction(play, game, result)
    names = [
        f"game {number} of {pairing.spot.name}" if pairing.spot.id == game.pairing_id else pairing.spot.name
        for pairing, number in correction.taken_back
        if _has_begun(pairing, number, begun)
    ]
    if names := list(dict.fromkeys(names)):
        more = f"; and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
        detail = f"Matches that depend on this result have begun: {'; '.join(names[:MOST_NAMED])}{more}."
        raise Refusal(409, detail, rule="fair.correction")
    return correction.play


def admit_late(play: Play, begun: Collection[GameId] = ()) -> Play:
    """Adds the next entry number as a latecomer, or refuses if there is no place for one.

    In a knockout it takes back what followed from the bye, if none of that has been played or has `begun`.
    """

    def has_begun(pairing: Pairing) -> bool:
        return any(_has_begun(pairing, number, begun) for number in range(1, len(pairing.games) + 1))

    play = advance(play)
    match format_of(play.setup):
        case Swiss():
            return late_entry.into_swiss(play)
        case Elimination() as knockout:
            return late_entry.into_bracket(play, knockout, has_begun)
    raise Refusal(409, "Only a Swiss or a knockout takes latecomers.", rule=late_entry.RULE)


def _correction(play: Play, game: GameId, result: Result) -> Correction:
    pairing = next((each for each in play.pairings if each.spot.id == game.pairing_id), None)
    if not pairing or not 1 <= game.number <= len(pairing.games):
        raise Refusal(404, "This tournament has no such game.")
    old = pairing.games[game.number - 1]
    if not old.result:
        raise Refusal(409, "This game has no result to correct.", rule="fair.correction")
    if old.carried:
        raise Refusal(409, "This game was carried over. Correct it where it was played.", rule="fair.correction")
    figures = (result.places, result.score, result.race, result.times_ms)
    if any(len(each) not in (0, len(old.entries)) for each in figures) or not set(result.absent) <= set(old.entries):
        raise Refusal(422, "The result does not fit the entries of this game.")
    return corrected(format_of(play.setup), play, pairing, game.number, result)


def _has_begun(pairing: Pairing, number: int, begun: Collection[GameId]) -> bool:
    game = pairing.games[number - 1]
    return not game.carried and (game.result is not None or GameId(pairing.spot.id, number) in begun)
