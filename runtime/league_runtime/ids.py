"""Ids for players, and for matches, invites and the like."""

import re
import secrets
import string

ALPHABET = string.ascii_letters + string.digits
PUBLIC_KEY = re.compile("[0-9a-f]{64}")


def new_id() -> str:
    """71 random bits: short enough for a link, and not to be guessed."""
    return "".join(secrets.choice(ALPHABET) for _ in range(12))
