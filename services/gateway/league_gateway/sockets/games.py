"""Sends moves to the gameplay process that owns their match, and copies its frames to the sockets that follow."""

import asyncio
import itertools
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from league_contracts.gameplay_pb2 import MoveCommand, MoveReply, PlayResponse, Update
from league_gateway.sockets.listener import Listener
from league_gateway.sockets.outlet import packet
from league_gateway.sockets.uplink import Uplink
from league_runtime.peers import Peers
from league_runtime.refusal import Unavailable

GAMEPLAY = "gameplay"
MOVED, UNAVAILABLE = 421, 503
RETRY_S = 0.1
# Long enough for a restart of gameplay, or a takeover of its shards.
MOVE_PATIENCE_S = 8.0


@dataclass(slots=True, eq=False)
class _Channel:
    """One match, followed once for all the sockets here."""

    match_id: str
    uplink: Uplink | None = None
    # Each socket's player; empty for a guest.
    players: dict[Listener, str] = field(default_factory=dict)
    # The sockets that wait for a snapshot, and the first one that is recent enough for each.
    joining: dict[Listener, int] = field(default_factory=dict)
    # Those that have had it: of the match's players, and of everyone else.
    playing: set[Listener] = field(default_factory=set)
    watching: set[Listener] = field(default_factory=set)

    def await_snapshot(self, listener: Listener, ref: int) -> None:
        self.playing.discard(listener)
        self.watching.discard(listener)
        self.joining[listener] = ref

    def pass_on(self, update: Update) -> None:
        """The players are written to at once, and the spectators in their turn."""
        public = packet(update.frame.encode())
        own = {player: packet(text.encode()) for player, text in update.own_frames.items()} if update.own_frames else {}
        playing, watching = self._admit(update) if update.snapshot_ref else (self.playing, self.watching)
        for listener in playing:
            if (player_id := self.players[listener]) != update.except_player_id:
                listener.outlet.send(own.get(player_id, public))
        for listener in watching:
            listener.outlet.send_in_turn(public)

    def _admit(self, snapshot: Update) -> tuple[set[Listener], set[Listener]]:
        admitted = {listener for listener, ref in self.joining.items() if ref <= snapshot.snapshot_ref}
        for listener in admitted:
            del self.joining[listener]
        playing = {listener for listener in admitted if self.players[listener] in snapshot.player_ids}
        watching = admitted - playing
        self.playing |= playing
        self.watching |= watching
        return playing, watching


@dataclass(slots=True)
class _Move:
    command: MoveCommand
    on_reply: Callable[[MoveReply], None]
    give_up_at: float
    uplink: Uplink | None = None


class Games:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._uplinks: dict[str, Uplink] = {}
        self._channels: dict[str, _Channel] = {}
        self._moves: dict[int, _Move] = {}
        self._refs = itertools.count(1)
        self._tasks = asyncio.TaskGroup()

    @property
    def is_connected(self) -> bool:
        return any(uplink.is_open for uplink in self._uplinks.values())

    async def run(self) -> None:
        async with self._tasks:
            await self._peers.for_each_copy(GAMEPLAY, self._keep_open)

    def move(self, command: MoveCommand, on_reply: Callable[[MoveReply], None]) -> None:
        """Calls back once. A move names its ply, so sending it again after a failure is safe."""
        command.ref = next(self._refs)
        move = self._moves[command.ref] = _Move(command, on_reply, time.monotonic() + MOVE_PATIENCE_S)
        channel = self._channels.get(command.match_id)
        self._send_move(move, channel.uplink if channel else None)

    def paddle(self, match_id: str, player_id: str, y: int, figure: str) -> None:
        """For a match that is followed. It is not repeated, because the next one follows soon."""
        if uplink := self._channels[match_id].uplink:
            uplink.outgoing_soon().paddles.add(match_id=match_id, player_id=player_id, y=y, figure=figure)

    def follow(self, match_id: str, listener: Listener, player_id: str) -> None:
        is_new = match_id not in self._channels
        channel = self._channels.setdefault(match_id, _Channel(match_id))
        channel.players[listener] = player_id
        channel.await_snapshot(listener, ref := next(self._refs))
        if is_new:
            self._attach(channel)
        elif channel.uplink:
            _tell(channel, arrived=[player_id], snapshot_ref=ref)

    def unfollow(self, match_id: str, listener: Listener) -> None:
        channel = self._channels[match_id]
        player_id = channel.players.pop(listener)
        was_spectator = listener in channel.watching
        channel.joining.pop(listener, None)
        channel.playing.discard(listener)
        channel.watching.discard(listener)
        if not channel.players:
            del self._channels[match_id]
            _tell(channel)
        elif player_id and not was_spectator and player_id not in channel.players.values():
            _tell(channel, left=[player_id])

    def only_watches(self, match_id: str, listener: Listener) -> bool:
        """For a match that the socket follows."""
        return listener in self._channels[match_id].watching

    def _uplink(self, address: str) -> Uplink:
        return Uplink(self._peers, address, self._on_response, self._on_lost)

    def _uplink_for(self, match_id: str) -> Uplink | None:
        address = self._peers.address_of(GAMEPLAY, match_id)
        if address not in self._uplinks and address not in self._peers.addresses[GAMEPLAY]:
            self._uplinks[address] = self._uplink(address)
            self._tasks.create_task(self._use_while_open(self._uplinks[address]))
        uplink = self._uplinks.get(address)
        return uplink if uplink and uplink.is_open else None

    async def _keep_open(self, address: str) -> None:
        uplink = self._uplinks[address] = self._uplink(address)
        try:
            await uplink.keep_open()
        finally:
            self._forget(uplink)

    async def _use_while_open(self, uplink: Uplink) -> None:
        """For an owner that the settings do not name, or that has yet to be discovered."""
        await uplink.run_once()
        self._forget(uplink)

    def _forget(self, uplink: Uplink) -> None:
        if self._uplinks.get(uplink.address) is uplink:
            del self._uplinks[uplink.address]

    def _send_move(self, move: _Move, known: Uplink | None = None) -> None:
        move.uplink = known or self._uplink_for(move.command.match_id)
        if move.uplink:
            move.uplink.outgoing().moves.append(move.command)
        else:
            self._retry_move(move)

    def _retry_move(self, move: _Move, delay_s: float = RETRY_S) -> None:
        move.uplink = None
        if time.monotonic() < move.give_up_at:
            asyncio.get_running_loop().call_later(delay_s, self._send_move, move)
            return
        del self._moves[move.command.ref]
        problem = Unavailable("The league could not confirm the move. Send it again; that does no harm.").problem()
        move.on_reply(MoveReply(problem=problem))

    def _attach(self, channel: _Channel) -> None:
        """Follows the match afresh, so that each of its sockets gets it whole."""
        if self._channels.get(channel.match_id) is not channel:
            return
        channel.uplink = self._uplink_for(channel.match_id)
        if not channel.uplink:
            self._reattach(channel)
            return
        ref = next(self._refs)
        for listener in channel.players:
            channel.await_snapshot(listener, ref)
        _tell(channel, arrived=set(channel.players.values()), snapshot_ref=ref)

    def _reattach(self, channel: _Channel, delay_s: float = RETRY_S) -> None:
        channel.uplink = None
        asyncio.get_running_loop().call_later(delay_s, self._attach, channel)

    def _on_response(self, uplink: Uplink, response: PlayResponse) -> None:
        for update in response.updates:
            channel = self._channels.get(update.match_id)
            if channel and channel.uplink is uplink:
                self._on_update(channel, update)
        for reply in response.replies:
            move = self._moves[reply.ref]
            if reply.HasField("problem") and reply.problem.status in (MOVED, UNAVAILABLE):
                self._retry_move(move, self._redirect(move.command.match_id, reply.moved_to))
            else:
                del self._moves[reply.ref]
                move.on_reply(reply)

    def _on_update(self, channel: _Channel, update: Update) -> None:
        if not update.HasField("problem"):
            channel.pass_on(update)
        elif update.problem.status in (MOVED, UNAVAILABLE):
            self._reattach(channel, self._redirect(channel.match_id, update.moved_to))
        else:
            del self._channels[channel.match_id]
            for listener in channel.players:
                listener.not_followed(channel.match_id, update.problem)

    def _redirect(self, match_id: str, moved_to: str) -> float:
        """Notes a match's owner, and says how long to wait before trying it."""
        if moved_to:
            self._peers.note_owner(GAMEPLAY, match_id, moved_to)
        return 0.005 if moved_to in self._uplinks and self._uplinks[moved_to].is_open else RETRY_S

    def _on_lost(self, uplink: Uplink) -> None:
        for channel in self._channels.values():
            if channel.uplink is uplink:
                self._reattach(channel)
        for move in [each for each in self._moves.values() if each.uplink is uplink]:
            self._retry_move(move)


def _tell(channel: _Channel, arrived: Iterable[str] = (), left: Iterable[str] = (), snapshot_ref: int = 0) -> None:
    if channel.uplink:
        channel.uplink.outgoing().interests.add(
            match_id=channel.match_id,
            followed=bool(channel.players),
            arrived=filter(None, arrived),
            left=left,
            snapshot_ref=snapshot_ref,
        )
