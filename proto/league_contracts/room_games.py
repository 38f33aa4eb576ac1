"""The games that are played outside the league, whose results are reported in a match room."""

from dataclasses import dataclass

from league_contracts.ladder_table import LADDERS

PLATFORMS = {"pc": "PC", "playstation": "PlayStation", "xbox": "Xbox", "switch": "Switch"}


@dataclass(frozen=True, slots=True)
class RoomGame:
    id: str
    # The lengths that a series can have.
    best_of: tuple[int, ...]
    host_shares: str
    platforms: tuple[str, ...] = tuple(PLATFORMS)
    # The platforms that pair only with themselves.
    apart: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return LADDERS[self.id, "1v1"].game_name

    @property
    def players_a_side(self) -> dict[str, int]:
        """By mode."""
        return {mode: ladder.players_a_side for (game, mode), ladder in LADDERS.items() if game == self.id}


ROOM_GAMES = {
    game.id: game
    for game in (
        RoomGame("rocket-league", (3, 5), "the private match's name and password"),
        RoomGame("fc26", (1, 3), "your EA ID", apart=("switch",)),
        RoomGame("fc27", (1, 3), "your EA ID", apart=("switch",)),
        RoomGame("aoe2", (1, 3), "the lobby's ID and password", platforms=("pc", "playstation", "xbox")),
    )
}
