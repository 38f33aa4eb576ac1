"""The deadlines that a tournament has unless its organiser sets others."""

from pydantic import Field

from league_runtime.section import Section
from league_runtime.units import DAY_S, HOUR_S, MINUTE_S

SHORTEST_S, LONGEST_S = MINUTE_S, 14 * DAY_S


class DeadlineSettings(Section):
    first_move_s: int = Field(10 * MINUTE_S, ge=SHORTEST_S, le=LONGEST_S)
    correspondence_first_move_s: int = Field(DAY_S, ge=SHORTEST_S, le=LONGEST_S)
    series_no_show_s: int = Field(20 * MINUTE_S, ge=SHORTEST_S, le=LONGEST_S)
    series_report_s: int = Field(2 * HOUR_S, ge=SHORTEST_S, le=LONGEST_S)
    series_answer_s: int = Field(30 * MINUTE_S, ge=SHORTEST_S, le=LONGEST_S)
    one_day_no_show_s: int = Field(20 * MINUTE_S, ge=SHORTEST_S, le=LONGEST_S)
    one_day_answer_s: int = Field(10 * MINUTE_S, ge=SHORTEST_S, le=LONGEST_S)
