"""Where a kind of tournament that runs itself, such as a cup, takes part in its sign-up.

A hook about a tournament is called for every one, in the transaction that holds its row.
"""

from collections.abc import Awaitable, Callable

from league_contracts.accounts_pb2 import Offer
from league_runtime.transaction import Transaction
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

AfterEntries = Callable[[Transaction[Settings], Tournament, int], Awaitable[None]]
AtClose = Callable[[Transaction[Settings], Tournament, int], Awaitable[Tournament]]
AfterOffer = Callable[[Transaction[Settings], Offer], Awaitable[None]]

AFTER_OFFER: list[AfterOffer] = []
AFTER_ENTRIES: list[AfterEntries] = []
AT_CLOSE: list[AtClose] = []


def after_offer(hook: AfterOffer) -> AfterOffer:
    """Gets the league's offer at each start and after each change."""
    AFTER_OFFER.append(hook)
    return hook


def after_entries(hook: AfterEntries) -> AfterEntries:
    """Gets the number of entries whenever it has changed during sign-up. It may `revise` or `close` the tournament."""
    AFTER_ENTRIES.append(hook)
    return hook


def at_close(hook: AtClose) -> AtClose:
    """Gets the number of entries before the check for too few, and gives the tournament as it is to be stored.

    A `closes_ms` in the future postpones the close.
    """
    AT_CLOSE.append(hook)
    return hook
