"""How many correspondence games with bots a player may have."""

from league_gameplay.matches.record import MatchRecord
from league_gameplay.rules import BOT_TABLES
from league_gameplay.settings import Settings
from league_runtime.refusal import Refusal
from league_runtime.transaction import Transaction


async def over_bot_limit(tx: Transaction[Settings], record: MatchRecord) -> Refusal | None:
    """All bots share one worker, so nobody may keep many of them busy."""
    if not (record.at_table and record.by_correspondence and any(side.bot for side in record.sides)):
        return None
    for player_id in sorted(record.players):
        await tx.lock(f"bot tables {player_id}")
    if not await tx.fetch(
        """SELECT player_id FROM participants p JOIN matches m ON m.number = p.match_number
           WHERE player_id = ANY($1) AND p.game = $2 AND status = 'playing' AND NOT live
               AND sides::jsonb @? '$[*].bot ? (@ != null)'
           GROUP BY player_id HAVING count(*) >= $3""",
        *(record.players, record.game, most := tx.settings.max_bot_tables),
    ):
        return None
    detail = f"One of the players has as many correspondence games with bots as one can: {most}. Finish one first."
    return BOT_TABLES.refuse(detail)
