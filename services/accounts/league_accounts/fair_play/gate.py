"""Looks up who is banned or linked."""

from collections.abc import Collection

from league_accounts.fair_play import bars
from league_accounts.fair_play.settings import FairPlaySettings
from league_runtime.database import Queries
from league_runtime.refusal import Refusal

BARS = """
    SELECT id, EXISTS (SELECT FROM account_links WHERE player_id = asked.id) AS linked,
           ARRAY(SELECT at_ms FROM false_reports WHERE player_id = asked.id) AS confirmed_ms
    FROM unnest($1::text[]) AS asked (id)"""


async def bars_of(
    db: Queries, player_ids: Collection[str], now_ms: int, settings: FairPlaySettings
) -> dict[str, Refusal]:
    """Those who may not play rated, each with a refusal in words for them. A link outlasts a ban, so it comes first."""
    found = {}
    for player_id, linked, confirmed_ms in await db.fetch(BARS, list(player_ids)):
        if linked:
            found[player_id] = bars.link_to_player()
        elif until_ms := bars.banned_until_ms(confirmed_ms, now_ms, settings):
            found[player_id] = bars.ban_to_player(until_ms)
    return found
