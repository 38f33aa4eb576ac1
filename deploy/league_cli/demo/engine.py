"""A small chess engine: material and placement, searched a few plies deep. Scores are in centipawns."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import chess

MATE = 100_000
VALUES = {chess.PAWN: 100, chess.KNIGHT: 310, chess.BISHOP: 325, chess.ROOK: 500, chess.QUEEN: 900, chess.KING: 0}
# Exchanges are followed this many plies beyond the search, which bounds the work in the wildest position.
CAPTURE_PLIES = 4
ENDGAME_PIECES = 5

CENTRE = chess.BB_CENTER
INNER = (chess.BB_FILE_C | chess.BB_FILE_D | chess.BB_FILE_E | chess.BB_FILE_F) & (
    chess.BB_RANK_3 | chess.BB_RANK_4 | chess.BB_RANK_5 | chess.BB_RANK_6
)
RIM = chess.BB_BACKRANKS | chess.BB_FILE_A | chess.BB_FILE_H
SHELTERS = chess.BB_BACKRANKS & (chess.BB_FILE_B | chess.BB_FILE_C | chess.BB_FILE_G)


@dataclass(frozen=True)
class Choice:
    move: str
    # For the side that plays it.
    score: int


def choose(moves: Sequence[str], depth: int, sloppiness: int, chance: random.Random) -> Choice:
    """The move to play after `moves`, with each candidate misjudged by up to `sloppiness`. The game must be on."""
    board = _board_after(moves)
    best, best_seen = Choice("", -MATE), -2 * MATE
    for move in _promising_first(board, board.legal_moves):
        error = chance.randint(0, sloppiness)
        board.push(move)
        score = 0 if board.is_repetition(2) else -_search(board, depth - 1, -2 * MATE, error - best_seen)
        board.pop()
        if score + error > best_seen:
            best, best_seen = Choice(move.uci(), score), score + error
    return best


def accepts_draw(moves: Sequence[str], side: int) -> bool:
    """When it stands worse, or a long game is level. Side 0 is White."""
    board = _board_after(moves)
    score = _search(board, 0, -2 * MATE, 2 * MATE) * (1 if len(moves) % 2 == side else -1)
    return score <= -150 or (score <= 50 and len(moves) >= 60)


def _board_after(moves: Sequence[str]) -> chess.Board:
    board = chess.Board()
    for move in moves:
        board.push(chess.Move.from_uci(move))
    return board


def _search(board: chess.Board, depth: int, alpha: int, beta: int) -> int:
    """Alpha-beta. From depth 0 down, only captures and ways out of check are tried."""
    in_check = board.is_check()
    if in_check and not any(board.legal_moves):
        return -MATE + board.ply()
    if depth > 0 or (in_check and depth > -CAPTURE_PLIES):
        if not (candidates := list(board.legal_moves)):
            return 0
    else:
        alpha = max(alpha, _evaluate(board))
        if alpha >= beta or depth <= -CAPTURE_PLIES:
            return alpha
        candidates = list(board.generate_legal_captures())
    for move in _promising_first(board, candidates):
        board.push(move)
        alpha = max(alpha, -_search(board, depth - 1, -beta, -alpha))
        board.pop()
        if alpha >= beta:
            break
    return alpha


def _promising_first(board: chess.Board, moves: Iterable[chess.Move]) -> list[chess.Move]:
    def promise(move: chess.Move) -> int:
        victim = board.piece_type_at(move.to_square)
        return (10 * victim - (board.piece_type_at(move.from_square) or 0) if victim else 0) + (move.promotion or 0)

    return sorted(moves, key=promise, reverse=True)


def _evaluate(board: chess.Board) -> int:
    endgame = (board.occupied & ~board.pawns & ~board.kings).bit_count() <= ENDGAME_PIECES
    return _worth(board, board.turn, endgame) - _worth(board, not board.turn, endgame)


def _worth(board: chess.Board, colour: chess.Color, endgame: bool) -> int:
    own = board.occupied_co[colour]
    pawns, minors, king = own & board.pawns, own & (board.knights | board.bishops), own & board.kings
    worth = sum(value * board.pieces_mask(piece, colour).bit_count() for piece, value in VALUES.items())
    worth += 25 * (pawns & CENTRE).bit_count() + 10 * ((pawns | minors) & INNER).bit_count()
    worth -= 20 * (minors & RIM).bit_count()
    if not endgame:
        return worth + (45 if king & SHELTERS else 0 if king & chess.BB_BACKRANKS else -50)
    for rank, squares in enumerate(chess.BB_RANKS):
        worth += 12 * (rank if colour == chess.WHITE else 7 - rank) * (pawns & squares).bit_count()
    return worth + (30 if king & INNER else -30 if king & RIM else 0) + _pursuit(board, colour)


def _pursuit(board: chess.Board, colour: chess.Color) -> int:
    """Against a bare king: bring the own king near and drive the other to a corner, or a shallow search never mates."""
    own, other = board.king(colour), board.king(not colour)
    if own is None or other is None or board.occupied_co[not colour] & ~board.kings:
        return 0
    from_centre = min(chess.square_manhattan_distance(other, square) for square in chess.scan_forward(CENTRE))
    return 25 * from_centre - 12 * chess.square_manhattan_distance(own, other)
