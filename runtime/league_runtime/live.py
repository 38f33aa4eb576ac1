"""What lives in Redis, and may be lost: hints for open pages, and who is online."""

from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress

import orjson
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from league_runtime.clock import real_ms
from league_runtime.refusal import Unavailable

HINTS = "league:hints"
SEEN = "league:seen"
SEEN_SINCE = "league:seen-since"
TIMEOUT_S = 1.0
# Gateways report open sockets this often. Whoever missed two reports is not online.
REPORT_EVERY_S = 5
ONLINE_MS = (2 * REPORT_EVERY_S + 2) * 1000
REMEMBER_MS = 3_600_000


@contextmanager
def _or_unavailable() -> Iterator[None]:
    try:
        yield
    except (RedisError, OSError) as error:
        raise Unavailable("Redis is not answering. Try again in a moment.") from error


class Live:
    def __init__(self, url: str) -> None:
        # One immediate retry replaces a pooled connection that a restart of Redis has closed.
        self._redis = Redis.from_url(
            url, socket_timeout=TIMEOUT_S, socket_connect_timeout=TIMEOUT_S, retry=Retry(NoBackoff(), 1)
        )

    async def close(self) -> None:
        await self._redis.aclose()

    async def ping(self) -> None:
        with _or_unavailable():
            await self._redis.ping()

    async def send_hints(self, hints: Collection[tuple[str, str]]) -> None:
        with suppress(Unavailable), _or_unavailable():
            await self._redis.publish(HINTS, orjson.dumps(list(hints)))

    async def hints(self) -> AsyncIterator[list[tuple[str, str]]]:
        """Batches of (topic, what), beginning with an empty one once subscribed. Ends with `Unavailable`."""
        with _or_unavailable():
            async with self._redis.pubsub() as subscription:
                await subscription.subscribe(HINTS)
                yield []
                subscribed = False
                while True:
                    message = await subscription.get_message(timeout=REPORT_EVERY_S)
                    if message is None:
                        await subscription.ping()
                    elif message["type"] == "message":
                        yield [(topic, what) for topic, what in orjson.loads(message["data"])]
                    elif message["type"] == "subscribe":
                        if subscribed:
                            raise Unavailable("The connection to Redis was renewed, so hints may be missing.")
                        subscribed = True

    async def mark_seen(self, player_ids: Collection[str]) -> None:
        """Called by each gateway at least every `REPORT_EVERY_S`, even with nobody to report."""
        now = real_ms()
        with _or_unavailable():
            async with self._redis.pipeline(transaction=False) as pipeline:
                # It expires when no gateway reports, so time without Redis or without a gateway is nobody's absence.
                pipeline.set(SEEN_SINCE, now, nx=True)
                pipeline.pexpire(SEEN_SINCE, ONLINE_MS)
                pipeline.zremrangebyscore(SEEN, 0, now - REMEMBER_MS)
                if player_ids:
                    pipeline.zadd(SEEN, dict.fromkeys(player_ids, now))
                await pipeline.execute()

    async def absent_for(self, player_ids: Sequence[str], duration_ms: int) -> set[str]:
        """Those who are known to have had no socket and made no request for that long, in real time."""
        with suppress(Unavailable), _or_unavailable():
            cutoff = real_ms() - duration_ms
            since = await self._redis.get(SEEN_SINCE)
            if player_ids and since and int(since) <= cutoff:
                seen = await self._redis.zmscore(SEEN, list(player_ids))
                return {player for player, at in zip(player_ids, seen, strict=True) if (at or 0) <= cutoff}
        return set()

    async def online_among(self, player_ids: Sequence[str]) -> set[str]:
        with suppress(Unavailable), _or_unavailable():
            if player_ids:
                seen, cutoff = await self._redis.zmscore(SEEN, list(player_ids)), real_ms() - ONLINE_MS
                return {player for player, at in zip(player_ids, seen, strict=True) if (at or 0) > cutoff}
        return set()

    async def online(self, limit: int) -> list[str]:
        """The most recently seen first."""
        with suppress(Unavailable), _or_unavailable():
            found = await self._redis.zrevrangebyscore(SEEN, "+inf", real_ms() - ONLINE_MS, start=0, num=limit)
            return [player.decode() for player in found if isinstance(player, bytes)]
        return []

    async def count_online(self) -> int:
        with suppress(Unavailable), _or_unavailable():
            return int(await self._redis.zcount(SEEN, real_ms() - ONLINE_MS, "+inf"))
        return 0
