"""The time of invoices and wallets, which know nothing of a sandbox's clock."""

from league_runtime.clock import Clock, real_ms


def real_s() -> int:
    return real_ms() // 1000


def as_rule_ms(at_s: int, clock: Clock) -> int:
    return 1000 * at_s + clock.offset_ms
