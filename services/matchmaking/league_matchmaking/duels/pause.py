"""Who is paused from casual 1v1."""

from collections.abc import Collection

from league_matchmaking.duels.no_shows import pause_refusal, paused_until
from league_matchmaking.settings import Settings
from league_runtime.database import Queries


async def pauses_among(db: Queries, settings: Settings, player_ids: Collection[str], now_ms: int) -> dict[str, int]:
    """Until when, for those who are paused."""
    rows = await db.fetch(
        "SELECT player_id, array_agg(at_ms) FROM duel_forfeits WHERE player_id = ANY($1) AND at_ms > $2 GROUP BY 1",
        list(player_ids),
        now_ms - (settings.duel_pause_window_s + settings.duel_pause_s) * 1000,
    )
    return {player_id: until for player_id, times in rows if (until := paused_until(times, now_ms, settings))}


async def require_unpaused(
    db: Queries, settings: Settings, player_ids: Collection[str], asker_id: str, now_ms: int
) -> None:
    """Refuses if any of the players is paused, and says until when. The asker's own pause comes first."""
    if pauses := await pauses_among(db, settings, player_ids, now_ms):
        raise pause_refusal(pauses.get(asker_id, max(pauses.values())), own=asker_id in pauses)
