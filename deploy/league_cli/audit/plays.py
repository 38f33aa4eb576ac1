"""Works out a finished tournament's verdicts and places again, with the league's own formats."""

from collections.abc import Iterator
from dataclasses import replace

from league_cli.audit.findings import Disagreement
from league_tournaments.formats import engine
from league_tournaments.formats.classic import heats, verdicts
from league_tournaments.formats.play import Game, Lot, Pairing, Play, Verdict
from league_tournaments.formats.survival import verdicts as survival_verdicts
from league_tournaments.formats.survival.base import SurvivalFormat
from league_tournaments.formats.survival.gsl import Gsl

CROWDED = ("heat", "lobby", "board")


def places_in(play: Play) -> tuple[int, ...]:
    """By seed."""
    left = play.gone
    for pairing in play.pairings:
        _check_carried(play, pairing)
        _check_verdict(play, pairing, left)
    if _votes_due(play) != {lot for lot in play.lots if lot.purpose == "vote"}:
        raise Disagreement("its lots for drawn games are not those that its games called for")
    overview = engine.overview(play)
    if not overview.finished:
        raise Disagreement("its pairings do not bring it to an end")
    return tuple(row.place for row in sorted(overview.standings.rows, key=lambda row: row.entry))


def _check_carried(play: Play, pairing: Pairing) -> None:
    due: tuple[Game, ...] = ()
    if isinstance(form := engine.format_of(play.setup), Gsl):
        earlier = tuple(each for each in play.pairings if each.spot.round < pairing.spot.round)
        due = form.carried(replace(play, pairings=earlier), pairing.spot, pairing.entries)
    if pairing.games[: len(due)] != due or any(game.carried for game in pairing.games[len(due) :]):
        raise Disagreement(f"its pairing {pairing.spot.id} carries over other games than the format does")


def _check_verdict(play: Play, pairing: Pairing, left: set[int]) -> None:
    stated, name = pairing.verdict or Verdict((), "played"), f"its pairing {pairing.spot.id}"
    if any(sorted(game.entries) != sorted(pairing.entries) for game in pairing.games):
        raise Disagreement(f"{name} has a game between other entries")
    due = _judged(play, pairing).pairings[0].verdict if pairing.games else None
    if len(pairing.entries) == 1:
        fits = stated.places == (1,)
    elif due:
        fits = stated == due or (pairing.spot.stage in CROWDED and stated in _with_leavers(play, pairing, stated))
    else:
        fits = _is_given_up(pairing, stated, left | _decliners(play, pairing.spot.round))
    if not fits:
        gives = f"{list(due.places)} ({due.how})" if due else "no such verdict"
        raise Disagreement(f"{name} has the places {list(stated.places)} ({stated.how}), but its games give {gives}")


def _with_leavers(play: Play, heat: Pairing, stated: Verdict) -> Iterator[Verdict | None]:
    """Whoever had left by the result comes last. The record does not say who had, but the last place shows it."""
    worst = max(stated.places, default=0)
    last = {entry for entry, place in zip(heat.entries, stated.places, strict=False) if place == worst}
    # If all had left, one of them still comes first in a heat.
    for early in (last, set(heat.entries)):
        departures = tuple(each for each in play.departures if each.entry in early)
        alone = Play(play.setup, (replace(heat, verdict=None),), departures=departures)
        yield heats.settle(alone).pairings[0].verdict


def _is_given_up(pairing: Pairing, stated: Verdict, missing: set[int]) -> bool:
    """Without games that decide it, one entry wins if all others are missing, and nobody if all are."""
    if stated.how not in ("walkover", "decline"):
        return False
    count = len(pairing.entries)
    if sorted(stated.places) == [1] + [2] * (count - 1):
        return all(place == 1 or entry in missing for entry, place in zip(pairing.entries, stated.places, strict=True))
    all_level = pairing.spot.stage in CROWDED and stated.places == (1,) * count
    return missing.issuperset(pairing.entries) and (all_level or not stated.places)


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
