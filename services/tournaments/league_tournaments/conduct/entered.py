"""Reads the result that a director enters, and refuses one that its game cannot have."""

from collections.abc import Sequence

from league_contracts.tournament_play_pb2 import EnterResultRequest
from league_runtime.refusal import Refusal
from league_tournaments.catalogue import FORMATS, kind_of
from league_tournaments.conduct.game import StoredGame
from league_tournaments.formats.classic.verdicts import BLOCKLI
from league_tournaments.formats.play import Result
from league_tournaments.formats.ranking import shared_places
from league_tournaments.tournament import Tournament

MOST_GAMES_WON = 5


def result_of(request: EnterResultRequest, tournament: Tournament, game: StoredGame) -> Result:
    seeds = game.seeds
    if tuple(request.seeds) != seeds:
        raise Refusal(409, "This game has other entries than those you named. Look at it again.")
    if not set(request.absent) <= set(seeds):
        raise _unfit("Only an entry of this game can be absent from it.")
    if len(request.places) not in (0, len(seeds)) or not all(1 <= place <= len(seeds) for place in request.places):
        raise _unfit(f"Give each of the {len(seeds)} entries a place from 1 to {len(seeds)}, or give no places.")
    missing = set(request.absent)
    absent = tuple(seed for seed in seeds if seed in missing)
    if (request.score or request.race) and (absent or not request.places or game.is_crowded):
        raise _unfit("Only a match that two sides played has a score or a race count.")
    if absent == seeds or not (request.places or absent):
        return Result((), seeds)
    if game.is_crowded:
        if not request.places:
            raise _unfit("Give the places of those who came.")
        keys = [(1, 0) if seed in missing else (0, place) for seed, place in zip(seeds, request.places, strict=True)]
        before, last = game.result or Result(()), max(key for key in keys if key < (1, 0))
        # A forfeit stands unless the director lifts the entry from the last place of those who came.
        forfeited = tuple(
            seed for seed, key in zip(seeds, keys, strict=True) if seed in before.forfeited and key == last
        )
        return Result(shared_places(keys), absent, times_ms=before.times_ms, forfeited=forfeited)
    places = shared_places([(place,) for place in request.places])
    if absent:
        forfeit = tuple(2 if seed in absent else 1 for seed in seeds)
        if places not in ((), forfeit):
            raise _unfit("A side that did not appear loses.")
        return Result(forfeit, absent)
    terms = tournament.terms
    if places == (1, 1) and kind_of(terms.game) == "room" and not FORMATS[terms.format].survival:
        raise _unfit("A series has no draw. Name its winner, or enter that both were missing.")
    return Result(places, (), _score(request.score, places, tournament), _race(request.race, places, terms.game))


def _score(score: Sequence[int], places: tuple[int, ...], tournament: Tournament) -> tuple[int, ...]:
    if not score:
        return ()
    if kind_of(tournament.terms.game) != "room":
        raise _unfit("Only a series has a score.")
    # Gameplay sets the length of a cup's series.
    most = MOST_GAMES_WON if tournament.cup else tournament.terms.best_of // 2 + 1
    if len(score) != 2 or not all(0 <= won <= most for won in score):
        raise _unfit(f"A score is the games that each side won, from 0 to {most}.")
    if shared_places([(-won,) for won in score]) != places:
        raise _unfit("The score and the places name different winners.")
    return tuple(score)


def _race(race: Sequence[int], places: tuple[int, ...], game: str) -> tuple[int, ...]:
    if race and (game != BLOCKLI or places != (1, 1) or len(race) != 2 or min(race) < 0):
        raise _unfit("Only a drawn game of Blockli has race counts, one for each side, from 0.")
    return tuple(race)


def _unfit(detail: str) -> Refusal:
    return Refusal(422, detail)
