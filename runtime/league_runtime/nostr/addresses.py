"""Which relays the league will contact. A player writes their own list, so it must not lead into our network."""

import ipaddress
import re
from collections.abc import Iterable, Sequence

# NIP-17 asks for one to three.
MAX_RELAYS = 5
MAX_URL_LENGTH = 200
SECURE_URL = re.compile(
    r"wss://(?:[a-z0-9][a-z0-9.-]*|\[[0-9a-f:.]+\])(?::[1-9]\d{0,4})?(?:[/?][\w.~%/?=&+-]*)?", re.ASCII | re.IGNORECASE
)
# The rest of IPv6 is local, reserved, or stands for an IPv4 address that could be private.
GLOBAL_UNICAST = ipaddress.ip_network("2000::/3")
# Older releases of Python call parts of these global: protocol assignments, Teredo and 6to4.
SPECIAL = [ipaddress.ip_network(each) for each in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16")]


def is_public(address: str) -> bool:
    parsed = ipaddress.ip_address(address)
    if parsed.version == 6 and parsed not in GLOBAL_UNICAST:
        return False
    return parsed.is_global and not parsed.is_multicast and not any(parsed in network for network in SPECIAL)


def relays_to_use(listed: Iterable[str], own: Sequence[str], sandbox: bool) -> list[str]:
    """The usable relays of a player's list, or else the league's. One of the league's is spelled as in `own`."""
    ours = {_plain(url): url for url in own}
    usable: dict[str, str] = {}
    for url in (each.strip() for each in listed):
        if _plain(url) in ours:
            usable[_plain(url)] = ours[_plain(url)]
        elif not sandbox and len(url) <= MAX_URL_LENGTH and SECURE_URL.fullmatch(url):
            usable.setdefault(_plain(url), url)
    return list(usable.values())[:MAX_RELAYS] or list(own)


def _plain(url: str) -> str:
    return url.lower().rstrip("/")
