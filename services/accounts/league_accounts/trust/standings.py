"""Trust ranks, worked out when they are asked for, so that every change counts at once."""

from collections.abc import Collection

from league_accounts.trust import rank
from league_accounts.trust.rank import Report, Standing, Ties
from league_accounts.trust.settings import TrustSettings
from league_runtime.database import Queries

# One person counts once, through their main account, and never for themselves.
SECOND_SELVES = """SELECT player_id FROM account_links
                   UNION ALL SELECT main_id FROM account_links WHERE player_id = asked.id"""
# As a value and not a join, so that it looks up one player and does not list all members.
IS_MEMBER = "(SELECT true FROM current_members WHERE player_id = {}) IS true"
TIES = f"""
    WITH asked AS MATERIALIZED (
        SELECT given.id, {IS_MEMBER.format("given.id")} AS member FROM unnest($1::text[]) AS given (id))
    SELECT id, member,
        ARRAY(SELECT DISTINCT other_id FROM meetings
              WHERE NOT member AND player_id = asked.id AND other_id > '' AND finished AND NOT forfeit
                AND {IS_MEMBER.format("other_id")} AND other_id NOT IN ({SECOND_SELVES})) AS members_played,
        listed.members, listed.others
    FROM asked, LATERAL (
        SELECT array_agg(own.other_id) FILTER (WHERE {IS_MEMBER.format("own.other_id")}) AS members,
               array_agg(own.other_id) FILTER (WHERE NOT {IS_MEMBER.format("own.other_id")}) AS others
        FROM opponent_listings own
        JOIN opponent_listings back ON (back.player_id, back.other_id) = (own.other_id, own.player_id)
        WHERE NOT member AND own.player_id = asked.id AND own.other_id NOT IN ({SECOND_SELVES})
    ) listed"""
# The reports about these players, those about their reporters, and so on. Reports about members change no rank.
# OFFSET keeps each step to the index, where the planner would join the whole table for a page of players.
REPORTS = """
    WITH RECURSIVE standing AS NOT MATERIALIZED (
        SELECT number, reporter_id, target_id FROM player_reports
        WHERE within_allowance AND status <> 'dismissed'
          AND NOT EXISTS (SELECT FROM members WHERE player_id = target_id)
          AND NOT EXISTS (SELECT FROM account_links WHERE player_id = reporter_id)
    ), chain AS (
        SELECT about.* FROM unnest($1::text[]) AS asked (id),
            LATERAL (SELECT * FROM standing WHERE target_id = asked.id OFFSET 0) AS about
        UNION
        SELECT earlier.* FROM chain,
            LATERAL (SELECT * FROM standing
                     WHERE target_id = chain.reporter_id AND number < chain.number OFFSET 0) AS earlier
    )
    SELECT * FROM chain"""


async def standings_of(db: Queries, player_ids: Collection[str], settings: TrustSettings) -> dict[str, Standing]:
    ties = await _ties(db, player_ids)
    others = [player_id for player_id, own in ties.items() if not own.member]
    reports = [Report(**row) for row in await db.fetch(REPORTS, others)] if others else []
    ties |= await _ties(db, {report.reporter_id for report in reports} - ties.keys())
    ties |= await _ties(db, {other for own in ties.values() for other in own.others_listed} - ties.keys())
    return rank.standings(player_ids, ties, reports, settings)


async def _ties(db: Queries, player_ids: Collection[str]) -> dict[str, Ties]:
    rows = await db.fetch(TIES, list(player_ids)) if player_ids else []
    return {
        row["id"]: Ties(
            row["member"], *(frozenset(row[name] or ()) for name in ("members_played", "members", "others"))
        )
        for row in rows
    }
