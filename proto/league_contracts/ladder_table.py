"""Every game and mode that has an Elo ladder, under the ids that the API uses."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class LadderKind:
    game: str
    game_name: str
    mode: str
    mode_name: str
    # Above 1, the side is a clan's lineup, which holds the rating.
    players_a_side: int = 1


def _modes(game: str, name: str, *modes: str) -> list[LadderKind]:
    return [LadderKind(game, name, mode, mode.capitalize()) for mode in modes]


def _sizes(game: str, name: str, largest: int) -> list[LadderKind]:
    return [LadderKind(game, name, f"{size}v{size}", f"{size}v{size}", size) for size in range(1, largest + 1)]


LADDERS = {
    (each.game, each.mode): each
    for each in (
        *_modes("chess", "Chess", "blitz", "rapid", "daily"),
        *_modes("blockli", "Blockli", "blitz", "rapid", "correspondence"),
        *_modes("blockspace", "Blockspace", "blitz", "rapid", "correspondence"),
        *_modes("morris", "Nine Men's Morris", "correspondence"),
        *_modes("checkers", "Checkers", "correspondence"),
        *_modes("hyperbitcoinization", "Hyperbitcoinization", "live", "correspondence"),
        *_modes("pong", "Proof of Pong", "live"),
        *_sizes("rocket-league", "Rocket League", 3),
        *_sizes("fc26", "EA Sports FC 26", 2),
        *_sizes("fc27", "EA Sports FC 27", 2),
        *_sizes("aoe2", "Age of Empires II: Definitive Edition", 3),
    )
}
# Those whose only ladder is outside all seasons.
PERMANENT_GAMES = frozenset({"pong"})
# Those that seat more than two.
TABLE_GAMES = frozenset({"hyperbitcoinization"})
# Chess and the board games: those whose length is counted in moves.
BOARD_GAMES = frozenset({"chess", "blockli", "blockspace", "morris", "checkers"})
