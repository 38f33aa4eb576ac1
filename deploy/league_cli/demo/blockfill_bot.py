"""The name under which `league_cli.bots.blockfill_keys` was released."""

from league_cli.bots.blockfill_keys import (
    HANDLING,
    MAX_TICKS_PER_PIECE,
    UNHURRIED_TICKS,
    Placement,
    best_placement,
    play,
)

__all__ = ["HANDLING", "MAX_TICKS_PER_PIECE", "UNHURRIED_TICKS", "Placement", "best_placement", "play"]
