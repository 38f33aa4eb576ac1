"""The rules of Blockspace."""

from league_runtime.rules import Rulebook

NAME = "Blockspace"
RULES = Rulebook()

MEMPOOL = RULES.rule(
    "blockspace.mempool",
    NAME,
    "The mempool is the 21 shapes of one to five cells, {blockspace_copies} of each, in an order that no player or "
    "spectator can learn before the end. The oldest {blockspace_ladder} are shown on the ladder.",
)
YIELD = RULES.rule(
    "blockspace.yield",
    NAME,
    "A placed transaction yields its cell count plus its rung: {blockspace_top_rung} for the oldest, then one less "
    "for each younger one, down to 0. The younger ones move up and the next enters. Yield is counted in “sat”, which "
    "are game points only. On a ladder that can no longer be refilled, the oldest is still worth "
    "{blockspace_top_rung}.",
)
TURNS = RULES.rule("blockspace.turns", NAME, "The order of turns is Orange, Blue, Blue, Orange, repeating.")
PLACING = RULES.rule(
    "blockspace.placing",
    NAME,
    "A side's first piece covers its start cell (Orange e2, Blue e20). Each later piece touches that side's stones "
    "at a corner and nowhere along an edge. Enemy stones merely occupy cells.",
)
PASS = RULES.rule(
    "blockspace.pass",
    NAME,
    "A side may pass, and must when it can place nothing (the server then records the pass for it at once). A pass "
    "drops the oldest transaction.",
)
FUSE = RULES.rule(
    "blockspace.fuse",
    NAME,
    "In blitz, the oldest transaction also drops after every {blockspace_fuse_turns} turns (a pass on such a turn "
    "drops two).",
)
END = RULES.rule(
    "blockspace.end",
    NAME,
    "The game ends on an empty ladder or after {blockspace_passes} consecutive passes. The higher yield wins; equal "
    "yields draw.",
)
TAKEBACK = RULES.rule(
    "blockspace.takeback",
    NAME,
    "No move can be taken back while the mempool still hides a transaction. After that, the window for taking back "
    "applies as in the other board games.",
)
INPUT = RULES.rule(
    "blockspace.input",
    NAME,
    "Left click picks and places, right click rotates, a long right click mirrors (with buttons and keys for the "
    "same). The board never hints where a piece fits.",
)
