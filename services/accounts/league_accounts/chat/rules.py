"""The rules of chat."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Chat"

PRIVATE = RULES.rule(
    "chat.private",
    SECTION,
    "Chat in a match room or any game is end-to-end encrypted over Nostr (NIP-17), between the browsers and the "
    "relays. No league service receives or stores it.",
)
PUBLIC = RULES.rule(
    "chat.public", SECTION, "Game channels and stream chat use public Nostr messages (NIP-28) that anyone can read."
)
LIMITS = RULES.rule(
    "chat.limits",
    SECTION,
    "A message has at most {chat_max_length} characters, and a player waits {chat_gap_s:duration} between messages. "
    "The client enforces both when sending, and cuts or holds back what other clients send in excess.",
)
MUTE = RULES.rule(
    "chat.mute",
    SECTION,
    "Muting hides a player's messages for the one who muted, and for nobody else. A player can mute up to "
    "{chat_max_mutes} others.",
)
POLLS = RULES.rule(
    "chat.polls",
    SECTION,
    "In a game channel, polls and votes count only when they come from members or from players who have a result in "
    "the league. A poll runs for up to {chat_longest_poll_s:duration}, and its tally is frozen when it closes. A "
    "player can have {chat_open_polls} open at once.",
)
CONDUCT = RULES.rule(
    "chat.conduct",
    SECTION,
    "The chat shows the code of conduct: be kind, discuss the game rather than the person, no spam or hate, and never "
    "reveal anyone's account, address or real name. A player can be reported from there. Admins can hide a public "
    "message, or its author, on the league's pages.",
)
