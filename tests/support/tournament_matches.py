"""Matches asked of gameplay as a tournament asks for them."""

from league_contracts import rpc
from league_contracts import tournament_matches_pb2 as pb
from league_runtime.ids import new_id

MINUTE_MS = 60_000
DEADLINES = {
    "first_move_ms": 10 * MINUTE_MS,
    "no_show_ms": 20 * MINUTE_MS,
    "report_ms": 120 * MINUTE_MS,
    "answer_ms": 30 * MINUTE_MS,
    "reminders_ms": [30 * MINUTE_MS, 5 * MINUTE_MS],
}


class TournamentMatch:
    """`sides` are players, lists of players or lineups, first mover first. Keywords are fields of the request."""

    def __init__(self, league, *sides, game="chess", mode="blitz", **terms):
        self.league, self.id, self.calls = league, new_id(), 0
        usual = DEADLINES | {"tournament_id": new_id(), "best_of": 3, "restart_once": game != "chess"}
        self.request = pb.StartTournamentMatchRequest(
            id=self.id, game=game, mode=mode, sides=map(_side, sides), **usual | terms
        )

    def __getitem__(self, name):
        """So that it can stand for a match or a room in the other helpers."""
        return {"id": self.id, "path": f"/rooms/{self.id}"}[name]

    def start(self):
        self.league.call(rpc.StartTournamentMatch, self.request)
        return self

    def settle(self, *places, **fields):
        request = pb.SettleTournamentMatchRequest(id=self.id, places=places, **self._numbered() | fields)
        self.league.call(rpc.SettleTournamentMatch, request)
        return self

    def delay(self, **fields):
        request = pb.DelayTournamentMatchRequest(id=self.id, **self._numbered() | fields)
        self.league.call(rpc.DelayTournamentMatch, request)
        return self

    @property
    def state(self):
        return self.league.call(rpc.ListTournamentMatches, pb.ListTournamentMatchesRequest(ids=[self.id])).items[0]

    @property
    def outcome(self):
        match = self.league.guest.match(self.id)
        return match["status"], match["result"], match["reason"]

    def _numbered(self):
        self.calls += 1
        return {"number": self.calls}


def _side(side):
    if isinstance(side, dict):
        players = side["player_ids"]
        return pb.TournamentSide(player_ids=players, lineup_id=side["id"], clan_id=side["clan_id"])
    return pb.TournamentSide(player_ids=[each.id for each in (side if isinstance(side, list) else [side])])
