"""What a gateway says on its stream: moves, and who follows which match."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Sequence

from league_contracts import rpc
from league_contracts.gameplay_pb2 import Interest, MoveCommand, PlayRequest, PlayResponse
from league_gameplay.hall import pong
from league_gameplay.hall.hall import Hall
from league_gameplay.hall.link import Link
from league_gameplay.hall.table import Table
from league_gameplay.refereed import contest as rules
from league_gameplay.refereed.lag import Lag
from league_gameplay.settings import Settings
from league_runtime.feature import Feature
from league_runtime.logs import request_id
from league_runtime.refusal import Refusal
from league_runtime.server import as_refusal
from league_runtime.service import Service

# The first moves of a long message are stored and answered while the rest are judged, so no process waits for another.
MOVES_PER_TURN = 32

feature = Feature[Settings]()


@feature.duplex(rpc.Play)
async def play(service: Service[Settings], requests: AsyncIterator[PlayRequest]) -> AsyncIterator[PlayResponse]:
    request_id.set("")
    stream = Stream(service)
    reading = asyncio.create_task(stream.read(requests))
    try:
        async for response in stream.link.responses():
            yield response
    finally:
        reading.cancel()
        stream.close()


class Stream:
    def __init__(self, service: Service[Settings]) -> None:
        self.link = Link()
        self._service, self._hall = service, service.part(Hall)
        # What waits, in order, for each game that is being loaded.
        self._backlogs: dict[str, deque[Interest | MoveCommand]] = {}
        self._hall.shards.gateways += 1

    async def read(self, requests: AsyncIterator[PlayRequest]) -> None:
        try:
            async for request in requests:
                _ask_once(request.interests)
                for interest in request.interests:
                    self._take(interest)
                for paddle in request.paddles:
                    pong.take_paddle(self._hall, paddle)
                for count, command in enumerate(request.moves, 1):
                    self._take(command)
                    if not count % MOVES_PER_TURN:
                        await asyncio.sleep(0)
        finally:
            self.link.close()

    def close(self) -> None:
        self.link.close()
        for match_id in list(self.link.followed):
            self._unfollow(self._hall.tables[match_id])
        self._hall.shards.gateway_left()

    def _take(self, item: Interest | MoveCommand) -> None:
        match_id = item.match_id
        if match_id in self._backlogs:
            self._backlogs[match_id].append(item)
        elif table := self._hall.at_hand(match_id):
            self._handle(table, item)
        elif isinstance(item, MoveCommand) or item.followed or match_id in self.link.followed:
            self._backlogs[match_id] = deque([item])
            self._service.spawn(self._load_and_handle(match_id))

    async def _load_and_handle(self, match_id: str) -> None:
        try:
            table = await self._hall.table(match_id)
        except Exception as error:
            refusal = as_refusal(error)
            for item in self._backlogs.pop(match_id):
                self._refuse(item, refusal)
        else:
            for item in self._backlogs.pop(match_id):
                if not self.link.closed:
                    self._handle(table, item)

    def _handle(self, table: Table, item: Interest | MoveCommand) -> None:
        try:
            if isinstance(item, MoveCommand):
                self._move(table, item)
            else:
                self._note(table, item)
        except Exception as error:
            refusal = as_refusal(error)
            self._hall.commits.once_stored(table, lambda failure: self._refuse(item, failure or refusal))

    def _refuse(self, item: Interest | MoveCommand, refusal: Refusal) -> None:
        if isinstance(item, MoveCommand):
            self.link.refuse_move(item.ref, refusal)
            return
        # The gateway follows afresh and names only those who are there, so whoever has left must be forgotten now.
        if item.match_id in self.link.followed:
            self._unfollow(self._hall.tables[item.match_id])
        self.link.refuse_following(item.match_id, refusal)

    def _move(self, table: Table, command: MoveCommand) -> None:
        hall, link, ref = self._hall, self.link, command.ref
        move = pong.take_report(hall, table, table.presence, command) if table.presence else self._play(table, command)
        number = table.contest.progress.last.number
        hall.commits.once_stored(
            table, lambda failure: link.refuse_move(ref, failure) if failure else link.accept_move(ref, move, number)
        )

    def _play(self, table: Table, command: MoveCommand) -> str:
        hall, ply = self._hall, command.ply
        side = table.seat_of(command.player_id)
        lag = table.lags[side] = Lag(table.lags[side].allowance_ms, max(0, command.lag_ms))
        at = hall.catch_up(table)
        hall.see(table, side, at)
        if not rules.is_repeat(table.contest, side, ply, command.move):
            change = rules.play(
                table.contest,
                side,
                ply,
                command.move,
                at,
                seen_event=command.seen_event if command.HasField("seen_event") else None,
                lag_ms=lag.credit_ms,
                awaited=table.attendance.awaited,
            )
            table.lags[side] = lag.after_move(hall.settings)
            hall.apply(table, change, at)
        return table.contest.progress.moves[ply]

    def _note(self, table: Table, interest: Interest) -> None:
        hall, link = self._hall, self.link
        if not interest.followed:
            self._unfollow(table)
            return
        at = hall.catch_up(table)
        for player in interest.left:
            if (side := table.record.side_of(player)) is not None:
                table.attendance.leave(side, link, at.play_ms)
        for player in interest.arrived:
            if (side := table.record.side_of(player)) is not None:
                table.attendance.arrive(side, link, at.play_ms)
                hall.see(table, side, at)
        if hall.tables.get(table.id) is table:
            table.links.add(link)
            link.followed.add(table.id)
        if ref := interest.snapshot_ref:
            snapshot = table.id, ref, table.record.players, *table.match_frames(at, hall.settings)
            hall.commits.once_stored(table, lambda failure: None if failure else link.send_snapshot(*snapshot))

    def _unfollow(self, table: Table) -> None:
        table.links.discard(self.link)
        self.link.followed.discard(table.id)
        play_ms = self._hall.now(table).play_ms
        for side in range(len(table.record.sides)):
            table.attendance.leave(side, self.link, play_ms)


def _ask_once(interests: Sequence[Interest]) -> None:
    """A snapshot serves all who asked before it, so a crowd that arrives together costs one."""
    latest = {each.match_id: each.snapshot_ref for each in interests if each.snapshot_ref}
    for interest in interests:
        if interest.snapshot_ref < latest.get(interest.match_id, 0):
            interest.snapshot_ref = 0
