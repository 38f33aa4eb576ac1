"""One request to a wallet and its answer, over all of the wallet's relays at once (NIP-47)."""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass

import orjson
from nostr_sdk import (
    Nip44Version,
    NostrSdkError,
    PublicKey,
    SecretKey,
    nip04_decrypt,
    nip04_encrypt,
    nip44_decrypt,
    nip44_encrypt,
)

from league_payouts.lightning.answers import UNREADABLE, Result, result_of
from league_payouts.lightning.outcomes import NotSent, Trouble, Unknown, WalletInfo
from league_payouts.lightning.wallet_uri import WalletUri
from league_runtime.clock import real_ms
from league_runtime.nostr.event import Event, genuine, newest_first, signed
from league_runtime.nostr.relay import Conversation, RelayError, talking_to

INFO_KIND, REQUEST_KIND, ANSWER_KIND = 13194, 23194, 23195
MAX_FRAME_BYTES = 512 * 1024


@dataclass(frozen=True, slots=True)
class Relay:
    url: str
    trusted: bool


class Exchange:
    """Every relay carries the same signed event, so the wallet sees one request however many deliver it."""

    def __init__(self, uri: WalletUri, method: str, params: Result, timeout_s: float) -> None:
        self._uri, self._method, self._params, self._timeout_s = uri, method, params, timeout_s
        self._expires_at_s = math.ceil(real_ms() / 1000 + timeout_s)
        self._request: Event | None = None
        self._sent_over: set[Relay] = set()
        self._problems: dict[Relay, str] = {}
        # What the wallet has announced, once a relay has delivered it.
        self.info: WalletInfo | None = None

    async def over(self, relays: Sequence[Relay]) -> Result | Trouble:
        tasks = [asyncio.create_task(self._through(relay)) for relay in relays]
        try:
            for task in asyncio.as_completed(tasks):
                if (answer := await task) is not None:
                    return answer
        finally:
            for each in tasks:
                each.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        if self._sent_over:
            return Unknown(next(self._problems[each] for each in relays if each in self._sent_over))
        return NotSent(self._problems[relays[0]])

    async def _through(self, relay: Relay) -> Result | Trouble | None:
        answer = None
        try:
            async with talking_to(
                relay.url, trusted=relay.trusted, timeout_s=self._timeout_s, max_frame_bytes=MAX_FRAME_BYTES
            ) as conversation:
                answer = await self._converse(relay, conversation)
        except RelayError as error:
            silent = relay in self._sent_over and isinstance(error.__cause__, TimeoutError)
            self._problems[relay] = f"The wallet{'' if silent else '’s relay'} {error.problem}."
        return answer

    async def _converse(self, relay: Relay, conversation: Conversation) -> Result | Trouble | None:
        if not (request := await self._prepared(conversation)):
            self._problems[relay] = "The wallet has not announced itself on its relay. Check that it is running."
            return None
        # Answers are not stored, so the subscription must stand before the request leaves.
        wanted = {"kinds": [ANSWER_KIND], "authors": [self._uri.wallet_pubkey], "#e": [request.id]}
        async for _ in conversation.stored(wanted, 1, stay=True):
            pass
        self._sent_over.add(relay)
        async for reply in conversation.replies_to(request.as_json()):
            if (event := self._from_wallet(reply, ANSWER_KIND)) and request.id in event.values("e"):
                return self._opened(event)
        return None

    async def _prepared(self, conversation: Conversation) -> Event | None:
        wanted = {"kinds": [INFO_KIND], "authors": [self._uri.wallet_pubkey], "limit": 1}
        found = [
            event async for each in conversation.stored(wanted, 1) if (event := self._from_wallet(each, INFO_KIND))
        ]
        if found and not self._request:
            announcement = min(found, key=newest_first)
            schemes = [word for tag in announcement.tags if tag[:1] == ("encryption",) for word in tag[1:]]
            modern = "nip44_v2" in " ".join(schemes).split()
            self.info = WalletInfo(frozenset(announcement.content.split()), "nip44_v2" if modern else "nip04")
            self._request = self._sealed(modern)
        return self._request

    def _sealed(self, modern: bool) -> Event:
        text = orjson.dumps({"method": self._method, "params": self._params}).decode()
        tags = ("p", self._uri.wallet_pubkey), ("expiration", str(self._expires_at_s))
        content = nip44_encrypt(*self._keys(), text, Nip44Version.V2) if modern else nip04_encrypt(*self._keys(), text)
        scheme = [("encryption", "nip44_v2")] if modern else []
        return signed(self._uri.secret, real_ms() // 1000, REQUEST_KIND, (*tags, *scheme), content)

    def _opened(self, event: Event) -> Result | Trouble:
        decrypt = nip04_decrypt if "?iv=" in event.content else nip44_decrypt
        try:
            return result_of(orjson.loads(decrypt(*self._keys(), event.content)), self._method)
        except (NostrSdkError, ValueError):
            return UNREADABLE

    def _from_wallet(self, value: object, kind: int) -> Event | None:
        event = genuine(value)
        return event if event and (event.kind, event.pubkey) == (kind, self._uri.wallet_pubkey) else None

    def _keys(self) -> tuple[SecretKey, PublicKey]:
        return SecretKey.parse(self._uri.secret.hex()), PublicKey.parse(self._uri.wallet_pubkey)
