"""From a pairing's games to its verdict: wins, declines, votes to end and departures."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from league_tournaments.formats.play import Entry, Game, Lot, Pairing, Play, Setup, Verdict
from league_tournaments.formats.survival import chance


@dataclass(frozen=True, slots=True)
class Manner:
    """How a format treats the games that nobody won."""

    drawn: Literal["lot", "stands", "another-game"] = "lot"
    # Who goes on when both decline.
    both_decline: Literal["neither", "first-listed", "higher-seed"] = "neither"


def winner(pairing: Pairing) -> Entry | None:
    places = pairing.verdict.places if pairing.verdict else ()
    return pairing.entries[places.index(1)] if places.count(1) == 1 else None


def decliners(pairing: Pairing) -> tuple[Entry, ...]:
    """Leaving the tournament with a game open counts as declining it."""
    match pairing.verdict and pairing.verdict.how:
        case "seed":
            return pairing.entries
        case "decline" | "walkover":
            return tuple(entry for entry in pairing.entries if entry != winner(pairing))
    return ()


def won_by(entries: tuple[Entry, ...], entry: Entry) -> tuple[int, ...]:
    return tuple(1 if each == entry else 2 for each in entries)


def first_moves(play: Play) -> Counter[Entry]:
    """How much more often each entry has moved first than second."""
    balance = Counter[Entry]()
    for pairing in play.pairings:
        for game in pairing.games:
            if not game.carried:
                balance[game.entries[0]] += 1
                balance[game.entries[1]] -= 1
    return balance


def new_game(one: Entry, other: Entry, balance: Counter[Entry]) -> Game:
    """Gives the first move to whoever is owed it, and notes that in `balance`."""
    first, second = (other, one) if balance[other] < balance[one] else (one, other)
    balance[first] += 1
    balance[second] -= 1
    return Game((first, second))


def won_games(pairing: Pairing, lots: Mapping[str, Lot]) -> Iterator[tuple[Game, Entry]]:
    """The pairing's own games that were won at the board or by lot, each with its winner."""
    for number, game in enumerate(pairing.games, 1):
        if game.carried or not game.result or game.result.absent:
            continue
        if best := _won_outright(game):
            yield game, best
        elif lot := lots.get(f"vote:{pairing.spot.id}:game-{number}"):
            yield game, chance.picked(lot)


def settle(play: Play, manner: Manner, declining: Collection[Entry] = ()) -> Play:
    """Judges every open pairing. Those in `declining` decline whatever they have not finished."""
    gone, pairings, lots = play.gone, list(play.pairings), play.lots
    changed = False
    for index, pairing in enumerate(pairings):
        if pairing.verdict:
            continue
        judged, drawn = _judge(play.setup, pairing, manner, gone, declining)
        if judged is not pairing:
            # A corrected game may have left a lot behind.
            kept = [lot for lot in lots if lot in drawn or not lot.is_vote_in(pairing)]
            lots = (*kept, *(lot for lot in drawn if lot not in kept))
            pairings[index], changed = judged, True
    return replace(play, pairings=tuple(pairings), lots=lots) if changed else play


def _won_outright(game: Game) -> Entry | None:
    places = game.result.places if game.result else ()
    return game.entries[places.index(1)] if places.count(1) == 1 else None


def _judge(
    setup: Setup, pairing: Pairing, manner: Manner, gone: Collection[Entry], declining: Collection[Entry]
) -> tuple[Pairing, list[Lot]]:
    spot, entries = pairing.spot, pairing.entries
    wins = dict.fromkeys(entries, 0)
    lots: list[Lot] = []
    extra_games = setup.options.gsl_extra_games if manner.drawn == "another-game" else 0
    for number, game in enumerate(pairing.games, 1):
        if not game.result:
            break
        if game.result.absent:
            return replace(pairing, verdict=_declined(pairing, game.result.absent, manner)), lots
        how: Literal["played", "lot"] = "played"
        if not (best := _won_outright(game)):
            if manner.drawn == "stands":
                return replace(pairing, verdict=Verdict((1, 1), "played")), lots
            if extra_games:
                extra_games -= 1
                continue
            lots.append(chance.draw(setup, "vote", f"{spot.id}:game-{number}", spot.round, sorted(entries)))
            best, how = chance.picked(lots[-1]), "lot"
        wins[best] += 1
        if wins[best] > spot.best_of // 2:
            return replace(pairing, verdict=Verdict(won_by(entries, best), how)), lots
    if missing := [entry for entry in entries if entry in gone or entry in declining]:
        present = [entry for entry in entries if entry not in missing]
        places = won_by(entries, present[0]) if present else ()
        left = all(entry in gone for entry in missing)
        return replace(pairing, verdict=Verdict(places, "walkover" if left else "decline")), lots
    if pairing.games[-1].result:
        return replace(pairing, games=(*pairing.games, Game(pairing.games[-1].entries[::-1]))), lots
    return pairing, lots


def _declined(pairing: Pairing, absent: Collection[Entry], manner: Manner) -> Verdict:
    entries = pairing.entries
    if present := [entry for entry in entries if entry not in absent]:
        return Verdict(won_by(entries, present[0]), "decline")
    if manner.both_decline == "neither" or pairing.spot.stage == "tiebreak":
        return Verdict((), "decline")
    return Verdict(won_by(entries, entries[0] if manner.both_decline == "first-listed" else min(entries)), "seed")
