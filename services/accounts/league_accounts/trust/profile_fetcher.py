"""Fetches the Nostr profiles that are due, in the background.

The job only starts a round. The round itself waits for the outside world, so nothing waits for it: no sign-in, no
other job, and not a sandbox's clock.
"""

import asyncio
from collections.abc import Mapping

from prometheus_client import Counter

from league_accounts.settings import Settings
from league_accounts.trust import following
from league_accounts.trust.nostr_profile import newest_profiles
from league_accounts.trust.relay_query import ask_for_profiles
from league_runtime.clock import real_ms
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.logs import log
from league_runtime.service import Service

# Public relays cap the authors of a filter and the events of an answer at a few hundred.
BATCH_SIZE = 100
# Outlasts a round, after which another copy may take its players.
LEASE_MS = 60_000
# Between rounds, so that a rush of sign-ins is not a rush of connections.
PAUSE_S = 1
SWEEP_S = 10

QUERIES = Counter("league_profile_queries", "Requests to relays for profiles", ["outcome"])
ANSWERED, FAILED = QUERIES.labels("answered"), QUERIES.labels("failed")

feature = Feature[Settings]()


class ProfileFetcher:
    def __init__(self, service: Service[Settings]) -> None:
        self._service = service
        self._in_round = False

    async def start_round(self) -> None:
        if self._in_round:
            return
        now_ms = real_ms()
        due = await self._service.db.fetch(
            """UPDATE nostr_profiles SET due_ms = $2 WHERE player_id = ANY(ARRAY(
                   SELECT player_id FROM nostr_profiles WHERE follow AND due_ms <= $1
                   ORDER BY due_ms LIMIT $3 FOR UPDATE SKIP LOCKED))
               RETURNING *""",
            *(now_ms, now_ms + LEASE_MS, BATCH_SIZE),
        )
        if due:
            self._in_round = True
            self._service.spawn(self._round({row["player_id"]: row for row in due}, now_ms + LEASE_MS))

    async def _round(self, due: Mapping[str, Row], lease_ms: int) -> None:
        try:
            # Each relay's answer is applied as it comes, so the slowest holds back none of the others.
            answered = await asyncio.gather(*(self._ask(url, due) for url in self._service.site.relays))
            await self._finish(list(due), lease_ms, any(answered))
        finally:
            await asyncio.sleep(PAUSE_S)
            self._in_round = False
            self._service.jobs[following.FETCH_JOB].wake()

    async def _ask(self, url: str, due: Mapping[str, Row]) -> bool:
        answer = await ask_for_profiles(url, due, self._service.settings.profile_timeout_s)
        (FAILED if answer.problem else ANSWERED).inc()
        if answer.problem:
            log.info("relay gave no whole answer", relay=url, problem=answer.problem)
        profiles = await asyncio.to_thread(newest_profiles, answer.events, due, real_ms() // 1000)
        for player_id, profile in profiles.items():
            if following.is_news(profile, due[player_id]):
                async with self._service.transaction() as tx:
                    await following.apply(tx, player_id, profile)
        return not answer.problem

    async def _finish(self, player_ids: list[str], lease_ms: int, answered: bool) -> None:
        """Whoever has asked for another look meanwhile has another `due_ms`, and stays due."""
        settings, now_ms = self._service.settings, real_ms()
        wait_s = settings.profile_refresh_s if answered else settings.profile_retry_s
        await self._service.db.execute(
            """UPDATE nostr_profiles SET due_ms = $3, checked_ms = $4,
                   status = CASE WHEN NOT $5 THEN 'unreachable' WHEN event_id IS NULL THEN 'none' ELSE 'found' END
               WHERE player_id = ANY($1) AND due_ms = $2""",
            *(player_ids, lease_ms, now_ms + wait_s * 1000, now_ms, answered),
        )
        for player_id in player_ids:
            self._service.hint(f"me:{player_id}", "nostr-profile")


@feature.job(following.FETCH_JOB, SWEEP_S)
async def fetch_due(service: Service[Settings]) -> None:
    await service.part(ProfileFetcher).start_round()
