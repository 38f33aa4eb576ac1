"""The rules of Blockfill."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Blockfill"

GOAL = RULES.rule(
    "blockfill.goal",
    SECTION,
    "Blockfill is a falling-block game against the clock: mine the week's number of blocks ({min_blocks} to "
    "{max_blocks}, and {blocks} unless an admin sets another before the week's first run). A block is a cleared line.",
)
ENGINE = RULES.rule(
    "blockfill.engine",
    SECTION,
    "The field is 10 × 20 with 4 hidden rows. Seven tetrominoes come in shuffled bags, with 5 previews, hold, SRS wall "
    "kicks, half turns, soft and hard drop, a ghost piece, gravity of one row a second, and a lock delay of 30 ticks "
    "that can be renewed 15 times. It runs at 60 ticks a second on integers alone, so browser and server agree "
    "exactly. Players set their keys, auto-shift delay, repeat rate and soft-drop speed; a run records them.",
)
PRACTICE = RULES.rule(
    "blockfill.practice",
    SECTION,
    "Anyone can practise, guests and phones included. Practice stays in the browser and never counts.",
)
RANKED = RULES.rule(
    "blockfill.ranked",
    SECTION,
    "A ranked run needs a signed-in player with a keyboard. Its seed is issued by the league just before the "
    "countdown, for one use. A new seed cancels the player's open one, and a seed whose run has not started within "
    "{seed_lapse_s:duration} lapses.",
)
REPLAY = RULES.rule(
    "blockfill.replay",
    SECTION,
    "The league replays each ranked run from seed and inputs, and counts it only if the replay finishes in the very "
    "time claimed.",
)
PENDING = RULES.rule(
    "blockfill.pending",
    SECTION,
    "A run that could not be checked yet waits, and counts once it has been, with its original submission time. "
    "One that an outage kept from the league for over {real_time_slack_s:duration} counts as submitted at its end.",
)
REAL_TIME = RULES.rule(
    "blockfill.real-time",
    SECTION,
    "The real time from a run's start to its submission must be at least the played time and at most "
    "{real_time_slack_s:duration} longer, which excludes slow motion.",
)
LIMITS = RULES.rule(
    "blockfill.limits",
    SECTION,
    "A run has at most {max_run_s:duration} and {max_inputs:,} inputs. A player may submit {runs_per_day:,} runs in "
    "any 24 hours.",
)
BOTS = RULES.rule(
    "blockfill.bots",
    SECTION,
    "A replay proves that a run is possible, not that a human played it. Anyone can watch a ranked run's replay, and "
    "admins can strike a run.",
)
