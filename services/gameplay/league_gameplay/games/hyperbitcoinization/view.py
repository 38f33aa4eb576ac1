"""What a seat or a spectator sees, and the board that a client can make of it."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from league_gameplay.games.hyperbitcoinization import economy
from league_gameplay.games.hyperbitcoinization.battle import defence_bonus
from league_gameplay.games.hyperbitcoinization.legal import card_moves
from league_gameplay.games.hyperbitcoinization.moves import UNITS
from league_gameplay.games.hyperbitcoinization.rules import CARD_RULES
from league_gameplay.games.hyperbitcoinization.state import NEUTRAL, Board, Position, Seat
from league_gameplay.games.hyperbitcoinization.world import IDS, INDEX, mask_of, members
from league_gameplay.games.settings import HyperNumbers

OF_BOARD = ("round_limit", "teams", "round", "turn", "phase", "dear", "dear_next", "free_plebs", "bought", "half_price")
OF_SEAT = ("faction", "fiat", "sats", "loot_sats", "timeouts", "forfeited", "eliminated")


def view(position: Position, side: int | None) -> dict[str, Any]:
    board, secrets, numbers = position.board, position.secrets, position.board.numbers
    shown = {name: getattr(board, name) for name in OF_BOARD} | {
        "territories": {name: _territory(board, index) for index, name in enumerate(IDS)},
        "seats": [_seat(board, index) | {"cards": len(hand)} for index, hand in enumerate(secrets.hands)],
        "shielded": [IDS[each] for each in members(board.shielded)],
        "conquest": [IDS[each] for each in board.conquest] if board.phase == "occupy" else None,
        "prices": {"pleb": economy.pleb_price(board), "maxi": numbers.hyper_maxi_sats, "asic": numbers.hyper_asic_sats},
        "recruitable": {unit: economy.recruitable(board, unit) for unit in UNITS},
        "asic_attack": numbers.hyper_asic_attack,
        "most_timeouts": numbers.hyper_timeouts,
        "report": board.report,
        "seed_hash": sha256(secrets.seed).hexdigest(),
        "own": None,
    }
    # After a forfeit, the hand is the bot's.
    if side is not None and not board.seats[side].forfeited:
        hand = secrets.hands[side]
        shown["own"] = {
            "hand": list(hand),
            "card_texts": {card: CARD_RULES[card].text.format_map(vars(numbers)) for card in hand},
            "next_card": secrets.deck[0] if side in secrets.seers else None,
            "card_moves": list(card_moves(board, hand)) if side == board.turn else [],
        }
    return shown


def board_in(shown: Mapping[str, Any], numbers: HyperNumbers) -> Board:
    """Enough of it to choose a move by."""
    lands = [shown["territories"][name] for name in IDS]
    source, target = shown["conquest"] or (IDS[0], IDS[0])
    return Board(
        numbers=numbers,
        seats=[
            Seat(
                land=mask_of(name for name, land in zip(IDS, lands, strict=True) if land["owner"] == index),
                **{name: seat[name] for name in OF_SEAT},
            )
            for index, seat in enumerate(shown["seats"])
        ],
        owners=[NEUTRAL if land["owner"] is None else land["owner"] for land in lands],
        units=[sum(land["units"]) for land in lands],
        maxis=[land["units"][1] for land in lands],
        asics=[land["units"][2] for land in lands],
        shielded=mask_of(shown["shielded"]),
        conquest=(INDEX[source], INDEX[target]),
        **{name: shown[name] for name in OF_BOARD},
    )


def _territory(board: Board, index: int) -> dict[str, Any]:
    return {
        "owner": None if board.owners[index] == NEUTRAL else board.owners[index],
        "units": list(board.troops(index)),
        "defence": [defence_bonus(board, index, False), defence_bonus(board, index, True)],
    }


def _seat(board: Board, index: int) -> dict[str, Any]:
    return {name: getattr(board.seats[index], name) for name in OF_SEAT}
