"""The job that runs the pairing pass and starts its matches."""

import asyncio
from collections.abc import Sequence

from league_matchmaking import metrics
from league_matchmaking.neighbours import load_catalogue
from league_matchmaking.players import lock_players
from league_matchmaking.queue import searches
from league_matchmaking.queue.pairing import Pair, pair_up
from league_matchmaking.rated.copies import limits_among_searchers
from league_matchmaking.settings import Settings
from league_matchmaking.starts import store
from league_matchmaking.starts.start import Start
from league_matchmaking.starts.starter import Starter
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()

# Keeps the transaction short after a flood. The rest is paired straight afterwards.
PAIRS_PER_COMMIT = 2_000
# A pass sets off the same commits and events whether it makes one pair or fifty. So under load the next one waits.
REST_PER_PAIR_S, LONGEST_REST_S = 0.005, 0.15


@feature.job(searches.PAIRING_JOB)
async def pair_searches(service: Service[Settings]) -> int | None:
    if (count := await service.db.fetchval(f"SELECT count(*) FROM searches WHERE {searches.UNPAIRED}")) < 2:
        metrics.SEARCHES_WAITING.set(count)
        return None
    offered = (await load_catalogue(service)).offered
    async with service.transaction() as tx:
        await tx.lock("pairing pass")
        tickets = await searches.tickets_where(tx, f"game = ANY($1) AND {searches.UNPAIRED}", offered)
        limits = await limits_among_searchers(tx, tx.at.now_ms) if any(each.rated for each in tickets) else ()
        with metrics.PASS_SECONDS.time():
            outcome = pair_up(tickets, tx.at.play_ms, tx.settings, limits)
        pairs = await _still_standing(tx, outcome.pairs[:PAIRS_PER_COMMIT])
        starts = [_start_of(pair) for pair in pairs]
        await store.begin(tx, starts)
        if len(pairs) < len(outcome.pairs):
            tx.wake(searches.PAIRING_JOB)
    for start in starts:
        service.part(Starter).launch(start)
    _count(pairs, tx.at.play_ms)
    metrics.SEARCHES_WAITING.set(len(outcome.waiting))
    await asyncio.sleep(min(REST_PER_PAIR_S * len(pairs), LONGEST_REST_S))
    next_fit = [] if outcome.next_fit_ms is None else [tx.at.rule_time_of(outcome.next_fit_ms)]
    return min([*next_fit, *(limit.until_ms for limit in limits)], default=None)


async def _still_standing(tx: Transaction[Settings], pairs: Sequence[Pair]) -> list[Pair]:
    """The pass read without locks, so a player may since have left, changed their search or accepted an invite."""
    if not pairs:
        return []
    players = await lock_players(tx, [ticket.player_id for pair in pairs for ticket in pair.tickets])
    free = [player.id for player in players.values() if player.starting_match_id is None]
    current = await searches.tickets_of(tx, free)
    return [pair for pair in pairs if all(current.get(ticket.player_id) == ticket for ticket in pair.tickets)]


def _start_of(pair: Pair) -> Start:
    player_ids = tuple(ticket.player_id for ticket in pair.tickets)
    kind = "rated" if pair.longer_wait.rated else "casual"
    return Start(new_id(), pair.longer_wait.game, pair.mode, kind, player_ids, origin_kind="queue")


def _count(pairs: Sequence[Pair], play_ms: int) -> None:
    for pair in pairs:
        metrics.PAIRINGS.labels(pair.longer_wait.game, pair.mode).inc()
        for ticket in pair.tickets:
            metrics.WAIT_SECONDS.labels(ticket.game, pair.mode).observe(max(0, play_ms - ticket.since_ms) / 1000)
