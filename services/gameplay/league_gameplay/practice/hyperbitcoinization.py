"""A bot that masses its units where they can take the most, and guards its central banks.

It is given the board and its own hand, and so cannot read anything secret.
"""

from collections.abc import Sequence
from random import Random

from league_gameplay.games.hyperbitcoinization import cards
from league_gameplay.games.hyperbitcoinization.battle import attack_bonus, defence_bonus
from league_gameplay.games.hyperbitcoinization.economy import recruitable
from league_gameplay.games.hyperbitcoinization.game import Hyperbitcoinization
from league_gameplay.games.hyperbitcoinization.legal import written
from league_gameplay.games.hyperbitcoinization.odds import conquest_odds
from league_gameplay.games.hyperbitcoinization.state import NEUTRAL, Board, Position
from league_gameplay.games.hyperbitcoinization.world import BANKS, IDS, MINES, NEAR, SPACE_OF, SPACES, members
from league_gameplay.practice.opponent import Opponent

# Larger battles are judged as smaller ones in the same proportion.
LARGEST_BATTLE = 40
LEAST_ODDS = 0.65
# A territory counts 1 by itself.
BANK_WORTH, MINE_WORTH, SPACE_WORTH, BREAKING_WORTH, ELIMINATING_WORTH = 4.0, 1.0, 3.0, 2.0, 3.0
# So that its games vary.
WHIM = 0.5
OWN_WORTH = tuple(1 + BANK_WORTH * (BANKS >> each & 1) + MINE_WORTH * (MINES >> each & 1) for each in range(len(IDS)))
SPACE_AROUND = tuple(SPACES[space] for space in SPACE_OF)


class HyperOpponent(Opponent[Position]):
    game = Hyperbitcoinization()

    def choose(self, position: Position, chance: Random) -> str:
        return choose(position.board, position.secrets.hands[position.board.turn], chance)


def choose(board: Board, hand: Sequence[str], chance: Random) -> str:
    foreign = ~board.friendly_land(board.turn)
    match board.phase:
        case "recruit":
            return _card(board, hand) or _recruit(board, foreign, chance) or "next"
        case "attack":
            return _attack(board, foreign) or "next"
        case "occupy":
            return _occupy(board, foreign)
    return _shield(board, hand) or _fortify(board, foreign) or "end"


def _worth(board: Board, target: int) -> float:
    space, owner = SPACE_AROUND[target], board.owners[target]
    share = ((board.seats[board.turn].land & space).bit_count() + 1) / space.bit_count()
    worth = OWN_WORTH[target] + SPACE_WORTH * share * share
    if owner != NEUTRAL:
        land = board.seats[owner].land
        worth += BREAKING_WORTH * (land & space == space) + ELIMINATING_WORTH / land.bit_count()
    return worth


def _odds(board: Board, source: int, target: int, attackers: int) -> float:
    defenders = board.units[target]
    if (largest := max(attackers, defenders)) > LARGEST_BATTLE:
        attackers, defenders = attackers * LARGEST_BATTLE // largest, max(1, defenders * LARGEST_BATTLE // largest)
    lead = attack_bonus(board, source) - defence_bonus(board, target, board.asics[source] > 0)
    return conquest_odds(attackers, defenders, lead)


def _threat(board: Board, territory: int, enemy: int) -> int:
    """The largest enemy army next to it."""
    return max([board.units[each] for each in members(NEAR[territory] & enemy)], default=0)


def _most_exposed_bank(board: Board) -> tuple[int, int]:
    """By how many units it is outnumbered, and which. 0 if none is."""
    enemy, banks = board.enemy_land(board.turn), members(board.seats[board.turn].land & BANKS)
    return max([(0, 0), *((_threat(board, each, enemy) - board.units[each], each) for each in banks)])


def _card(board: Board, hand: Sequence[str]) -> str | None:
    for card in hand:
        if card not in cards.AIMS:
            if _is_timely(board, card):
                return f"card:{card}"
        elif card != "diamond-hands" and (targets := cards.targets(board, card)):
            own = board.seats[board.turn].land
            best = max(targets, key=lambda each: _worth(board, each) + bool(NEAR[each] & own))
            return f"card:{card}:{IDS[best]}"
    return None


def _is_timely(board: Board, card: str) -> bool:
    match card:
        case "lost-keys":
            return board.seats[cards.richest_opponent(board)].sats >= board.numbers.hyper_maxi_sats
        case "el-salvador":
            return board.seats[board.turn].sats > 0
        case "buy-the-dip":
            return not board.half_price
    return True


def _shield(board: Board, hand: Sequence[str]) -> str | None:
    if "diamond-hands" not in hand or not (targets := cards.targets(board, "diamond-hands")):
        return None
    enemy = board.enemy_land(board.turn)
    return f"card:diamond-hands:{IDS[max(targets, key=lambda each: OWN_WORTH[each] * _threat(board, each, enemy))]}"


def _recruit(board: Board, foreign: int, chance: Random) -> str | None:
    plebs, own = recruitable(board, "pleb"), board.seats[board.turn].land
    if not plebs:
        return _equip(board, [each for each in members(own) if NEAR[each] & foreign])
    lacking, bank = _most_exposed_bank(board)
    if lacking > 1 and plebs > 1 and not board.bought:
        return f"pleb:{IDS[bank]}:{min(lacking, plebs // 2)}"
    best, base = -1.0, members(own)[0]
    for source in members(own):
        attackers, whim = board.units[source] + plebs - 1, WHIM * chance.random()
        for target in members(NEAR[source] & foreign):
            worth = _worth(board, target) + OWN_WORTH[source] / 4 + whim
            if worth > best and (gain := worth * _odds(board, source, target, attackers)) > best:
                best, base = gain, source
    return f"pleb:{IDS[base]}:{plebs}"


def _equip(board: Board, front: Sequence[int]) -> str | None:
    if not front or not (recruitable(board, "maxi") or recruitable(board, "asic")):
        return None
    army = max(front, key=board.units.__getitem__)
    if not board.asics[army] and recruitable(board, "asic"):
        return f"asic:{IDS[army]}:1"
    if not (maxis := recruitable(board, "maxi")):
        return None
    if bare := [each for each in front if BANKS >> each & 1 and not board.maxis[each]]:
        return f"maxi:{IDS[bare[0]]}:1"
    # It saves up for the next ASIC.
    return f"maxi:{IDS[army]}:{maxis - 1}" if maxis > 1 else None


def _attack(board: Board, foreign: int) -> str | None:
    best, move, units = 0.0, None, board.units
    for source in members(board.seats[board.turn].land):
        if (attackers := units[source] - 1) < 2:
            continue
        for target in members(NEAR[source] & foreign):
            odds = _odds(board, source, target, attackers) if attackers >= units[target] else 0
            if odds >= LEAST_ODDS and (gain := odds * _worth(board, target)) > best:
                best, move = gain, (source, target)
    return move and f"blitz:{IDS[move[0]]}:{IDS[move[1]]}"


def _occupy(board: Board, foreign: int) -> str:
    source, target = board.conquest
    spare = board.units[source] - 1
    if not NEAR[source] & foreign:
        going = spare
    elif not NEAR[target] & foreign:
        going = 1
    else:
        guard = _threat(board, source, board.enemy_land(board.turn)) if BANKS >> source & 1 else 0
        going = spare - min(guard, spare // 2)
    return f"occupy:{written(board.vanguard(source, going))}"


def _fortify(board: Board, foreign: int) -> str | None:
    """The largest army behind the lines takes a step towards the front, or else an exposed bank gets help."""
    own = board.seats[board.turn].land
    armies = sorted((each for each in members(own) if board.units[each] > 1), key=board.units.__getitem__, reverse=True)
    for source in armies:
        if not NEAR[source] & foreign and (target := _towards_the_front(source, own, foreign)) is not None:
            return _send_all(board, source, target)
    lacking, bank = _most_exposed_bank(board)
    helpers = [each for each in armies if NEAR[bank] >> each & 1 and not BANKS >> each & 1]
    return _send_all(board, helpers[0], bank) if lacking and helpers else None


def _send_all(board: Board, source: int, target: int) -> str:
    return f"fortify:{IDS[source]}:{IDS[target]}:{written(board.vanguard(source, board.units[source] - 1))}"


def _towards_the_front(source: int, own: int, foreign: int) -> int | None:
    reached = sum(1 << each for each in members(own) if NEAR[each] & foreign)
    while not NEAR[source] & reached:
        if not (more := sum(1 << each for each in members(own & ~reached) if NEAR[each] & reached)):
            return None
        reached |= more
    return max(members(NEAR[source] & reached), key=OWN_WORTH.__getitem__)
