"""Blockspace, whose mempool is hidden, so that a bot must look after each move."""

from dataclasses import replace
from random import Random

from league_cli.bots.boards.board import Board
from league_cli.client import Client, Json
from league_gameplay.games.blockspace.board import spelling
from league_gameplay.games.blockspace.shapes import CELLS


class BlockspaceBoard(Board):
    def __init__(self, match: Json, reader: Client) -> None:
        super().__init__(match | {"moves": []}, reader)
        self._see(match)

    @property
    def turn(self) -> int | None:
        return self._turn

    def choose(self, chance: Random) -> str:
        # Spelling every legal move would cost more than finding them.
        return spelling(*chance.choice(list(self.position.placings())))

    async def follow(self, move: str) -> None:
        self._see(await self.reader.get(f"/matches/{self.match_id}"))

    def _see(self, match: Json) -> None:
        view, self.ply = match["view"], len(match["moves"])
        self._turn: int | None = match["turn"] if match["status"] == "playing" else None
        stones = tuple(sum(CELLS[name] for name in names) for names in view["stones"])
        ladder = tuple(rung["shape"] for rung in view["ladder"])
        self.position = replace(self.position, stones=stones, mempool=ladder, turns_taken=self.ply)
