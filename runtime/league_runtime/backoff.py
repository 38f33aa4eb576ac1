"""Waiting longer after each failure, up to a bound."""

import random

from league_runtime.database import is_passing
from league_runtime.logs import log

FIRST_S = 0.05
# After an outage, work should resume within a second. A fault of our own need not be hit that often.
LONGEST_IN_OUTAGE_S = 1.0
LONGEST_S = 30.0


def pause_after(what: str, error: Exception, failures: int) -> float:
    """Logs a failure, sparingly while it repeats, and says how many seconds to wait."""
    passing = is_passing(error)
    if not passing:
        log.error("failed", what=what, failures=failures, exc_info=error)
    elif failures.bit_count() == 1:
        log.warning("waiting", what=what, failures=failures, cause=repr(error))
    pause_s: float = min(FIRST_S * 2 ** min(failures - 1, 10), LONGEST_IN_OUTAGE_S if passing else LONGEST_S)
    return pause_s * random.uniform(0.8, 1.0)
