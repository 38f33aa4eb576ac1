"""The rules of Nine Men's Morris."""

from league_runtime.rules import Rulebook

NAME = "Nine Men's Morris"
RULES = Rulebook()

PHASES = RULES.rule(
    "morris.phases",
    NAME,
    "Each side first places its {morris_men} men, one a turn, on empty points. After that a turn slides a man along "
    "a line to an adjacent empty point.",
)
FLYING = RULES.rule(
    "morris.flying",
    NAME,
    "A side with only {morris_flying_men} men left (none in hand) may move to any empty point.",
)
MILL = RULES.rule(
    "morris.mill",
    NAME,
    "Completing a line of three own men removes one enemy man. Two lines at once still remove just one.",
)
PROTECTED = RULES.rule(
    "morris.protected",
    NAME,
    "A man standing in a mill can be removed only when all of that side's men stand in mills.",
)
LOSS = RULES.rule(
    "morris.loss",
    NAME,
    "A side loses when it is reduced to two men (board plus hand) or has no move.",
)
DRAWS = RULES.rule(
    "morris.draws",
    NAME,
    "The game is drawn by {morris_repetitions} occurrences of a position (board, men in hand, side to move), or by "
    "{morris_quiet_moves} moves of each side without a mill (counted once all men are placed). A win outranks a draw "
    "reached by the same move.",
)
INPUT = RULES.rule(
    "morris.input",
    NAME,
    "On the board: click the man, then its destination, and after a mill the man to remove.",
)
