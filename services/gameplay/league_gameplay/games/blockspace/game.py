"""The referee of Blockspace."""

import hashlib
import re
from collections.abc import Mapping
from typing import Any

from league_gameplay.games.bitboards import named
from league_gameplay.games.blockspace.board import START_CELLS, BlockspacePosition, spelling
from league_gameplay.games.blockspace.rules import MEMPOOL, NAME, PLACING, RULES, TAKEBACK, TURNS
from league_gameplay.games.blockspace.shapes import CELLS, DRAWINGS, NAMES, is_shape
from league_gameplay.games.protocol import Game, Outcome, Setup, illegal
from league_gameplay.games.settings import BlockspaceNumbers, GameSettings
from league_runtime.rules import Rule

NOTATION = re.compile(r"([0-9]):([a-z][0-9]{1,2}(?:,[a-z][0-9]{1,2})*)")
PASS_MOVE = "pass"


class Blockspace(Game[BlockspacePosition]):
    id = "blockspace"
    name = NAME
    modes = ("blitz", "rapid", "correspondence")
    side_names = ("Orange", "Blue")
    rules = RULES
    turn_rule = TURNS

    def setup(self, mode: str, seed: bytes, settings: GameSettings) -> Setup:
        shapes = list(DRAWINGS) * settings.blockspace_copies
        # Sorted by a hash, not shuffled by `random`, so that the shapes shown say nothing about those to come.
        order = sorted(range(len(shapes)), key=lambda index: hashlib.sha256(seed + bytes([index])).digest())
        mempool = [shapes[index] for index in order]
        return {"mempool": mempool, "fuse": mode == "blitz", **BlockspaceNumbers.copied_from(settings)}

    def start(self, setup: Setup) -> BlockspacePosition:
        numbers = BlockspaceNumbers.stored_in(setup, "mempool", "fuse")
        mempool, fuse, copies = setup.get("mempool"), setup.get("fuse"), numbers.blockspace_copies
        if not isinstance(mempool, list) or sorted(mempool, key=str) != sorted(list(DRAWINGS) * copies):
            raise ValueError(f"`mempool` must list {copies} of each of the shapes {' '.join(DRAWINGS)}.")
        if not isinstance(fuse, bool):
            raise ValueError("`fuse` must be true or false.")
        return BlockspacePosition((0, 0), (0, 0), tuple(mempool), 0, 0, fuse, numbers)

    def turn(self, position: BlockspacePosition) -> int:
        return position.turn

    def legal_moves(self, position: BlockspacePosition) -> list[str]:
        return [*(spelling(index, cells) for index, cells in position.placings()), PASS_MOVE]

    def play(self, position: BlockspacePosition, move: str) -> tuple[BlockspacePosition, str]:
        if move == PASS_MOVE:
            return position.after_pass(), move
        if not (parts := NOTATION.fullmatch(move)):
            raise illegal(PLACING, "That is not a move. Write pass, or a ladder index and cells like 2:e2,e3,f3.")
        index, cells, ladder = int(parts[1]), _cells(parts[2]), position.ladder
        # Before the shape is looked at, or a refusal would give a hidden one away.
        if index >= len(ladder):
            raise illegal(MEMPOOL, f"The ladder has no transaction {index}. Its indexes end at {len(ladder) - 1}.")
        if not is_shape(cells, ladder[index]):
            raise illegal(MEMPOOL, f"Transaction {index} is the shape {ladder[index]}, which those cells do not form.")
        _check_placing(position, cells)
        return position.after_placing(index, cells), move

    def outcome(self, position: BlockspacePosition) -> Outcome | None:
        if position.mempool and position.passes < position.numbers.blockspace_passes:
            return None
        reason = "passes" if position.mempool else "empty-ladder"
        orange, blue = position.yields
        return Outcome.draw(reason) if orange == blue else Outcome.win(int(blue > orange), reason)

    def view(self, position: BlockspacePosition, side: int | None) -> Mapping[str, Any]:
        return {
            "turn": position.turn,
            "stones": [named(stones, NAMES) for stones in position.stones],
            "ladder": [{"shape": shape, "sat": position.yield_of(i)} for i, shape in enumerate(position.ladder)],
            "yields": list(position.yields),
            "hidden": position.hidden,
            "passes": position.passes,
            "passes_to_end": position.numbers.blockspace_passes,
            "fuse_in": position.fuse_in,
        }

    def forced_move(self, position: BlockspacePosition) -> str | None:
        return None if any(position.placings()) else PASS_MOVE

    def can_take_back(self, position: BlockspacePosition) -> bool:
        return not position.hidden

    @property
    def takeback_rule(self) -> Rule:
        return TAKEBACK


def _cells(names: str) -> int:
    cells = 0
    for name in names.split(","):
        if name not in CELLS:
            raise illegal(PLACING, f"{name} is not a cell of the board.")
        if CELLS[name] <= cells:
            raise illegal(PLACING, "Name each cell once, sorted by rank and then by file, like 2:e2,e3,f3.")
        cells |= CELLS[name]
    return cells


def _check_placing(position: BlockspacePosition, cells: int) -> None:
    side = position.turn
    if taken := cells & (position.stones[0] | position.stones[1]):
        raise illegal(PLACING, f"There is already a stone on {named(taken, NAMES)[0]}.")
    if cells & ~position.room(side):
        raise illegal(PLACING, "A piece may not touch your own stones along an edge.")
    if not cells & position.anchors(side):
        if position.stones[side]:
            raise illegal(PLACING, "A piece must touch one of your own stones at a corner.")
        raise illegal(PLACING, f"Your first piece must cover {NAMES[START_CELLS[side]]}.")
