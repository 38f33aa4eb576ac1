"""When players and admins are reminded."""

from pydantic import Field

from league_runtime.section import Section
from league_runtime.units import DAY_S, MINUTE_S


class ConductSettings(Section):
    # Before a match that has a set time, and before the league decides an unanswered report or claim.
    first_reminder_s: int = Field(30 * MINUTE_S, ge=MINUTE_S, le=DAY_S)
    last_reminder_s: int = Field(5 * MINUTE_S, ge=MINUTE_S, le=DAY_S)
    # Admins are told of what has waited this long on a director's desk.
    desk_overdue_s: int = Field(DAY_S, ge=MINUTE_S, le=30 * DAY_S)

    @property
    def reminders_ms(self) -> list[int]:
        return sorted({self.first_reminder_s * 1000, self.last_reminder_s * 1000}, reverse=True)
