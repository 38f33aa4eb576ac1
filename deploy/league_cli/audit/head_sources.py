"""Reading published heads from the command line, a file, a relay or a signed note."""

import asyncio
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import orjson
from nostr_sdk import NostrSdkError, PublicKey

from league_cli.audit.findings import Unreadable
from league_cli.audit.heads import PublishedHead
from league_contracts.signed_notes import ENTRY_LIST, HEAD, KIND, TOPIC
from league_runtime.nostr.event import Event, genuine
from league_runtime.nostr.relay import RelayError, talking_to

PLAIN = re.compile(r"([1-9][0-9]{0,17}):([0-9a-f]{64})")
MAX_FILE_BYTES = 16 * 2**20
# The newest. Each vouches for all entries before it, but an older one may be the only witness of a rewriting.
MOST_FROM_A_RELAY = 10_000
RELAY_PAGE = 200
RELAY_TIMEOUT_S = 60


def key_in(text: str) -> str:
    if not text.strip().lower().startswith("nsec"):
        try:
            return str(PublicKey.parse(text.strip()).to_hex())
        except NostrSdkError:
            pass
    raise Unreadable("--key takes the league's public key, as an npub or as 64 hex digits.")


def given(text: str, key: str | None) -> list[PublishedHead]:
    """`NUMBER:HASH`, or a file of signed notes."""
    if plain := PLAIN.fullmatch(text.strip().lower()):
        return [PublishedHead(int(plain[1]), plain[2], "you gave")]
    heads = [_head_in(value, key, text) for value in _events_in(Path(text))]
    if not heads:
        raise Unreadable(f"{text} holds no signed head.")
    return heads


def of_note(event: Event | None, key: str | None) -> PublishedHead | None:
    """None unless it is a note about the record, signed with that key if one is given."""
    if not event or event.kind != KIND or TOPIC not in event.values("t") or key not in (None, event.pubkey):
        return None
    tags = {tag[0]: tag for tag in event.tags if tag}
    if not (plain := PLAIN.fullmatch(":".join(tags.get(HEAD, ())[1:]))):
        return None
    # Any later time is beyond what a date can hold.
    signed_at = datetime.fromtimestamp(min(event.created_at, 2**37), UTC)
    origin = f"was signed on {signed_at:%Y-%m-%d at %H:%M} UTC (note {event.id})"
    return PublishedHead(int(plain[1]), plain[2], origin, tags.get(ENTRY_LIST))


def on_relay(url: str, key: str, since: datetime | None) -> list[PublishedHead]:
    try:
        events = asyncio.run(_notes_on(url, key, int(since.replace(tzinfo=UTC).timestamp()) if since else 0))
    except RelayError as error:
        raise Unreadable(f"The relay {error}") from None
    if heads := [head for event in events if (head := of_note(event, key))]:
        return heads
    raise Unreadable(f"{url} has no head that was signed with the key {key}. Try another of the league's relays.")


async def _notes_on(url: str, key: str, since_s: int) -> list[Event]:
    found: dict[str, Event] = {}
    wanted = {"authors": [key], "kinds": [KIND], "#t": [TOPIC], "since": max(since_s, 0), "limit": RELAY_PAGE}
    async with talking_to(url, trusted=True, timeout_s=RELAY_TIMEOUT_S) as relay:
        while len(found) < MOST_FROM_A_RELAY:
            page = [event async for each in relay.stored(wanted, RELAY_PAGE) if (event := genuine(each))]
            if not (page := [event for event in page if event.pubkey == key and event.created_at >= since_s]):
                break
            oldest, has_news = min(event.created_at for event in page), any(event.id not in found for event in page)
            found |= {event.id: event for event in page}
            # A page may end in the middle of a second.
            if (until := oldest if has_news else oldest - 1) < since_s:
                break
            wanted["until"] = until
    return list(found.values())


def _head_in(value: object, key: str | None, file: str) -> PublishedHead:
    if not (event := genuine(value)):
        raise Unreadable(f"{file} holds something other than a Nostr event with a valid signature.")
    if key not in (None, event.pubkey):
        raise Unreadable(f"{file} holds a note of the key {event.pubkey}, not of {key}.")
    if not (head := of_note(event, key)):
        raise Unreadable(f"{file} holds the note {event.id}, which names no head of a record.")
    return head


def _events_in(path: Path) -> Iterator[object]:
    """One event, one a line, or a page of `/record/signed`."""
    try:
        with path.open("rb") as file:
            text = file.read(MAX_FILE_BYTES + 1).removeprefix(b"\xef\xbb\xbf")
    except (OSError, ValueError):
        raise Unreadable(f"--head takes NUMBER:HASH or a file, and {path!s:.200} is neither.") from None
    if len(text) > MAX_FILE_BYTES:
        raise Unreadable(f"{path} is over {MAX_FILE_BYTES // 2**20} MiB, so no file of signed heads.")
    try:
        values = [orjson.loads(text)]
    except ValueError:
        try:
            values = [orjson.loads(line) for line in text.splitlines() if line.strip()]
        except ValueError:
            raise Unreadable(f"{path} is not JSON, so no file of signed heads.") from None
    for value in values:
        match value:
            case {"items": list(items)}:
                yield from (item.get("event") if isinstance(item, dict) else item for item in items)
            case _:
                yield value
