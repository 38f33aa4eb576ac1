"""The copy of rating's seasons and pair limits, which the queue and the lists of invites read."""

from collections.abc import Collection, Sequence

from league_contracts.seasons_pb2 import PairLimitChanged
from league_matchmaking.rated.prospects import PairLimit, Prospects
from league_runtime.database import Queries

# 0 while none runs.
RUNNING_SEASON = (
    "coalesce((SELECT CASE WHEN ended THEN 0 ELSE number END FROM seasons ORDER BY number DESC LIMIT 1), 0)"
)

SELECT_LIMITS = "SELECT game, mode, first_id, second_id, until_ms FROM pair_limits WHERE reached AND until_ms > $1"


async def note_season(db: Queries, number: int, ended: bool) -> None:
    """A season that has ended stays so, in whatever order the news arrives."""
    await db.execute(
        "INSERT INTO seasons VALUES ($1, $2) ON CONFLICT (number) DO UPDATE SET ended = true WHERE $2", number, ended
    )


async def note_pair_limit(db: Queries, news: PairLimitChanged) -> None:
    await db.execute(
        """INSERT INTO pair_limits VALUES ($1, $2, $3, $4, $5, $6, $7)
           ON CONFLICT (first_id, second_id, game, mode, until_ms) DO UPDATE SET reached = $6, entry_number = $7
           WHERE pair_limits.entry_number < $7""",
        *(*news.player_ids, news.game, news.mode, news.until_ms, news.reached, news.entry_number),
    )


async def limits_among_searchers(db: Queries, now_ms: int) -> Sequence[PairLimit]:
    searching = "IN (SELECT player_id FROM searches WHERE rated)"
    rows = await db.fetch(f"{SELECT_LIMITS} AND first_id {searching} AND second_id {searching}", now_ms)
    return [PairLimit(*row) for row in rows]


async def prospects_among(db: Queries, player_ids: Collection[str], now_ms: int) -> Prospects:
    if not await db.fetchval(f"SELECT {RUNNING_SEASON}"):
        return Prospects(season_runs=False)
    rows = await db.fetch(f"{SELECT_LIMITS} AND first_id = ANY($2) AND second_id = ANY($2)", now_ms, list(player_ids))
    return Prospects(season_runs=True, limits=[PairLimit(*row) for row in rows])
