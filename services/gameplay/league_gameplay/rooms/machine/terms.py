"""What differs between one kind of room and another."""

from dataclasses import dataclass, replace
from typing import Literal

from league_gameplay.rooms.settings import RoomSettings

AOE2 = "aoe2"


@dataclass(frozen=True, slots=True)
class Terms:
    format: str
    best_of: int
    check_in_before_ms: int
    check_in_after_ms: int
    missed_check_in: Literal["forfeit", "claim"]
    host_ms: int
    # None where joining is no step of its own.
    join_ms: int | None
    claim_ms: int
    report_ms: int
    report_from: Literal["step", "start"]
    unreported: Literal["void", "admins"]
    answer_ms: int
    unanswered: Literal["confirm", "admins"]
    evidence_required: bool
    move_ahead_ms: int
    dispute_ms: int
    rematch_ms: int | None
    substitutes: int
    restarts: bool
    grounds: tuple[str, ...]
    # A tournament has set its time and its sides, and its players can change neither.
    tournament: bool = False
    survival: bool = False
    # How long before the league decides an unanswered report or claim it reminds.
    reminders_ms: tuple[int, ...] = ()

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1


def grounds_in(game: str) -> tuple[str, ...]:
    return ("score", "no-show", *(["ghosting"] if game == AOE2 else []), "other")


def duel_terms(game: str, settings: RoomSettings) -> Terms:
    return Terms(
        format="duel",
        best_of=1,
        check_in_before_ms=settings.check_in_before_s * 1000,
        check_in_after_ms=settings.check_in_after_s * 1000,
        missed_check_in="forfeit",
        host_ms=settings.host_s * 1000,
        join_ms=settings.join_s * 1000,
        claim_ms=settings.claim_s * 1000,
        report_ms=settings.duel_report_s * 1000,
        report_from="step",
        unreported="void",
        answer_ms=settings.duel_answer_s * 1000,
        unanswered="confirm",
        evidence_required=False,
        move_ahead_ms=settings.move_ahead_s * 1000,
        dispute_ms=settings.dispute_s * 1000,
        rematch_ms=settings.rematch_s * 1000,
        substitutes=settings.series_substitutes,
        restarts=game == AOE2,
        grounds=grounds_in(game),
    )


def series_terms(game: str, best_of: int, settings: RoomSettings) -> Terms:
    return replace(
        duel_terms(game, settings),
        format="series",
        best_of=best_of,
        check_in_after_ms=settings.series_no_show_s * 1000,
        missed_check_in="claim",
        join_ms=None,
        report_ms=settings.series_report_s * 1000,
        report_from="start",
        unreported="admins",
        answer_ms=settings.series_answer_s * 1000,
        unanswered="admins",
        evidence_required=True,
        rematch_ms=None,
    )


def cup_terms(game: str, reminders_ms: tuple[int, ...], settings: RoomSettings) -> Terms:
    return replace(duel_terms(game, settings), tournament=True, rematch_ms=None, reminders_ms=reminders_ms)


def tournament_terms(series: Terms, no_show_ms: int, report_ms: int, answer_ms: int) -> Terms:
    """Silence never leads to a person, so that a tournament needs nobody's help to finish."""
    return replace(
        series,
        tournament=True,
        check_in_after_ms=no_show_ms,
        missed_check_in="forfeit",
        claim_ms=answer_ms,
        report_ms=report_ms,
        unreported="void",
        answer_ms=answer_ms,
        unanswered="confirm",
    )
