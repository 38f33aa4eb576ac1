"""The rules of plans, sign-up and the draw."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
EVERY = "Tournaments"
# Declared elsewhere.
LATE_ENTRY_ID, WITHDRAW_ID = "tournament.late-entry", "tournament.withdraw"

PAGE = RULES.rule(
    "tournament.page",
    EVERY,
    "A tournament's format, times and deadlines are on its page. The numbers in these rules are the defaults.",
)
SIGN_UP = RULES.rule(
    "tournament.sign-up",
    EVERY,
    "Entries sign up on the tournament's page until sign-up closes. From then on its rules and prizes cannot change. "
    "Nobody is in two entries of one tournament.",
)
IMPORT = RULES.rule(
    "tournament.import",
    EVERY,
    "An organiser can add entries from a pasted or uploaded list of npubs or player names, typed one a line or saved "
    "from a spreadsheet. A preview names each row that is unknown, ambiguous or a duplicate before anything is "
    "entered.",
)
CONTROL = RULES.rule(
    "tournament.control",
    EVERY,
    "Until the close, an organiser can move the times, close now, add or remove entries, and require a check-in that "
    "drops the absent before the draw. Round 1 can be set to wait for the director's Start. A director can pause all "
    "deadlines, withdraw an entry, or cancel with a public reason.",
)
DRAW = RULES.rule(
    "tournament.draw",
    EVERY,
    "Seeds and mixed teams (of players who signed up alone) are drawn by the hash of a Bitcoin block that is newer "
    "than the close of sign-up and has 1 confirmation, in a way that anyone can check. At the close the league "
    "publishes the entry list and names the next block height, from a tip fetched after the close; the page links "
    "that block on an outside explorer. Entries are sorted by SHA-256 of “<block hash>:<public key>” (lower-case hex; "
    "a team's key is its captain's). Mixed teams are consecutive slices of that order, and those left over are "
    "reserves. While no block can be had, the draw waits and says so.",
)
RULES.rule(
    "tournament.lots",
    EVERY,
    "Lots during play (free wins, coin flips, votes to end) can be checked afterwards, yet are unknown beforehand: "
    "they derive from the block hash and a secret whose hash is published at the close and which is revealed at the "
    "end.",
)
PRIZE_TABLE = RULES.rule(
    "prize.table",
    "Payouts: pots and prizes",
    "Up to 8 places win a prize, either as shares of the pot (50/30/20 % unless set; 100, 60/30/10 and 40/30/20/10 are "
    "offered too) or as fixed sats. The table is frozen when sign-up closes.",
)
