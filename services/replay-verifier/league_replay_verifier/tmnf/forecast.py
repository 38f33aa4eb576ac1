"""Telling a driver what their time does on the board."""

import asyncio

from league_contracts import rpc
from league_contracts.attempts_pb2 import TimeVerified
from league_contracts.score_weeks import Week
from league_replay_verifier.settings import Settings
from league_replay_verifier.tmnf.verdict import outlook_text
from league_runtime.refusal import Refusal
from league_runtime.service import Service

# The time is stored by now. Only the wording depends on rating. The gateway waits 15 s for the whole report.
PATIENCE_S = 10


async def tell_counted(service: Service[Settings], time: TimeVerified) -> str | None:
    """None if rating does not answer."""
    try:
        async with asyncio.timeout(PATIENCE_S):
            outlook = await service.peers.call(rpc.ForeseeTime, time)
    except (Refusal, TimeoutError):
        return None
    late = Week.at(time.finished_ms) != Week.at(service.clock.now_ms())
    return outlook_text(time.time_ms, outlook.place, outlook.personal_best, outlook.needs_review, late)
