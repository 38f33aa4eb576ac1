"""Finding a latecomer a place."""

from collections.abc import Callable
from dataclasses import replace

from league_runtime.refusal import Refusal
from league_tournaments.formats.classic import limits
from league_tournaments.formats.classic.elimination import Elimination
from league_tournaments.formats.classic.swiss import rounds_of
from league_tournaments.formats.play import Game, Latecomer, Pairing, Play

RULE = "tournament.late-entry"


def into_swiss(play: Play) -> Play:
    entry = len(play.entries) + 1
    if play.round >= rounds_of(play.setup) or len(play.entries) - len(play.departures) < 2:
        raise Refusal(409, "No further round will be paired.", rule=RULE)
    if entry > limits.MOST_IN_SWISS:
        raise Refusal(409, f"A Swiss takes {limits.MOST_IN_SWISS:,} entries at most.", rule=RULE)
    return replace(play, latecomers=(*play.latecomers, Latecomer(entry, play.round + 1)))


def into_bracket(play: Play, knockout: Elimination, has_begun: Callable[[Pairing], bool]) -> Play:
    """The latecomer meets the lowest seed whose bye has led to no game yet."""
    entry, left = len(play.entries) + 1, play.gone
    byes = [each for each in play.pairings if each.spot.round == 1 and len(each.entries) == 1]
    for bye in sorted(byes, key=lambda each: each.entries, reverse=True):
        following = knockout.dependents(play, bye)
        if bye.entries[0] in left or any(map(has_begun, following)):
            continue
        dropped, entries = {each.spot.id for each in following}, (*bye.entries, entry)
        play = replace(
            play,
            pairings=tuple(each for each in play.pairings if each.spot.id not in dropped),
            latecomers=(*play.latecomers, Latecomer(entry, 1)),
        )
        return play.with_pairing(Pairing(knockout.spot(play, bye.spot.id), entries, (Game(entries),)))
    raise Refusal(409, "No unplayed first-round bye is left to take.", rule=RULE)
