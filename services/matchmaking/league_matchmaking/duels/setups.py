"""Each player's stored platform and crossplay for a game, and their "looking to play" switch."""

from collections.abc import Collection

from league_contracts.duels_pb2 import DuelSetup
from league_matchmaking.duels import searches
from league_matchmaking.duels.pairing import Entrant
from league_matchmaking.settings import Settings
from league_runtime.database import Queries
from league_runtime.transaction import Transaction


async def save(tx: Transaction[Settings], game: str, entrant: Entrant, looking: bool | None = None) -> None:
    """Without `looking`, the switch stays as it is."""
    await tx.execute(
        """INSERT INTO duel_setups AS held (player_id, game, platform, crossplay, looking_since_ms)
           VALUES ($1, $2, $3, $4, CASE WHEN $5 THEN $6::bigint END)
           ON CONFLICT (player_id, game) DO UPDATE
           SET platform = $3, crossplay = $4, looking_since_ms = CASE
               WHEN $5 THEN coalesce(held.looking_since_ms, $6) WHEN $5 IS NULL THEN held.looking_since_ms END""",
        *(entrant.player_id, game, entrant.platform, entrant.crossplay, looking, tx.at.now_ms),
    )
    searches.hint(tx, [entrant.player_id])


async def in_game(db: Queries, game: str, player_ids: Collection[str], looking: bool = False) -> dict[str, Entrant]:
    """With `looking`, only those who are looking to play."""
    rows = await db.fetch(
        """SELECT player_id, platform, crossplay FROM duel_setups
           WHERE game = $1 AND player_id = ANY($2) AND (looking_since_ms IS NOT NULL OR NOT $3)""",
        *(game, list(player_ids), looking),
    )
    return {row["player_id"]: Entrant(*row) for row in rows}


async def of_player(db: Queries, player_id: str) -> list[DuelSetup]:
    rows = await db.fetch(
        """SELECT game, platform, crossplay, looking_since_ms IS NOT NULL AS looking FROM duel_setups
           WHERE player_id = $1 ORDER BY game""",
        player_id,
    )
    return [DuelSetup(**row) for row in rows]
