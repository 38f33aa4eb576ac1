"""One lock for all searches, invites and ready checks of casual 1v1s, which go at the pace of people.

A failed check changes the search of a player whose row is not locked, so rows alone would not do. It is the last lock
that a transaction takes: after its players, and after any live invites. Whatever gives a player their first search,
invite or check also holds that player's lock.
"""

from league_matchmaking.settings import Settings
from league_runtime.transaction import Transaction


async def lock_duels(tx: Transaction[Settings]) -> None:
    await tx.lock("duels")
