"""The rules about proposing a match."""

from league_matchmaking.rules import RULES

SCHEDULED_LIMIT = RULES.rule(
    "duel.scheduled-limit",
    "Casual 1v1",
    "A player may send {scheduled_duels_per_day} scheduled challenges a day (by UTC date), at most "
    "{scheduled_duels_per_opponent} of them to one player. The times are at most {fixture_ahead_s:duration} ahead, and "
    "the challenge can be answered for {fixture_answer_s:duration}.",
)
SERIES_CHALLENGE = RULES.rule(
    "series.challenge",
    "Clan series",
    "A lineup challenges another clan's lineup with up to {fixture_times} start times, at most "
    "{fixture_ahead_s:duration} ahead, and picks the length. The other captain accepts one or declines, within "
    "{fixture_answer_s:duration}. A 1v1 series works the same way, each player being their own captain, and so does a "
    "team match. A clan or player may send {fixtures_per_day} such challenges a day (by UTC date) and have "
    "{fixtures_pending} unanswered, at most {fixtures_pending_per_opponent} of them with one opponent.",
)

# Rules of gameplay and accounts, whose parts about proposing are enforced here.
ALWAYS_CASUAL_ID = "duel.always-casual"
SCHEDULED_ID = "duel.scheduled"
TEAM_FORMAT_ID = "team.format"
TEAM_LOCK_ID = "team.lock"
CLAN_MEMBERSHIP_ID = "clan.membership"
