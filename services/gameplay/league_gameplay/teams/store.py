"""Team matches in PostgreSQL."""

from collections.abc import Sequence
from typing import get_args

import msgspec
from prometheus_client import Counter

from league_gameplay.matches import reservations
from league_gameplay.settings import Settings
from league_gameplay.teams.consequences import step
from league_gameplay.teams.preparing import allow_for_outage
from league_gameplay.teams.team import Board, Status, TeamMatch
from league_runtime.database import Queries, Row
from league_runtime.refusal import Refusal
from league_runtime.transaction import Transaction

REACHED = Counter("league_team_matches", "Team matches that have reached a status", ["status"])
for each in get_args(Status):
    REACHED.labels(each)


def team_of(row: Row) -> TeamMatch:
    return msgspec.json.decode(row["state"], type=TeamMatch)


async def load(db: Queries, team_id: str, *, lock: bool = False) -> TeamMatch:
    if not (row := await db.fetchrow(f"SELECT state FROM team_matches WHERE id = $1 {'FOR UPDATE' * lock}", team_id)):
        raise Refusal(404, "There is no team match with this id. Check the link.")
    return team_of(row)


async def current(tx: Transaction[Settings], team_id: str) -> TeamMatch:
    """Locks the match, and first of all allows for an outage."""
    team = await load(tx, team_id, lock=True)
    allowed = allow_for_outage(team, tx.at, tx.settings)
    return team if allowed == team else await save(tx, team, allowed)


async def unfinished_of(db: Queries, player_ids: Sequence[str]) -> list[TeamMatch]:
    rows = await db.fetch("SELECT state FROM team_matches WHERE NOT ended AND player_ids && $1", list(player_ids))
    return [team_of(row) for row in rows]


async def boards_of(db: Queries, team: TeamMatch) -> list[Board]:
    rows = await db.fetch(
        "SELECT id, status, places, reason, kind, revision FROM matches WHERE id = ANY($1) AND status <> 'starting'",
        team.board_ids,
    )
    begun = {match_id: Board(status, tuple(places), *more) for match_id, status, places, *more in rows}
    return [begun.get(board_id, Board()) for board_id in team.board_ids]


async def save(tx: Transaction[Settings], before: TeamMatch | None, team: TeamMatch) -> TeamMatch:
    """Stores the match with all that follows from its change."""
    taken = step(before, team, tx.at, tx.settings)
    for timer in taken.timers:
        tx.set_timer(timer)
    if team == before:
        return team
    await tx.execute(
        """INSERT INTO team_matches VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
           ON CONFLICT (id) DO UPDATE SET status = $3, player_ids = $5, start_ms = $6, ended = $7, state = $8""",
        *(team.id, team.kind, team.status, team.clan_ids, team.players, team.start_ms, team.ended),
        msgspec.json.encode(team).decode(),
    )
    await reservations.release(tx, team.id, but=team.reserved)
    for event in taken.events:
        tx.emit(event)
    tx.hint(f"match:{team.id}", "team-match")
    for squad in (*team.squads, *(before.squads if before else ())):
        tx.hint(f"clan:{squad.clan_id}", "fixtures")
        for player_id in (*squad.player_ids, *squad.captain_ids):
            tx.hint(f"me:{player_id}", "team-matches")
    if not before or before.status != team.status:
        REACHED.labels(team.status).inc()
    return team
