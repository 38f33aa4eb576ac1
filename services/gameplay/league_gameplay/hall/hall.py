"""Loads the games of this process's shards, applies their changes and tells their followers."""

import asyncio
from collections.abc import Collection, Mapping
from functools import partial

from prometheus_client import Counter, Gauge

from league_contracts.gameplay_pb2 import Match
from league_gameplay.hall.bots import Bots
from league_gameplay.hall.commits import Commits
from league_gameplay.hall.shards import Shards
from league_gameplay.hall.table import BOT_RETRY_MS, Table, next_wake_ms
from league_gameplay.matches import notices, store
from league_gameplay.matches.messages import move_frame
from league_gameplay.refereed import contest as rules
from league_gameplay.refereed import rallies
from league_gameplay.refereed.contest import Change
from league_gameplay.settings import Settings
from league_runtime.instant import Instant
from league_runtime.logs import new_request_id, request_id
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service

LOADED = Gauge("league_games_loaded", "Running games in this process's memory")
MOVES = Counter("league_moves", "Moves played")

DEADLINES_JOB = "game deadlines"
HOLDS_JOB = "holding clocks after an outage"
SWEEP_S = 1.0


class Hall:
    def __init__(self, service: Service[Settings]) -> None:
        self.settings = service.settings
        self.shards = Shards(service, self._drop_shards, self._resume_shards)
        self.commits = Commits(service, self.shards.owner, self._drop)
        self.bots = Bots(service, self._play_for_bot)
        self.tables: dict[str, Table] = {}
        # Shards whose live games have yet to be held after an outage.
        self.resumed: set[int] = set()
        self._service = service
        self._loads: dict[str, asyncio.Task[Table | None]] = {}
        # One at a time, which leaves connections and time for commits and leases.
        self._loading = asyncio.Lock()
        # Grows when shards are lost, so that a load which straddles that is thrown away.
        self._losses = 0
        LOADED.set_function(lambda: len(self.tables))

    def at_hand(self, match_id: str) -> Table | None:
        table = self.tables.get(match_id)
        return table if table and self.shards.held(table.shard) else None

    async def table(self, match_id: str) -> Table:
        """The game, to be used before the next `await`. Raises `Moved` if another process owns it."""
        while not (table := self.at_hand(match_id)):
            shard = await self.shards.own(match_id)
            if match_id in self.tables:
                continue
            if match_id not in self._loads:
                self._loads[match_id] = asyncio.create_task(self._load(match_id))
            loaded = await asyncio.shield(self._loads[match_id])
            if loaded and loaded.contest.outcome and self.shards.held(shard.number):
                return loaded
        return table

    def now(self, table: Table) -> Instant:
        return self._service.clock.instant(self.shards.owned[table.shard].uptime)

    def catch_up(self, table: Table) -> Instant:
        """It comes before everything else that is done at a table."""
        at = self._allow_for_time(table)
        self.bots.prompt(table)
        return at

    def _allow_for_time(self, table: Table) -> Instant:
        """First any outage, then the deadline, then the reminder."""
        shard = self.shards.owned[table.shard]
        at = self._service.clock.instant(shard.uptime)
        if presence := table.presence:
            if table.contest.progress.last.outages < shard.outages or presence.reloaded:
                presence.await_return(at.play_ms + self.settings.outage_wait_s * 1000)
                self.apply(table, rallies.interrupt(table.contest, presence, shard.outages, at), at)
            self.apply(table, rallies.expire(table.contest, presence, at), at)
            return at
        if table.contest.progress.last.outages < shard.outages and table.record.control.live:
            until_ms = shard.stopped_ms + self.settings.outage_wait_s * 1000
            table.attendance.await_return(at.play_ms, until_ms)
            turn = table.contest.progress.last.turn
            since_ms = table.attendance.awaited.get(turn, at.play_ms)
            self.apply(table, rules.hold(table.contest, shard.outages, shard.stopped_ms, since_ms, at), at)
        self.apply(table, rules.expire(table.contest, at, table.grace_ms), at)
        if table.record.by_correspondence:
            self.apply(table, rules.remind(table.contest, at, self.settings.reminder_s * 1000), at)
        return at

    def see(self, table: Table, side: int, at: Instant) -> None:
        """The player of this side has been heard from."""
        if table.presence:
            return
        table.attendance.see(side, at.play_ms)
        self.apply(table, rules.arrive(table.contest, side, at), at)
        self.apply(table, rules.resume(table.contest, side, at), at)
        if side in table.absences:
            self.show(table, at)

    def apply(self, table: Table, change: Change, at: Instant) -> None:
        if not change:
            return
        batch = self.commits.batch_for(table)
        for contest in change:
            table.contest = contest
            batch.events.append((table.id, *contest.progress.last))
            if not table.record.control.live or contest.progress.last.kind == "restart":
                batch.notices += notices.of_event(
                    table.record, contest.progress.last, at, contest.progress.standing.out
                )
            if contest.progress.last.kind == "leave":
                batch.leavers.append((table.record, contest.progress.last.side))
            if contest.outcome:
                table.note_end(contest.outcome, at)
                batch.results.append((table.record, contest.progress, request_id.get() or new_request_id()))
                batch.listeners.append(lambda _: self._evict(table))
            if contest.progress.last.move is None:
                self.show(table, at)
                continue
            MOVES.inc()
            if table.links:
                frame_for = partial(move_frame, table.id, contest, at)
                self._send(table, frame_for(None), table.own_frames(frame_for))
        if table.contest.outcome:
            return
        # A correspondence game's row follows each move, so that the game is not loaded for nothing.
        wake_ms = next_wake_ms(table.record, table.contest.progress, at, self.settings)
        if wake_ms < table.wake_ms or not table.record.control.live:
            self.schedule(table, at)
        self.bots.prompt(table)

    def schedule(self, table: Table, at: Instant) -> None:
        """Sets the game's row of `deadlines`."""
        wake_ms = next_wake_ms(table.record, table.contest.progress, at, self.settings)
        if wake_ms <= at.now_ms:
            wake_ms += BOT_RETRY_MS if table.bot_to_move else table.grace_ms
        table.wake_ms = wake_ms
        batch, job = self.commits.batch_for(table), self._service.jobs[DEADLINES_JOB]
        batch.wakes[table.id] = table.wake_ms
        batch.listeners.append(lambda _: job.wake_by(wake_ms))

    def show(self, table: Table, at: Instant) -> None:
        """Sends the whole match to its followers."""
        table.absences = table.absent_now(at, self.settings)
        if table.links:
            self._send(table, *table.match_frames(at, self.settings))

    async def stored_message(self, table: Table, side: int | None) -> Match:
        match = table.message(self.now(table), self.settings, side)
        await self.commits.stored(table)
        return match

    async def sweep(self) -> None:
        """Announces absences, and frees the memory of correspondence games that nobody is looking at."""
        while True:
            await asyncio.sleep(SWEEP_S)
            for table in list(self.tables.values()):
                if not table.links:
                    if not table.record.control.live and not table.bot_to_move and self.commits.is_stored(table):
                        self._evict(table)
                elif self.shards.held(table.shard) and (table.absences or not table.attendance.all_follow):
                    at = self.catch_up(table)
                    if table.absent_now(at, self.settings) != table.absences:
                        self.show(table, at)

    async def _play_for_bot(self, match_id: str, seen_event: int, move: str) -> None:
        table = await self.table(match_id)
        at, progress = self._allow_for_time(table), table.contest.progress
        if not table.bot_to_move or progress.position_event != seen_event:
            self.bots.prompt(table)
        else:
            side, ply, awaited = progress.last.turn, len(progress.moves), table.attendance.awaited
            self.apply(table, rules.play(table.contest, side, ply, move, at, awaited=awaited, by_bot=True), at)

    def _send(self, table: Table, frame: str, own: Mapping[str, str] | None) -> None:
        # Those who follow now: whoever joins before the commit gets a snapshot that has this change in it.
        links = tuple(table.links)

        def send(refusal: Refusal | None) -> None:
            if refusal is None:
                for link in links:
                    link.send_frame(table.id, frame, own)

        self.commits.once_stored(table, send)

    async def _load(self, match_id: str) -> Table | None:
        """Keeps a running game in memory. A game that has ended is only lent, because a ruling may change it."""
        try:
            losses = self._losses
            # A game that was dropped a moment ago may still have changes on their way to storage.
            await self.commits.drained()
            async with self._loading:
                record, progress = await store.load(self._service.db, match_id)
                wake_ms = await self._service.db.fetchval("SELECT wake_ms FROM deadlines WHERE match_id = $1", match_id)
            shard = await self.shards.own(match_id)
            if losses != self._losses:
                return None
            table = Table(record, progress, wake_ms or 0, self._service.clock.instant(shard.uptime), self.settings)
            if not progress.ended:
                self.tables[match_id] = table
            return table
        finally:
            del self._loads[match_id]

    def _evict(self, table: Table) -> None:
        if self.tables.get(table.id) is table:
            del self.tables[table.id]
        for link in table.links:
            link.followed.discard(table.id)

    def _drop(self, tables: Collection[Table]) -> None:
        """Forgets games whose memory may be wrong. Their followers follow again, which reloads them."""
        for table in tables:
            self._evict(table)
            for link in table.links:
                link.refuse_following(table.id, Unavailable("The game is being reloaded."))
            table.links.clear()

    def _drop_shards(self, numbers: Collection[int]) -> None:
        self._losses += 1
        self._drop([table for table in self.tables.values() if table.shard in numbers])

    def _resume_shards(self, numbers: Collection[int]) -> None:
        self.resumed.update(numbers)
        for name in (HOLDS_JOB, DEADLINES_JOB):
            self._service.jobs[name].wake()
