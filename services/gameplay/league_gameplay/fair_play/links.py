"""The copy of which accounts are one person's, and what it means for a match."""

from collections.abc import Collection, Mapping, Sequence

from league_gameplay.matches.record import MatchRecord
from league_gameplay.settings import Settings
from league_runtime.database import Queries
from league_runtime.refusal import Refusal
from league_runtime.step import Timer
from league_runtime.transaction import Transaction

# Accounts states this rule.
LINKED_ID = "fair.linked"
MATCH_TIMER = "linked-match"

GROUPS = """
    SELECT player_id FROM account_links
    WHERE main_id IN (SELECT main_id FROM account_links WHERE player_id = ANY($1))"""


async def with_linked(db: Queries, player_ids: Collection[str]) -> set[str]:
    """These accounts, and all others of the same people."""
    return {*player_ids, *(row["player_id"] for row in await db.fetch(GROUPS, list(player_ids)))}


async def void_soon_if_linked(tx: Transaction[Settings], records: Sequence[MatchRecord]) -> None:
    """For the transaction that stores these results, once it has updated their rows. See `linked_results`."""
    won = [record for record in records if record.status == "finished" and not record.is_practice]
    for record in await _among_linked(tx, won):
        tx.set_timer(Timer(MATCH_TIMER, record.id, tx.at.now_ms))


async def is_among_linked(db: Queries, record: MatchRecord) -> bool:
    return bool(await _among_linked(db, [record]))


async def require_unlinked(db: Queries, record: MatchRecord) -> None:
    if await is_among_linked(db, record):
        detail = "The match is between linked accounts, so it can only be void. To give it a result, unlink them first."
        raise Refusal(409, detail, rule=LINKED_ID)


async def _among_linked(db: Queries, records: Sequence[MatchRecord]) -> list[MatchRecord]:
    if not (players := [player for record in records for player in record.players]):
        return []
    rows = await db.fetch("SELECT player_id, main_id FROM account_links WHERE player_id = ANY($1)", players)
    mains = {row["player_id"]: row["main_id"] for row in rows}
    return [record for record in records if _opposes_self(record, mains)] if mains else []


def _opposes_self(record: MatchRecord, mains: Mapping[str, str]) -> bool:
    people = [main for side in record.sides for main in {mains[each] for each in side.player_ids if each in mains}]
    return len(set(people)) < len(people)
