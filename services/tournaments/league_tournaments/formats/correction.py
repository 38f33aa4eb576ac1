"""What follows from a result, and taking it back."""

from dataclasses import dataclass, replace

from league_tournaments.formats import classic
from league_tournaments.formats.classic.verdicts import no_shows, regular_games, settle
from league_tournaments.formats.play import Departure, Lot, Pairing, Play, Result
from league_tournaments.formats.protocol import Format


@dataclass(frozen=True, slots=True)
class Correction:
    play: Play
    # The games that it takes back, each as its pairing and its number there.
    taken_back: tuple[tuple[Pairing, int], ...] = ()


def corrected(form: Format, play: Play, pairing: Pairing, number: int, result: Result) -> Correction:
    """The play with that game's result replaced, and without all that followed from the old one."""
    games = tuple(replace(game, result=result) if n == number else game for n, game in enumerate(pairing.games, 1))
    if _same_outcome(pairing, pairing.games[number - 1].result, result):
        return Correction(play.with_pairing(replace(pairing, games=games)))
    # The second game of a Blockli pair is played however the first ends.
    kept = max(number, regular_games(play.setup, pairing.spot) if play.setup.format in classic.FORMATS else 0)
    reopened = play.with_pairing(replace(pairing, games=games[:kept], verdict=None))

    dropped = {each.spot.id: each for each in form.dependents(play, pairing)}
    pardoned = _pardoned(_without(reopened, dropped))
    for walkover in play.pairings:
        if walkover is not pairing and _is_walkover_of(walkover, pardoned) and walkover.spot.id not in dropped:
            dropped |= {each.spot.id: each for each in (walkover, *form.dependents(play, walkover))}

    rest = _without(reopened, dropped)
    rest = replace(
        rest,
        lots=tuple(lot for lot in play.lots if not _followed(lot, pairing, dropped)),
        departures=tuple(replace(d, round=min(d.round, rest.round)) for d in play.departures if d not in pardoned),
        latecomers=tuple(replace(late, round=min(late.round, rest.round + 1)) for late in play.latecomers),
    )
    later = [(pairing, n) for n in range(kept + 1, len(games) + 1)]
    return Correction(rest, (*later, *((each, n) for each in dropped.values() for n in range(1, len(each.games) + 1))))


def _same_outcome(pairing: Pairing, old: Result | None, new: Result) -> bool:
    # A series' score decides nothing, except that it breaks ties in a group.
    return old == new or (pairing.spot.stage != "group" and old is not None and replace(old, score=new.score) == new)


def _without(play: Play, dropped: dict[str, Pairing]) -> Play:
    return replace(play, pairings=tuple(each for each in play.pairings if each.spot.id not in dropped))


def _pardoned(play: Play) -> list[Departure]:
    """The disqualifications for no-shows that the remaining results do not bear out."""
    disqualified = [departure for departure in play.departures if departure.why == "no-shows"]
    missed = no_shows(settle(play).pairings if disqualified else ())
    return [each for each in disqualified if missed[each.entry] < play.setup.options.disqualifying_no_shows]


def _is_walkover_of(pairing: Pairing, departures: list[Departure]) -> bool:
    walkover = pairing.verdict is not None and pairing.verdict.how == "walkover"
    return walkover and any(departure.entry in pairing.entries for departure in departures)


def _followed(lot: Lot, pairing: Pairing, dropped: dict[str, Pairing]) -> bool:
    if lot.purpose == "vote":
        return any(lot.is_vote_in(each) for each in (pairing, *dropped.values()))
    return lot.purpose != "extra-copy" and lot.round > pairing.spot.round
