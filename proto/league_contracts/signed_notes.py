"""The Nostr notes in which a league vouches for its record: what accounts writes, and what an audit reads."""

import hashlib
from collections.abc import Sequence

# A plain note, which every relay keeps and every client shows. A replaceable kind would let a later head erase it.
KIND = 1
# The value of the `t` tag.
TOPIC = "blockzero-record"
# The two sorts of note, and the names of their tags.
HEAD, ENTRY_LIST = "head", "entry-list"


def entry_list_tag(tournament_id: str, keys: Sequence[str], secret_hash: str) -> tuple[str, ...]:
    return (
        ENTRY_LIST,
        tournament_id,
        hashlib.sha256("".join(f"{key}\n" for key in keys).encode()).hexdigest(),
        secret_hash,
    )
