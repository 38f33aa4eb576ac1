"""The numbers of match rooms. A room keeps the deadlines with which it was opened."""

from pydantic import Field

from league_runtime.section import Section
from league_runtime.units import DAY_S, HOUR_S, MINUTE_S


class RoomSettings(Section):
    check_in_before_s: int = Field(10 * MINUTE_S, ge=MINUTE_S, le=DAY_S)
    check_in_after_s: int = Field(10 * MINUTE_S, ge=MINUTE_S, le=DAY_S)
    host_s: int = Field(5 * MINUTE_S, ge=MINUTE_S, le=DAY_S)
    join_s: int = Field(10 * MINUTE_S, ge=MINUTE_S, le=DAY_S)
    claim_s: int = Field(5 * MINUTE_S, ge=MINUTE_S, le=DAY_S)
    duel_report_s: int = Field(HOUR_S, ge=MINUTE_S, le=7 * DAY_S)
    duel_answer_s: int = Field(30 * MINUTE_S, ge=MINUTE_S, le=7 * DAY_S)
    rematch_s: int = Field(15 * MINUTE_S, ge=MINUTE_S, le=DAY_S)
    series_no_show_s: int = Field(20 * MINUTE_S, ge=MINUTE_S, le=DAY_S)
    series_report_s: int = Field(DAY_S, ge=HOUR_S, le=7 * DAY_S)
    series_answer_s: int = Field(2 * HOUR_S, ge=MINUTE_S, le=7 * DAY_S)
    # Each winner gets a block's full reward, so there must be an end to swapping.
    series_substitutes: int = Field(3, ge=0, le=10)
    move_ahead_s: int = Field(14 * DAY_S, ge=DAY_S, le=365 * DAY_S)
    dispute_s: int = Field(7 * DAY_S, ge=HOUR_S, le=365 * DAY_S)
    # The players keep these two, in the game itself.
    aoe2_spectator_delay_s: int = Field(2 * MINUTE_S, ge=0, le=HOUR_S)
    aoe2_restart_s: int = Field(5 * MINUTE_S, ge=MINUTE_S, le=HOUR_S)
    evidence_per_side: int = Field(6, ge=1, le=50)
    evidence_per_day: int = Field(20, ge=1, le=1_000)
    evidence_kept_s: int = Field(90 * DAY_S, ge=DAY_S, le=3_650 * DAY_S)
