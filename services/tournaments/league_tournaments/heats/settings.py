"""How lobbies are set up, and how long heats and boards wait."""

from pydantic import Field

from league_runtime.section import Section
from league_runtime.units import DAY_S, HOUR_S, MINUTE_S


class HeatSettings(Section):
    lobby_map: str = Field("Arabia", min_length=1, max_length=60)
    lobby_population: int = Field(200, ge=25, le=500)
    lobby_time_limit_s: int = Field(2 * HOUR_S, ge=10 * MINUTE_S, le=DAY_S)
    lobby_spectator_delay_s: int = Field(2 * MINUTE_S, ge=0, le=HOUR_S)
    lobby_restart_s: int = Field(5 * MINUTE_S, ge=MINUTE_S, le=HOUR_S)
    # After the time limit.
    lobby_report_s: int = Field(HOUR_S, ge=MINUTE_S, le=14 * DAY_S)
    # After the heat's start.
    heat_report_s: int = Field(2 * HOUR_S, ge=MINUTE_S, le=14 * DAY_S)
    screenshot_kept_s: int = Field(90 * DAY_S, ge=DAY_S, le=3_650 * DAY_S)
    # After a leaderboard's window, for finishes that a game server has yet to post.
    board_grace_s: int = Field(MINUTE_S, ge=1, le=HOUR_S)
