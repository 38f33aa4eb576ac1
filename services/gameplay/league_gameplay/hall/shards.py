"""Leases on the 64 shards, and each shard's own uptime."""

import asyncio
import math
import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace

from prometheus_client import Gauge

from league_contracts.method import SHARDS, shard_of
from league_gameplay.settings import Settings
from league_runtime.backoff import pause_after
from league_runtime.clock import OUTAGE_MS, Uptime, real_ms
from league_runtime.database import Queries, Row
from league_runtime.discovery import own_address
from league_runtime.ids import new_id
from league_runtime.logs import log
from league_runtime.refusal import Moved, Unavailable
from league_runtime.service import Service

OWNED = Gauge("league_shards_owned", "Shards whose lease this process holds")

LEASE_S = 3.0
RENEW_S = 0.5

# A lease under this process's own address is that of a predecessor, which must be dead to have freed the port.
TAKE = """
    UPDATE shards SET owner = $1, address = $2, term = term + 1, interrupted = true
    WHERE owner <> $1 AND (expires_at < now() OR address = $2)"""
# $3 is the present real time if a gateway is in reach, and otherwise 0.
RENEW = """
    UPDATE shards s SET
        expires_at = now() + $2 * interval '1 second',
        alive_ms = greatest(s.alive_ms, $3),
        interrupted = stopped AND NOT resumes,
        outages = outages + resumes::integer,
        downtime_ms = downtime_ms + CASE WHEN resumes THEN $3 - s.alive_ms ELSE 0 END,
        stopped_ms = CASE WHEN resumes THEN s.alive_ms + $4 - downtime_ms ELSE stopped_ms END
    FROM (SELECT shard, stopped, stopped AND $3 > alive_ms AS resumes
          FROM shards, LATERAL (SELECT interrupted OR $5 OR $3 - alive_ms > $6 AS stopped) gap) state
    WHERE s.shard = state.shard AND owner = $1 RETURNING s.*"""


@dataclass(frozen=True, slots=True)
class Shard:
    number: int
    address: str
    term: int
    uptime: Uptime
    outages: int
    stopped_ms: int

    @staticmethod
    def of(row: Row) -> "Shard":
        uptime = Uptime(row["alive_ms"], row["downtime_ms"], row["interrupted"])
        return Shard(row["shard"], row["address"], row["term"], uptime, row["outages"], row["stopped_ms"])


async def read_shards(db: Queries, match_ids: Iterable[str]) -> dict[int, Shard]:
    rows = await db.fetch("SELECT * FROM shards WHERE shard = ANY($1)", [shard_of(each) for each in match_ids])
    return {row["shard"]: Shard.of(row) for row in rows}


async def read_shard(db: Queries, match_id: str) -> Shard:
    return (await read_shards(db, [match_id]))[shard_of(match_id)]


class Shards:
    """`on_lost` and `on_resumed` are told of shards that this process no longer owns, or whose outage has ended."""

    def __init__(
        self,
        service: Service[Settings],
        on_lost: Callable[[Collection[int]], None],
        on_resumed: Callable[[Collection[int]], None],
    ) -> None:
        self.owner = new_id()
        self.owned: dict[int, Shard] = {}
        self.gateways = 0
        self._service, self._on_lost, self._on_resumed = service, on_lost, on_resumed
        self._address = own_address(service.wiring)
        self._valid_until = 0.0
        self._cut_off = False
        self._syncing = asyncio.Lock()
        self._synced_at = 0.0

    def held(self, number: int) -> Shard | None:
        """The shard, if its lease is known to be this process's still."""
        return self.owned.get(number) if time.monotonic() < self._valid_until else None

    def running(self) -> list[int]:
        """The shards that are held and not in an outage."""
        now = real_ms()
        return [number for number in self.owned if (shard := self.held(number)) and not shard.uptime.is_down(now)]

    async def own(self, match_id: str) -> Shard:
        """The match's shard. Raises `Moved` if another process has it."""
        if shard := self.held(shard_of(match_id)):
            return shard
        await self.sync()
        if shard := self.held(shard_of(match_id)):
            return shard
        address = (await read_shard(self._service.db, match_id)).address
        raise Moved(address) if address != self._address else Unavailable("The game is changing hands. Try again.")

    def gateway_left(self) -> None:
        self.gateways -= 1
        if not self.gateways:
            self._cut_off = True
            self.owned = {n: replace(s, uptime=replace(s.uptime, interrupted=True)) for n, s in self.owned.items()}

    async def run(self) -> None:
        failures = 0
        while True:
            try:
                await self.sync()
                await self._share()
                failures = 0
                await asyncio.sleep(RENEW_S)
            except Exception as error:
                failures += 1
                await asyncio.sleep(min(RENEW_S, pause_after("renewing leases", error, failures)))

    async def sync(self) -> None:
        """Takes free shards, renews the leases, and credits any outage that has ended."""
        asked_at = time.monotonic()
        async with self._syncing:
            if self._synced_at > asked_at:
                return
            started, cut_off, self._cut_off = time.monotonic(), self._cut_off, False
            try:
                async with self._service.db.connection() as connection, connection.transaction():
                    await connection.execute(TAKE, self.owner, self._address)
                    alive_ms, offset_ms = real_ms() if self._in_reach() else 0, self._service.clock.offset_ms
                    rows = await connection.fetch(RENEW, self.owner, LEASE_S, alive_ms, offset_ms, cut_off, OUTAGE_MS)
            except BaseException:
                self._cut_off |= cut_off
                raise
            self._synced_at, self._valid_until = started, started + LEASE_S
            self._adopt({row["shard"]: Shard.of(row) for row in rows})
            if alive_ms:
                self._service.waiting_for.discard("a gateway")

    def _in_reach(self) -> bool:
        return self.gateways > 0 and not self._service.clock.uptime.is_down(real_ms())

    def _adopt(self, owned: dict[int, Shard]) -> None:
        before, self.owned = self.owned, owned
        OWNED.set(len(owned))
        # A new term means that another process had the shard meanwhile, and gave it back.
        if lost := {number for number in before if number not in owned or owned[number].term != before[number].term}:
            self._on_lost(lost)
        resumed = [
            number
            for number, shard in owned.items()
            if not shard.uptime.interrupted and (number not in before or shard.outages != before[number].outages)
        ]
        if resumed:
            log.info("shards resumed", shards=len(resumed))
            self._on_resumed(resumed)

    async def _share(self) -> None:
        """Offers to take shards, and hands any beyond a fair share to the process that has the fewest."""
        if not self._in_reach():
            return
        others = await self._service.db.fetch(
            """WITH offered AS (
                   INSERT INTO owners VALUES ($1, $2, now() + $3 * interval '1 second')
                   ON CONFLICT (address) DO UPDATE SET owner = excluded.owner, expires_at = excluded.expires_at)
               SELECT *, (SELECT count(*) FROM shards WHERE shards.owner = owners.owner) AS has
               FROM owners WHERE address <> $1 AND expires_at > now() ORDER BY has""",
            *(self._address, self.owner, 2 * RENEW_S),
        )
        fair = math.ceil(SHARDS / (len(others) + 1))
        if others and (spare := min(len(self.owned) - fair, fair - others[0]["has"])) > 0:
            async with self._syncing:
                given = sorted(self.owned)[-spare:]
                self._adopt({number: shard for number, shard in self.owned.items() if number not in given})
                await self._service.db.execute(
                    """UPDATE shards SET owner = $3, address = $4, term = term + 1, interrupted = true,
                           expires_at = now() + $5 * interval '1 second'
                       WHERE shard = ANY($1) AND owner = $2""",
                    *(given, self.owner, others[0]["owner"], others[0]["address"], LEASE_S),
                )
