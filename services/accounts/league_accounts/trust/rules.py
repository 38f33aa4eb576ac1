"""The rules of profiles and trust."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Profiles and trust"

PUBLIC = RULES.rule(
    "profile.public",
    SECTION,
    "A profile shows the name and picture from the player's Nostr profile, ratings with their history, rank, clan, "
    "club, Block Height, XP, badges and matches. Gamer tags and the Lightning address are private. The league looks "
    "for a newer Nostr profile at each sign-in and every {profile_refresh_s:duration}, unless the player turns that "
    "off.",
)
GATE = RULES.rule(
    "trust.gate",
    SECTION,
    "Rated play needs a Trusted account: trust rank {trusted_rank} or more. This holds for every player in the match, "
    "at its start. A rated search or invite by or with anyone else is refused under this rule.",
)
SOURCES = RULES.rule(
    "trust.sources",
    SECTION,
    "Trust grows through casual games with members and through mutual opponent listings. Admins are members and name "
    "the others (singly, from a list, or by invitation link); members stand at {max_trust_rank}. Anyone else earns "
    "{trust_per_member_played} per distinct member with whom they played a casual match to its end (no forfeit), "
    "{trust_per_member_listed} per member who lists them back, and {trust_per_player_listed} per other player who "
    "lists them back and reaches {trusted_rank} on the first two sources alone; at most {max_trust_rank}. A player "
    "sees how their own rank adds up. A member is a member of the league, not of a clan. Each player keeps a list of "
    "up to {max_opponents} opponents, and a listing is mutual when each lists the other.",
)
REPORTS = RULES.rule(
    "trust.reports",
    SECTION,
    "Only {trust_reports_per_season} of a reporter's player reports per season affect trust. Such a report costs its "
    "target {trust_per_report}, once per reporter, if the reporter is Trusted and no admin has dismissed it. Reports "
    "are weighed in the order in which they were made, so reporting back undoes nothing. A player can send "
    "{player_reports_per_day} reports a day.",
)
