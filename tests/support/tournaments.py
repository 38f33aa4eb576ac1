"""Tournaments for tests, up to their draw. Each is as the API gives it, with its `path`."""

from contextlib import contextmanager
from datetime import UTC, datetime

HOUR_S = 3_600


def new_organiser(league):
    organiser = league.sign_in()
    league.admin.put(f"/admin/players/{organiser.id}/roles", roles=["organiser"])
    return organiser


def time_in(league, seconds):
    """A time for a plan in UTC, this long from the league's now."""
    now_ms = league.settle()["now_ms"]
    return datetime.fromtimestamp(now_ms // 1000 + seconds, UTC).strftime("%Y-%m-%dT%H:%M:%S")


def plan_for(league, closes_in_s=HOUR_S, **plan):
    """A blitz Swiss, unless the keywords say otherwise. With another `game`, give its `mode` too."""
    usual = {"name": "Satoshi Open", "game": "chess", "format": "swiss", "time_zone": "UTC"}
    return usual | {"mode": "" if "game" in plan else "blitz", "closes_at": time_in(league, closes_in_s)} | plan


def draft_tournament(league, organiser=None, **plan):
    """The organiser is `league.admin` unless one is given."""
    return _with_path((organiser or league.admin).post("/tournaments", plan=plan_for(league, **plan)))


def open_tournament(league, organiser=None, **plan):
    draft = draft_tournament(league, organiser, **plan)
    return _with_path((organiser or league.admin).post(f"{draft['path']}/open"))


def make_draw(league, tournament):
    """Closes sign-up now, and returns once the draw is made and whatever is then due has begun."""
    league.admin.post(f"{tournament['path']}/close")
    league.settle()
    return current(league, tournament)


def drawn_tournament(league, players, organiser=None, **plan):
    """A tournament of these players, or of this many new ones: the tournament, and the players in the order drawn."""
    if isinstance(players, int):
        players = [league.sign_in() for _ in range(players)]
    tournament = open_tournament(league, organiser, **plan)
    league.admin.post(f"{tournament['path']}/entries", player_ids=[each.id for each in players])
    tournament = make_draw(league, tournament)
    order = league.guest.get(f"{tournament['path']}/draw")["order"]
    return tournament, sorted(players, key=lambda each: order.index(each.id))


def current(league, tournament, viewer=None):
    return _with_path((viewer or league.guest).get(tournament["path"]))


def entries_of(league, tournament):
    return league.admin.items(f"{tournament['path']}/entries")


@contextmanager
def block_source(league, fault):
    """Makes the sandbox's block source `stall`, `fail` or `lie`. Afterwards, `league.settle()` makes any open draw."""
    url = f"{league.stand_ins_url}/bitcoin/fault"
    league.http.put(url, content=fault).raise_for_status()
    try:
        yield
    finally:
        league.http.delete(url).raise_for_status()


def _with_path(tournament):
    return tournament | {"path": f"/tournaments/{tournament['id']}"}
