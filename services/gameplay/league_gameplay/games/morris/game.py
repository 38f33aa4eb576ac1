"""The referee of Nine Men's Morris."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from league_gameplay.games.bitboards import each, named
from league_gameplay.games.draws import automatic_draw
from league_gameplay.games.morris.board import NAMES, NEIGHBOURS, POINTS, MorrisPosition, closes_mill, removable
from league_gameplay.games.morris.rules import FLYING, MILL, NAME, PHASES, PROTECTED, RULES
from league_gameplay.games.protocol import Game, Outcome, Setup, illegal
from league_gameplay.games.settings import GameSettings, MorrisNumbers

NOTATION = re.compile(r"(?:([a-w][0-9])-)?([a-w][0-9])((?:x[a-w][0-9])*)")
MEN_IN_A_MILL = 3


class Morris(Game[MorrisPosition]):
    id = "morris"
    name = NAME
    modes = ("correspondence",)
    side_names = ("White", "Black")
    rules = RULES
    turn_rule = PHASES

    def setup(self, mode: str, seed: bytes, settings: GameSettings) -> Setup:
        return MorrisNumbers.copied_from(settings)

    def start(self, setup: Setup) -> MorrisPosition:
        numbers = MorrisNumbers.stored_in(setup)
        return MorrisPosition((0, 0), (numbers.morris_men, numbers.morris_men), 0, (((0, 0), 0),), numbers)

    def turn(self, position: MorrisPosition) -> int:
        return position.turn

    def legal_moves(self, position: MorrisPosition) -> list[str]:
        own, victims = position.men[position.turn], named(removable(position.men[1 - position.turn]), NAMES)
        moves: list[str] = []
        for origin, target in _ways(position):
            way = f"{NAMES[origin]}-{NAMES[target]}" if origin else NAMES[target]
            if closes_mill(own ^ origin ^ target, target):
                moves += (f"{way}x{victim}" for victim in victims)
            else:
                moves.append(way)
        return moves

    def play(self, position: MorrisPosition, move: str) -> tuple[MorrisPosition, str]:
        if not (parts := NOTATION.fullmatch(move)):
            raise illegal(PHASES, "That is not a move. Write it like d2 or d2-d3, and add a removal like xg7.")
        origin, target = _point(parts[1]) if parts[1] else 0, _point(parts[2])
        _check_way(position, origin, target)
        mill = closes_mill(position.men[position.turn] ^ origin ^ target, target)
        return position.after(origin, target, _removed(position, mill, parts[3].split("x")[1:])), move

    def outcome(self, position: MorrisPosition) -> Outcome | None:
        if position.strength(position.turn) < MEN_IN_A_MILL:
            return Outcome.win(1 - position.turn, "two-men")
        if not position.can_move():
            return Outcome.win(1 - position.turn, "no-move")
        numbers = position.numbers
        return automatic_draw(position.history, numbers.morris_repetitions, numbers.morris_quiet_moves)

    def view(self, position: MorrisPosition, side: int | None) -> Mapping[str, Any]:
        return {
            "turn": position.turn,
            "men": [named(men, NAMES) for men in position.men],
            "in_hand": list(position.in_hand),
            "legal": [] if self.outcome(position) else self.legal_moves(position),
        }

    def can_take_back(self, position: MorrisPosition) -> bool:
        return True


def _ways(position: MorrisPosition) -> Iterator[tuple[int, int]]:
    """Each origin and target. A man in hand comes from 0."""
    side, empty = position.turn, position.empty
    anywhere = position.in_hand[side] or position.flies(side)
    for origin in (0,) if position.in_hand[side] else each(position.men[side]):
        for target in each(empty if anywhere else empty & NEIGHBOURS[origin]):
            yield origin, target


def _point(name: str) -> int:
    if name not in POINTS:
        raise illegal(PHASES, f"{name} is not a point of the board.")
    return POINTS[name]


def _check_way(position: MorrisPosition, origin: int, target: int) -> None:
    side = position.turn
    if origin and position.in_hand[side]:
        raise illegal(PHASES, "You still have a man in hand. Place it before you move any.")
    if not origin and not position.in_hand[side]:
        raise illegal(PHASES, "All your men are placed. Move one of them.")
    if origin and not origin & position.men[side]:
        raise illegal(PHASES, f"You have no man on {NAMES[origin]}.")
    if not target & position.empty:
        raise illegal(FLYING if position.flies(side) else PHASES, f"{NAMES[target]} is taken. Choose an empty point.")
    if origin and not target & NEIGHBOURS[origin] and not position.flies(side):
        raise illegal(
            PHASES,
            f"{NAMES[target]} is not next to {NAMES[origin]} along a line. "
            f"You may fly only when you are down to {position.numbers.morris_flying_men} men.",
        )


def _removed(position: MorrisPosition, mill: bool, names: list[str]) -> int:
    if not mill:
        if names:
            raise illegal(MILL, "That move completes no mill, so it removes no man.")
        return 0
    if not names:
        raise illegal(MILL, "That move completes a mill. Say which enemy man it removes.")
    if len(names) > 1:
        raise illegal(MILL, "A move removes just one man, even when it completes two mills.")
    enemy, removed = position.men[1 - position.turn], POINTS.get(names[0], 0)
    if not removed & enemy:
        raise illegal(MILL, f"There is no enemy man on {names[0]} to remove.")
    if not removed & removable(enemy):
        raise illegal(PROTECTED, f"The man on {names[0]} stands in a mill. Remove one that does not.")
    return removed
