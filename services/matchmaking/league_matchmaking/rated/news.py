"""Follows seasons and pair limits, which change what waiting searches and invites will come to."""

from league_contracts.seasons_pb2 import PairLimitChanged, SeasonChanged
from league_matchmaking.invites import store as invites
from league_matchmaking.players import lock_players
from league_matchmaking.queue import searches
from league_matchmaking.rated import copies
from league_matchmaking.rated.gate import obstacles_of
from league_matchmaking.settings import Settings
from league_runtime.feature import Feature
from league_runtime.logs import log
from league_runtime.refusal import Unavailable
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()

VETTING_JOB = "vet-searches"
PENDING_RATED = "status = 'pending' AND kind = 'rated'"


@feature.consume(SeasonChanged)
async def on_season_changed(tx: Transaction[Settings], event: SeasonChanged) -> None:
    await copies.note_season(tx, event.number, ended=event.status != "running")
    await tx.execute("DELETE FROM ratings WHERE season > 0 AND season < $1", event.number)
    searches.hint(tx, (row["player_id"] for row in await tx.fetch("SELECT player_id FROM searches WHERE rated")))
    for invite in await invites.invites_where(tx, PENDING_RATED):
        invites.hint(tx, invite)
    tx.wake(VETTING_JOB)
    tx.wake(searches.PAIRING_JOB)


@feature.consume(PairLimitChanged)
async def on_pair_limit_changed(tx: Transaction[Settings], event: PairLimitChanged) -> None:
    await copies.note_pair_limit(tx, event)
    for invite in await invites.invites_where(tx, f"sender_id = ANY($1) AND {PENDING_RATED}", list(event.player_ids)):
        invites.hint(tx, invite)
    if not event.reached:
        tx.wake(searches.PAIRING_JOB)


@feature.job("past-pair-limits", sweep_s=3_600)
async def forget_past_limits(service: Service[Settings]) -> None:
    await service.db.execute("DELETE FROM pair_limits WHERE until_ms <= $1", service.clock.now_ms())


@feature.job(VETTING_JOB)
async def vet_searches(service: Service[Settings]) -> None:
    """Nobody was asked for trust who began a rated search before the season opened."""
    if not (season := await service.db.fetchval(f"SELECT {copies.RUNNING_SEASON}")):
        return
    unvetted = "rated AND vetted_season < $1"
    rows = await service.db.fetch(f"SELECT player_id, game, modes[1] FROM searches WHERE {unvetted}", season)
    for player_id, game, mode in rows:
        try:
            obstacles = await obstacles_of(service, game, mode, [player_id])
        except Unavailable:
            # The next sweep tries again, and a match that comes sooner is vetted as it starts.
            log.info("searches not vetted", season=season)
            return
        async with service.transaction() as tx:
            await lock_players(tx, [player_id])
            theirs = f"{unvetted} AND player_id = $2"
            if obstacles:
                await searches.drop(tx, obstacles[player_id], theirs, season, player_id)
            else:
                await tx.execute(f"UPDATE searches SET vetted_season = $1 WHERE {theirs}", season, player_id)
