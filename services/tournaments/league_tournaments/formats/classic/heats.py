"""How the result of a heat, a lobby or a board becomes a verdict."""

from dataclasses import replace

from league_tournaments.formats.play import Entry, Pairing, Play, Verdict
from league_tournaments.formats.ranking import shared_places


def settle(play: Play) -> Play:
    left = play.gone
    decided = {each.spot.id: v for each in play.pairings if not each.verdict and (v := _verdict(each, left))}
    if not decided:
        return play
    pairings = (replace(each, verdict=decided.get(each.spot.id, each.verdict)) for each in play.pairings)
    return replace(play, pairings=tuple(pairings))


def _verdict(heat: Pairing, left: set[Entry]) -> Verdict | None:
    """Those who did not come, or have left, share the last place."""
    result = heat.games[0].result
    if not result:
        if heat.spot.stage == "board" or len(set(heat.entries) - left) > 1:
            return None
        return Verdict(shared_places([(entry in left,) for entry in heat.entries]), "walkover")
    missing = left | absent_from(heat)
    if heat.spot.stage == "heat" and missing.issuperset(heat.entries):
        best = min(heat.entries, key=lambda entry: (entry in left, entry))
        return Verdict(tuple(1 if entry == best else 2 for entry in heat.entries), "seed")
    places = zip(heat.entries, result.places or [1] * len(heat.entries), strict=True)
    return Verdict(shared_places([(1, 0) if entry in missing else (0, place) for entry, place in places]), "played")


def absent_from(heat: Pairing) -> set[Entry]:
    return {entry for game in heat.games if game.result for entry in game.result.absent}


def in_open_pairings(play: Play) -> set[Entry]:
    return {entry for pairing in play.pairings if not pairing.verdict for entry in pairing.entries}
