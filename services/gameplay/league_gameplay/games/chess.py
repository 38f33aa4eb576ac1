"""Chess, refereed by python-chess."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

import chess

from league_gameplay.games.protocol import Game, Outcome, Setup, illegal
from league_gameplay.games.settings import ChessNumbers, GameSettings
from league_runtime.rules import Rulebook

RULES = Rulebook()

MOVES = RULES.rule(
    "chess.moves",
    "Chess",
    "The server checks every move against the laws of chess. The API accepts UCI and SAN, with castling as e1g1, "
    "e1h1, O-O or 0-0, and stores UCI. A null move is illegal.",
)
ENDINGS = RULES.rule(
    "chess.endings",
    "Chess",
    "Mate, stalemate, insufficient material, a position standing {chess_repetitions} times and {chess_quiet_moves} "
    "moves each without a capture or pawn move end the game at once. Mate outranks a draw.",
)
FLAG_DRAW = RULES.rule(
    "chess.flag-draw",
    "Chess",
    "Running out of time, or being claimed against, is a draw when the opponent has no mating material.",
)


@dataclass(frozen=True, slots=True)
class ChessPosition:
    # Without its move stack, which would cost twenty times the memory.
    board: chess.Board
    # Each position since the last capture or pawn move, this one last.
    history: tuple[Hashable, ...]
    numbers: ChessNumbers

    def after(self, move: chess.Move) -> "ChessPosition":
        """The move must be legal."""
        board = self.board.copy(stack=False)
        board.push(move)
        # While the board has a move on its stack, python-chess need not work out the castling rights again.
        identity = _identity(board)
        board.clear_stack()
        earlier = self.history if board.halfmove_clock else ()
        return ChessPosition(board, (*earlier, identity), self.numbers)


class Chess(Game[ChessPosition]):
    id = "chess"
    name = "Chess"
    modes = ("blitz", "rapid", "daily")
    side_names = ("White", "Black")
    rules = RULES
    turn_rule = MOVES
    moves_tell_all = True

    def setup(self, mode: str, seed: bytes, settings: GameSettings) -> Setup:
        return ChessNumbers.copied_from(settings)

    def start(self, setup: Setup) -> ChessPosition:
        board = chess.Board(str(setup.get("fen", chess.STARTING_FEN)))
        if not board.is_valid():
            raise ValueError("`fen` is not a position that a game can have.")
        return ChessPosition(board, (_identity(board),), ChessNumbers.stored_in(setup, "fen"))

    def turn(self, position: ChessPosition) -> int:
        return 0 if position.board.turn == chess.WHITE else 1

    def legal_moves(self, position: ChessPosition) -> list[str]:
        return [move.uci() for move in position.board.legal_moves]

    def play(self, position: ChessPosition, move: str) -> tuple[ChessPosition, str]:
        parsed = _parse(position.board, move)
        return position.after(parsed), parsed.uci()

    def outcome(self, position: ChessPosition) -> Outcome | None:
        board = position.board
        if not any(board.generate_legal_moves()):
            return Outcome.win(1 - self.turn(position), "checkmate") if board.is_check() else Outcome.draw("stalemate")
        if board.is_insufficient_material():
            return Outcome.draw("insufficient-material")
        if position.history.count(position.history[-1]) >= position.numbers.chess_repetitions:
            return Outcome.draw("repetition")
        if board.halfmove_clock >= 2 * position.numbers.chess_quiet_moves:
            return Outcome.draw("fifty-moves")
        return None

    def view(self, position: ChessPosition, side: int | None) -> Mapping[str, Any]:
        return {"fen": position.board.fen()}

    def can_win(self, position: ChessPosition, side: int) -> bool:
        return not position.board.has_insufficient_material(chess.WHITE if side == 0 else chess.BLACK)


def _identity(board: chess.Board) -> Hashable:
    """What must be equal for a position to count as repeated."""
    pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    en_passant = board.ep_square if board.has_legal_en_passant() else None
    return *pieces, board.occupied_co[chess.WHITE], board.turn, board.clean_castling_rights(), en_passant


def _parse(board: chess.Board, text: str) -> chess.Move:
    try:
        try:
            move = board.parse_uci(text)
        except chess.InvalidMoveError:
            move = board.parse_san(text.upper() if text.startswith("o-o") else text)
    except chess.AmbiguousMoveError:
        raise illegal(MOVES, f"More than one piece can play {text}. Say which.") from None
    except chess.IllegalMoveError:
        raise illegal(MOVES, f"{text} is not legal in this position. Play another move.") from None
    except ValueError:
        raise illegal(MOVES, f"“{text}” is not a move. Write it like e2e4 or Nf3.") from None
    if not move:
        raise illegal(MOVES, "A null move is illegal. Play a move.")
    return move
