from pydantic import Field

from league_runtime.section import Section


class MessengerSettings(Section):
    # How long a Nostr message waits for a relay to take it, in real time.
    nostr_message_life_s: int = Field(default=86_400, ge=1, le=7 * 86_400)
    nostr_messages_per_hour: int = Field(default=200, ge=1, le=10_000)
    nostr_tests_per_hour: int = Field(default=10, ge=1, le=1_000)
    # For one exchange with one relay, from looking up its name to its answer.
    nostr_relay_timeout_s: float = Field(default=8, ge=0.5, le=60)
