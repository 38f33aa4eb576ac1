"""The limits on a first move. Their numbers are set here, and gameplay applies them."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Tournaments"

FIRST_MOVE = RULES.rule(
    "tournament.first-move",
    SECTION,
    "A chess first move may take {first_move_s:duration}, in blitz and rapid alike, or "
    "{correspondence_first_move_s:duration} in correspondence. Missing it, or not appearing, forfeits the match. A "
    "player who is still in another live game is waited for as long, and meanwhile neither player can start a new one.",
)
BOARD_RESTART = RULES.rule(
    "tournament.board-restart",
    SECTION,
    "In the board games other than chess, the first-move limit binds the first mover alone. One miss restarts the "
    "game, colours unchanged; another forfeits the pairing. The limit is {first_move_s:duration} "
    "({correspondence_first_move_s:duration} in correspondence), and the second mover's clock runs from the first "
    "move. No tournament game is ever aborted.",
)
