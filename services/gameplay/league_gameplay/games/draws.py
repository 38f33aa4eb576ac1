"""The two automatic draws that morris, checkers and Blockli have in common."""

from collections.abc import Hashable

from league_gameplay.games.protocol import Outcome

# Each position since the last move that cannot be reversed, the present one last. No earlier one can come again.
History = tuple[Hashable, ...]


def occurrences(history: History) -> int:
    return history.count(history[-1])


def automatic_draw(history: History, repetitions: int, quiet_moves: int) -> Outcome | None:
    """`quiet_moves` counts the moves of each side."""
    if occurrences(history) >= repetitions:
        return Outcome.draw("repetition")
    if len(history) > 2 * quiet_moves:
        return Outcome.draw("quiet-moves")
    return None
