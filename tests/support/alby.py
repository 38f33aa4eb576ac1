"""An independent implementation of Nostr Wallet Connect. `make client` installs it."""

import os
import select
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

from coincurve import PrivateKey

from tools.web import WEB, path_with_node

START_PATIENCE_S = 60


@contextmanager
def alby_wallet(backing):
    """The URI of Alby's wallet service, which spends and receives with the stand-in wallet `backing`, on its relay.

    with alby_wallet(pot := Lightning.of(league).wallet(sats=1000)) as uri: ...
    """
    wallet, client = PrivateKey(), PrivateKey()
    command = ["node", Path(__file__).with_name("alby_wallet.cjs"), backing.uri, wallet.to_hex(), _pubkey(client)]
    environment = os.environ | {"PATH": path_with_node(), "NODE_PATH": str(WEB / "node_modules")}
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:
        try:
            assert select.select([node.stdout], [], [], START_PATIENCE_S)[0], "Alby's wallet does not start"
            assert node.stdout.readline() == b"ready\n", "Alby's wallet has ended. Has `make client` run?"
            relay = parse_qs(urlsplit(backing.uri).query)["relay"][0]
            yield f"nostr+walletconnect://{_pubkey(wallet)}?{urlencode({'relay': relay, 'secret': client.to_hex()})}"
        finally:
            node.kill()


def _pubkey(key):
    return key.public_key_xonly.format().hex()
