"""Reading kind 0 events, which may be forged and are often untidy."""

import json
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from league_accounts.trust.detail_forms import lightning_address
from league_runtime.bech32_text import as_bytes, decode_words
from league_runtime.nostr.event import fault_of

KIND = 0
# An event from further ahead would outrank every honest one until its day came.
MAX_AHEAD_S = 900
# What the API accepts in a picture's address. It is far more than any name or Lightning address has.
MAX_TEXT_LENGTH = 500
# Where LUD-16 looks `name@domain` up.
URL_OF_AN_ADDRESS = re.compile(r"https://(?P<domain>[^/@]+)/\.well-known/lnurlp/(?P<name>[^/@]+)")


@dataclass(frozen=True)
class Profile:
    event_id: str
    created_s: int
    # In order of preference, and not yet checked as names. Nor is the picture.
    names: tuple[str, ...]
    picture: str | None
    lightning_address: str | None

    def outranks(self, created_s: int, event_id: str) -> bool:
        """The newer wins, and of two as new the lower id."""
        return (-self.created_s, self.event_id) < (-created_s, event_id)


def newest_profiles(events: Iterable[object], authors: Collection[str], real_now_s: int) -> dict[str, Profile]:
    """By author. Whatever is not a sound profile of one of these authors is passed over."""
    found: dict[str, Profile] = {}
    for event in events:
        if not isinstance(event, dict) or fault_of(event):
            continue
        wanted = event["kind"] == KIND and event["pubkey"] in authors
        if wanted and 0 <= event["created_at"] <= real_now_s + MAX_AHEAD_S and (profile := _read(event)):
            held = found.get(event["pubkey"])
            if held is None or profile.outranks(held.created_s, held.event_id):
                found[event["pubkey"]] = profile
    return found


def _read(event: dict[str, Any]) -> Profile | None:
    try:
        # Some clients leave raw line breaks in `about`.
        content = json.loads(event["content"], strict=False)
    except (ValueError, RecursionError):
        return None
    if not isinstance(content, dict):
        return None
    texts = {
        field: value.strip()
        for field, value in content.items()
        if isinstance(value, str) and value.strip() and len(value) <= MAX_TEXT_LENGTH
    }
    return Profile(
        event_id=event["id"],
        created_s=event["created_at"],
        names=tuple(texts[field] for field in ("display_name", "displayName", "name", "username") if field in texts),
        picture=texts.get("picture"),
        lightning_address=lightning_address(texts.get("lud16") or _as_address(texts.get("lud06", ""))),
    )


def _as_address(lud06: str) -> str:
    """Older apps keep an address in this field, as it is or as its LNURL. Any other LNURL is left as it is."""
    prefix, words = decode_words(re.sub("^lightning:", "", lud06, flags=re.IGNORECASE)) or ("", [])
    found = URL_OF_AN_ADDRESS.fullmatch(as_bytes(words).decode(errors="replace")) if prefix == "lnurl" else None
    return f"{found['name']}@{found['domain']}" if found else lud06
