"""The wallet service (NIP-47), which listens on the sandbox's relay for all wallets at once."""

import asyncio
import json
from contextlib import suppress
from typing import get_args
from urllib.parse import urlencode

from coincurve import PrivateKey
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from league_cli.stand_ins.lightning.behaviour import Method
from league_cli.stand_ins.lightning.books import Account, Connection, new_secret
from league_cli.stand_ins.lightning.methods import Methods, Result
from league_cli.stand_ins.lightning.network import Network, Refused, Unanswered, now_s
from league_runtime.nostr.event import Event, genuine, signed

INFO_KIND, REQUEST_KIND, ANSWER_KIND = 13194, 23194, 23195
RECONNECT_S = 0.2
# Less than the payouts service waits for the stand-in.
ANNOUNCE_PATIENCE_S = 8


class Wallets:
    def __init__(self, network: Network, methods: Methods, relay_url: str) -> None:
        self._network, self._methods, self._relay_url = network, methods, relay_url
        self._wanted = asyncio.Event()
        self._relay: ClientConnection | None = None
        # For each connection, the id of its announcement until the relay has taken it.
        self._unconfirmed: dict[str, str] = {}
        self._answering: set[asyncio.Task[None]] = set()

    async def connect(self, account: Account) -> str:
        """A new connection's URI, which works at once."""
        secret, client_secret = new_secret(), new_secret()
        connection = Connection(_pubkey(secret), account.id, secret, _pubkey(client_secret))
        self._network.connections[connection.id] = connection
        self._network.save(connection)
        self._wanted.set()
        await self.announce(account)
        query = urlencode({"relay": self._relay_url, "secret": client_secret, "lud16": account.id})
        return f"nostr+walletconnect://{connection.id}?{query}"

    async def announce(self, account: Account) -> None:
        connections = [each for each in self._network.connections.values() if each.account == account.id]
        for connection in connections:
            await self._announce(connection)
        try:
            async with asyncio.timeout(ANNOUNCE_PATIENCE_S):
                while any(each.id in self._unconfirmed for each in connections):  # noqa: ASYNC110 (over reconnections)
                    await asyncio.sleep(0.005)
        except TimeoutError as error:
            raise Refused(503, "The sandbox's relay does not answer.") from error

    async def run(self) -> None:
        if not self._network.connections:
            await self._wanted.wait()
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(self._relay_url, proxy=None, close_timeout=0.2) as relay:
                    await relay.send(json.dumps(["REQ", "requests", {"kinds": [REQUEST_KIND]}]))
                    async for frame in relay:
                        await self._heard(relay, json.loads(frame))
            self._relay = None
            await asyncio.sleep(RECONNECT_S)

    async def _heard(self, relay: ClientConnection, frame: object) -> None:
        match frame:
            case ["EOSE", _]:
                # The relay forgets everything when it restarts.
                self._relay = relay
                for connection in list(self._network.connections.values()):
                    await self._announce(connection)
            case ["OK", taken, True, *_]:
                self._unconfirmed = {key: event for key, event in self._unconfirmed.items() if event != taken}
            case ["EVENT", _, value] if request := genuine(value):
                for wallet in self._network.connections.keys() & request.values("p"):
                    self._answering.add(task := asyncio.create_task(self._answer(wallet, request)))
                    task.add_done_callback(self._answering.discard)

    async def _announce(self, connection: Connection) -> None:
        told = self._network.accounts[connection.account].behaviour
        # Of two announcements from one second, the relay might keep the earlier.
        connection.announced_at_s = max(now_s(), connection.announced_at_s + 1)
        self._network.save(connection)
        tags = (("encryption", "nip44_v2 nip04"),) if told.encryption == "nip44_v2" else ()
        secret = bytes.fromhex(connection.secret)
        event = signed(secret, connection.announced_at_s, INFO_KIND, tags, " ".join(told.methods))
        self._unconfirmed[connection.id] = event.id
        await self._publish(event)

    async def _answer(self, wallet: str, request: Event) -> None:
        # Imported late: most sandboxes never use a wallet, and the library is large.
        from league_cli.stand_ins.lightning.encryption import Cipher

        connection, scheme = self._network.connections[wallet], next(iter(request.values("encryption")), "nip04")
        cipher = Cipher(connection.secret, request.pubkey, scheme)
        match cipher.open(request.content):
            case {"method": str(method), "params": dict(params)}:
                try:
                    answer: Result = {"result": await self._result(connection, request, scheme, method, params)}
                except Refused as refusal:
                    answer = {"result": None, "error": {"code": str(refusal.code), "message": str(refusal)}}
                except Unanswered:
                    return
                tags, content = (
                    (("p", request.pubkey), ("e", request.id)),
                    cipher.seal(answer | {"result_type": method}),
                )
                await self._publish(signed(bytes.fromhex(connection.secret), now_s(), ANSWER_KIND, tags, content))

    async def _result(self, connection: Connection, request: Event, scheme: str, name: str, params: Result) -> Result:
        account = self._network.accounts[connection.account]
        if request.pubkey != connection.client_pubkey:
            raise Refused("UNAUTHORIZED", "This key has no wallet.")
        if scheme not in ("nip04", account.behaviour.encryption):
            raise Refused("UNSUPPORTED_ENCRYPTION", "This wallet does not offer that encryption.")
        for method in get_args(Method):
            if method == name:
                return await self._methods.answer(account, method, params | {"encryption": scheme})
        raise Refused("NOT_IMPLEMENTED", "This wallet lacks that method.")

    async def _publish(self, event: Event) -> None:
        """An answer is lost while the relay is away, as a real wallet's would be."""
        if self._relay:
            with suppress(WebSocketException):
                await self._relay.send(f'["EVENT",{event.as_json()}]')


def _pubkey(secret: str) -> str:
    return PrivateKey.from_hex(secret).public_key_xonly.format().hex()
