"""Asks gameplay to start a stored match, until it has accepted or refused."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from league_contracts import rpc
from league_contracts.common_pb2 import Origin, Side
from league_contracts.gameplay_pb2 import StartMatchRequest
from league_contracts.rooms_pb2 import RoomEntrant, StartRoomRequest
from league_matchmaking import metrics, rules
from league_matchmaking.duels import checks
from league_matchmaking.invites import invite
from league_matchmaking.invites import store as invites
from league_matchmaking.neighbours import engaged_among, seated_among
from league_matchmaking.players import lock_players
from league_matchmaking.queue import searches
from league_matchmaking.rated.gate import obstacles_of
from league_matchmaking.reasons import ALREADY_PLAYING, RESERVED, Reason
from league_matchmaking.settings import Settings
from league_matchmaking.starts import store
from league_matchmaking.starts.start import DUEL, Refused, Start
from league_matchmaking.withdrawals import withdraw_for_matches
from league_runtime.batcher import Batcher
from league_runtime.feature import Feature
from league_runtime.logs import log
from league_runtime.refusal import Unavailable, refusal_of
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()

# Enough to fill gameplay's commits, and few enough that a flood of pairs does not time out in its queue.
CALLS_AT_ONCE = 64

Verdict = tuple[Start, Refused | None]


@feature.errand(store.ERRAND)
async def retry(service: Service[Settings], match_id: str) -> None:
    await service.part(Starter).resume(match_id)


class Starter:
    """An attempt runs in a task of its own, which all who wait for that match share and none of them can cancel."""

    def __init__(self, service: Service[Settings]) -> None:
        self._service = service
        self._attempts: dict[str, asyncio.Future[Refused | Exception | None]] = {}
        self._calls = asyncio.Semaphore(CALLS_AT_ONCE)
        self._verdicts: Batcher[Verdict, None] = Batcher(service, partial(_record, service))

    def launch(self, start: Start) -> "asyncio.Future[Refused | Exception | None]":
        """Makes an attempt, unless one is under way. If it fails, the errand makes the next."""
        if start.match_id not in self._attempts:
            self._attempts[start.match_id] = asyncio.get_running_loop().create_future()
            self._service.busy_with.add(f"starting {start.match_id}")
            self._service.spawn(self._attempt(start))
        return self._attempts[start.match_id]

    async def finish(self, start: Start) -> Refused | None:
        """Returns once gameplay's verdict is stored, and raises if there is none yet."""
        outcome = await asyncio.shield(self.launch(start))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def resume(self, match_id: str) -> None:
        """As `finish`, for a start that may have ended already."""
        if start := await store.find(self._service.db, match_id):
            await self.finish(start)

    async def _attempt(self, start: Start) -> None:
        outcome = self._attempts[start.match_id]
        try:
            async with self._calls:
                refused = await _ask_gameplay(self._service, start)
            await self._verdicts.submit((start, refused))
            outcome.set_result(refused)
        except Exception as error:
            outcome.set_result(error)
        finally:
            del self._attempts[start.match_id]
            self._service.busy_with.discard(f"starting {start.match_id}")


async def _call_gameplay(service: Service[Settings], start: Start) -> None:
    if start.origin_kind == DUEL:
        sides = zip(start.player_ids, start.platforms, strict=True)
        room = StartRoomRequest(
            id=start.match_id,
            format=DUEL,
            game=start.game,
            mode=start.mode,
            kind=start.kind,
            sides=[RoomEntrant(player_id=player_id, platform=platform) for player_id, platform in sides],
            origin_id=start.origin_id,
        )
        await service.peers.call(rpc.StartRoom, room)
        return
    request = StartMatchRequest(
        id=start.match_id,
        game=start.game,
        mode=start.mode,
        kind=start.kind,
        sides=[Side(player_ids=[player_id]) for player_id in start.player_ids],
        origin=Origin(kind=start.origin_kind, id=start.origin_id),
        keep_order=start.keep_order,
    )
    await service.peers.call(rpc.StartMatch, request)


async def _ask_gameplay(service: Service[Settings], start: Start) -> Refused | None:
    if not (refusal := await refusal_of(_call_gameplay(service, start))):
        return None
    log.info("match refused", match_id=start.match_id, rule=refusal.rule, detail=refusal.detail)
    if refusal.rule == rules.ONE_LIVE_GAME.id:
        return Refused(ALREADY_PLAYING, await seated_among(service, start.player_ids))
    if refusal.rule == RESERVED.rule:
        engaged = await engaged_among(service, start.player_ids)
        return Refused(RESERVED, frozenset(player for player, why in engaged.items() if why == RESERVED))
    reason = Reason(refusal.rule, refusal.detail)
    with suppress(Unavailable):
        if start.kind == "rated" and (own := await obstacles_of(service, start.game, start.mode, start.player_ids)):
            return Refused(reason, frozenset(own), own)
    # With nobody to single out, the same two would be paired and refused for ever.
    return Refused(reason, frozenset(start.player_ids))


async def _record(service: Service[Settings], verdicts: Sequence[Verdict]) -> list[None]:
    async with service.transaction() as tx:
        players = await lock_players(tx, [player_id for start, _ in verdicts for player_id in start.player_ids])
        ours = await store.end(tx, [start.match_id for start, _ in verdicts])
        fresh = {start: refused for start, refused in verdicts if start.match_id in ours}
        by_match = {start.match_id: refused for start, refused in fresh.items()}
        unfinished = [
            await invites.apply(tx, each, invite.Settle(by_match[each.match_id])) if each.match_id in by_match else each
            for each in await invites.lock_unfinished(tx, players)
        ]
        rooms = {start.match_id: refused for start, refused in fresh.items() if start.origin_kind == DUEL}
        await checks.settle(tx, rooms)
        started = [p for start, refused in fresh.items() if start.live and not refused for p in start.player_ids]
        if any(rooms.values()) or not all(start.live for start in fresh):
            # Their searches go on, and were passed over while the start held them.
            tx.wake(searches.PAIRING_JOB)
        # Neither player could ask for anything while the start held them, so all that they have is older.
        await withdraw_for_matches(tx, dict.fromkeys(started, service.clock.now_ms()), unfinished)
        for start, refused in fresh.items():
            if refused and start.live and start.match_id not in rooms:
                await _give_places_back(tx, refused)
    for start, refused in fresh.items():
        metrics.MATCH_STARTS.labels(start.origin_kind, "refused" if refused else "started").inc()
    return [None] * len(verdicts)


async def _give_places_back(tx: Transaction[Settings], refused: Refused) -> None:
    """The innocent still have their searches, which the next pass sees again."""
    for culprit in refused.culprits:
        # An invite's refusal for want of trust says nothing against a casual search.
        condition = "player_id = $1 AND (rated OR $2)"
        await searches.drop(tx, refused.reason_for(culprit), condition, culprit, culprit not in refused.own_reasons)
    tx.hint("lobby", "searches")
    tx.wake(searches.PAIRING_JOB)
