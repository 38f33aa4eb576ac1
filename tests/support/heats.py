"""Lobbies, reported heats and leaderboards for tests. `run` is a `Running`."""

from league_contracts.score_weeks import Week
from tests.support.rooms import picture
from tests.support.scores import drive
from tests.support.tmnf import FIRST
from tests.support.tournament_play import Running
from tests.support.tournaments import HOUR_S, time_in

LOBBIES = {"game": "aoe2", "format": "free-for-all"}
MINUTE_S = 60


def heat_of(run, player):
    """The first that they see, or None."""
    run.league.settle()
    return next(iter(player.items(f"{run.path}/my-heats")), None)


def upload(run, player, pairing_id, content):
    """The httpx response, whatever its status."""
    return player.request("POST", f"{run.path}/heats/{pairing_id}/screenshots", content=content)


def report(run, player, places, absent=()):
    heat = heat_of(run, player)
    screenshot = upload(run, player, heat["pairing_id"], picture()).raise_for_status().json()
    body = {"seeds": heat["seeds"], "places": places, "absent": list(absent), "screenshot_id": screenshot["id"]}
    return player.put(f"{run.path}/heats/{heat['pairing_id']}/report", **body)


def confirm(run, heat, reported):
    path = f"{run.path}/pairings/{heat['pairing_id']}/games/1"
    return run.director.put(path, seeds=heat["seeds"], places=reported["places"], absent=reported["absent"])


def leave_room_in_the_week(league):
    now_ms = league.settle()["now_ms"]
    if (left_s := (Week.at(now_ms).ends_ms - now_ms) // 1000) < 6 * HOUR_S:
        league.advance(left_s + MINUTE_S)


def open_board(league, players, organiser=None, game="tmnf"):
    """A leaderboard whose window of about an hour has just opened."""
    leave_room_in_the_week(league)
    times = {"closes_in_s": 10 * MINUTE_S, "starts_at": time_in(league, 20 * MINUTE_S)}
    ends_at = time_in(league, 80 * MINUTE_S)
    run = Running(league, players, organiser, game=game, format="leaderboard", ends_at=ends_at, **times)
    assert board_of(run)["status"] == "ahead"
    league.advance(20 * MINUTE_S)
    return run


def board_of(run, viewer=None):
    run.league.settle()
    return (viewer or run.league.guest).get(f"{run.path}/board")


def lap(player, time_ms, finished_ms, author_ms=90_000):
    """A TrackMania finish on a long track, so that it is behind other tests' times on the week's board."""
    time = drive(player, time_ms, finished_ms)
    time.track_uid, time.author_time_ms = FIRST.uid, author_ms
    return time
