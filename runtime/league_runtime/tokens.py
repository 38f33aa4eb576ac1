"""Secrets that let their holder in. Only their hashes are stored, so a copy of the database opens nothing."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> bytes:
    """256 random bits need neither salt nor a slow hash."""
    return hashlib.sha256(token.encode()).digest()
