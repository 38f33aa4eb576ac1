"""The stored invites."""

from collections.abc import Collection, Sequence
from dataclasses import astuple, fields

from league_contracts import matchmaking_pb2
from league_matchmaking import metrics
from league_matchmaking.invites.invite import Command, Invite, Terms, decide, no_such_invite
from league_matchmaking.rated.copies import prospects_among
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_runtime.clock import real_ms
from league_runtime.database import Queries, Row
from league_runtime.instant import Instant
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_runtime.workflow import Workflow


async def invites_where(db: Queries, condition: str, *arguments: object) -> list[Invite]:
    return [_invite_of(row) for row in await db.fetch(f"SELECT * FROM invites WHERE {condition}", *arguments)]


async def find(db: Queries, invite_id: str, viewer_id: str) -> Invite:
    for invite in await invites_where(db, "id = $1", invite_id):
        if invite.is_visible_to(viewer_id):
            return invite
    raise no_such_invite()


async def lock_unfinished(tx: Transaction[Settings], player_ids: Collection[str]) -> list[Invite]:
    """The pending and starting invites from and to these players."""
    condition = "(sender_id = ANY($1) OR invitee_id = ANY($1)) AND status IN ('pending', 'starting')"
    return await invites_where(tx, f"{condition} ORDER BY id FOR UPDATE", list(player_ids))


async def apply(tx: Transaction[Settings], invite: Invite, command: Command) -> Invite:
    """As `WORKFLOW.run`, for an invite that is already locked and loaded."""
    return await WORKFLOW.store(tx, decide(invite, command, tx.at), invite)


async def shown_to(
    service: Service[Settings], viewer_id: str, invites: Sequence[Invite]
) -> list[matchmaking_pb2.Invite]:
    """As `as_message`, and a pending rated invite says if its match would be casual."""
    at = service.clock.instant()
    messages = [as_message(invite, at) for invite in invites]
    if rated := [
        (each, {each.by, each.to or viewer_id}) for each in messages if each.rated and each.status == "pending"
    ]:
        prospects = await prospects_among(service.db, {player for _, two in rated for player in two}, at.now_ms)
        for message, two in rated:
            if why := prospects.why_casual(message.game, message.mode, two):
                message.casual.CopyFrom(why)
    return messages


def as_message(invite: Invite, at: Instant) -> matchmaking_pb2.Invite:
    terms = invite.terms
    return matchmaking_pb2.Invite(
        id=invite.id,
        by=terms.sender_id,
        to=terms.invitee_id or invite.acceptor_id,
        game=terms.game,
        mode=terms.mode,
        rated=terms.kind == "rated",
        friendly=terms.kind == "friendly",
        posted=terms.posted,
        live=terms.live,
        status=invite.as_of(at).status,
        created_ms=invite.created_ms,
        expires_ms=at.rule_time_of(invite.expires_play_ms),
        # A page that has the id goes to the match, so it must exist by then.
        match_id=invite.match_id if invite.status == "accepted" else None,
        rematch_of=terms.rematch_of,
        ended=invite.ended.refusal().problem() if invite.ended else None,
    )


async def _load(tx: Transaction[Settings], invite_id: str) -> Invite:
    for invite in await invites_where(tx, "id = $1 FOR UPDATE", invite_id):
        return invite
    raise no_such_invite()


async def _save(tx: Transaction[Settings], invite: Invite) -> None:
    await tx.execute(
        """INSERT INTO invites (
               sender_id, invitee_id, game, mode, kind, posted, rematch_of, first_mover_id, live,
               id, created_ms, created_real_ms, expires_play_ms, status, acceptor_id, match_id,
               ended_rule, ended_detail)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
           ON CONFLICT (id) DO UPDATE
           SET status = $14, acceptor_id = $15, match_id = $16, ended_rule = $17, ended_detail = $18""",
        *astuple(invite.terms),
        *(invite.id, invite.created_ms, real_ms(), invite.expires_play_ms),
        *(invite.status, invite.acceptor_id, invite.match_id),
        *(astuple(invite.ended) if invite.ended else (None, None)),
    )
    metrics.INVITES.labels(invite.status).inc()
    hint(tx, invite)


def hint(tx: Transaction[Settings], invite: Invite) -> None:
    tx.hint(f"invite:{invite.id}", "status")
    for player_id in filter(None, (*invite.terms.player_ids, invite.acceptor_id)):
        tx.hint(f"me:{player_id}", "invites")
    if invite.terms.posted:
        tx.hint("lobby", "invites")


def _invite_of(row: Row) -> Invite:
    return Invite(
        id=row["id"],
        terms=Terms(*(row[field.name] for field in fields(Terms))),
        created_ms=row["created_ms"],
        expires_play_ms=row["expires_play_ms"],
        status=row["status"],
        acceptor_id=row["acceptor_id"],
        match_id=row["match_id"],
        ended=Reason(row["ended_rule"], row["ended_detail"]) if row["ended_detail"] else None,
    )


WORKFLOW = Workflow[Settings, Invite, Command](_load, decide, _save)
