"""Which processes a bot's write keeps busy, so that a fault finds its victim at work."""

import re
from functools import cache

from league_cli.services import BACKENDS
from league_cli.simulation.stage import LEAP
from league_contracts.reflection import methods

API = "/api/v1"
# They are asked before a match starts, and hear of its end.
ALSO_BUSY = {"matchmaking": ("gameplay", "rating", "accounts"), "gameplay": ("rating", "accounts")}


def keeps_busy(write: str, process: str) -> bool:
    """`write` is as `Traffic` names it: a leap, a move over a socket, or a verb and a path."""
    if write == LEAP:
        return True
    service = next((name for pattern, name in _routes() if pattern.fullmatch(write)), None)
    if service is None or write.endswith("/moves"):
        return process in ("gateway", "gameplay", "postgres")
    return process not in BACKENDS or process in (service, *ALSO_BUSY.get(service, ()))


@cache
def _routes() -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(f"{each.route.verb} {re.sub('{.*?}', '[^/]+', each.route.path.removeprefix(API))}"), each.served_by)
        for each in methods()
        if each.route and each.writes
    ]
