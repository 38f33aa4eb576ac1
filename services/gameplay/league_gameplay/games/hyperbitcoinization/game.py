"""Hyperbitcoinization behind the league's protocol."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from league_gameplay.games.hyperbitcoinization import turns
from league_gameplay.games.hyperbitcoinization.dealing import deal
from league_gameplay.games.hyperbitcoinization.legal import legal_moves
from league_gameplay.games.hyperbitcoinization.moves import FORFEIT_MOVE, TIMEOUT_MOVE, apply, is_the_leagues
from league_gameplay.games.hyperbitcoinization.rules import FORFEIT, NAME, RULES, TURN_TIME
from league_gameplay.games.hyperbitcoinization.state import Position
from league_gameplay.games.hyperbitcoinization.view import view
from league_gameplay.games.protocol import Outcome, Setup
from league_gameplay.games.settings import GameSettings, HyperNumbers
from league_gameplay.games.table_game import TableGame, Takings


class Hyperbitcoinization(TableGame[Position]):
    id = "hyperbitcoinization"
    name = NAME
    modes = ("live", "correspondence")
    side_names = tuple(f"Seat {number}" for number in range(1, 7))
    factions = ("bitcoiner", "fed", "ecb", "goldbug", "shitcoiner", "nocoiner")
    rules = RULES
    turn_rule = TURN_TIME
    forfeit_rule = FORFEIT
    timeout_move = TIMEOUT_MOVE

    def setup(self, mode: str, seed: bytes, settings: GameSettings) -> Setup:
        table = {"factions": list(self.factions[:2]), "teams": False, "round_limit": settings.hyper_round_limit}
        return {"seed": seed.hex(), **table, **HyperNumbers.copied_from(settings)}

    def at_table(
        self, setup: Setup, factions: Sequence[str], teams: bool, round_limit: int | None, bots: Sequence[int] = ()
    ) -> Setup:
        limit = setup["round_limit"] if round_limit is None else round_limit
        return {**setup, "factions": list(factions), "teams": teams, "round_limit": limit, "bots": list(bots)}

    def round_limits(self, settings: GameSettings) -> tuple[int, ...]:
        return settings.hyper_round_limit, settings.hyper_short_round_limit, settings.hyper_long_round_limit, 0

    def turn_s(self, live: bool, settings: GameSettings) -> int:
        return settings.hyper_turn_s if live else settings.hyper_correspondence_turn_s

    def start(self, setup: Setup) -> Position:
        numbers = HyperNumbers.stored_in(setup, "seed", "factions", "teams", "round_limit", "bots")
        seed, factions = setup.get("seed"), setup.get("factions", list(self.factions[:2]))
        teams, round_limit = setup.get("teams", False), setup.get("round_limit", numbers.hyper_round_limit)
        if not isinstance(seed, str) or not re.fullmatch(r"([0-9a-f]{2}){0,64}", seed):
            raise ValueError("`seed` in the setup must be up to 64 bytes, in lower-case hex.")
        if not isinstance(factions, list) or not 2 <= len(factions) == sum(each in factions for each in self.factions):
            raise ValueError(f"`factions` in the setup must be two or more of {', '.join(self.factions)}, once each.")
        if teams is not False and (teams is not True or len(factions) not in self.team_seats):
            raise ValueError("`teams` in the setup must be false, or with 4 or 6 factions true.")
        if type(round_limit) is not int or round_limit < 0:
            raise ValueError("`round_limit` in the setup must be a whole number, or 0 for none.")
        bots = setup.get("bots", [])
        if not isinstance(bots, list) or bots != [seat for seat in range(len(factions)) if seat in bots]:
            raise ValueError("`bots` in the setup must be seats, counted from 0, in order.")
        position = deal(bytes.fromhex(seed), factions, teams, round_limit, numbers)
        for index, seat in enumerate(position.board.seats):
            seat.bot = index in bots
        return position

    def turn(self, position: Position) -> int:
        return position.board.turn

    def legal_moves(self, position: Position) -> list[str]:
        return list(legal_moves(position.board, position.secrets.hands[position.board.turn]))

    def play(self, position: Position, move: str) -> tuple[Position, str]:
        apply(after := position.copy(), move)
        return after, move

    def replay(self, setup: Setup, moves: Iterable[str]) -> Position:
        position = self.start(setup)
        for move in moves:
            apply(position, move)
        return position

    def outcome(self, position: Position) -> Outcome | None:
        return Outcome(turns.places(position.board), position.board.ending) if position.board.ending else None

    def view(self, position: Position, side: int | None) -> Mapping[str, Any]:
        return view(position, side)

    def forfeit_move(self, side: int) -> str:
        return f"{FORFEIT_MOVE}:{side}"

    def is_the_leagues(self, move: str) -> bool:
        return is_the_leagues(move)

    def out(self, position: Position) -> list[int]:
        return [index for index, seat in enumerate(position.board.seats) if seat.forfeited or seat.eliminated]

    def bots(self, position: Position) -> list[int]:
        return [index for index, seat in enumerate(position.board.seats) if seat.bot]

    def no_shows(self, position: Position) -> list[int]:
        seats = enumerate(position.board.seats)
        return [index for index, seat in seats if not seat.moved and (seat.forfeited or seat.timeouts)]

    def takings(self, position: Position) -> list[Takings]:
        board = position.board
        return [
            Takings(1 + index % 2 if board.teams else 0, seat.forfeited, seat.loot_sats)
            for index, seat in enumerate(board.seats)
        ]
