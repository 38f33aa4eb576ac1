"""`[rating]` in the settings file. A change enters the record when the service starts, and moves no past result."""

from pydantic import Field

from league_runtime.section import Section


class Settings(Section):
    start: int = Field(default=1000, ge=0, le=10_000)
    k: int = Field(default=32, ge=1, le=400)
    provisional_k: int = Field(default=40, ge=1, le=400)
    provisional_results: int = Field(default=5, ge=0, le=1_000)
    # The lead at which a side is expected to score ten times as much as its opponent.
    scale: int = Field(default=400, ge=50, le=4_000)
