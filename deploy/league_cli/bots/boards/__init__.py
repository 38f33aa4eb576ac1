"""How a bot finds its moves. A game that hides nothing needs no module here: `Board` plays it by its referee."""

from league_cli.bots.boards.blockli import BlockliBoard
from league_cli.bots.boards.blockspace import BlockspaceBoard
from league_cli.bots.boards.board import Board
from league_cli.bots.boards.hyperbitcoinization import HyperBoard

BOARDS: dict[str, type[Board]] = {
    "blockli": BlockliBoard,
    "blockspace": BlockspaceBoard,
    "hyperbitcoinization": HyperBoard,
}
