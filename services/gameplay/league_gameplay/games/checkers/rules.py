"""The rules of checkers."""

from league_runtime.rules import Rulebook

NAME = "Checkers"
RULES = Rulebook()

MEN = RULES.rule(
    "checkers.men",
    NAME,
    "A man steps one square diagonally forward, and captures in all four diagonal directions.",
)
MUST_CAPTURE = RULES.rule(
    "checkers.must-capture",
    NAME,
    "A capture must be made, and continued while that piece can capture. The chain is a single move.",
)
FREE_CHOICE = RULES.rule(
    "checkers.free-choice",
    NAME,
    "Any available capture may be chosen, whatever its length and whether by man or king.",
)
CROWNING = RULES.rule(
    "checkers.crowning",
    NAME,
    "A man that arrives on the far rank is crowned. If it arrives by capturing, the move stops there.",
)
KING = RULES.rule(
    "checkers.king",
    NAME,
    "A king slides any distance diagonally. It captures one piece from any distance and must land immediately "
    "behind it.",
)
REMOVAL = RULES.rule(
    "checkers.removal",
    NAME,
    "Captured pieces stay until the move is complete: they block, and none is jumped twice.",
)
LOSS = RULES.rule("checkers.loss", NAME, "A side without pieces or without a move loses.")
DRAWS = RULES.rule(
    "checkers.draws",
    NAME,
    "Draws: by agreement; by {checkers_repetitions} occurrences of a position with the same side to move; by "
    "{checkers_quiet_moves} moves of each side in which only kings moved and nothing was captured. A win outranks a "
    "draw reached by the same move.",
)
