"""`[matchmaking]`: the numbers of the queue's and the invites' rules."""

from pydantic import Field

from league_matchmaking.challenges.settings import ChallengeSettings
from league_runtime.units import DAY_S, HOUR_S


class Settings(ChallengeSettings):
    window_start: int = Field(default=150, ge=0, le=10_000, description="How far from its rating a new search reaches.")
    window_step: int = Field(default=150, ge=1, le=10_000, description="How much further a search reaches each time.")
    window_step_s: int = Field(default=30, ge=1, le=HOUR_S, description="How often a search reaches further.")
    switch_hint_s: int = Field(default=30, ge=0, le=HOUR_S, description="When a searcher is shown the other modes.")
    # Gateways report a socket every 5 seconds, and presence is remembered for an hour.
    absence_s: int = Field(default=60, ge=10, le=HOUR_S, description="When an absent player's search lapses.")
    invite_lapse_s: int = Field(default=120, ge=1, le=DAY_S, description="How long an invite to one player stands.")
    open_lapse_s: int = Field(default=1_800, ge=1, le=DAY_S, description="How long an open challenge stands.")
    challenge_lapse_s: int = Field(default=2 * DAY_S, ge=1, le=30 * DAY_S, description="How long a challenge stands.")
    challenges_per_day: int = Field(default=20, ge=1, le=1_000, description="A player's challenges a day in one game.")
    challenges_per_opponent: int = Field(default=3, ge=1, le=1_000, description="How many of them go to one player.")
    max_pending_invites: int = Field(default=10, ge=1, le=200, description="How many invites a player may have out.")
    max_open_tables: int = Field(default=5, ge=1, le=50, description="How many unstarted tables a player may host.")
    max_table_invitations: int = Field(default=20, ge=1, le=200, description="How many invitations a table may send.")

    duel_invite_lapse_s: int = Field(default=120, ge=1, le=DAY_S, description="How long an invite to a 1v1 stands.")
    duel_max_invites: int = Field(default=5, ge=1, le=50, description="How many of them a player may have out.")
    duel_ready_s: int = Field(default=60, ge=5, le=HOUR_S, description="How long both have to press Ready.")
    duel_pause_no_shows: int = Field(default=2, ge=1, le=100, description="How many no-shows bring a pause.")
    duel_pause_window_s: int = Field(default=DAY_S, ge=1, le=30 * DAY_S, description="Within what time they count.")
    duel_pause_s: int = Field(default=1_800, ge=1, le=DAY_S, description="How long the pause lasts.")
