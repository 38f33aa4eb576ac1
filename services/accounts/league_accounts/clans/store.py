"""Loading and saving clans."""

from collections.abc import Collection

import asyncpg

from league_accounts import lookalikes
from league_accounts.clans.clan import Approach, Clan, Lineup, Member
from league_accounts.clans.rules import MEMBERSHIP
from league_accounts.rules import NAMES
from league_runtime.database import Queries, Row
from league_runtime.plain_text import caseless
from league_runtime.refusal import Refusal

# One statement, so that a reader without the lock still sees each clan as it was at one moment.
SELECT = """
    SELECT *,
        ARRAY(SELECT (player_id, role, joined_ms) FROM clan_members WHERE clan_id = c.id ORDER BY number) AS members,
        ARRAY(SELECT (player_id, by_id, at_ms) FROM clan_approaches WHERE clan_id = c.id ORDER BY number) AS approaches,
        ARRAY(SELECT (id, game, mode, player_ids) FROM lineups WHERE clan_id = c.id ORDER BY game, mode) AS lineups
    FROM clans c"""


async def load(db: Queries, clan_id: str) -> Clan:
    row = await db.fetchrow(f"{SELECT} WHERE id = $1", clan_id)
    if row is None:
        raise Refusal(404, "No clan has this id. Check the link, or search for the clan by its name or tag.")
    return _clan_of(row)


async def find(db: Queries, clan_ids: Collection[str]) -> list[Clan]:
    return [_clan_of(row) for row in await db.fetch(f"{SELECT} WHERE id = ANY($1)", list(clan_ids))]


async def hidden_games(db: Queries) -> list[str]:
    return await db.fetchval("SELECT hidden_games FROM offer") or []


async def save(db: Queries, before: Clan, after: Clan) -> None:
    """Refuses a name or tag that is taken."""
    try:
        await _save_identity(db, after)
    except asyncpg.UniqueViolationError as error:
        if error.as_dict().get("constraint_name") == "clans_tag":
            raise MEMBERSHIP.refuse(f"Another clan has the tag {after.tag}. Choose another.") from None
        raise NAMES.refuse("Another clan has this name, or one that looks like it. Choose another.") from None
    await _save_members(db, before, after)
    await _save_approaches(db, before, after)
    for lineup in set(after.lineups) - set(before.lineups):
        await db.execute(
            """INSERT INTO lineups (id, clan_id, game, mode, player_ids) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (id) DO UPDATE SET player_ids = $5""",
            *(lineup.id, after.id, lineup.game, lineup.mode, lineup.player_ids),
        )


def _clan_of(row: Row) -> Clan:
    return Clan(
        id=row["id"],
        founded_ms=row["founded_ms"],
        name=row["name"],
        tag=row["tag"],
        description=row["description"],
        locked=tuple(row["locked"]),
        disbanded_ms=row["disbanded_ms"],
        members=tuple(Member(*each) for each in row["members"]),
        approaches=tuple(Approach(*each) for each in row["approaches"]),
        lineups=tuple(Lineup(id_, game, mode, tuple(players)) for id_, game, mode, players in row["lineups"]),
    )


async def _save_identity(db: Queries, clan: Clan) -> None:
    await db.execute(
        """INSERT INTO clans
               (id, name, name_order, name_key, name_shape, tag, description, locked, founded_ms, disbanded_ms)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
           ON CONFLICT (id) DO UPDATE SET name = $2, name_order = $3, name_key = $4, name_shape = $5, tag = $6,
               description = $7, locked = $8, disbanded_ms = $10""",
        *(clan.id, clan.name, *(form(clan.name) for form in (caseless, lookalikes.key, lookalikes.shape))),
        *(clan.tag, clan.description, clan.locked, clan.founded_ms, clan.disbanded_ms),
    )


async def _save_members(db: Queries, before: Clan, after: Clan) -> None:
    if gone := {each.player_id for each in before.members} - {each.player_id for each in after.members}:
        await db.execute("DELETE FROM clan_members WHERE player_id = ANY($1)", list(gone))
    for member in set(after.members) - set(before.members):
        if before.role_of(member.player_id):
            await db.execute("UPDATE clan_members SET role = $2 WHERE player_id = $1", member.player_id, member.role)
        else:
            await db.execute(
                "INSERT INTO clan_members (player_id, clan_id, role, joined_ms) VALUES ($1, $2, $3, $4)",
                *(member.player_id, after.id, member.role, member.joined_ms),
            )


async def _save_approaches(db: Queries, before: Clan, after: Clan) -> None:
    if gone := [each.player_id for each in set(before.approaches) - set(after.approaches)]:
        await db.execute("DELETE FROM clan_approaches WHERE clan_id = $1 AND player_id = ANY($2)", after.id, gone)
    for approach in set(after.approaches) - set(before.approaches):
        await db.execute(
            "INSERT INTO clan_approaches (clan_id, player_id, by_id, at_ms) VALUES ($1, $2, $3, $4)",
            *(after.id, approach.player_id, approach.by, approach.at_ms),
        )
