from league_runtime.rules import Rulebook

RULES = Rulebook()

NOSTR = RULES.rule(
    "notify.nostr",
    "Notifications",
    "A player may also have them sent as encrypted Nostr messages, by kind. Each is sent once. A player gets at most "
    "{nostr_messages_per_hour} an hour, and {nostr_tests_per_hour} tests. A message that no relay has taken within "
    "{nostr_message_life_s:duration} is dropped.",
)
