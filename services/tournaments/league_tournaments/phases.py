"""What a tournament allows at one moment. The time decides, not the timer that acts on it."""

from dataclasses import replace

from league_tournaments.catalogue import team_size
from league_tournaments.tournament import ENDED, Entrant, Tournament


def signs_up(tournament: Tournament, now_ms: int) -> bool:
    return tournament.status == "sign-up" and now_ms < tournament.closes_ms


def check_in_opens_ms(tournament: Tournament) -> int | None:
    return tournament.closes_ms - tournament.terms.check_in_ms if tournament.terms.check_in_ms else None


def checks_in(tournament: Tournament, now_ms: int) -> bool:
    opens_ms = check_in_opens_ms(tournament)
    return opens_ms is not None and opens_ms <= now_ms and signs_up(tournament, now_ms)


def may_change(tournament: Tournament, now_ms: int) -> bool:
    return tournament.status == "draft" or signs_up(tournament, now_ms)


def closed_at(tournament: Tournament, now_ms: int) -> Tournament:
    """After an early close, a start at the close comes early too, and a check-in that never opened drops nobody."""
    if now_ms >= tournament.closes_ms:
        return tournament
    opens_ms = check_in_opens_ms(tournament)
    check_in_ms = max(0, now_ms - opens_ms) if opens_ms else 0
    starts_ms = now_ms if tournament.starts_ms == tournament.closes_ms else tournament.starts_ms
    return replace(
        tournament, closes_ms=now_ms, starts_ms=starts_ms, terms=replace(tournament.terms, check_in_ms=check_in_ms)
    )


def takes_latecomers(tournament: Tournament) -> bool:
    return tournament.status == "running" and tournament.terms.late_entry


def capacity(tournament: Tournament) -> int:
    """Until mixed teams are drawn, it counts players."""
    drawn = tournament.status in ("running", "finished")
    return tournament.terms.max_entries * (1 if drawn else team_size(tournament.terms))


def may_withdraw(tournament: Tournament, entrant: Entrant) -> bool:
    return tournament.status not in ENDED and entrant.status == "entered"
