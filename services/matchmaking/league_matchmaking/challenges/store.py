"""The stored challenges."""

from dataclasses import asdict, fields, replace

from prometheus_client import Counter

from league_contracts.challenges_pb2 import ChallengeSide, ScheduledChallenge
from league_matchmaking.challenges.challenge import Actor, Challenge, Side, no_such_challenge
from league_matchmaking.challenges.machine import Command, decide
from league_matchmaking.challenges.terms import Terms
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_runtime.database import Queries, Row
from league_runtime.instant import Instant
from league_runtime.statements import upsert
from league_runtime.transaction import Transaction
from league_runtime.workflow import Workflow

CHALLENGES = Counter("league_challenges", "Challenges with proposed times that reached a status", ["format", "status"])
CHALLENGES.labels("duel", "pending")

OPEN = "status IN ('pending', 'booking')"
PLAIN = ("id", "sender_id", "created_ms", "expires_play_ms", "status", "answerer_id", "start_ms", "match_id")
ENDS = ("from", "to")


async def challenges_where(db: Queries, condition: str, *arguments: object) -> list[Challenge]:
    return [_challenge_of(row) for row in await db.fetch(f"SELECT * FROM challenges WHERE {condition}", *arguments)]


async def find(db: Queries, challenge_id: str, locking: str = "") -> Challenge:
    for challenge in await challenges_where(db, f"id = $1 {locking}", challenge_id):
        return challenge
    raise no_such_challenge()


async def lock_open(tx: Transaction[Settings], condition: str, *arguments: object) -> list[Challenge]:
    return await challenges_where(tx, f"{OPEN} AND ({condition}) ORDER BY id FOR UPDATE", *arguments)


def as_message(stored: Challenge, viewer: Actor | None, at: Instant) -> ScheduledChallenge:
    """Refuses a viewer who is on neither side."""
    challenge, terms = stored.as_of(at), stored.terms
    return ScheduledChallenge(
        id=challenge.id,
        format=terms.format,
        game=terms.game,
        mode=terms.mode,
        kind=terms.kind,
        best_of=terms.best_of,
        boards=terms.boards,
        sides=[
            ChallengeSide(clan_id=side.id, lineup_id=side.lineup_id)
            if terms.between_clans
            else ChallengeSide(player_id=side.id)
            for side in challenge.sides
        ],
        by=challenge.sender_id,
        times_ms=terms.times_ms,
        lead_ms=terms.lead_ms,
        status=challenge.status,
        created_ms=challenge.created_ms,
        expires_ms=challenge.expires_ms(at),
        start_ms=challenge.start_ms,
        answered_by=challenge.answerer_id,
        # A page that has the id links to the match, so it must exist by then.
        match_id=challenge.match_id if challenge.status == "accepted" else None,
        problem=challenge.reason.refusal().problem() if challenge.reason else None,
        my_side=challenge.side_of(viewer) if viewer else None,
        actions=challenge.actions_of(viewer) if viewer else [],
    )


async def _load(tx: Transaction[Settings], challenge_id: str) -> Challenge:
    return await find(tx, challenge_id, "FOR UPDATE")


async def _save(tx: Transaction[Settings], challenge: Challenge) -> None:
    row = asdict(challenge.terms) | {name: getattr(challenge, name) for name in PLAIN}
    for end, side in zip(ENDS, challenge.sides, strict=True):
        row |= {f"{end}_{name}": value for name, value in asdict(side).items()}
    reason = challenge.reason
    row |= {"reason_rule": reason and reason.rule, "reason_detail": reason and reason.detail}
    earlier_status = await tx.fetchval("SELECT status FROM challenges WHERE id = $1", challenge.id)
    await tx.execute(upsert("challenges", row), *row.values())
    if earlier_status != challenge.status:
        CHALLENGES.labels(challenge.terms.format, challenge.status).inc()
    for side in challenge.sides:
        if challenge.terms.between_clans:
            tx.hint(f"clan:{side.id}", "fixtures")
        for player_id in side.captain_ids:
            tx.hint(f"me:{player_id}", "challenges")


def _challenge_of(row: Row) -> Challenge:
    terms = replace(Terms(*(row[field.name] for field in fields(Terms))), times_ms=tuple(row["times_ms"]))
    one, other = (Side(row[f"{end}_id"], tuple(row[f"{end}_captain_ids"]), row[f"{end}_lineup_id"]) for end in ENDS)
    reason = Reason(row["reason_rule"], row["reason_detail"]) if row["reason_detail"] else None
    return Challenge(terms=terms, sides=(one, other), reason=reason, **{name: row[name] for name in PLAIN})


WORKFLOW = Workflow[Settings, Challenge, Command](_load, decide, _save)
