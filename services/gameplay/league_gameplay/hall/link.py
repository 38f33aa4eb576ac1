"""The sending end of one gateway's stream."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence

from league_contracts.gameplay_pb2 import PlayResponse
from league_runtime.refusal import Moved, Refusal, Unavailable

# A gateway that falls this far behind is cut off, and follows its matches afresh.
MAX_WAITING = 20_000


class Link:
    """Gathers updates and replies into one message for as long as the previous one is being written."""

    def __init__(self) -> None:
        self.followed: set[str] = set()
        self.closed = False
        self._next = PlayResponse()
        self._filled = asyncio.Event()

    def send_frame(self, match_id: str, frame: str, own: Mapping[str, str] | None) -> None:
        """`own` has, by player, what their sockets get instead."""
        self._outgoing().updates.add(match_id=match_id, frame=frame, own_frames=own)

    def send_snapshot(
        self, match_id: str, ref: int, player_ids: Sequence[str], frame: str, own: Mapping[str, str] | None
    ) -> None:
        updates = self._outgoing().updates
        updates.add(match_id=match_id, snapshot_ref=ref, player_ids=player_ids, frame=frame, own_frames=own)

    def pass_on(self, match_id: str, frame: str, sender_id: str) -> None:
        self._outgoing().updates.add(match_id=match_id, frame=frame, except_player_id=sender_id)

    def refuse_following(self, match_id: str, refusal: Refusal) -> None:
        self._outgoing().updates.add(match_id=match_id, problem=refusal.problem(), moved_to=_moved_to(refusal))

    def accept_move(self, ref: int, move: str, event_number: int) -> None:
        self._outgoing().replies.add(ref=ref, move=move, event_number=event_number)

    def refuse_move(self, ref: int, refusal: Refusal) -> None:
        self._outgoing().replies.add(ref=ref, problem=refusal.problem(), moved_to=_moved_to(refusal))

    def close(self) -> None:
        self.closed = True
        self._filled.set()

    async def responses(self) -> AsyncIterator[PlayResponse]:
        # An empty first message tells the gateway that the stream is open.
        yield PlayResponse()
        while True:
            await self._filled.wait()
            self._filled.clear()
            if self.closed:
                raise Unavailable("The stream has ended.")
            response, self._next = self._next, PlayResponse()
            yield response

    def _outgoing(self) -> PlayResponse:
        if len(self._next.updates) + len(self._next.replies) >= MAX_WAITING:
            self._next = PlayResponse()
            self.close()
        self._filled.set()
        return self._next


def _moved_to(refusal: Refusal) -> str:
    return refusal.address if isinstance(refusal, Moved) else ""
