"""The referee of Blockli."""

import re
from collections.abc import Mapping
from typing import Any

from league_gameplay.games.bitboards import named
from league_gameplay.games.blockli.board import BlockliPosition
from league_gameplay.games.blockli.maze import BLOCKS_BY_NAME, GOALS, NAMES, OPEN_BOARD, SQUARES, Block, behind
from league_gameplay.games.blockli.rules import BLOCKS, JUMP, NAME, RULES, STEP, TURN
from league_gameplay.games.draws import automatic_draw, occurrences
from league_gameplay.games.protocol import Game, Outcome, Setup, illegal
from league_gameplay.games.settings import BlockliNumbers, GameSettings
from league_runtime.refusal import Refusal

# Wider than the board, so that a move off the board is told from one that cannot be read.
NOTATION = re.compile(r"[a-z][0-9]{1,2}([hv]?)")


class Blockli(Game[BlockliPosition]):
    id = "blockli"
    name = NAME
    modes = ("blitz", "rapid", "correspondence")
    side_names = ("White", "Black")
    rules = RULES
    turn_rule = TURN

    def setup(self, mode: str, seed: bytes, settings: GameSettings) -> Setup:
        return BlockliNumbers.copied_from(settings)

    def start(self, setup: Setup) -> BlockliPosition:
        pawns = SQUARES["e1"], SQUARES["e9"]
        return BlockliPosition(pawns, ((), ()), OPEN_BOARD, 0, ((pawns, 0),), BlockliNumbers.stored_in(setup))

    def turn(self, position: BlockliPosition) -> int:
        return position.turn

    def legal_moves(self, position: BlockliPosition) -> list[str]:
        moves = named(position.pawn_targets(), NAMES)
        if position.in_hand(position.turn):
            moves += (name for name, block in BLOCKS_BY_NAME.items() if position.allows(block))
        return moves

    def play(self, position: BlockliPosition, move: str) -> tuple[BlockliPosition, str]:
        if not (parts := NOTATION.fullmatch(move)):
            raise illegal(TURN, "That is not a move. Write a pawn move like e2, and a block like e3h or e3v.")
        if parts[1]:
            return position.after_block(_checked_block(position, move)), move
        if not (target := SQUARES.get(move)):
            raise illegal(STEP, f"{move} is not a square of the board.")
        if not target & position.pawn_targets():
            raise _pawn_refusal(position, target)
        return position.after_pawn_move(target), move

    def outcome(self, position: BlockliPosition) -> Outcome | None:
        mover, numbers = 1 - position.turn, position.numbers
        if position.pawns[mover] & GOALS[mover]:
            return Outcome.win(mover, "goal")
        return automatic_draw(position.history, numbers.blockli_repetitions, numbers.blockli_quiet_moves)

    def view(self, position: BlockliPosition, side: int | None) -> Mapping[str, Any]:
        running, numbers = not self.outcome(position), position.numbers
        in_hand = [position.in_hand(0), position.in_hand(1)]
        return {
            "turn": position.turn,
            "pawns": [NAMES[pawn] for pawn in position.pawns],
            "blocks": [list(names) for names in position.blocks],
            "in_hand": in_hand,
            "pawn_moves": named(position.pawn_targets(), NAMES) if running else [],
            "race": [round(position.distance(s) - numbers.blockli_race_weight * in_hand[s], 2) for s in (0, 1)],
            "repetition_warning": running and occurrences(position.history) == numbers.blockli_repetitions - 1,
        }

    def can_take_back(self, position: BlockliPosition) -> bool:
        return True


def _checked_block(position: BlockliPosition, name: str) -> Block:
    if not position.in_hand(position.turn):
        raise illegal(TURN, "You have no block left. Move your pawn.")
    if not (block := BLOCKS_BY_NAME.get(name)):
        raise illegal(BLOCKS, f"{name} would not lie on the board. Blocks are named from a1 to h8.")
    if position.maze.overlaps(block):
        raise illegal(BLOCKS, f"{name} overlaps another block.")
    if not position.maze.has_room_for(block):
        raise illegal(BLOCKS, f"{name} crosses another block.")
    if (side := position.cut_off_by(block)) is not None:
        raise illegal(BLOCKS, f"{name} would leave {Blockli.side_names[side]} no path to the goal.")
    return block


def _pawn_refusal(position: BlockliPosition, target: int) -> Refusal:
    pawn, other = position.pawns[position.turn], position.pawns[1 - position.turn]
    beside_pawn = OPEN_BOARD.steps_from(pawn)
    if target & beside_pawn:
        if target & position.maze.steps_from(pawn):
            return illegal(JUMP, f"The other pawn stands on {NAMES[target]}. Jump over it, or go another way.")
        return illegal(STEP, f"A block lies between {NAMES[pawn]} and {NAMES[target]}.")
    if not other & beside_pawn or not target & (OPEN_BOARD.steps_from(other) ^ pawn):
        return illegal(STEP, "A pawn moves one square up, down, left or right.")
    if other & position.maze.steps_from(pawn) and behind(pawn, other) & position.maze.steps_from(other):
        return illegal(JUMP, "The square behind the other pawn is open, so a jump must go straight over it.")
    return illegal(JUMP, f"A block is in the way of the jump to {NAMES[target]}.")
