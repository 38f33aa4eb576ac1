"""The stored ready checks, and what their outcomes do to the queue. Whoever changes one holds the duels' lock."""

from collections.abc import Collection, Mapping

from league_contracts import duels_pb2
from league_matchmaking import metrics, rules
from league_matchmaking.duels import columns, searches
from league_matchmaking.duels.lock import lock_duels
from league_matchmaking.duels.pairing import Entrant
from league_matchmaking.duels.ready_check import (
    DECLINED,
    Command,
    Origin,
    ReadyCheck,
    Settle,
    create,
    decide,
    no_such_check,
)
from league_matchmaking.settings import Settings
from league_matchmaking.starts.start import Refused
from league_runtime.database import Queries, Row
from league_runtime.instant import Instant
from league_runtime.transaction import Transaction
from league_runtime.workflow import Workflow


async def where(db: Queries, condition: str, *arguments: object) -> list[ReadyCheck]:
    return [_check_of(row) for row in await db.fetch(f"SELECT * FROM ready_checks WHERE {condition}", *arguments)]


async def running(db: Queries, player_ids: Collection[str]) -> list[ReadyCheck]:
    return await where(db, "status IN ('open', 'starting') AND player_ids && $1", list(player_ids))


async def find(db: Queries, check_id: str) -> ReadyCheck:
    for check in await where(db, "id = $1", check_id):
        return check
    raise no_such_check()


async def require_none(db: Queries, player_ids: Collection[str], asker_id: str) -> None:
    if found := await running(db, player_ids):
        if any(asker_id in check.player_ids for check in found):
            raise rules.DUEL_READY.refuse("You are in a ready check. Press Ready or decline it first.")
        raise rules.DUEL_READY.refuse("This player is about to start another match. Try again in a minute.")


async def begin(
    tx: Transaction[Settings], check_id: str, game: str, entrants: tuple[Entrant, ...], origin: Origin
) -> None:
    """The players must be in no other check."""
    check = await WORKFLOW.store(tx, create(check_id, game, entrants, origin, tx.at, tx.settings))
    await searches.explain(tx, check.player_ids, None)


async def apply(tx: Transaction[Settings], check: ReadyCheck, command: Command) -> ReadyCheck:
    return await WORKFLOW.store(tx, decide(check, command, tx.at), check)


async def settle(tx: Transaction[Settings], verdicts: Mapping[str, Refused | None]) -> None:
    """Takes gameplay's verdicts on rooms, by id."""
    for check_id, refused in verdicts.items():
        await WORKFLOW.run(tx, check_id, Settle(refused))


def as_message(stored: ReadyCheck, viewer_id: str, at: Instant) -> duels_pb2.ReadyCheck:
    check = stored.as_of(at)
    ended = check.ended_for(viewer_id)
    return duels_pb2.ReadyCheck(
        id=check.id,
        game=check.game,
        players=map(columns.player_message, check.entrants),
        ready_ids=sorted(check.ready),
        origin=check.origin,
        status=check.status,
        created_ms=check.created_ms,
        deadline_ms=at.rule_time_of(check.deadline_play_ms),
        room_id=check.id if check.status == "started" else None,
        ended=ended.refusal().problem() if ended else None,
    )


async def _load(tx: Transaction[Settings], check_id: str) -> ReadyCheck:
    await lock_duels(tx)
    return await find(tx, check_id)


async def _save(tx: Transaction[Settings], check: ReadyCheck) -> None:
    await tx.execute(
        f"""INSERT INTO ready_checks (
                id, game, {columns.ENTRANTS}, origin, created_ms, deadline_play_ms,
                ready_ids, status, culprit_ids, ended_rule, ended_detail)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
            ON CONFLICT (id) DO UPDATE
            SET ready_ids = $10, status = $11, culprit_ids = $12, ended_rule = $13, ended_detail = $14""",
        *(check.id, check.game, *columns.entrant_arrays(check.entrants)),
        *(check.origin, check.created_ms, check.deadline_play_ms),
        *(sorted(check.ready), check.status, sorted(check.culprits), *columns.reason_values(check.ended)),
    )
    searches.hint(tx, check.player_ids)
    if check.status in ("started", "off"):
        metrics.READY_CHECKS.labels(check.game, check.status).inc()
    if check.status == "off":
        await _requeue(tx, check)


async def _requeue(tx: Transaction[Settings], check: ReadyCheck) -> None:
    await searches.end(tx, None, "player_id = ANY($1)", list(check.culprits))
    for entrant in check.to_the_front:
        # The players of a scheduled 1v1's rematch may have named no platform to search on.
        if entrant.platform:
            await searches.begin(tx, check.game, entrant, front=True)
    for player_id in check.player_ids:
        if (reason := check.ended_for(player_id)) != DECLINED:
            await searches.explain(tx, [player_id], reason)
    tx.wake(searches.PAIRING_JOB)


def _check_of(row: Row) -> ReadyCheck:
    return ReadyCheck(
        id=row["id"],
        game=row["game"],
        entrants=columns.entrants_of(row),
        origin=row["origin"],
        created_ms=row["created_ms"],
        deadline_play_ms=row["deadline_play_ms"],
        ready=frozenset(row["ready_ids"]),
        status=row["status"],
        culprits=frozenset(row["culprit_ids"]),
        ended=columns.reason_of(row),
    )


WORKFLOW = Workflow[Settings, ReadyCheck, Command](_load, decide, _save)
