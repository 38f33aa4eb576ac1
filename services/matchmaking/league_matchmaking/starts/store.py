"""The stored starts. Each holds its players, so that no second match is started for them meanwhile."""

from collections.abc import Sequence

from league_matchmaking.settings import Settings
from league_matchmaking.starts.start import Start
from league_runtime.database import Queries
from league_runtime.step import Timer
from league_runtime.transaction import Transaction

ERRAND = "start-match"
# The first attempt is made at once. The errand takes over if that has not succeeded by then.
ERRAND_DELAY_MS = 1_000


async def begin(tx: Transaction[Settings], starts: Sequence[Start]) -> None:
    """The players must be locked, and have no match starting."""
    if not starts:
        return
    rows = [
        (s.match_id, s.game, s.mode, s.kind, " ".join(s.player_ids), s.origin_kind, s.origin_id, s.keep_order, s.live)
        for s in starts
    ]
    await tx.execute(
        """WITH stored AS (
               INSERT INTO starts (match_id, game, mode, kind, player_ids, origin_kind, origin_id, keep_order, live)
               SELECT match_id, game, mode, kind, string_to_array(player_ids, ' '), origin_kind, origin_id,
                      keep_order, live
               FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::text[], $6::text[], $7::text[],
                           $8::boolean[], $9::boolean[])
                   AS given (match_id, game, mode, kind, player_ids, origin_kind, origin_id, keep_order, live)
               RETURNING match_id, player_ids)
           UPDATE players SET starting_match_id = match_id FROM stored, unnest(player_ids) AS player_id
           WHERE id = player_id AND id = ANY($10)""",
        *zip(*rows, strict=True),
        [player_id for start in starts for player_id in start.player_ids],
    )
    for start in starts:
        if start.platforms:
            await tx.execute("UPDATE starts SET platforms = $2 WHERE match_id = $1", start.match_id, start.platforms)
        tx.set_timer(Timer(ERRAND, start.match_id, tx.at.now_ms + ERRAND_DELAY_MS))


async def find(db: Queries, match_id: str) -> Start | None:
    row = await db.fetchrow("SELECT * FROM starts WHERE match_id = $1", match_id)
    if row is None:
        return None
    return Start(**{**row, "player_ids": tuple(row["player_ids"]), "platforms": tuple(row["platforms"])})


async def end(tx: Transaction[Settings], match_ids: Sequence[str]) -> set[str]:
    """Lets go of the players, who must be locked. Gives those of the starts that no other copy had ended."""
    rows = await tx.fetch("DELETE FROM starts WHERE match_id = ANY($1) RETURNING match_id", match_ids)
    for match_id in match_ids:
        tx.set_timer(Timer(ERRAND, match_id, None))
    return {row["match_id"] for row in rows}
