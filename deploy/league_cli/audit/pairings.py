"""Has a tournament's format issue its pairings again, round by round, from the seeds and the recorded games."""

from collections.abc import Iterable
from dataclasses import replace

from league_cli.audit.findings import Disagreement
from league_tournaments.formats import engine
from league_tournaments.formats.play import Lot, Pairing, Play

# Their brackets depend on the moment at which an entry left, of which the record holds only the round.
RESHAPED_BY_DEPARTURES = ("two-stage", "clones", "gsl")


def follow_pairings(recorded: Play) -> bool:
    """False if they cannot be followed to the end, through no fault that the record proves."""
    form, waiting = engine.format_of(recorded.setup), {each.spot.id: each for each in recorded.pairings}
    if len(waiting) < len(recorded.pairings):
        raise Disagreement("two of its pairings have one id")
    votes = _votes_by_pairing(recorded.lots)
    play = Play(replace(recorded.setup, lockstep=True))
    while True:
        play = replace(
            play,
            departures=tuple(each for each in recorded.departures if each.round <= play.round),
            latecomers=tuple(each for each in recorded.latecomers if each.round <= play.round + 1),
        )
        further = form.step(play)
        issued, played = further.pairings[len(play.pairings) :], []
        if not issued and further.lots == play.lots:
            break
        for due in issued:
            stated = waiting.pop(due.spot.id, None)
            if not stated or not _is_as_issued(recorded, stated, due):
                if _may_differ(recorded, due):
                    return False
                raise Disagreement(f"its pairing {due.spot.id} {_fault(stated, due)}")
            played.append(stated)
        drawn = (lot for each in played for lot in votes.get(each.spot.id, ()))
        play = replace(further, pairings=(*play.pairings, *played), lots=(*further.lots, *drawn))
    if extra := next(iter(waiting.values()), None):
        if _may_differ(recorded, extra):
            return False
        raise Disagreement(f"its pairing {extra.spot.id} is not one that the format calls for")
    if differing := set(play.lots) ^ set(recorded.lots):
        raise Disagreement(f"its lot {min(lot.label for lot in differing)} is not as the format calls for it")
    return True


def _is_as_issued(play: Play, stated: Pairing, due: Pairing) -> bool:
    drawn = tuple(entry for entry in stated.entries if entry <= play.setup.entries)
    if play.setup.format.endswith("-elimination") and due.spot.round == 1 and drawn != stated.entries:
        # A latecomer has taken the bye.
        return drawn == due.entries and len(stated.entries) == 2
    same_spot = stated.spot == replace(due.spot, name="", winner_to="", loser_to="")
    return same_spot and (sorted(stated.entries), stated.stake) == (sorted(due.entries), due.stake)


def _fault(stated: Pairing | None, due: Pairing) -> str:
    if stated and sorted(stated.entries) == sorted(due.entries):
        return "has another spot or stake than the format gives it"
    found = f"is between the seeds {list(stated.entries)}" if stated else "is missing"
    return f"{found}, but the format pairs {list(due.entries)} there"


def _may_differ(play: Play, pairing: Pairing) -> bool:
    # Another version of the matching library may choose otherwise among rounds that are equally good.
    if play.setup.format == "swiss":
        return pairing.spot.round > 1
    left = play.gone
    untouched = pairing.spot.round == 1 and len(pairing.entries) == 2 and left.isdisjoint(pairing.entries)
    return play.setup.format in RESHAPED_BY_DEPARTURES and bool(left) and not untouched


def _votes_by_pairing(lots: Iterable[Lot]) -> dict[str, list[Lot]]:
    votes: dict[str, list[Lot]] = {}
    for lot in lots:
        if lot.purpose == "vote":
            votes.setdefault(lot.label.removeprefix("vote:").partition(":")[0], []).append(lot)
    return votes
