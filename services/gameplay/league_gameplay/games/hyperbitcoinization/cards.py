"""What each event card does, and where it can be played."""

from league_gameplay.games.hyperbitcoinization import deck, turns
from league_gameplay.games.hyperbitcoinization.chance import draw
from league_gameplay.games.hyperbitcoinization.economy import percent
from league_gameplay.games.hyperbitcoinization.state import FIAT, NEUTRAL, Board, Position
from league_gameplay.games.hyperbitcoinization.world import BANKS, NEAR, WORLD, members

# They would be wasted later in the turn.
WHILE_RECRUITING = ("money-printer", "pizza-day", "buy-the-dip")
# The cards that name a territory, and which it must be.
AIMS = {
    "51-attack": "a weak enough territory next to one of yours, and not your team's",
    "diamond-hands": "a territory of yours that is not under Diamond Hands yet",
    "exit-scam": "an opponent's central bank that has more than one unit",
    "not-your-keys": "an opponent's territory that holds exactly one unit",
}


def targets(board: Board, card: str) -> list[int]:
    own, units = board.seats[board.turn].land, board.units
    match card:
        case "51-attack":
            foreign = members(WORLD & ~board.friendly_land(board.turn))
            return [each for each in foreign if NEAR[each] & own and units[each] <= board.numbers.hyper_seize_units]
        case "diamond-hands":
            return list(members(own & ~board.shielded))
        case "exit-scam":
            return [each for each in members(board.enemy_land(board.turn) & BANKS) if units[each] > 1]
    return [each for each in members(board.enemy_land(board.turn)) if units[each] == 1]


def richest_opponent(board: Board) -> int:
    """Among equals, the earliest seat."""
    enemy = board.enemy_land(board.turn)
    opponents = [index for index, seat in enumerate(board.seats) if seat.land & enemy]
    return max(opponents, key=lambda index: board.seats[index].sats)


def play_at(position: Position, card: str, target: int) -> None:
    board = position.board
    deck.discard(position, card)
    match card:
        case "51-attack":
            board.lose(target, board.units[target])
            board.units[target] = 1
            turns.conquer(position, target)
        case "diamond-hands":
            board.shielded |= 1 << target
        case "exit-scam":
            board.lose(target, min(board.numbers.hyper_scam_units, board.units[target] - 1))
        case "not-your-keys":
            turns.hand_over(position, target, NEUTRAL)


def play(position: Position, card: str) -> None:
    board, secrets, numbers = position.board, position.secrets, position.board.numbers
    seat = board.seats[board.turn]
    deck.discard(position, card)
    match card:
        case "money-printer":
            board.free_plebs += numbers.hyper_printer_plebs
            board.dear_next = True
        case "lost-keys":
            victim = richest_opponent(board)
            _change_sats(board, victim, -percent(board.seats[victim].sats, numbers.hyper_lost_keys_percent))
        case "el-salvador":
            stake = percent(seat.sats, numbers.hyper_salvador_percent)
            _change_sats(board, board.turn, stake if draw(secrets) % 2 else -stake)
        case "pizza-day":
            board.free_plebs += numbers.hyper_pizza_plebs
            _change_sats(board, board.turn, -percent(seat.sats, numbers.hyper_pizza_percent))
        case "crystal-ball":
            seat.fiat += numbers.hyper_crystal_fiat * FIAT
            deck.next_card(secrets)
            secrets.seers = (*secrets.seers, board.turn)
        case "buy-the-dip":
            board.half_price = True


def _change_sats(board: Board, seat: int, sats: int) -> None:
    board.seats[seat].sats = min(board.seats[seat].sats + sats, board.numbers.hyper_most_sats)
    board.report |= {"seat": seat, "sats": sats}
