"""A ranked run from its seed to its submission."""

import secrets
from typing import NoReturn

import orjson

from league_contracts import blockfill_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_contracts.json_form import to_json
from league_contracts.score_weeks import Week
from league_replay_verifier.blockfill import engine, rules, runs, store, weeks
from league_replay_verifier.blockfill.checking import RUNS
from league_replay_verifier.settings import Settings
from league_runtime.accounts import require_offered
from league_runtime.caller import Caller
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.instant import Instant
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_runtime.units import DAY_MS

MAX_KEYS = 40

feature = Feature[Settings]()


@feature.handle(rpc.IssueSeed)
async def issue_seed(service: Service[Settings], caller: Caller, request: pb.IssueSeedRequest) -> pb.Seed:
    await require_offered(service, "blockfill")
    if request.engine and request.engine < engine.NEWEST:
        raise rules.ENGINE.refuse("The league has a newer version of Blockfill. Reload the page.")
    async with service.transaction() as tx:
        await _require_room_for_a_run(tx, caller.player_id)
        blocks = await weeks.blocks_of(tx, Week.at(tx.at.now_ms), tx.settings)
        seed = pb.Seed(id=new_id(), seed=secrets.token_hex(16), engine=engine.NEWEST, blocks=blocks)
        lapses_play_ms = tx.at.play_ms + tx.settings.seed_lapse_s * 1000
        seed.lapses_ms = tx.at.rule_time_of(lapses_play_ms)
        await tx.execute(
            """INSERT INTO seeds VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player_id) DO UPDATE
               SET (id, seed, engine, blocks, lapses_play_ms, started_ms, started_play_ms)
                   = ($2, $3, $4, $5, $6, NULL, NULL)""",
            *(caller.player_id, seed.id, seed.seed, seed.engine, blocks, lapses_play_ms),
        )
        return seed


@feature.command(rpc.StartRun)
async def start_run(tx: Transaction[Settings], caller: Caller, request: pb.StartRunRequest) -> Done:
    seed = await _lock_seed(tx, request.id, caller) or await _refuse_closed(tx, request.id, caller)
    if seed["started_ms"] is None:
        runs.check_start(seed["lapses_play_ms"], tx.at, tx.settings)
        update = "UPDATE seeds SET started_ms = $2, started_play_ms = $3 WHERE id = $1"
        await tx.execute(update, request.id, tx.at.now_ms, tx.at.play_ms)
    return Done()


@feature.command(rpc.SubmitRun)
async def submit_run(tx: Transaction[Settings], caller: Caller, request: pb.SubmitRunRequest) -> pb.Run:
    if not (seed := await _lock_seed(tx, request.id, caller)):
        select = f"SELECT {store.WITHOUT_INPUTS} FROM runs WHERE (id, player_id, ticks) = ($1, $2, $3)"
        earlier = await tx.fetchrow(select, request.id, caller.player_id, request.ticks)
        if earlier and earlier["replay_hash"] == runs.replay_hash(_replay(earlier, request)):
            return store.message_of(earlier)
        await _refuse_closed(tx, request.id, caller)
    if seed["started_ms"] is None:
        raise rules.RANKED.refuse("This run was never started, so it has no real time. Take a new seed.")
    if not request.HasField("handling") or len(request.keys) > MAX_KEYS:
        raise rules.ENGINE.refuse(f"A run records its `handling`, and up to {MAX_KEYS} `keys`.", status=422)
    run = _replay(seed, request)
    runs.check_form(run, request.ticks, tx.settings)
    started = Instant(seed["started_ms"], seed["started_play_ms"])
    fault = runs.timing_fault(request.ticks, started, tx.at, tx.settings)
    submitted_ms = tx.at.now_ms if fault else runs.submitted_ms(request.ticks, started, tx.at, tx.settings)
    week = Week.at(submitted_ms)
    fault = fault or runs.course_fault(run, week, await weeks.hold(tx, week))
    await tx.execute("DELETE FROM seeds WHERE id = $1", request.id)
    (row,) = await tx.fetch(
        f"""INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
            RETURNING {store.WITHOUT_INPUTS}""",
        *(
            request.id,
            caller.player_id,
            *(("rejected", fault.rule, fault.detail) if fault else ("pending", None, None)),
        ),
        *(week.id, submitted_ms, request.ticks, run.engine, run.seed, run.blocks, orjson.dumps(run.handling).decode()),
        *(orjson.dumps([to_json(key) for key in request.keys]).decode(), runs.replay_hash(run)),
        "" if fault else run.inputs,
    )
    if fault:
        RUNS.labels("rejected").inc()
    else:
        tx.emit(pb.RunSubmitted(run_id=request.id))
    tx.hint(f"me:{caller.player_id}", "runs")
    return store.message_of(row)


def _replay(seed: Row, request: pb.SubmitRunRequest) -> engine.Replay:
    handling = engine.Handling(**to_json(request.handling))
    return engine.Replay(seed["engine"], seed["seed"], seed["blocks"], handling, request.inputs)


async def _lock_seed(tx: Transaction[Settings], run_id: str, caller: Caller) -> Row | None:
    return await tx.fetchrow(
        "SELECT * FROM seeds WHERE (id, player_id) = ($1, $2) FOR UPDATE", run_id, caller.player_id
    )


async def _refuse_closed(tx: Transaction[Settings], run_id: str, caller: Caller) -> NoReturn:
    owner = "SELECT player_id FROM seeds WHERE id = $1 UNION ALL SELECT player_id FROM runs WHERE id = $1"
    if not (player_id := await tx.fetchval(owner, run_id)):
        raise rules.RANKED.refuse("This seed is not open: a newer one has cancelled it, or it was never issued.")
    if player_id != caller.player_id:
        raise rules.RANKED.refuse("This seed was issued to someone else. Take one of your own.", status=403)
    raise rules.RANKED.refuse("This seed has been used. Take a new one.")


async def _require_room_for_a_run(tx: Transaction[Settings], player_id: str) -> None:
    """Checked before the run, so that none is played in vain."""
    most = tx.settings.runs_per_day
    nth_latest = """SELECT submitted_ms FROM runs WHERE player_id = $1 AND submitted_ms > $2
                    ORDER BY submitted_ms DESC OFFSET $3 LIMIT 1"""
    if at_ms := await tx.fetchval(nth_latest, player_id, tx.at.now_ms - DAY_MS, most - 1):
        detail = f"You have submitted the {most:,} runs that 24 hours allow. Practice is always open."
        raise rules.LIMITS.refuse(detail, status=429, until_ms=at_ms + DAY_MS)
