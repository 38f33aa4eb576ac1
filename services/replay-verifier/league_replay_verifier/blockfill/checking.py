"""Replays submitted runs in worker processes, and publishes the times that hold."""

from prometheus_client import Counter, Gauge, Histogram

from league_contracts import rpc
from league_contracts.attempts_pb2 import TimeVerified
from league_contracts.blockfill_pb2 import CountPendingRunsRequest, CountPendingRunsResponse, RunSubmitted
from league_replay_verifier.blockfill import runs, store
from league_replay_verifier.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_runtime.workers import Workers

RUNS = Counter("league_runs_checked", "Ranked runs that got their verdict", ["status"])
SECONDS = Histogram("league_replay_seconds", "Time to replay a run, waiting for a worker included")
PENDING = Gauge("league_runs_pending", "Ranked runs that wait for their replay")
for each in ("verified", "rejected"):
    RUNS.labels(each)

ERRAND = "replay"

feature = Feature[Settings]()


def workers_of(service: Service[Settings]) -> Workers:
    return Workers(service.settings.workers)


@feature.handle(rpc.CountPendingRuns)
async def count_pending(
    service: Service[Settings], _: Caller, request: CountPendingRunsRequest
) -> CountPendingRunsResponse:
    count = await service.db.fetchval(
        """SELECT count(*) FROM runs
           WHERE status = 'pending' AND submitted_ms >= $1 AND submitted_ms < $2 AND player_id = ANY($3)""",
        *(request.starts_ms, request.ends_ms, list(request.player_ids)),
    )
    return CountPendingRunsResponse(count=count)


@feature.consume(RunSubmitted)
async def take_up(tx: Transaction[Settings], event: RunSubmitted) -> None:
    """A replay must not hold a transaction open, so it is an errand, which is repeated until it has a verdict."""
    tx.set_timer(Timer(ERRAND, event.run_id, tx.at.now_ms))


@feature.errand(ERRAND)
async def replay(service: Service[Settings], run_id: str) -> None:
    if not (row := await service.db.fetchrow("SELECT * FROM runs WHERE id = $1 AND status = 'pending'", run_id)):
        return
    with SECONDS.time():
        fault = await service.part(workers_of).run(runs.replay_fault, store.replay_of(row), row["ticks"])
    status = "rejected" if fault else "verified"
    async with service.transaction() as tx:
        if not await tx.fetchval(
            """UPDATE runs SET status = $2, rule = $3, detail = $4,
                               inputs = CASE WHEN $2 = 'verified' THEN inputs ELSE '' END
               WHERE id = $1 AND status = 'pending' RETURNING true""",
            *(run_id, status, fault and fault.rule, fault and fault.detail),
        ):
            return
        if not fault:
            verified = TimeVerified(
                attempt_id=run_id,
                player_id=row["player_id"],
                game="blockfill",
                time_ms=runs.time_ms(row["ticks"]),
                finished_ms=row["submitted_ms"],
                blocks=row["blocks"],
                replay_hash=row["replay_hash"],
            )
            tx.emit(verified)
        tx.hint(f"me:{row['player_id']}", "runs")
    RUNS.labels(status).inc()


@feature.measure()
async def measure(service: Service[Settings]) -> None:
    PENDING.set(await service.db.fetchval("SELECT count(*) FROM runs WHERE status = 'pending'"))
