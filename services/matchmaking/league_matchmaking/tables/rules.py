"""The rules of tables."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Hyperbitcoinization"

TABLES = RULES.rule(
    "hyper.tables",
    SECTION,
    "A player opens a table for others to join, may fill seats with bots, and starts the match once it is full. The "
    "lot decides the order of play. A table that has not started closes after {open_lapse_s:duration}, or for "
    "correspondence after {challenge_lapse_s:duration}. A player hosts up to {max_open_tables} at a time, and each "
    "can send {max_table_invitations} invitations.",
)
RATED = RULES.rule(
    "hyper.rated",
    SECTION,
    "During a season, a match with no bots is rated unless opened as a friendly, or unless a player is not Trusted or "
    "two opponents have had the day's rated matches, which the table shows before the start. Season Elo changes in "
    "1v1 and team play: team against team by average rating, each player with their own K.",
)
# Gameplay states these rules.
FACTIONS_ID, TEAMS_ID, WIN_ID = "hyper.factions", "hyper.teams", "hyper.win"
