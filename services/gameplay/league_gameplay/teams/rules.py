"""The rules of a clan team match."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Clan team match"

FORMAT = RULES.rule(
    "team.format",
    SECTION,
    "Two clans play rapid chess or Blockli on {team_min_boards} to {team_max_boards} boards at once. The challenging "
    "captain chooses how many.",
)
LOCK = RULES.rule(
    "team.lock",
    SECTION,
    "Captains name one player a board, and lineups lock {team_lock_s:duration} ahead of the start. A clan with an "
    "incomplete lineup then forfeits the whole team match; if both are incomplete, it is void. Whoever has left the "
    "clan or may not play by then counts as not named. A match is booked at least {team_naming_s:duration} before "
    "its lock, and until the lock the captains can agree to cancel it. A captain whose lineup is incomplete is "
    "reminded {team_reminder_s:duration} ahead, and gets {team_naming_s:duration} more if the league was down at the "
    "lock.",
)
ORDER = RULES.rule(
    "team.order",
    SECTION,
    "At the lock each side is sorted by that game's rapid Elo, strongest on board 1: by the running season's, then by "
    "casual Elo, then in the order of naming. The challenger moves first on boards 1 and 3.",
)
START = RULES.rule(
    "team.start",
    SECTION,
    "Each board starts by itself when agreed. A first move not made within {appointed_first_move_s:duration} "
    "forfeits the board; the second mover's time starts with the first move. A board that the league starts late "
    "still allows at least {appointed_late_start_s:duration} from its real start. A player who is still in another "
    "live match is waited for until the first move is due, and then forfeits.",
)
FORFEITS = RULES.rule(
    "team.forfeits",
    SECTION,
    "A forfeited board is a point for the side that came; if both came, the side to move loses. If neither moved or "
    "opened the board, it is void and scores for nobody.",
)
RATED = RULES.rule(
    "team.rated",
    SECTION,
    "Each board of a rated team match is a rated game on that game's rapid ladder. A friendly moves no rating and "
    "earns no Hashrate. Trust, bans and the pair limit are checked when a player is named. A board that cannot be "
    "rated when it starts is played as a casual game.",
)
LIMIT = RULES.rule(
    "team.limit",
    SECTION,
    "Two clans may play one rated team match in any {team_limit_s:duration} between starts, chess and Blockli "
    "together, and any number of friendlies. A void or cancelled match does not count.",
)
RESERVED = RULES.rule(
    "team.reserved",
    SECTION,
    "From the lock to the end, the named players can start no other game. Nobody can be named for a team match that "
    "locks less than {team_length_s:duration} after the start of another of theirs.",
)
