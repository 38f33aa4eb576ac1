"""The rules of fair play that are about a person, and not about one match."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Disputes and fair play"

BAN = RULES.rule(
    "fair.ban",
    SECTION,
    "{ban_false_reports} confirmed false reports within {ban_window_s:duration} bar rated play for {ban_s:duration} "
    "from the later one. Casual play goes on, and wherever rated play is refused the player is told until when. A "
    "report that a later ruling no longer holds false stops counting, and a ban that rested on it ends.",
)
LINKED = RULES.rule(
    "fair.linked",
    SECTION,
    "One person has one account. An admin can link up to {max_linked_accounts} further accounts of one person to a "
    "main one: then only the main one plays rated, wins prizes and counts towards anyone's trust, and results among "
    "them are void, later ones too. The public record shows each link.",
)
UNLINKED = RULES.rule(
    "fair.unlinked",
    SECTION,
    "Unlinking restores rated play and prizes, but not the voided results.",
)
