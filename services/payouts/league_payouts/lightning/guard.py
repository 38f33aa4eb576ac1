"""Where the league may connect. Players and organisers write these URLs, so they must not lead into our network.

This decides on the URL. Whoever connects must also check, unless the route is `trusted`, that the host's name stands
for public addresses only: `league_runtime.nostr.dialling.dial` does.
"""

import ipaddress
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from league_runtime.nostr.addresses import is_public

MAX_URL_LENGTH = 2_000
# In a sandbox the stand-in answers for every domain that ends so. Neither ending exists on the internet.
STAND_IN_ENDINGS = (".sandbox", ".example")
# A name's last label starts with a letter, which rules out the other spellings of IPv4, such as 0x7f.1.
DOMAIN = re.compile(r"(?=.{,253}$)(?:[a-z0-9_](?:[a-z0-9_-]{,61}[a-z0-9])?\.)+[a-z](?:[a-z0-9-]{,61}[a-z0-9])?")
LOCAL_ENDINGS = (".localhost", ".local", ".internal", ".lan", ".home.arpa")


@dataclass(frozen=True, slots=True)
class Forbidden:
    """`problem` is worded to follow the name of the thing refused, and repeats nothing of the URL."""

    problem: str


@dataclass(frozen=True, slots=True)
class Route:
    """Connect to `host` and `port`, and ask for `target` at `authority`. Only the stand-in is `trusted`: no TLS."""

    host: str = field(repr=False)
    port: int
    authority: str = field(repr=False)
    target: str = field(repr=False)
    trusted: bool = False


@dataclass(frozen=True, slots=True)
class Guard:
    """Make it as `Guard(site.sandbox, site.relays, settings.lightning_stand_in_url)`."""

    sandbox: bool = False
    relays: tuple[str, ...] = ()
    stand_in_url: str = ""

    def web_route(self, url: str) -> Route | Forbidden:
        route = public_route(url, "https")
        if isinstance(route, Forbidden):
            return route
        if not self.sandbox:
            return Forbidden("exists only in a sandbox") if route.host.endswith(".sandbox") else route
        stand_in = urlsplit(self.stand_in_url)
        if not (route.host.endswith(STAND_IN_ENDINGS) and stand_in.hostname):
            return Forbidden("is outside this sandbox, which pays only addresses at wallet.sandbox")
        return Route(stand_in.hostname, stand_in.port or 80, route.authority, route.target, trusted=True)

    def relay_refusal(self, url: str) -> Forbidden | None:
        if self.sandbox:
            own = url.lower().rstrip("/") in (each.lower().rstrip("/") for each in self.relays)
            return None if own else Forbidden("is outside this sandbox, which takes only its own stand-in wallets")
        route = public_route(url, "wss")
        return route if isinstance(route, Forbidden) else None


def public_route(url: str, scheme: str) -> Route | Forbidden:
    malformed = Forbidden("is not a well-formed URL")
    if len(url) > MAX_URL_LENGTH or not re.fullmatch(r"[!-\[\]-~]+", url):
        return malformed
    try:
        parts = urlsplit(url)
        host, port = parts.hostname or "", parts.port
    except ValueError:
        return malformed
    if parts.scheme != scheme:
        return Forbidden(f"does not use {scheme}://")
    if "@" in parts.netloc or port == 0 or not host:
        return malformed
    if host.endswith(".onion"):
        return Forbidden("is on Tor, which the league cannot reach")
    if not _may_be_public(host):
        return Forbidden("is not at a public address")
    target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    return Route(host, port or 443, parts.netloc.lower(), target)


def _may_be_public(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return bool(DOMAIN.fullmatch(host)) and not host.endswith(LOCAL_ENDINGS)
    return is_public(host)
