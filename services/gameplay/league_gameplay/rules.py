"""The rules that gameplay applies to all games. Each game declares its own."""

from league_contracts.self_dealing import NO_SELF_DEALING_ID
from league_gameplay.rooms.rules import FAIR_PLAY
from league_runtime.rules import Rulebook

RULES = Rulebook()

OUTAGE = RULES.rule(
    "league.outage",
    "Accounts",
    "Time in which the league itself was down is charged to nobody. Every clock, and every deadline that a player "
    "must meet, is extended by it, and a start missed during it is postponed. Afterwards a live clock runs again once "
    "its player is back, or after {outage_wait_s:duration}. Calendar times do not move.",
)
COLOURS = RULES.rule(
    "queue.colours",
    "The live queue",
    "In queue games and invites alike, the first move goes to whoever had it less often in their last "
    "{colour_history} matches of that game, otherwise by lot.",
)
# Matchmaking states this rule. The seats that enforce it are here.
ONE_LIVE_GAME = "queue.one-live-game"

CONTROLS = RULES.rule(
    "clock.controls",
    "Live clocks",
    "Blitz is {blitz_initial_s:duration} plus {blitz_increment_s:duration} a move; rapid is "
    "{rapid_initial_s:duration} plus {rapid_increment_s:duration}.",
)
FIRST_MOVE = RULES.rule(
    "clock.first-move",
    "Live clocks",
    "Each side has {first_move_s:duration} for its first move; missing it aborts the game. The clocks run from the "
    "second moves on.",
)
FLAG = RULES.rule(
    "clock.flag",
    "Live clocks",
    "The server's clock decides, and it ends the game with no client's help. A player is credited measured network "
    "lag, from an allowance of {lag_allowance_ms} ms that refills by {lag_refill_ms} ms a move.",
)
DISCONNECT = RULES.rule(
    "clock.disconnect",
    "Live clocks",
    "Once an opponent has been disconnected from a running live game for {disconnect_s:duration}, the other player "
    "may claim the win. A player is connected while any socket of theirs follows the game, or for "
    "{moment_s:duration} after any request about it.",
)

RESIGN_DRAW = RULES.rule(
    "game.resign-draw",
    "All games",
    "In chess and every board game a player may resign, or offer a draw; the offer lapses when the opponent moves "
    "instead. Outside tournaments and team matches, resigning before both first moves aborts the game.",
)

MOVE_TIME = RULES.rule(
    "daily.move-time",
    "Correspondence",
    "The side to move has {correspondence_move_s:duration}. Letting them pass loses on time, or aborts the game "
    "while a first move is still missing.",
)
REMINDER = RULES.rule(
    "daily.reminder",
    "Correspondence",
    "The player to move is reminded once, {reminder_s:duration} before the deadline.",
)

PRACTICE = RULES.rule(
    "practice.bots",
    "Practice",
    "Anyone, guests included, can play each game against a bot. Such games count for nothing, and are kept for "
    "{practice_kept_s:duration} after their end.",
)

TAKEBACK_WINDOW = RULES.rule(
    "takeback.window",
    "Taking back",
    "In Nine Men's Morris, Checkers and Blockli, a player may undo their own move without asking, for "
    "{takeback_s:duration} after it, as long as the opponent has not replied. A move that ended the game stands, "
    "and so does one that was already taken back {takebacks_per_move} times.",
)
TAKEBACK_CLOCKS = RULES.rule(
    "takeback.clocks",
    "Taking back",
    "The time since that move is charged to the player who undid it; the opponent's clock is restored in full. The "
    "increment goes back too, the earlier deadline returns, and the undone position no longer counts toward a "
    "repetition.",
)

UNRATED = RULES.rule(
    "tournament.unrated",
    "Tournaments",
    "Tournament games change no rating and mine nothing. Cup matches move only the casual rating.",
)
BOT_TABLES = RULES.rule(
    "hyper.bot-tables",
    "Hyperbitcoinization",
    "A player has a seat in at most {max_bot_tables} running correspondence matches with bots.",
)
# Tournaments states these rules.
TOURNAMENT_FIRST_MOVE, BOARD_RESTART = "tournament.first-move", "tournament.board-restart"
DECLINE, VOTE_END = "survival.decline", "vote.end"

NO_SELF_DEALING = RULES.rule(
    NO_SELF_DEALING_ID,
    FAIR_PLAY,
    "Nobody rules on their own dispute while the league has another admin who is no party to it. Where they must, the "
    "match and the public record say so.",
)
CORRECTION = RULES.rule(
    "fair.correction",
    FAIR_PLAY,
    "Voiding or correcting takes back what the result had caused (rating change, block, Hashrate, race points) and "
    "applies the new outcome from the original ratings. Later matches are not recomputed. A closed race and a closed "
    "review are not reopened. One previewed action can void all of a player's results since a date, up to "
    "{max_bulk_void} at a time. A tournament result is corrected by its director, and only until a match that "
    "depends on it has begun.",
)
