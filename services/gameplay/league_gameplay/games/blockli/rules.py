"""The rules of Blockli."""

from league_runtime.rules import Rulebook

NAME = "Blockli"
RULES = Rulebook()

GOAL = RULES.rule(
    "blockli.goal",
    NAME,
    "White runs from e1 to rank 9, Black from e9 to rank 1. The first to arrive wins.",
)
TURN = RULES.rule(
    "blockli.turn",
    NAME,
    "A turn is one pawn move or the placing of one of the player's {blockli_blocks} blocks.",
)
STEP = RULES.rule("blockli.step", NAME, "A pawn moves one square orthogonally and never crosses a block.")
JUMP = RULES.rule(
    "blockli.jump",
    NAME,
    "A pawn next to the other may jump straight over it. Only when a block or the edge is behind that pawn may it go "
    "to a square beside that pawn instead.",
)
BLOCKS = RULES.rule(
    "blockli.blocks",
    NAME,
    "A block covers two squares' length of a groove. It may not overlap or cross another, and must leave both pawns "
    "a path to their goal (pawns are no obstacle to a path).",
)
DRAWS = RULES.rule(
    "blockli.draws",
    NAME,
    "Draws: by agreement; at {blockli_repetitions} occurrences of a position with the same side to move, with a "
    "warning one occurrence before; once each side has made {blockli_quiet_moves} moves since the last block was "
    "set. A win outranks a draw reached by the same move.",
)
RACE = RULES.rule(
    "blockli.race",
    NAME,
    "The board shows each side's race count: shortest path to its goal minus {blockli_race_weight:g} per block in "
    "hand. Lower is ahead.",
)
INPUT = RULES.rule(
    "blockli.input",
    NAME,
    "Legal pawn squares are marked. Tapping a groove, or “Set a block”, previews a block; a second tap or Confirm "
    "places it, Rotate turns it.",
)
