"""A chess game as PGN."""

from collections.abc import Sequence
from datetime import UTC, datetime

import chess.pgn

from league_gameplay.games.protocol import result_of
from league_gameplay.matches.record import MatchRecord
from league_gameplay.refereed.progress import Progress

TERMINATIONS = {
    None: "unterminated",
    "timeout": "time forfeit",
    "disconnect": "abandoned",
    "no-first-move": "abandoned",
    "no-show": "abandoned",
    "declined": "abandoned",
    "ruling": "adjudication",
}


def pgn(record: MatchRecord, progress: Progress, names: Sequence[str], league: str, url: str) -> str:
    game = chess.pgn.Game.from_board(chess.Board(record.setup.get("fen", chess.STARTING_FEN)))
    started = datetime.fromtimestamp(record.started_ms / 1000, UTC)
    seconds = record.control.initial_ms // 1000
    appointment = record.appointment
    event, round_number = (appointment.tournament_name, appointment.round) if appointment else ("", 0)
    headers = {
        "Event": event or f"{league}: {record.kind} {record.mode} game",
        "Site": url,
        "Date": f"{started:%Y.%m.%d}",
        "Round": str(round_number or "-"),
        "White": names[0],
        "Black": names[1],
        "Result": result_of(record.places) or "*",
        "UTCDate": f"{started:%Y.%m.%d}",
        "UTCTime": f"{started:%H:%M:%S}",
        "TimeControl": f"{seconds}+{record.control.increment_ms // 1000}" if record.control.live else f"1/{seconds}",
        "Termination": TERMINATIONS.get(record.reason, "normal"),
    }
    game.headers.update(headers)
    node: chess.pgn.GameNode = game
    for move, clock_ms in zip(progress.moves, progress.move_clocks_ms, strict=True):
        node = node.add_main_variation(chess.Move.from_uci(move))
        node.set_clock(clock_ms // 1000)
    return f"{game.accept(chess.pgn.StringExporter())}\n"
