"""Stand-ins for the places where a Nostr key can live."""

import json
import secrets
import threading
import time
from contextlib import ExitStack, suppress
from urllib.parse import parse_qs, urlencode, urlsplit

from nostr_sdk import Nip44Version, NostrSdkError, PublicKey, SecretKey, nip44_decrypt, nip44_encrypt
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from league_cli.nostr_key import Key

NOSTR_CONNECT = 24133


def signed(key, template):
    age_s = int(time.time()) - template["created_at"]
    return key.sign(template["kind"], template["tags"], template["content"], age_s=age_s)


def install_extension(page, key):
    """NIP-07. The key stays outside the page, as it does in a real extension."""
    page.expose_function("extensionSigns", lambda template: signed(key, template))
    page.evaluate("id => { window.nostr = { getPublicKey: async () => id, signEvent: extensionSigns }; }", key.id)


def nip44(key, verb, peer, text):
    secret, other = SecretKey.parse(key.secret.hex()), PublicKey.parse(peer)
    if verb == "encrypt":
        return nip44_encrypt(secret, other, text, Nip44Version.V2)
    return nip44_decrypt(secret, other, text)


class Extension:
    """NIP-07 on every page that a browser loads, with or without NIP-44. It notes what it is asked to decrypt."""

    def __init__(self, context, key, *, encrypts=True):
        self.key, self.refuses, self.decrypted = key, False, []
        context.expose_function("extensionSigns", lambda template: signed(self.key, template))
        context.expose_function("extensionCiphers", self._cipher)
        context.add_init_script(
            f"""window.nostr = {{ getPublicKey: async () => "{key.id}", signEvent: (event) => extensionSigns(event) }};
            const cipher = (verb) => async (peer, text) =>
                (await extensionCiphers(verb, peer, text)) ?? Promise.reject(new Error("denied"));
            if ({json.dumps(encrypts)}) nostr.nip44 = {{ encrypt: cipher("encrypt"), decrypt: cipher("decrypt") }};"""
        )

    def _cipher(self, verb, peer, text):
        if verb == "decrypt":
            self.decrypted.append(text)
        with suppress(NostrSdkError):
            return None if self.refuses else nip44(self.key, verb, peer, text)
        return None


class RemoteSigner:
    """NIP-46 over a relay. It talks under a key of its own, and signs with the player's."""

    def __init__(self, relay, player_key):
        self._player_key, self._own_key = player_key, Key()
        self._own_secret = SecretKey.parse(self._own_key.secret.hex())
        self._password = secrets.token_hex(8)
        self._clients = set()
        self.refuses, self.encrypts = False, True
        self.address = f"bunker://{self._own_key.id}?{urlencode({'relay': relay, 'secret': self._password})}"
        self._exit = ExitStack()
        self._relay = self._exit.enter_context(connect(relay, proxy=None))
        self._relay.send(json.dumps(["REQ", "requests", {"kinds": [NOSTR_CONNECT], "#p": [self._own_key.id]}]))
        while json.loads(self._relay.recv(10))[0] != "EOSE":
            pass
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def close(self):
        self._exit.close()
        self._thread.join()

    def scan(self, address):
        """Accepts a client's `nostrconnect://` address."""
        parts = urlsplit(address)
        self._clients.add(parts.netloc)
        self._tell(parts.netloc, {"id": secrets.token_hex(4), "result": parse_qs(parts.query)["secret"][0]})

    def _serve(self):
        with suppress(ConnectionClosed):
            for message in map(json.loads, self._relay):
                if message[0] == "EVENT":
                    client, content = message[2]["pubkey"], message[2]["content"]
                    request = json.loads(nip44_decrypt(self._own_secret, PublicKey.parse(client), content))
                    self._tell(client, {"id": request["id"]} | self._answer(client, request))

    def _answer(self, client, request):
        match request["method"], request["params"]:
            case "connect", [_, self._password, *_]:
                self._clients.add(client)
                return {"result": "ack"}
            case "sign_event", [template] if client in self._clients and not self.refuses:
                return {"result": json.dumps(signed(self._player_key, json.loads(template)))}
            case "nip44_encrypt" | "nip44_decrypt" as method, [peer, text] if client in self._clients and self.encrypts:
                with suppress(NostrSdkError):
                    return {"result": nip44(self._player_key, method.removeprefix("nip44_"), peer, text)}
            case "get_public_key", _ if client in self._clients:
                return {"result": self._player_key.id}
        return {"error": "not allowed"}

    def _tell(self, client, answer):
        content = nip44_encrypt(self._own_secret, PublicKey.parse(client), json.dumps(answer), Nip44Version.V2)
        self._relay.send(json.dumps(["EVENT", self._own_key.sign(NOSTR_CONNECT, [["p", client]], content)]))
