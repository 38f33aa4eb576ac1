"""Fiat, sats and what they buy. All is rounded down."""

from collections.abc import Sequence

from league_gameplay.games.hyperbitcoinization.state import FIAT, Board
from league_gameplay.games.hyperbitcoinization.world import BANKS, MINES, SPACES

YIELD_SETTINGS = [(mask, f"hyper_{space.replace('-', '_')}_sats") for space, mask in SPACES.items()]


def percent(amount: int, share: int) -> int:
    return amount * share // 100


def fiat_income(board: Board, seat: int) -> int:
    numbers, land = board.numbers, board.seats[seat].land
    income = max(numbers.hyper_least_fiat, land.bit_count() // numbers.hyper_territories_a_fiat)
    income += numbers.hyper_bank_fiat * (land & BANKS).bit_count()
    if board.owns(seat, SPACES["south-america"]):
        income += numbers.hyper_south_america_fiat
    return percent(income * FIAT, 100 + (numbers.hyper_dollar_percent if board.owns(seat, SPACES["dollar"]) else 0))


def sats_income(board: Board, seat: int) -> int:
    numbers, land = board.numbers, board.seats[seat].land
    spaces: int = sum(getattr(numbers, name) for space, name in YIELD_SETTINGS if land & space == space)
    mines = numbers.hyper_mine_sats * (land & MINES).bit_count()
    return spaces + mines + percent(board.seats[seat].sats, numbers.hyper_interest_percent)


def pay_income(board: Board) -> None:
    board.seats[board.turn].fiat += fiat_income(board, board.turn)
    loot(board, sats_income(board, board.turn))
    if board.round == 1:
        board.free_plebs += getattr(board.numbers, f"hyper_extra_plebs_{len(board.seats)}")[board.turn]
    if board.owns(board.turn, SPACES["africa"]):
        board.free_plebs += board.numbers.hyper_africa_plebs


def loot(board: Board, sats: int) -> None:
    seat = board.seats[board.turn]
    seat.sats = min(seat.sats + sats, board.numbers.hyper_most_sats)
    if not seat.forfeited:
        seat.loot_sats += sats


def inflate(board: Board) -> None:
    numbers, seat = board.numbers, board.seats[board.turn]
    if board.owns(board.turn, SPACES["pound"]):
        seat.fiat = percent(seat.fiat, 100 + numbers.hyper_pound_percent)
    elif not board.owns(board.turn, SPACES["yen"]):
        seat.fiat = percent(seat.fiat, 100 - numbers.hyper_inflation_percent)
    seat.fiat = min(seat.fiat, numbers.hyper_most_fiat * FIAT)


def pleb_price(board: Board) -> int:
    numbers = board.numbers
    price = numbers.hyper_pleb_fiat * FIAT
    if board.dear:
        price = percent(price, 100 + numbers.hyper_printer_percent)
    if board.owns(board.turn, SPACES["euro"]):
        price = percent(price, 100 - numbers.hyper_euro_percent)
    return percent(price, 100 - numbers.hyper_dip_percent) if board.half_price else price


def unit_price_sats(board: Board, unit: str) -> int:
    return board.numbers.hyper_maxi_sats if unit == "maxi" else board.numbers.hyper_asic_sats


def recruitable(board: Board, unit: str) -> int:
    """How many the side to move could place now, free ones included."""
    seat = board.seats[board.turn]
    if unit != "pleb":
        return seat.sats // unit_price_sats(board, unit)
    buyable = seat.fiat // pleb_price(board)
    if not board.owns(board.turn, SPACES["yuan"]):
        return board.free_plebs + buyable
    every = board.numbers.hyper_yuan_plebs
    return board.free_plebs + buyable + (board.bought % every + buyable) // every


def recruit(board: Board, unit: str, territory: int, count: int) -> None:
    seat = board.seats[board.turn]
    board.units[territory] += count
    if unit != "pleb":
        seat.sats -= count * unit_price_sats(board, unit)
        (board.maxis if unit == "maxi" else board.asics)[territory] += count
        return
    price, has_yuan = pleb_price(board), board.owns(board.turn, SPACES["yuan"])
    for _ in range(count):
        if board.free_plebs:
            board.free_plebs -= 1
        else:
            seat.fiat -= price
            board.bought += 1
            board.free_plebs += has_yuan and board.bought % board.numbers.hyper_yuan_plebs == 0


def spread(board: Board, territories: Sequence[int], plebs: int) -> None:
    """Each goes to the weakest, and among equals to the first."""
    for _ in range(plebs):
        board.units[min(territories, key=board.units.__getitem__)] += 1
