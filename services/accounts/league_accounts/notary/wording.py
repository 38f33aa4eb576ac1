"""A note's tags, which programs read, and its text, which people read."""

from league_contracts.record_pb2 import SignatureDue
from league_contracts.signed_notes import ENTRY_LIST, HEAD, TOPIC, entry_list_tag
from league_runtime.nostr.event import Tags

# Relays refuse large events. The tag vouches for a longer list just as well.
MOST_KEYS_SHOWN = 200


def tags_of(due: SignatureDue) -> Tags:
    tags = ("t", TOPIC), (HEAD, str(due.entry_number), due.entry_hash)
    return (*tags, entry_list_tag(due.tournament_id, due.keys, due.secret_hash)) if due.what == ENTRY_LIST else tags


def text_of(due: SignatureDue, public_url: str) -> str:
    entry = f"Entry {due.entry_number} of the league's record"
    if due.what != ENTRY_LIST:
        return f"{entry} has the hash {due.entry_hash}.\n\nCheck it: {public_url}/record"
    paragraphs = [
        f"Sign-up has closed with {len(due.keys)} entries: {public_url}/tournaments/{due.tournament_id}/draw",
        f"{entry} lists them, and has the hash {due.entry_hash}.",
    ]
    if len(due.keys) <= MOST_KEYS_SHOWN:
        paragraphs.append("\n".join(due.keys))
    return "\n\n".join(paragraphs)
