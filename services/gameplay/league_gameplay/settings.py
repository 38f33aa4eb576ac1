"""`[gameplay]`. A match keeps the time control with which it started."""

from pydantic import Field

from league_gameplay.games.settings import GameSettings
from league_gameplay.rooms.settings import RoomSettings
from league_runtime.units import DAY_S


class Settings(GameSettings, RoomSettings):
    blitz_initial_s: int = Field(300, ge=1, le=DAY_S)
    blitz_increment_s: int = Field(3, ge=0, le=3_600)
    rapid_initial_s: int = Field(600, ge=1, le=DAY_S)
    rapid_increment_s: int = Field(5, ge=0, le=3_600)
    first_move_s: int = Field(30, ge=1, le=3_600)
    appointed_first_move_s: int = Field(600, ge=1, le=3_600)
    appointed_late_start_s: int = Field(60, ge=1, le=3_600)
    team_min_boards: int = Field(2, ge=1, le=3)
    team_max_boards: int = Field(3, ge=3, le=8)
    team_lock_s: int = Field(1_800, ge=1, le=DAY_S)
    team_naming_s: int = Field(300, ge=1, le=DAY_S)
    team_reminder_s: int = Field(3_600, ge=1, le=7 * DAY_S)
    # Two late first moves and a long rapid game.
    team_length_s: int = Field(3_600, ge=1, le=DAY_S)
    team_limit_s: int = Field(7 * DAY_S, ge=0, le=365 * DAY_S)
    # Enough for a hiccup on a mobile network, and too little to think with.
    lag_allowance_ms: int = Field(1_000, ge=0, le=10_000)
    lag_refill_ms: int = Field(150, ge=0, le=10_000)
    disconnect_s: int = Field(60, ge=1, le=3_600)
    # Long enough to reload a page without the opponent being told.
    moment_s: int = Field(3, ge=0, le=60)
    outage_wait_s: int = Field(60, ge=0, le=3_600)
    correspondence_move_s: int = Field(DAY_S, ge=60, le=30 * DAY_S)
    reminder_s: int = Field(7_200, ge=1, le=DAY_S)
    takeback_s: int = Field(21, ge=0, le=3_600)
    # Each is stored for ever, so there must be an end to them.
    takebacks_per_move: int = Field(21, ge=1, le=1_000)
    practice_kept_s: int = Field(30 * DAY_S, ge=DAY_S, le=3_650 * DAY_S)
    # They are voided in one transaction.
    max_bulk_void: int = Field(200, ge=1, le=500)
    colour_history: int = Field(10, ge=1, le=100)
    # A player's running matches by correspondence that have bots. Live ones are played one at a time.
    max_bot_tables: int = Field(5, ge=1, le=100)
    # Before each move of a bot at a table, while people follow it.
    table_bot_pause_ms: int = Field(350, ge=0, le=2_000)
