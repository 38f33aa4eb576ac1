"""Two clans and a team match between them."""

from dataclasses import dataclass

from league_contracts import rpc
from league_contracts.team_matches_pb2 import StartTeamMatchRequest
from league_runtime.ids import new_id
from tests.support.clans import found_clan
from tests.support.rated_games import advance_to

MINUTE_MS = 60_000


@dataclass
class Team:
    """The first player owns the clan."""

    clan: dict
    players: list

    @property
    def captain(self):
        return self.players[0]

    def name(self, match, players=None):
        ids = [player.id for player in (self.players if players is None else players)]
        return self.captain.put(f"{match}/lineup", player_ids=ids)


def team_of(players, **clan):
    return Team(found_clan(*players, **clan), players)


def booking(league, home, away, in_minutes=40, **terms):
    return StartTeamMatchRequest(
        **{"id": new_id(), "game": "chess", "kind": "friendly", "boards": 2} | terms,
        clan_ids=[home.clan["id"], away.clan["id"]],
        start_ms=league.settle()["now_ms"] + in_minutes * MINUTE_MS,
    )


def book(league, home, away, **terms):
    """Gives the team match's path."""
    return f"/team-matches/{league.call(rpc.StartTeamMatch, booking(league, home, away, **terms)).id}"


def reach(league, match, moment, later_ms=0):
    """Moves the clock to `lock` or `start`, and gives the team match as it is then."""
    advance_to(league, league.guest.get(match)[f"{moment}_ms"] + later_ms)
    return league.guest.get(match)


def points(team_match):
    return tuple(side["points"] for side in team_match["sides"])
