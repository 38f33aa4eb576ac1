"""The key that messages and signed notes come from, and the Nostr profile that gives it the league's name."""

import asyncio

import orjson
from nostr_sdk import Keys

from league_accounts.offer_form import first_offer
from league_accounts.settings import Settings
from league_runtime.clock import real_ms
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.logs import log
from league_runtime.nostr.event import signed
from league_runtime.nostr.relay import RelayError, talking_to
from league_runtime.service import Service

PROFILE_KIND = 0
# Relays forget.
REPEAT_MS = 86_400_000
RETRY_MS = 60_000

feature = Feature[Settings]()


@feature.on_start
async def make_key(service: Service[Settings]) -> None:
    secret = Keys.generate().secret_key().to_hex()
    await service.db.execute("INSERT INTO messenger_key (secret) VALUES ($1) ON CONFLICT DO NOTHING", secret)


async def league_keys(db: Queries) -> Keys:
    return Keys.parse(await db.fetchval("SELECT secret FROM messenger_key"))


async def league_secret(db: Queries) -> bytes:
    return bytes.fromhex(await db.fetchval("SELECT secret FROM messenger_key"))


async def league_name(db: Queries) -> str:
    return await db.fetchval("SELECT name FROM offer") or first_offer().name


class Profile:
    """It goes out beside messages and signed notes."""

    def __init__(self, service: Service[Settings]) -> None:
        self._service = service
        # By relay: the name that it was last offered, and when to offer that again.
        self._offered: dict[str, tuple[str, int]] = {}

    async def publish_where_due(self) -> None:
        name = await league_name(self._service.db)
        await asyncio.gather(*(self._publish_if_due(url, name) for url in self._service.site.relays))

    async def _publish_if_due(self, url: str, name: str) -> None:
        offered_name, again_ms = self._offered.get(url, ("", 0))
        if offered_name == name and real_ms() < again_ms:
            return
        self._offered[url] = name, real_ms() + RETRY_MS
        event = await self._event(name)
        try:
            async with talking_to(url, trusted=True, timeout_s=self._service.settings.nostr_relay_timeout_s) as relay:
                await relay.publish(event)
        except RelayError as error:
            log.info("a relay did not take the league's profile", relay=url, problem=error.problem)
        else:
            self._offered[url] = name, real_ms() + REPEAT_MS

    async def _event(self, name: str) -> str:
        website = self._service.site.public_url
        about = f"Signs {website}/record, and sends the notices chosen at {website}/inbox. Nobody reads replies."
        content = orjson.dumps({"name": name, "about": about, "website": website, "bot": True}).decode()
        secret = await league_secret(self._service.db)
        return signed(secret, real_ms() // 1000, PROFILE_KIND, (), content).as_json()
