"""Which prize tables are sound."""

from itertools import pairwise

from league_contracts.places_pb2 import PrizeTable
from league_runtime.refusal import Refusal
from league_tournaments.signup.rules import PRIZE_TABLE
from league_tournaments.tournament import Prizes

MAX_PLACES = 8
MAX_POT_SATS = 21 * 10**8
# The default first.
OFFERED_SHARES = ((50, 30, 20), (100,), (60, 30, 10), (40, 30, 20, 10))


def read(table: PrizeTable) -> Prizes:
    shares, fixed = tuple(table.shares_percent), tuple(table.fixed_sats)
    if shares and fixed:
        raise _refuse("Prizes are either shares of a pot or fixed sats. Give one of the two.")
    if (places := len(shares or fixed)) > MAX_PLACES:
        raise _refuse(f"Up to {MAX_PLACES} places can win a prize, not {places}.")
    if fixed and table.pot_sats not in (0, sum(fixed)):
        raise _refuse(f"The prizes add up to {sum(fixed):,} sats, but the pot is {table.pot_sats:,}.")
    if not fixed and not table.pot_sats:
        return Prizes()
    prizes = Prizes(sum(fixed), (), fixed) if fixed else Prizes(table.pot_sats, shares or OFFERED_SHARES[0])
    if not 0 <= prizes.pot_sats <= MAX_POT_SATS:
        raise _refuse(f"The pot must be from 0 to {MAX_POT_SATS:,} sats.")
    if shares and sum(shares) != 100:
        raise _refuse(f"The shares add up to {sum(shares)} %, and must add up to 100 %.")
    for place, sats in enumerate(prizes.by_place, 1):
        if sats < 1:
            raise _refuse(f"Place {place} would win less than 1 sat. Raise its prize, or leave it out.")
    for place, (above, below) in enumerate(pairwise(shares or fixed), 1):
        if below > above:
            raise _refuse(f"Place {place + 1} would win more than place {place}. List the prizes from the first.")
    return prizes


def _refuse(detail: str) -> Refusal:
    return PRIZE_TABLE.refuse(detail, status=400)
