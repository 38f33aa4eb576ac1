"""TrackMania's part of `[replay-verifier]`."""

from pydantic import Field

from league_runtime.section import Section
from league_runtime.units import DAY_S


class TmnfSettings(Section):
    link_code_s: int = Field(default=1_800, ge=60, le=DAY_S)
    link_code_guesses: int = Field(default=5, ge=1, le=100)
    min_finish_s: int = Field(default=1, ge=1, le=60)
    max_finish_s: int = Field(default=3_600, ge=60, le=DAY_S)
    # How long after it was driven a finish may be posted, and how far ahead of the league's clock it may be dated.
    finish_backlog_s: int = Field(default=7 * DAY_S, ge=60, le=28 * DAY_S)
    finish_lead_s: int = Field(default=60, ge=1, le=3_600)
    # A server that has been silent for this long, in real time, is offline.
    server_silence_s: int = Field(default=30, ge=1, le=3_600)
    max_server_keys: int = Field(default=10, ge=1, le=100)
    max_queued_tracks: int = Field(default=52, ge=1, le=200)
