"""Lightning addresses (LUD-16) and LNURLs (LUD-01). They are private: no reason or repr here repeats one."""

import re
from dataclasses import dataclass, field

from league_payouts.lightning.guard import DOMAIN, Forbidden, public_route
from league_runtime.bech32_text import as_bytes, decode_words

MAX_LENGTH = 2_000
# LUD-16 has only lower case and no plus sign, but services have both. Dots alone would be a step in the path.
NAME = re.compile(r"(?!\.+$)[A-Za-z0-9._+-]{1,128}")


@dataclass(frozen=True, slots=True)
class BadAddress:
    """`reason` is a sentence that may be shown to anyone."""

    reason: str


@dataclass(frozen=True, slots=True)
class Address:
    # What to store, show and compare: the name as typed and the domain in lower case, or an LNURL in lower case.
    text: str = field(repr=False)
    # Where to ask. Each further one is tried only if the one before is unknown there.
    urls: tuple[str, ...] = field(repr=False)


def parse_address(text: str) -> Address | BadAddress:
    """Takes `name@domain` or an LNURL, with spaces around it or `lightning:` before it."""
    if len(text) > MAX_LENGTH:
        return BadAddress(f"The Lightning address is longer than {MAX_LENGTH:,} characters.")
    text = re.sub(r"^lightning:(//)?", "", text.strip(), flags=re.IGNORECASE)
    if "@" in text:
        return _named(text)
    if text.lower().startswith("lnurl1"):
        return _encoded(text)
    if re.match(r"ln(bc|tb)\w{80}", text, re.IGNORECASE):
        return BadAddress("This is an invoice, not a Lightning address. An address looks like name@domain.")
    return BadAddress("This is not a Lightning address, which looks like name@domain, nor an LNURL.")


def _named(text: str) -> Address | BadAddress:
    name, _, domain = text.rpartition("@")
    if not NAME.fullmatch(name):
        return BadAddress("The Lightning address needs a name before the @, of only a to z, digits and . _ + -.")
    try:
        domain = domain.encode("idna").decode().lower() if domain.isascii() or _is_plain(domain) else ""
    except UnicodeError:
        domain = ""
    if not DOMAIN.fullmatch(domain):
        return BadAddress("The Lightning address needs a domain's name after the @, without a port or a path.")
    urls = (f"https://{domain}/.well-known/lnurlp/{each}" for each in dict.fromkeys([name.lower(), name]))
    return _permitted(Address(f"{name}@{domain}", tuple(urls)))


def _is_plain(domain: str) -> bool:
    """Python's old IDNA rules turn some letters into others, as ß into ss, which would name someone else's domain."""
    return domain.encode("idna").decode("idna") == domain.lower()


def _encoded(text: str) -> Address | BadAddress:
    decoded = decode_words(text)
    if not decoded or decoded[0] != "lnurl":
        return BadAddress("The LNURL is damaged: its checksum does not fit. Copy the whole of it again.")
    return _permitted(Address(text.lower(), (as_bytes(decoded[1]).decode(errors="replace"),)))


def _permitted(address: Address) -> Address | BadAddress:
    route = public_route(address.urls[0], "https")
    return BadAddress(f"The Lightning address {route.problem}.") if isinstance(route, Forbidden) else address
