"""A sandbox's Nostr relay, which keeps its events in memory. Run as a module, with its port."""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def serve(port: int) -> None:
    # The default throttles a connection after about 60 events.
    limit = RateLimit(max_reqs=1000, notes_per_minute=100_000)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[1])))
