"""Reads a move, checks it and carries it out. No check reads a secret other than the mover's own hand."""

import re

from league_gameplay.games.hyperbitcoinization import battle, cards, economy, rules, turns
from league_gameplay.games.hyperbitcoinization.state import Board, Phase, Position, Troops
from league_gameplay.games.hyperbitcoinization.world import INDEX, NAMES, NEAR
from league_gameplay.games.protocol import illegal
from league_runtime.rules import Rule, counted

UNITS = ("pleb", "maxi", "asic")
TIMEOUT_MOVE, FORFEIT_MOVE = "timeout", "forfeit"
COUNT = re.compile(r"0|[1-9][0-9]{0,5}")
PHASES: dict[Phase, tuple[Rule, str]] = {
    "recruit": (rules.RECRUIT, "You are recruiting: place units, as in pleb:canada:3, or go on with next."),
    "attack": (rules.ATTACK, "You are attacking: roll, as in attack:canada:alaska, or go on with next."),
    "occupy": (rules.ATTACK, "First move units into the territory that you have conquered, as in occupy:3,0,0."),
    "fortify": (rules.FORTIFY, "You are fortifying: move troops, as in fortify:canada:alaska:3,0,0, or end the turn."),
}


def is_the_leagues(move: str) -> bool:
    return move.partition(":")[0] in (TIMEOUT_MOVE, FORFEIT_MOVE)


def apply(position: Position, move: str) -> None:
    board = position.board
    board.report = {}
    board.moves += 1
    if not is_the_leagues(move) and not (mover := board.seats[board.turn]).forfeited:
        mover.moved = True
    match board.phase, *move.split(":", 4):
        case "recruit", unit, territory, count if unit in UNITS:
            _recruit(board, unit, _own(board, territory, rules.RECRUIT), _count(count, rules.RECRUIT))
        case "recruit", "next":
            turns.close_recruiting(board)
            board.phase = "attack"
        case "attack", "attack" | "blitz" as how, source, target:
            _attack(position, _own(board, source, rules.ATTACK), _territory(target), how == "blitz")
        case "occupy", "occupy", troops:
            board.march(*board.conquest, _troops(board, board.conquest[0], troops, rules.ATTACK))
            board.phase = "attack"
        case "attack", "next":
            board.phase = "fortify"
        case "fortify", "fortify", source, target, troops:
            _fortify(board, _own(board, source, rules.FORTIFY), _own(board, target, rules.FORTIFY), troops)
            _end_in_time(position)
        case phase, "end" if phase != "occupy":
            _end_in_time(position)
        case phase, "card", card, *aim if phase != "occupy":
            _play_card(position, str(card), [str(each) for each in aim])
        case _, "timeout":
            turns.time_out(position)
        case _, "forfeit", seat:
            _forfeit(board, _count(seat, rules.FORFEIT))
        case _:
            raise illegal(*PHASES[board.phase])


def _end_in_time(position: Position) -> None:
    position.board.seats[position.board.turn].timeouts = 0
    turns.end_turn(position)


def _recruit(board: Board, unit: str, territory: int, count: int) -> None:
    if not count:
        raise illegal(rules.RECRUIT, "Place at least one unit.")
    if count > (most := economy.recruitable(board, unit)):
        name = "ASIC" if unit == "asic" else unit
        raise illegal(rules.UNITS, f"You can afford {counted(most, name)}, not {count}.")
    economy.recruit(board, unit, territory, count)


def _attack(position: Position, source: int, target: int, to_the_end: bool) -> None:
    board = position.board
    _require_touching(source, target, rules.ATTACK)
    if board.owners[target] == board.turn:
        raise illegal(rules.ATTACK, f"{NAMES[target]} is yours already.")
    if 1 << target & board.friendly_land(board.turn):
        raise illegal(rules.TEAMS, f"{NAMES[target]} is your teammate's.")
    if board.units[source] < 2:
        raise illegal(rules.ATTACK, f"One unit stays home, so {NAMES[source]} has none to attack with.")
    battle.fight(position, source, target, to_the_end)
    if not board.units[target]:
        turns.conquer(position, target)
        board.phase, board.conquest = "occupy", (source, target)
        # With two alike there is nothing to choose.
        if board.ending or (board.units[source] == 2 and 2 in board.troops(source)):
            turns.move_in_all(board)


def _fortify(board: Board, source: int, target: int, troops: str) -> None:
    _require_touching(source, target, rules.FORTIFY)
    board.march(source, target, _troops(board, source, troops, rules.FORTIFY))


def _play_card(position: Position, card: str, aim: list[str]) -> None:
    board = position.board
    if card not in position.secrets.hands[board.turn]:
        raise illegal(rules.CARDS, "You hold no such card.")
    rule = rules.CARD_RULES[card]
    if card in cards.WHILE_RECRUITING and board.phase != "recruit":
        raise illegal(rule, "This card is played while recruiting.")
    if card not in cards.AIMS:
        if aim:
            raise illegal(rule, "This card names no territory.")
        cards.play(position, card)
    elif len(aim) == 1 and (target := _territory(aim[0])) in cards.targets(board, card):
        cards.play_at(position, card, target)
    else:
        raise illegal(rule, f"This card needs {cards.AIMS[card]}.")


def _forfeit(board: Board, seat: int) -> None:
    if seat >= len(board.seats) or board.seats[seat].forfeited or board.seats[seat].eliminated:
        raise illegal(rules.FORFEIT, "Only a seat that is still in the game can forfeit.")
    turns.forfeit(board, seat)


def _territory(text: str) -> int:
    if text not in INDEX:
        raise illegal(rules.MAP, "The map has no such territory.")
    return INDEX[text]


def _own(board: Board, text: str, rule: Rule) -> int:
    if board.owners[territory := _territory(text)] != board.turn:
        raise illegal(rule, f"{NAMES[territory]} is not yours.")
    return territory


def _require_touching(source: int, target: int, rule: Rule) -> None:
    if not NEAR[source] & 1 << target:
        raise illegal(rule, f"{NAMES[source]} does not touch {NAMES[target]}.")


def _count(text: str, rule: Rule) -> int:
    if not COUNT.fullmatch(text):
        raise illegal(rule, "A count is a whole number of up to six digits.")
    return int(text)


def _troops(board: Board, source: int, text: str, rule: Rule) -> Troops:
    if text.count(",") != 2:
        raise illegal(rule, "Name the plebs, maxis and ASICs that move, as in 3,0,1.")
    plebs, maxis, asics = (_count(each, rule) for each in text.split(","))
    there = board.troops(source)
    if plebs > there[0] or maxis > there[1] or asics > there[2]:
        raise illegal(rule, f"{NAMES[source]} does not have those units.")
    if not 0 < plebs + maxis + asics < board.units[source]:
        raise illegal(rule, "At least one unit moves, and at least one stays.")
    return plebs, maxis, asics
