"""Agreeing the time of a cup match."""

from dataclasses import dataclass, replace

from league_runtime.rules import duration
from league_tournaments.cups import calendar
from league_tournaments.cups.rules import SCHEDULING
from league_tournaments.cups.settings import CupSettings


@dataclass(frozen=True, slots=True)
class Proposal:
    by: str
    times_ms: tuple[int, ...]
    answer_by_ms: int


@dataclass(frozen=True, slots=True)
class Arrangement:
    players: tuple[str, ...]
    round: int
    round_ends_ms: int
    # The agreed time, and until there is one the round's last evening.
    start_ms: int
    agreed: bool = False
    fixed: bool = False
    proposal: Proposal | None = None
    # Who made each proposal so far.
    proposers: tuple[str, ...] = ()


def arrange(
    players: tuple[str, ...], round_number: int, round_ends_ms: int, zone: str, now_ms: int, settings: CupSettings
) -> Arrangement:
    evening_ms = calendar.last_evening_ms(round_ends_ms - settings.cup_round_margin_s * 1000, zone, settings)
    # A round that the cup's end cuts short may have no evening left.
    return Arrangement(players, round_number, round_ends_ms, max(evening_ms, now_ms + settings.cup_lead_s * 1000))


def fixed_at_ms(arrangement: Arrangement, settings: CupSettings) -> int:
    return arrangement.start_ms - settings.cup_lead_s * 1000


def next_change_ms(arrangement: Arrangement, settings: CupSettings) -> int | None:
    if arrangement.fixed:
        return None
    return arrangement.proposal.answer_by_ms if arrangement.proposal else fixed_at_ms(arrangement, settings)


def as_of(arrangement: Arrangement, now_ms: int, settings: CupSettings) -> Arrangement:
    """It comes before every command: the deadline decides, not the timer."""
    if now_ms >= fixed_at_ms(arrangement, settings):
        return replace(arrangement, fixed=True, proposal=None)
    if arrangement.proposal and now_ms >= arrangement.proposal.answer_by_ms:
        return replace(arrangement, proposal=None)
    return arrangement


def propose(
    arrangement: Arrangement, player: str, times_ms: list[int], now_ms: int, settings: CupSettings
) -> Arrangement:
    """It replaces any proposal that stands, so it also serves as a counter-proposal."""
    _require_open(arrangement)
    times, lead_ms = tuple(sorted(set(times_ms))), settings.cup_lead_s * 1000
    if arrangement.proposal and (arrangement.proposal.by, arrangement.proposal.times_ms) == (player, times):
        return arrangement
    if not 1 <= len(times) <= settings.cup_times:
        raise SCHEDULING.refuse(f"Propose 1 to {settings.cup_times} times.", status=422)
    if times[0] <= now_ms + lead_ms:
        raise SCHEDULING.refuse(f"Each time must be more than {duration(settings.cup_lead_s)} away.", status=422)
    if times[-1] >= arrangement.round_ends_ms:
        raise SCHEDULING.refuse("Each time must be before the round ends.", status=422)
    if arrangement.proposers.count(player) >= settings.cup_proposals:
        raise SCHEDULING.refuse("You have made as many proposals as a match allows. Your opponent can still make one.")
    answer_by_ms = min(now_ms + settings.cup_answer_s * 1000, times[-1] - lead_ms, fixed_at_ms(arrangement, settings))
    proposal = Proposal(player, times, answer_by_ms)
    return replace(arrangement, proposal=proposal, proposers=(*arrangement.proposers, player))


def accept(arrangement: Arrangement, player: str, time_ms: int, now_ms: int, settings: CupSettings) -> Arrangement:
    if arrangement.agreed and arrangement.start_ms == time_ms:
        return arrangement
    _require_open(arrangement)
    proposal = arrangement.proposal
    if not proposal or proposal.by == player or time_ms not in proposal.times_ms:
        raise SCHEDULING.refuse("Your opponent does not propose that time, or no longer. Propose it yourself.")
    if time_ms <= now_ms + settings.cup_lead_s * 1000:
        raise SCHEDULING.refuse("That time is too near by now. Take a later one, or propose another.")
    return replace(arrangement, start_ms=time_ms, agreed=True, fixed=True, proposal=None)


def _require_open(arrangement: Arrangement) -> None:
    if arrangement.fixed:
        raise SCHEDULING.refuse("The time of this match is fixed. Be there then.")
