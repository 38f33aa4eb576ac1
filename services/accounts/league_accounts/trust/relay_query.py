"""Asking one relay for profiles."""

from collections.abc import Collection
from dataclasses import dataclass, field

from league_accounts.trust.nostr_profile import KIND
from league_runtime.nostr.relay import RelayError, talking_to

# Some profiles hold a whole picture.
MAX_FRAME_BYTES = 512 * 1024
# A relay should keep one profile a key. Some keep a few older ones too.
MAX_EVENTS_PER_AUTHOR = 5


@dataclass
class Answer:
    # Unchecked. Those that came before a problem are kept.
    events: list[object] = field(default_factory=list)
    # Worded to follow the relay's address. Empty if it answered to the end.
    problem: str = ""


async def ask_for_profiles(url: str, authors: Collection[str], timeout_s: float) -> Answer:
    answer, wanted = Answer(), {"kinds": [KIND], "authors": [*authors]}
    try:
        async with talking_to(url, trusted=True, timeout_s=timeout_s, max_frame_bytes=MAX_FRAME_BYTES) as relay:
            async for event in relay.stored(wanted, MAX_EVENTS_PER_AUTHOR * len(authors)):
                answer.events.append(event)
    except RelayError as error:
        answer.problem = error.problem
    return answer
