"""Lengths of time, and the UTC days by which daily limits count."""

MINUTE_S = 60
HOUR_S = 60 * MINUTE_S
DAY_S = 24 * HOUR_S
MINUTE_MS = 1000 * MINUTE_S
HOUR_MS = 1000 * HOUR_S
DAY_MS = 1000 * DAY_S


def day_start_ms(at_ms: int) -> int:
    return at_ms - at_ms % DAY_MS


def next_day_ms(at_ms: int) -> int:
    return day_start_ms(at_ms) + DAY_MS
