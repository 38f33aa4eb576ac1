"""What may be a gamer tag or a Lightning address. No refusal repeats either, because they are private."""

import re
import unicodedata

from league_accounts.trust.rules import PUBLIC
from league_runtime.plain_text import tidy

PLATFORMS = {
    "steam": "Steam",
    "epic": "Epic Games",
    "playstation": "PlayStation",
    "xbox": "Xbox",
    "switch": "Nintendo Switch",
    "ea": "EA",
    "trackmania": "TrackMania",
}
MAX_TAG_LENGTH = 64
ADDRESS_NAME = re.compile(r"(?!\.+$)[A-Za-z0-9_.+-]{1,64}")
# The last label begins with a letter, which rules out IP addresses.
DOMAIN = re.compile(r"(?=.{1,253}$)([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]")


def checked_tag(platform: str, text: str) -> str:
    """Empty for none."""
    if platform not in PLATFORMS:
        raise PUBLIC.refuse(f"`platform` must be one of {', '.join(PLATFORMS)}.", status=400)
    tag = tidy(text)
    if len(tag) > MAX_TAG_LENGTH or any(unicodedata.category(character) == "Cc" for character in tag):
        detail = f"The {PLATFORMS[platform]} tag may have {MAX_TAG_LENGTH} characters, and no control characters."
        raise PUBLIC.refuse(detail, status=400)
    return tag


def lightning_address(text: str) -> str | None:
    """A LUD-16 address in tidy form, if this is one. The name keeps its case, on which a few wallets insist."""
    name, _, domain = re.sub("^(⚡\ufe0f? ?|lightning:)", "", tidy(text), flags=re.IGNORECASE).partition("@")
    # Python's old IDNA rules turn these into other letters, as ß into ss, which would name someone else's domain.
    if re.search("[ßς\u200c\u200d]", domain.lower()):
        return None
    try:
        domain = domain.lower().encode("idna").decode()
    except UnicodeError:
        return None
    return f"{name}@{domain}" if ADDRESS_NAME.fullmatch(name) and DOMAIN.fullmatch(domain) else None


def checked_address(text: str) -> str | None:
    """None for no address."""
    if not text.strip():
        return None
    if address := lightning_address(text):
        return address
    mistaken = "That is an invoice or an LNURL. " if re.match(r"\s*(lightning:)?ln(bc|url)", text.lower()) else ""
    raise PUBLIC.refuse(
        f"{mistaken}A Lightning address looks like name@wallet.example. Copy it from your wallet.", status=400
    )
