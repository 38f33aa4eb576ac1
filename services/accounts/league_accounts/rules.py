"""The rules that accounts applies."""

from league_contracts.offer import OFFER_ID
from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Accounts"

SIGN_IN = RULES.rule(
    "account.sign-in",
    SECTION,
    "A player is a Nostr public key and signs in by signing, with a browser extension (NIP-07), a remote signer "
    "(NIP-46), or a key that the browser makes for a newcomer and offers for backup. The league never receives a "
    "player's secret key. A browser-made key can be restored from its backup, or moved to another device, inside the "
    "browser alone; the player is reminded until it is backed up. A signature works once, within "
    "{signature_window_s:duration}. A sign-in lasts {sign_in_s:duration}, and a player keeps their newest "
    "{max_sign_ins}.",
)
GUESTS = RULES.rule("account.guests", SECTION, "Guests can read everything public and watch games.")
ROLES = RULES.rule(
    "account.roles",
    SECTION,
    "Admins run the league and act as its board. Organisers create tournaments and name their directors. Every use of "
    "a role is logged with who, when and why. An admin link works once, within {admin_link_s:duration}.",
)
NAMES = RULES.rule(
    "account.names",
    SECTION,
    "Names are unique, ignoring case and look-alikes, and have {min_name_length} to {max_name_length} characters. An "
    "admin can replace and lock any name, picture or clan tag.",
)
SUSPEND = RULES.rule(
    "account.suspend",
    SECTION,
    "An admin can bar a player from rated play and prizes, or from everything, for a time or for good. The player "
    "sees why and until when.",
)
DELETE = RULES.rule(
    "account.delete",
    SECTION,
    "A player can download their data and delete their account. Name, picture, gamer tags, addresses and evidence "
    'go; results stay, under the bare key, as "Deleted player".',
)
LIVE_NUMBERS = RULES.rule(
    "rules.live-numbers", SECTION, "Each number on the Rules page is the value in force at that moment."
)
OFFER = RULES.rule(
    OFFER_ID,
    SECTION,
    "Admins choose the league's name, which games, cups and regions it offers, and whether the Banner Race runs and "
    "what its clubs are called. Everything is on at first; what is off is hidden.",
)
INBOX = RULES.rule(
    "notify.inbox",
    "Notifications",
    "Invites, challenges, turns, reminders, deadlines and rulings reach the player at once on any open page, and wait "
    "in an inbox otherwise. It keeps the latest notice about each invite or match, up to {inbox_size}.",
)
