"""A player is in at most one live match. A seat names what holds them.

Matches with the same `seat_id` share their players' seats, each of which is freed with the last of its matches.
"""

from collections import Counter
from collections.abc import Collection, Mapping

from league_runtime.database import Queries, Row

TAKE = "INSERT INTO seats SELECT * FROM unnest($1::text[], $2::text[]) ON CONFLICT DO NOTHING RETURNING *"
THEIRS = "player_id = ANY($1) AND holder_id = $2"
JOIN = f"UPDATE seats SET match_ids = array_append(match_ids, $3) WHERE {THEIRS} RETURNING player_id"
LEAVE = f"UPDATE seats SET match_ids = array_remove(match_ids, $3) WHERE {THEIRS}"


async def take(tx: Queries, player_ids: Collection[str], holder_id: str, seat_id: str = "") -> set[str]:
    """Gives the players who are seated elsewhere. If there are any, the caller must release the others or roll back."""
    if seat_id:
        shared = await _lock_shared(tx, seat_id)
        await take(tx, player_ids, shared)
        return set(player_ids) - {row["player_id"] for row in await tx.fetch(JOIN, list(player_ids), shared, holder_id)}
    return set(player_ids) - {row["player_id"] for row in await _take_free(tx, {holder_id: player_ids})}


async def take_whole(tx: Queries, wanted: Mapping[str, Collection[str]]) -> set[str]:
    """Takes each holder's players. Gives the holders that have got all their seats; the others keep none."""
    got = Counter(row["holder_id"] for row in await _take_free(tx, wanted))
    whole = {holder_id for holder_id, count in got.items() if count == len(wanted[holder_id])}
    if short := got.keys() - whole:
        await tx.execute("DELETE FROM seats WHERE holder_id = ANY($1)", list(short))
    return whole


async def release(tx: Queries, player_ids: Collection[str], holder_id: str, seat_id: str = "") -> None:
    if seat_id:
        match_id, holder_id = holder_id, await _lock_shared(tx, seat_id)
        await tx.execute(LEAVE, list(player_ids), holder_id, match_id)
    await tx.execute(f"DELETE FROM seats WHERE {THEIRS} AND match_ids = '{{}}'", list(player_ids), holder_id)


async def _take_free(tx: Queries, wanted: Mapping[str, Collection[str]]) -> list[Row]:
    # In one order everywhere, so that two starts with the same players cannot deadlock.
    rows = sorted((player_id, holder_id) for holder_id, player_ids in wanted.items() for player_id in player_ids)
    return await tx.fetch(TAKE, *zip(*rows, strict=True)) if rows else []


async def _lock_shared(tx: Queries, seat_id: str) -> str:
    """Gives the holder, which no match id can equal. Locked, so that no seat is freed just as a match joins it."""
    holder_id = f"shared:{seat_id}"
    await tx.lock(holder_id)
    return holder_id
