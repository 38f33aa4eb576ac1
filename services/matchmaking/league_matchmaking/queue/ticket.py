"""A search, and how far it reaches (`queue.window`). Times are play time."""

from dataclasses import dataclass

from league_matchmaking.settings import Settings


@dataclass(frozen=True, slots=True)
class Ticket:
    player_id: str
    game: str
    modes: tuple[str, ...]
    # The player's rating in each of `modes`.
    ratings: tuple[int, ...]
    rated: bool
    since_ms: int
    # Asked for as rated, and casual because no season runs.
    off_season: bool = False


def window(ticket: Ticket, play_ms: int, settings: Settings) -> int:
    return settings.window_start + settings.window_step * _steps(ticket, play_ms, settings)


def widens_at(ticket: Ticket, play_ms: int, settings: Settings) -> int:
    return ticket.since_ms + (_steps(ticket, play_ms, settings) + 1) * settings.window_step_s * 1000


def reaches_at(ticket: Ticket, gap: int, settings: Settings) -> int:
    """When the window first covers this gap."""
    steps = max(0, -((settings.window_start - gap) // settings.window_step))
    return ticket.since_ms + steps * settings.window_step_s * 1000


def switch_hint_at(ticket: Ticket, settings: Settings) -> int:
    return ticket.since_ms + settings.switch_hint_s * 1000


def _steps(ticket: Ticket, play_ms: int, settings: Settings) -> int:
    # Play time steps back a little when an outage is recognised.
    return max(0, play_ms - ticket.since_ms) // (settings.window_step_s * 1000)
