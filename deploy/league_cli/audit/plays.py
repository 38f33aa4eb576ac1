"""Works out a finished tournament's verdicts and places again, with the league's own formats."""

from dataclasses import replace

from league_cli.audit.findings import Disagreement
from league_tournaments.formats import engine
from league_tournaments.formats.classic import heats, verdicts
from league_tournaments.formats.play import Lot, Pairing, Play, Verdict
from league_tournaments.formats.survival import verdicts as survival_verdicts
from league_tournaments.formats.survival.base import SurvivalFormat

CROWDED = ("heat", "lobby", "board")


def places_in(play: Play) -> tuple[int, ...]:
    """By seed."""
    left = verdicts.gone(play)
    for pairing in play.pairings:
        _check_verdict(play, pairing, left)
    if _votes_due(play) != {lot for lot in play.lots if lot.purpose == "vote"}:
        raise Disagreement("its lots for drawn games are not those that its games called for")
    overview = engine.overview(play)
    if not overview.finished:
        raise Disagreement("its pairings do not bring it to an end")
    return tuple(row.place for row in sorted(overview.standings.rows, key=lambda row: row.entry))


def _check_verdict(play: Play, pairing: Pairing, left: set[int]) -> None:
    stated, name = pairing.verdict or Verdict((), "played"), f"its pairing {pairing.spot.id}"
    if any(sorted(game.entries) != sorted(pairing.entries) for game in pairing.games):
        raise Disagreement(f"{name} has a game between other entries")
    due = _judged(play, pairing).pairings[0].verdict if pairing.games else None
    if len(pairing.entries) == 1:
        fits = stated.places == (1,)
    elif due:
        # Whoever had left by then comes last in a heat.
        fits = stated == due or (pairing.spot.stage in CROWDED and not left.isdisjoint(pairing.entries))
    else:
        losers = {entry for n, entry in enumerate(pairing.entries) if stated.places[n : n + 1] != (1,)}
        fits = stated.how in ("walkover", "decline") and losers <= left | _decliners(play, pairing.spot.round)
    if not fits:
        gives = f"{list(due.places)} ({due.how})" if due else "no such verdict"
        raise Disagreement(f"{name} has the places {list(stated.places)} ({stated.how}), but its games give {gives}")


def _votes_due(play: Play) -> set[Lot]:
    if not isinstance(form := engine.format_of(play.setup), SurvivalFormat):
        return set()
    unjudged = tuple(replace(each, verdict=None) for each in play.pairings if each.games)
    return set(form.settle(Play(play.setup, unjudged, departures=play.departures)).lots)


def _judged(play: Play, pairing: Pairing) -> Play:
    """The pairing alone, as its games decide it."""
    alone, form = Play(play.setup, (replace(pairing, verdict=None),)), engine.format_of(play.setup)
    if isinstance(form, SurvivalFormat):
        return survival_verdicts.settle(alone, form.manner)
    return heats.settle(alone) if pairing.spot.stage in CROWDED else verdicts.settle(alone)


def _decliners(play: Play, round_number: int) -> set[int]:
    """In parallel survival, to decline one game is to decline all of its round."""
    if play.setup.format != "parallel-survival":
        return set()
    games = (game for each in play.pairings if each.spot.round == round_number for game in each.games)
    return {entry for game in games if game.result for entry in game.result.absent}
