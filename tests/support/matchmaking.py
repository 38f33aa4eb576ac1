"""What the tests of the queue and of invites share."""

import threading
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from league_contracts import rpc
from league_contracts.common_pb2 import Origin, Side
from league_contracts.gameplay_pb2 import StartMatchRequest

BLITZ = {"game": "chess", "mode": "blitz"}


class Crowd:
    """Signs players in, and on closing ends their searches, so that none meets a later test's players."""

    def __init__(self, league):
        self._league, self._players = league, []

    def __call__(self, **ratings):
        """`crowd(blitz=1400)` writes that casual rating into the queue's copy, which spares playing twenty games."""
        self._players.append(player := self._league.sign_in())
        for mode, rating in ratings.items():
            insert = "INSERT INTO league_matchmaking.ratings VALUES ($1, 'chess', $2, 0, $3, 0)"
            self._league.sql(insert, player.id, mode, rating)
        return player

    def close(self):
        for player in self._players:
            player.send("DELETE", "/queue")


def search(player, *modes, rated=False):
    return player.post("/queue", game="chess", modes=modes or ["blitz"], rated=rated)


def search_of(player):
    return player.get("/queue")["search"]


def matches_of(player):
    return player.items("/me/matches")


def opponents_of(player):
    return [other for match in matches_of(player) for other in match["players"] if other != player.id]


def status_of(invite, viewer):
    return viewer.get(f"/invites/{invite['id']}")["status"]


def advance_to(league, when_ms):
    league.advance(max(0, when_ms - league.settle()["now_ms"]) / 1000)


def start_behind_its_back(league, *players):
    """A match of which matchmaking hears only through Kafka, as it will of a tournament's."""
    sides = [Side(player_ids=[player.id]) for player in players]
    request = StartMatchRequest(id=uuid4().hex[:12], kind="casual", sides=sides, origin=Origin(kind="invite"), **BLITZ)
    return {"id": league.call(rpc.StartMatch, request).id}


def at_once(*actions):
    """Runs each on a thread of its own, from a common start, and gives their results."""
    barrier = threading.Barrier(len(actions))

    def run(action):
        barrier.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))
