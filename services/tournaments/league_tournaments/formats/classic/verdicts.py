"""How the games between two entries become a verdict."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from league_tournaments.formats.play import Departure, Entry, Game, Pairing, Play, Result, Setup, Spot, Verdict
from league_tournaments.formats.ranking import shared_places

BLOCKLI = "blockli"


def is_knockout(spot: Spot) -> bool:
    return spot.stage not in ("rounds", "group")


def in_round_robin(setup: Setup, spot: Spot) -> bool:
    return spot.stage == "group" or setup.format == "round-robin"


def regular_games(setup: Setup, spot: Spot) -> int:
    """How many a pairing has before any replay."""
    if setup.game != BLOCKLI:
        return 1
    return setup.options.blockli_games if in_round_robin(setup, spot) else 2


def played(pairing: Pairing) -> Iterator[tuple[Game, Result]]:
    """Its games to which both sides came."""
    return ((game, game.result) for game in pairing.games if game.result and not game.result.absent)


def share(entry: Entry, entries: tuple[Entry, ...], places: tuple[int, ...]) -> float:
    """Of a game or pairing: 1 for a win and ½ for a draw."""
    if not places or places[entries.index(entry)] > min(places):
        return 0
    return 1 / places.count(min(places))


def game_points(pairing: Pairing, entry: Entry) -> float:
    return sum(share(entry, game.entries, result.places or (1, 1)) for game, result in played(pairing))


def settle(play: Play) -> Play:
    """Adds the games, verdicts and disqualifications that results and departures have made due."""
    pairings = tuple(each if each.verdict else _after_games(play.setup, each) for each in play.pairings)
    departures = (*play.departures, *_disqualified(play, pairings))
    left = {departure.entry for departure in departures}
    pairings = tuple(each if each.verdict else unless_left(each, left) for each in pairings)
    if departures == play.departures and all(new is old for new, old in zip(pairings, play.pairings, strict=True)):
        return play
    return replace(play, pairings=pairings, departures=departures)


def unless_left(pairing: Pairing, left: Collection[Entry]) -> Pairing:
    missing = [entry for entry in pairing.entries if entry in left]
    return replace(pairing, verdict=Verdict(_places_without(pairing, missing), "walkover")) if missing else pairing


def no_shows(pairings: Collection[Pairing]) -> Counter[Entry]:
    """How many pairings each entry has lost by not appearing."""
    return Counter(
        entry
        for pairing in pairings
        if pairing.verdict and pairing.verdict.how in ("no-show", "seed")
        for entry in _absent(pairing)
        if not share(entry, pairing.entries, pairing.verdict.places)
    )


def _disqualified(play: Play, pairings: Collection[Pairing]) -> list[Departure]:
    left, limit = play.gone, play.setup.options.disqualifying_no_shows
    missed = no_shows(pairings)
    return [Departure(e, "no-shows", play.round) for e in sorted(missed) if missed[e] >= limit and e not in left]


def _absent(pairing: Pairing) -> tuple[Entry, ...]:
    return next((game.result.absent for game in pairing.games if game.result and game.result.absent), ())


def _after_games(setup: Setup, pairing: Pairing) -> Pairing:
    if absent := _absent(pairing):
        places = _places_without(pairing, absent)
        return replace(pairing, verdict=Verdict(places, "seed" if places and len(absent) > 1 else "no-show"))
    last = pairing.games[-1]
    if not last.result:
        return pairing
    if verdict := _verdict(setup, pairing, last.result):
        return replace(pairing, verdict=verdict)
    return replace(pairing, games=(*pairing.games, Game(last.entries[::-1])))


def _verdict(setup: Setup, pairing: Pairing, last: Result) -> Verdict | None:
    """None while another game is due."""
    extra = len(pairing.games) - regular_games(setup, pairing.spot)
    if extra < 0:
        return None
    places = shared_places([(-game_points(pairing, entry),) for entry in pairing.entries])
    if places != (1, 1) or not is_knockout(pairing.spot):
        return Verdict(places, "played")
    deciders = 1 if setup.game == BLOCKLI else 0
    by_race = deciders and setup.options.blockli_decider == "race"
    if extra < deciders + (0 if by_race else setup.options.replays):
        return None
    if by_race and len(set(last.race)) > 1:
        race = dict(zip(pairing.games[-1].entries, last.race, strict=True))
        return Verdict(shared_places([(race[entry],) for entry in pairing.entries]), "race")
    return Verdict(_by_seed(pairing), "seed")


def _places_without(pairing: Pairing, missing: Collection[Entry]) -> tuple[int, ...]:
    if len(missing) < len(pairing.entries):
        return tuple(2 if entry in missing else 1 for entry in pairing.entries)
    return _by_seed(pairing) if is_knockout(pairing.spot) else ()


def _by_seed(pairing: Pairing) -> tuple[int, ...]:
    return shared_places([(entry,) for entry in pairing.entries])
