"""The rules of clans."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Clans"

MEMBERSHIP = RULES.rule(
    "clan.membership",
    SECTION,
    "A clan has a name, a unique tag of {min_clan_tag_length} to {max_clan_tag_length} capitals or digits, an owner, "
    "captains and members, at most {max_clan_members} in all. A player is in at most one and joins by invitation or "
    "approved request. If the owner deletes their account, the longest-serving captain takes over, or else the "
    "longest-serving member. In any 24 hours a player may found {clan_foundings_a_day} clans and send "
    "{clan_approaches_a_day} invitations or requests; a clan may have {max_open_clan_approaches} of each open.",
)
LINEUPS = RULES.rule(
    "clan.lineups",
    SECTION,
    "Team modes are played by clan lineups; a clan has one per game and mode, and the lineup itself holds the Elo. "
    "The owner and the captains name its players from the clan, with up to {lineup_substitutes} substitutes. Whoever "
    "leaves the clan leaves its lineups.",
)
