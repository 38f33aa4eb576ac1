"""Durable work that waits on the outside world.

Unlike errands, chores keep real time, run side by side so that a silent wallet holds up nothing else, and are leased
to one copy. The lease only saves effort: each chore must be safe if a frozen copy wakes up in the middle of it.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial

from league_payouts.settings import Settings
from league_runtime.backoff import pause_after
from league_runtime.clock import real_ms
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.logs import new_request_id, request_id
from league_runtime.service import Service
from league_runtime.transaction import Transaction

# Gets the key, and answers in how many seconds to run again, if at all.
Work = Callable[[Service[Settings], str], Awaitable[float | None]]

JOB = "chores"
SWEEP_S = 0.5


@dataclass(frozen=True)
class Chore:
    kind: str
    # In each copy.
    at_once: int
    # It calls only the league's own services, so a sandbox's clock can wait for it.
    awaited: bool = False

    async def start(self, tx: Transaction[Settings], *keys: str) -> None:
        if keys:
            await tx.execute(
                """INSERT INTO chores (kind, key, due_real_ms) SELECT $1, unnest($2::text[]), $3
                   ON CONFLICT (kind, key) DO UPDATE SET
                       due_real_ms = least(chores.due_real_ms, $3), version = chores.version + 1""",
                *(self.kind, sorted(set(keys)), real_ms()),
            )
            tx.wake(JOB)


FIND_SEASONS = Chore("seasons", at_once=1, awaited=True)
FOLLOW_LIST = Chore("list", at_once=4, awaited=True)
ALERT = Chore("alert", at_once=2, awaited=True)
ASK_FOR_ADDRESS = Chore("address", at_once=4)
ASK_EARNERS = Chore("earners", at_once=1)
ASK_WINNERS = Chore("winners", at_once=2)
CHECK_WALLET = Chore("wallet", at_once=8)
RECONCILE = Chore("reconcile", at_once=1, awaited=True)
PAY = Chore("payout", at_once=12)


class _Runner:
    def __init__(self, work: Mapping[Chore, Work], service: Service[Settings]) -> None:
        self._work, self._service = work, service
        self._holder = f"{service.wiring.advertise or service.wiring.listen} {new_id()}"
        self._in_hand: dict[Chore, set[str]] = {chore: set() for chore in work}

    async def take_due(self) -> None:
        db, now_ms = self._service.db, real_ms()
        until_ms = now_ms + round(1000 * self._service.settings.lease_s)
        for chore, keys in self._in_hand.items():
            if keys:
                await db.execute(
                    """UPDATE chores SET held_until_real_ms = $4 WHERE (kind, key) IN (SELECT kind, key FROM chores
                       WHERE kind = $1 AND key = ANY($2) AND holder = $3 FOR UPDATE SKIP LOCKED)""",
                    *(chore.kind, list(keys), self._holder, until_ms),
                )
        free = "due_real_ms <= $1 AND held_until_real_ms <= $1"
        due = {row["kind"] for row in await db.fetch(f"SELECT DISTINCT kind FROM chores WHERE {free}", now_ms)}
        for chore, keys in self._in_hand.items():
            if chore.kind in due:
                for row in await db.fetch(
                    f"""UPDATE chores SET holder = $3, held_until_real_ms = $4 WHERE kind = $2 AND key = ANY(ARRAY(
                            SELECT key FROM chores WHERE {free} AND kind = $2 AND key <> ALL($5)
                            ORDER BY due_real_ms LIMIT $6 FOR UPDATE SKIP LOCKED)) RETURNING *""",
                    *(now_ms, chore.kind, self._holder, until_ms, list(keys), chore.at_once - len(keys)),
                ):
                    keys.add(row["key"])
                    if chore.awaited:
                        self._service.busy_with.add(f"{chore.kind} {row['key']}")
                    self._service.spawn(self._run(chore, row))

    async def _run(self, chore: Chore, row: Row) -> None:
        request_id.set(new_request_id())
        name, failures = f"{chore.kind} {row['key']}", 0
        try:
            try:
                again_s = await self._work[chore](self._service, row["key"])
            except Exception as error:
                failures = row["failures"] + 1
                again_s = pause_after(name, error, failures)
            await self._release(row, again_s, failures)
        finally:
            self._in_hand[chore].discard(row["key"])
            self._service.jobs[JOB].wake()
            self._service.busy_with.discard(name)

    async def _release(self, row: Row, again_s: float | None, failures: int) -> None:
        mine, names = "(kind, key, holder) = ($1, $2, $3)", (row["kind"], row["key"], self._holder, row["version"])
        if again_s is None:
            await self._service.db.execute(f"DELETE FROM chores WHERE {mine} AND version = $4", *names)
        await self._service.db.execute(
            f"""UPDATE chores SET holder = NULL, held_until_real_ms = 0, failures = $6,
                    due_real_ms = CASE WHEN version = $4 THEN $5 ELSE due_real_ms END WHERE {mine}""",
            *(*names, real_ms() + round(1000 * (again_s or 0)), failures),
        )


def doing(work: Mapping[Chore, Work]) -> Feature[Settings]:
    feature, runner = Feature[Settings](), partial(_Runner, work)

    @feature.job(JOB, SWEEP_S)
    async def take_due(service: Service[Settings]) -> None:
        await service.part(runner).take_due()

    return feature
