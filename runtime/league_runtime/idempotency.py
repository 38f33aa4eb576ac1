"""`Idempotency-Key`: a repeated write gets the first answer and does nothing."""

import copy
import hashlib

from league_contracts.method import Method, Request, Response
from league_contracts.reflection import field_options
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.ids import new_id
from league_runtime.refusal import Refusal

KEEP_HOURS = 24


def applies(method: Method[Request, Response], caller: Caller) -> bool:
    return method.writes and bool(caller.player_id and caller.idempotency_key)


async def claim(
    db: Queries, method: Method[Request, Response], caller: Caller, request: Request
) -> tuple[Response | None, str]:
    """The stored answer, if any, and the creation id. Inside a transaction, a second use waits for the first."""
    fingerprint = hashlib.sha256(method.name.encode() + request.SerializeToString(deterministic=True)).digest()
    (row,) = await db.fetch(
        """INSERT INTO idempotency_keys (player_id, key, fingerprint, creation_id) VALUES ($1, $2, $3, $4)
           ON CONFLICT (player_id, key) DO UPDATE SET key = excluded.key RETURNING *""",
        *(caller.player_id, caller.idempotency_key, fingerprint, new_id()),
    )
    if row["fingerprint"] != fingerprint:
        raise Refusal(422, "This Idempotency-Key was already used for another request. Use a new key.")
    return None if row["response"] is None else method.response.FromString(row["response"]), row["creation_id"]


async def remember(db: Queries, caller: Caller, response: Response) -> None:
    if secret := [field.name for field in response.DESCRIPTOR.fields if field_options(field).shown_once]:
        response = copy.deepcopy(response)
        for name in secret:
            response.ClearField(name)
    await db.execute(
        "UPDATE idempotency_keys SET response = $3 WHERE player_id = $1 AND key = $2 AND response IS NULL",
        caller.player_id,
        caller.idempotency_key,
        response.SerializeToString(),
    )


async def forget_player(db: Queries, player_id: str) -> None:
    """Forgets the player's own answers, and those to others that are about the player."""
    delete = "DELETE FROM idempotency_keys WHERE player_id = $1 OR position($2::bytea IN response) > 0"
    await db.execute(delete, player_id, player_id.encode())


async def forget_old(db: Queries) -> None:
    await db.execute("DELETE FROM idempotency_keys WHERE created_at < now() - $1 * interval '1 hour'", KEEP_HOURS)
