"""Chat's part of `[accounts]`."""

from pydantic import Field

from league_runtime.section import Section


class ChatSettings(Section):
    chat_max_length: int = Field(default=280, ge=20, le=1_000)
    # Nostr dates events in whole seconds, so no finer pace could be checked on what others send.
    chat_gap_s: int = Field(default=2, ge=1, le=600)
    chat_max_mutes: int = Field(default=1_000, ge=1, le=10_000)
    chat_open_polls: int = Field(default=3, ge=1, le=100)
    chat_longest_poll_s: int = Field(default=7 * 86_400, ge=300, le=365 * 86_400)
