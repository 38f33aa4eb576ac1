from prometheus_client import Counter, Gauge

MESSAGES = Counter("league_nostr_messages", "Nostr messages to players, by how they ended", ["outcome"])
FAILED_TRIES = Counter("league_nostr_failed_tries", "Tries in which no relay took the message")
WAITING = Gauge("league_nostr_messages_waiting", "Messages that no relay has taken yet")

for outcome in ("sent", "expired", "over-limit"):
    MESSAGES.labels(outcome)
