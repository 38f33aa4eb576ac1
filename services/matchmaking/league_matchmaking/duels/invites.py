"""The stored invites to a casual 1v1. Whoever changes one holds the duels' lock."""

from collections.abc import Collection

from league_contracts.duels_pb2 import DuelInvite
from league_matchmaking import metrics
from league_matchmaking.duels import columns
from league_matchmaking.duels.invite import Command, Invite, Terms, decide
from league_matchmaking.duels.lock import lock_duels
from league_matchmaking.invites.invite import no_such_invite
from league_matchmaking.settings import Settings
from league_runtime.database import Queries, Row
from league_runtime.instant import Instant
from league_runtime.transaction import Transaction
from league_runtime.workflow import Workflow


async def where(db: Queries, condition: str, *arguments: object) -> list[Invite]:
    return [_invite_of(row) for row in await db.fetch(f"SELECT * FROM duel_invites WHERE {condition}", *arguments)]


async def pending(db: Queries, player_ids: Collection[str], at: Instant) -> list[Invite]:
    """From and to these players, newest first."""
    condition = "status = 'pending' AND player_ids && $1 AND expires_play_ms > $2 ORDER BY created_ms DESC, id"
    return await where(db, condition, list(player_ids), at.play_ms)


async def find(db: Queries, invite_id: str, viewer_id: str) -> Invite:
    for invite in await where(db, "id = $1 AND $2 = ANY(player_ids)", invite_id, viewer_id):
        return invite
    raise no_such_invite()


async def apply(tx: Transaction[Settings], invite: Invite, command: Command) -> Invite:
    return await WORKFLOW.store(tx, decide(invite, command, tx.at), invite)


def as_message(invite: Invite, at: Instant) -> DuelInvite:
    return DuelInvite(
        id=invite.id,
        game=invite.terms.game,
        by=columns.player_message(invite.terms.sender),
        to=columns.player_message(invite.terms.invitee),
        status=invite.as_of(at).status,
        created_ms=invite.created_ms,
        expires_ms=at.rule_time_of(invite.expires_play_ms),
        rematch_of=invite.terms.rematch_of,
        ready_check_id=invite.check_id,
        ended=invite.ended.refusal().problem() if invite.ended else None,
    )


async def _load(tx: Transaction[Settings], invite_id: str) -> Invite:
    await lock_duels(tx)
    for invite in await where(tx, "id = $1", invite_id):
        return invite
    raise no_such_invite()


async def _save(tx: Transaction[Settings], invite: Invite) -> None:
    terms = invite.terms
    await tx.execute(
        f"""INSERT INTO duel_invites (
                id, game, {columns.ENTRANTS}, rematch_of, created_ms, expires_play_ms,
                status, check_id, ended_rule, ended_detail)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
            ON CONFLICT (id) DO UPDATE SET status = $10, check_id = $11, ended_rule = $12, ended_detail = $13""",
        *(invite.id, terms.game, *columns.entrant_arrays((terms.sender, terms.invitee)), terms.rematch_of),
        *(invite.created_ms, invite.expires_play_ms, invite.status, invite.check_id),
        *columns.reason_values(invite.ended),
    )
    metrics.DUEL_INVITES.labels(invite.status).inc()
    for player_id in terms.player_ids:
        tx.hint(f"me:{player_id}", "duels")


def _invite_of(row: Row) -> Invite:
    sender, invitee = columns.entrants_of(row)
    return Invite(
        id=row["id"],
        terms=Terms(row["game"], sender, invitee, row["rematch_of"]),
        created_ms=row["created_ms"],
        expires_play_ms=row["expires_play_ms"],
        status=row["status"],
        check_id=row["check_id"],
        ended=columns.reason_of(row),
    )


WORKFLOW = Workflow[Settings, Invite, Command](_load, decide, _save)
