"""Searching for a casual 1v1: joining, leaving, pairing and lapsing."""

from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_contracts.duels_pb2 import DuelSearch, JoinDuelQueueRequest, LeaveDuelQueueRequest
from league_matchmaking import metrics
from league_matchmaking.duels import checks, invites, searches, setups
from league_matchmaking.duels.admission import Admission, admitting, offered_games, require_offered
from league_matchmaking.duels.invite import Cancel
from league_matchmaking.duels.lock import lock_duels
from league_matchmaking.duels.pairing import Entrant, check_platform, pair_up
from league_matchmaking.duels.ready_check import CallOff, Decline
from league_matchmaking.reasons import ABSENT, NOT_OFFERED
from league_matchmaking.settings import Settings
from league_runtime.caller import Caller
from league_runtime.clock import real_ms
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()

# Keeps the transaction short after a flood. The rest is paired straight afterwards.
PAIRS_PER_COMMIT = 100


@feature.handle(rpc.JoinDuelQueue)
async def join(service: Service[Settings], caller: Caller, request: JoinDuelQueueRequest) -> DuelSearch:
    await require_offered(service, request.game)
    check_platform(request.game, request.platform)

    async def begin(tx: Transaction[Settings], admission: Admission) -> DuelSearch:
        entrant = Entrant(caller.player_id, request.platform, request.crossplay, admission.asked_ms)
        same = "(player_id, game, platform, crossplay) = ($1, $2, $3, $4)"
        held = await searches.where(tx, same, caller.player_id, request.game, request.platform, request.crossplay)
        # A retry may come after the search has already found its opponent.
        if not (held and await checks.running(tx, [caller.player_id])):
            await admission.require_free(tx)
            await setups.save(tx, request.game, entrant)
            await searches.begin(tx, request.game, entrant)
            await searches.explain(tx, [caller.player_id], None)
        (search,) = await searches.where(tx, "player_id = $1", caller.player_id)
        return searches.as_message(search, tx.at)

    return await admitting(service, [caller.player_id], caller.player_id, begin)


@feature.command(rpc.LeaveDuelQueue)
async def leave(tx: Transaction[Settings], caller: Caller, request: LeaveDuelQueueRequest) -> Done:
    await lock_duels(tx)
    for check in await checks.running(tx, [caller.player_id]):
        if check.origin == "search" and check.status == "open":
            await checks.apply(tx, check, Decline(caller.player_id))
    await searches.end(tx, None, "player_id = $1", caller.player_id)
    return Done()


@feature.job(searches.PAIRING_JOB)
async def pair_searches(service: Service[Settings]) -> None:
    if not pair_up(await searches.where(service.db, searches.UNPAIRED)):
        return
    offered = await offered_games(service)
    async with service.transaction() as tx:
        await lock_duels(tx)
        pairs = pair_up(await searches.where(tx, f"game = ANY($1) AND {searches.UNPAIRED}", offered))
        for first, second in pairs[:PAIRS_PER_COMMIT]:
            await checks.begin(tx, new_id(), first.game, (first.entrant, second.entrant), "search")
            for search in (first, second):
                metrics.WAIT_SECONDS.labels(first.game, "1v1").observe(
                    max(0, tx.at.play_ms - search.since_play_ms) / 1000
                )
        if len(pairs) > PAIRS_PER_COMMIT:
            tx.wake(searches.PAIRING_JOB)


@feature.job("absent-duel-searchers")
async def lapse_absent(service: Service[Settings]) -> None:
    absence_ms = service.settings.absence_s * 1000
    cutoff_ms = real_ms() - absence_ms
    rows = await service.db.fetch("SELECT player_id FROM duel_searches WHERE asked_real_ms <= $1", cutoff_ms)
    if rows and (absent := await service.live.absent_for([row["player_id"] for row in rows], absence_ms)):
        async with service.transaction() as tx:
            await lock_duels(tx)
            condition = f"player_id = ANY($1) AND asked_real_ms <= $2 AND {searches.UNPAIRED}"
            await searches.end(tx, ABSENT, condition, list(absent), cutoff_ms)


@feature.job("hidden-duel-games")
async def drop_hidden(service: Service[Settings]) -> None:
    rows = await service.db.fetch(
        """SELECT game FROM duel_searches UNION SELECT game FROM duel_invites WHERE status = 'pending'
           UNION SELECT game FROM ready_checks WHERE status = 'open'"""
    )
    if rows and (hidden := list({row["game"] for row in rows} - set(await offered_games(service)))):
        async with service.transaction() as tx:
            await lock_duels(tx)
            for check in await checks.where(tx, "status = 'open' AND game = ANY($1)", hidden):
                await checks.apply(tx, check, CallOff(check.player_ids, NOT_OFFERED))
            for invite in await invites.where(tx, "status = 'pending' AND game = ANY($1)", hidden):
                await invites.apply(tx, invite, Cancel(NOT_OFFERED))
            await searches.end(tx, NOT_OFFERED, "game = ANY($1)", hidden)
