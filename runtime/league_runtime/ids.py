"""Ids for matches, invites and the like."""

import secrets
import string

ALPHABET = string.ascii_letters + string.digits


def new_id() -> str:
    """71 random bits: short enough for a link, and not to be guessed."""
    return "".join(secrets.choice(ALPHABET) for _ in range(12))
