"""The order of a gateway's writes, which is why spectators cannot slow players. Counted in writes, not in time."""

import asyncio
from contextlib import asynccontextmanager

from league_contracts.gameplay_pb2 import MoveCommand, MoveReply, PlayResponse, Update
from league_gateway.sockets.games import Games
from league_gateway.sockets.outlet import Line, Outlet, packet

MATCH, PLAYERS = "match", ("white", "black")
SPECTATORS = [f"spectator-{number}" for number in range(1_000)]


class Gameplay:
    """Stands for the peers and for their one stream. It answers each request in the event loop's next turn."""

    def __init__(self):
        self.addresses = {"gameplay": ["here"]}
        self.responses = asyncio.Queue()
        self.responses.put_nowait(PlayResponse())

    def address_of(self, *_):
        return "here"

    async def for_each_copy(self, _, work):
        await work("here")

    def open_duplex(self, *_):
        return self

    def cancel(self):
        pass

    async def __aiter__(self):
        while True:
            yield await self.responses.get()

    async def write(self, request):
        response = PlayResponse()
        if ref := max((each.snapshot_ref for each in request.interests), default=0):
            response.updates.add(match_id=MATCH, frame="match", snapshot_ref=ref, player_ids=PLAYERS)
        for each in request.moves:
            response.updates.append(Update(match_id=MATCH, frame=each.move))
            response.replies.append(MoveReply(ref=each.ref))
        self.responses.put_nowait(response)


class Follower:
    def __init__(self, name, line, writes):
        self.outlet = Outlet(lambda data: writes.append((name, data)), line)


async def until(condition):
    for _ in range(10_000):
        if condition():
            return
        await asyncio.sleep(0)
    raise AssertionError("It never came about.")


@asynccontextmanager
async def watched_game():
    """The players come last, so that no order of arrival favours them."""
    games, line, writes = Games(Gameplay()), Line(), []
    running = asyncio.create_task(games.run())
    await until(lambda: games.is_connected)
    for name in (*SPECTATORS, *PLAYERS):
        games.follow(MATCH, Follower(name, line, writes), name)
    await until(lambda: len(writes) == len(SPECTATORS) + len(PLAYERS))
    writes.clear()
    yield games, writes
    running.cancel()


async def play(games, writes, move):
    """Gives the writes that were made between the move and its answer."""
    before, answered = len(writes), []
    games.move(MoveCommand(match_id=MATCH, move=move), lambda _: answered.append(writes[before:]))
    await until(lambda: answered)
    return answered[0]


async def test_a_move_reaches_its_players_and_is_answered_before_any_spectator_is_written_to():
    async with watched_game() as (games, writes):
        assert sorted(await play(games, writes, "e4")) == [("black", packet(b"e4")), ("white", packet(b"e4"))]


async def test_a_reply_overtakes_the_spectators_who_still_get_every_move_in_order():
    async with watched_game() as (games, writes):
        await play(games, writes, "e4")
        meanwhile = await play(games, writes, "e5")
        assert {name for name, data in meanwhile if data == packet(b"e5")} == set(PLAYERS)
        assert len(meanwhile) < len(SPECTATORS) / 10

        await until(lambda: sum(data.endswith(b"e5") for _, data in writes) == len(SPECTATORS) + len(PLAYERS))
        got = dict.fromkeys((*SPECTATORS, *PLAYERS), b"")
        for name, data in writes:
            got[name] += data
        assert set(got.values()) == {packet(b"e4") + packet(b"e5")}
        # Those who were still waiting got both in one write.
        assert len(writes) < 1.2 * len(SPECTATORS)


async def test_what_is_sent_at_once_does_not_overtake_what_waits_for_the_same_socket():
    writes = []
    outlet = Outlet(writes.append, Line())
    outlet.send_in_turn(packet(b"first"))
    outlet.send(packet(b"second"))
    outlet.send_in_turn(packet(b"third"))
    await until(lambda: len(writes) == 3)
    assert writes == [packet(b"first"), packet(b"second"), packet(b"third")]
