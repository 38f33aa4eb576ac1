"""The rules that matchmaking applies, as the Rules page shows them."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
QUEUE = "The live queue"
DUELS = "Casual 1v1"

WINDOW = RULES.rule(
    "queue.window",
    QUEUE,
    "A search begins close to the player's rating (±{window_start}) and reaches {window_step} further every "
    "{window_step_s:duration}, without an upper end, so that two people alone in a small league always meet.",
)
MUTUAL = RULES.rule(
    "queue.mutual",
    QUEUE,
    "Two players pair when their gap fits both windows. Among those who fit, a longer wait and a smaller gap come "
    "first.",
)
SAME_MODE = RULES.rule(
    "queue.same-mode",
    QUEUE,
    "Only searches for the same mode pair, and for the same kind: rated with rated, casual with casual.",
)
EITHER = RULES.rule(
    "queue.either",
    QUEUE,
    '"Either" is a search in all of the game\'s live modes at once; the first fitting opponent ends it in all of them.',
)
SWITCH_HINT = RULES.rule(
    "queue.switch-hint",
    QUEUE,
    "After {switch_hint_s:duration} without an opponent, a player is shown who is searching another mode.",
)
ONE_LIVE_GAME = RULES.rule(
    "queue.one-live-game",
    QUEUE,
    "A player is in at most one live match. Starting one, by whatever route, withdraws their other searches and live "
    "invites. A search lapses {absence_s:duration} after its owner's last socket or request. A practice game against "
    "a bot keeps a search running, and yields to its match.",
)
LIVE_INVITE = RULES.rule(
    "invite.live",
    QUEUE,
    "A player can invite someone to a live game. The invite lapses after {invite_lapse_s:duration}. A player can "
    "have up to {max_pending_invites} live invites and open challenges out at a time.",
)
OPEN_INVITE = RULES.rule(
    "invite.open",
    QUEUE,
    "A challenge can also be posted in the lobby or shared as a link or QR code; the first to accept plays. It lapses "
    "after {open_lapse_s:duration}, and is out of the lobby while its owner has been gone for {absence_s:duration}. "
    "The lobby shows who is online or searching, and players can be found by name.",
)
REMATCH = RULES.rule("game.rematch", "All games", "A finished game offers a rematch with the colours swapped.")
CHALLENGE_OPEN = RULES.rule(
    "daily.challenge-open", "Correspondence", "A challenge can be answered for {challenge_lapse_s:duration}."
)
CHALLENGE_LIMIT = RULES.rule(
    "daily.challenge-limit",
    "Correspondence",
    "A player may send {challenges_per_day} daily chess challenges a day (by UTC date), at most "
    "{challenges_per_opponent} of them to one player, and as many in each other game.",
)
DUEL_FIND = RULES.rule(
    "duel.find",
    DUELS,
    "A player searches for an opponent, or invites someone who is marked as looking to play. The longest wait is "
    "paired first. The invite lapses after {duel_invite_lapse_s:duration}, and a player can have up to "
    '{duel_max_invites} out at a time. Players switch "looking to play" on and off for each game.',
)
DUEL_PLATFORMS = RULES.rule(
    "duel.platforms",
    DUELS,
    "Players pair on the same platform, or across platforms if both allow crossplay. In FC 26 and FC 27, Switch pairs "
    "only with Switch.",
)
DUEL_READY = RULES.rule(
    "duel.ready",
    DUELS,
    "Both have {duel_ready_s:duration} to press Ready. Otherwise the match is off, and a player who did press returns "
    "to the front of the queue.",
)
DUEL_PAUSE = RULES.rule(
    "duel.pause",
    DUELS,
    "{duel_pause_no_shows} forfeited no-shows within any {duel_pause_window_s:duration} bar a player from casual 1v1 "
    "for {duel_pause_s:duration}.",
)
PONG_INVITE = RULES.rule(
    "pong.invite",
    "Proof of Pong",
    "A match begins with an invite, open for {invite_lapse_s:duration}, to someone who is looking to play; whoever "
    "takes up a link or a rematch is. It starts when both have opened it, and is called off if nobody has served "
    "within {pong_first_serve_s:duration}.",
)

# Rules of other services, which matchmaking names too.
DUEL_REMATCH_ID = "duel.rematch"
PONG_LADDER_ID = "pong.ladder"
NO_SEASON_ID = "elo.no-season"
PAIR_LIMIT_ID = "season.pair-limit"
SUSPENSION_ID = "account.suspend"
DELETION_ID = "account.delete"
