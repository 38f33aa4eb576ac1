"""How turns follow each other, land changes hands, and the game ends."""

from league_gameplay.games.hyperbitcoinization import deck, economy
from league_gameplay.games.hyperbitcoinization.state import NEUTRAL, Board, Position
from league_gameplay.games.hyperbitcoinization.world import BANKS, members
from league_gameplay.games.table_game import FORFEIT

LAST_STANDING, ROUND_LIMIT, ONLY_BOTS = "last-standing", "round-limit", "only-bots"


def close_recruiting(board: Board) -> None:
    economy.spread(board, members(board.seats[board.turn].land), board.free_plebs)
    board.free_plebs = 0


def move_in_all(board: Board) -> None:
    source, target = board.conquest
    board.march(source, target, board.vanguard(source, board.units[source] - 1))
    board.phase = "attack"


def end_turn(position: Position) -> None:
    board, numbers = position.board, position.board.numbers
    if board.phase == "occupy":
        move_in_all(board)
    close_recruiting(board)
    if board.conquered:
        deck.draw_card(position)
    economy.inflate(board)
    alive = [index for index, seat in enumerate(board.seats) if seat.land]
    following = next((index for index in alive if index > board.turn), alive[0])
    if following <= board.turn:
        if board.round in (board.round_limit, numbers.hyper_most_rounds) or board.moves >= numbers.hyper_most_moves:
            board.ending = ROUND_LIMIT
            return
        board.round, board.dear, board.dear_next = board.round + 1, board.dear_next, False
    board.turn, board.phase, board.bought, board.half_price, board.conquered = following, "recruit", 0, False, False
    board.shielded &= ~board.seats[following].land
    economy.pay_income(board)


def time_out(position: Position) -> None:
    board, seat = position.board, position.board.seats[position.board.turn]
    seat.timeouts += 1
    if seat.timeouts >= board.numbers.hyper_timeouts and not seat.forfeited:
        forfeit(board, board.turn)
    if not board.ending:
        end_turn(position)


def forfeit(board: Board, seat: int) -> None:
    board.seats[seat].forfeited = True
    board.report["forfeited"] = seat
    _end_if_decided(board, FORFEIT)
    if board.ending and board.phase == "occupy":
        move_in_all(board)


def conquer(position: Position, territory: int) -> None:
    board = position.board
    board.conquered = board.report["conquered"] = True
    if 1 << territory & BANKS:
        economy.loot(board, board.numbers.hyper_bank_sats)
    hand_over(position, territory, board.turn)


def hand_over(position: Position, territory: int, owner: int) -> None:
    """If that was a seat's last, the side to move has eliminated it."""
    board, bit = position.board, 1 << territory
    former, board.owners[territory] = board.owners[territory], owner
    board.shielded &= ~bit
    if owner != NEUTRAL:
        board.seats[owner].land |= bit
    if former == NEUTRAL:
        return
    loser = board.seats[former]
    loser.land &= ~bit
    if not loser.land:
        loser.eliminated = 1 + max(seat.eliminated for seat in board.seats)
        board.report["eliminated"] = former
        deck.take_hand(position, former)
        _end_if_decided(board, LAST_STANDING)


def places(board: Board) -> tuple[int, ...]:
    """Equals share a place, and so do teammates. Whoever forfeited has the very last."""
    teams = [board.team_of(index) for index in range(len(board.seats))]
    merits = {team: _merit(board, team) for team in teams}
    return tuple(
        len(teams) if seat.forfeited else 1 + sum(merit > merits[team] for merit in merits.values())
        for team, seat in zip(teams, board.seats, strict=True)
    )


def _merit(board: Board, team: int) -> tuple[int, ...]:
    seats = [seat for index, seat in enumerate(board.seats) if board.team_of(index) == team]
    land = sum(seat.land for seat in seats)
    units = sum(board.units[territory] for territory in members(land))
    stayed = not all(seat.forfeited for seat in seats)
    return stayed, (land & BANKS).bit_count(), land.bit_count(), units, 0 if board.teams else seats[0].eliminated


def _end_if_decided(board: Board, ending: str) -> None:
    alive = {board.team_of(index) for index, seat in enumerate(board.seats) if seat.land}
    stayed = {board.team_of(index) for index, seat in enumerate(board.seats) if not seat.forfeited}
    if len(alive & stayed) <= 1:
        board.ending = ending
    elif all(seat.bot or seat.forfeited or not seat.land for seat in board.seats):
        board.ending = ONLY_BOTS
