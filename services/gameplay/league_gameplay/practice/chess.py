"""A chess opponent that counts material, develops, and can mate a bare king."""

from collections.abc import Iterable

import chess

from league_gameplay.games.chess import Chess, ChessPosition
from league_gameplay.practice.search import Searcher

MIDDLE = (chess.BB_FILE_C | chess.BB_FILE_D | chess.BB_FILE_E | chess.BB_FILE_F) & (
    chess.BB_RANK_3 | chess.BB_RANK_4 | chess.BB_RANK_5 | chess.BB_RANK_6
)
EDGE = chess.BB_BACKRANKS | chess.BB_FILE_A | chess.BB_FILE_H
CASTLED = chess.BB_BACKRANKS & (chess.BB_FILE_B | chess.BB_FILE_C | chess.BB_FILE_G)
OFF_CENTRE = [abs(2 * chess.square_file(s) - 7) + abs(2 * chess.square_rank(s) - 7) for s in chess.SQUARES]
# Facing no more pieces than this, pawns aside, a king comes out and the pawns run.
FEW_PIECES = 2


class ChessOpponent(Searcher[ChessPosition]):
    game = Chess()
    nodes = 2_000
    depth = 4
    sloppiness = 16

    def evaluate(self, position: ChessPosition) -> int:
        board = position.board
        return _worth(board, board.turn) - _worth(board, not board.turn)

    def successors(self, position: ChessPosition) -> Iterable[tuple[str, ChessPosition]]:
        moves = sorted(position.board.generate_legal_moves(), key=lambda move: -_gain(position.board, move))
        return ((move.uci(), position.after(move)) for move in moves)

    def is_forced(self, position: ChessPosition) -> bool:
        return position.board.is_check()

    def captures(self, position: ChessPosition) -> Iterable[ChessPosition]:
        board = position.board
        moves = board.generate_legal_moves(to_mask=board.occupied_co[not board.turn])
        sound = [move for move in moves if not _gives_up_more(board, move)]
        return map(position.after, sorted(sound, key=lambda move: -_gain(board, move)))


def _gain(board: chess.Board, move: chess.Move) -> int:
    """For ordering only: the biggest victim first, taken by the smallest attacker."""
    victim = board.piece_type_at(move.to_square)
    return (8 * victim - (board.piece_type_at(move.from_square) or 0) if victim else 0) + 8 * (move.promotion or 0)


def _gives_up_more(board: chess.Board, capture: chess.Move) -> bool:
    attacker, victim = board.piece_type_at(capture.from_square), board.piece_type_at(capture.to_square)
    dearer = (attacker or 0) > (victim or 0) and (attacker, victim) != (chess.BISHOP, chess.KNIGHT)
    return dearer and board.is_attacked_by(not board.turn, capture.to_square)


def _worth(board: chess.Board, colour: chess.Color) -> int:
    own, enemy = board.occupied_co[colour], board.occupied_co[not colour]
    pawns, minors, king = own & board.pawns, own & (board.knights | board.bishops), own & board.kings
    worth = 100 * pawns.bit_count() + 320 * minors.bit_count()
    worth += 500 * (own & board.rooks).bit_count() + 920 * (own & board.queens).bit_count()
    worth += 20 * (pawns & chess.BB_CENTER).bit_count() + 10 * ((pawns | minors) & MIDDLE).bit_count()
    worth -= 18 * (minors & EDGE).bit_count()
    enemy_pieces = (enemy & ~board.pawns & ~board.kings).bit_count()
    if enemy_pieces > FEW_PIECES:
        return worth + (40 if king & CASTLED else 0 if king & chess.BB_BACKRANKS else -40)
    ranks = [chess.square_rank(pawn) for pawn in chess.scan_forward(pawns)]
    worth += 3 * sum((rank if colour == chess.WHITE else 7 - rank) ** 2 for rank in ranks)
    own_king, enemy_king = chess.msb(king), chess.msb(enemy & board.kings)
    if not enemy_pieces and own & ~board.pawns & ~king:
        # A shallow search finds a mate only once the kings are close and one is near a corner.
        return worth + 10 * OFF_CENTRE[enemy_king] - 14 * chess.square_manhattan_distance(own_king, enemy_king)
    return worth - 4 * OFF_CENTRE[own_king]
