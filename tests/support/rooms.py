"""Match rooms, opened as matchmaking opens them."""

from io import BytesIO

from PIL import Image

from league_contracts import rpc
from league_contracts.rooms_pb2 import RoomEntrant, StartRoomRequest
from league_runtime.ids import new_id
from tests.support.clans import found_clan


def open_room(league, sides, *, form="duel", game="rocket-league", mode="1v1", kind="casual", starts_in_s=None, **more):
    """`sides` are two players, or two lineups. Gives the room, with its `path`."""
    entrants = [RoomEntrant(lineup_id=s["id"]) if isinstance(s, dict) else RoomEntrant(player_id=s.id) for s in sides]
    start_ms = None if starts_in_s is None else league.settle()["now_ms"] + round(starts_in_s * 1000)
    request = StartRoomRequest(
        id=new_id(), format=form, game=game, mode=mode, kind=kind, sides=entrants, start_ms=start_ms, **more
    )
    league.call(rpc.StartRoom, request)
    return league.guest.get(f"/rooms/{request.id}") | {"path": f"/rooms/{request.id}"}


def open_series(league, sides, *, best_of=3, starts_in_s=300, **terms):
    """Check-in is open already, unless it starts later."""
    if isinstance(sides[0], dict):
        terms = {"game": sides[0]["game"], "mode": sides[0]["mode"]} | terms
    return open_room(league, sides, form="series", best_of=best_of, starts_in_s=starts_in_s, **terms)


def lineup(captain, *others, game="rocket-league", mode="2v2"):
    """A new clan's lineup of all these players."""
    clan = found_clan(captain, *others)
    return captain.put(f"{clan['path']}/lineups/{game}/{mode}", player_ids=[each.id for each in (captain, *others)])


def get_playing(room, *captains):
    """Does every step that is left. `captains` are in the order of the sides."""
    now = captains[0].get(room["path"])
    while now["stage"] != "play":
        now = captains[now["awaited"][0]].post(f"{room['path']}/steps", step=now["stage"])
    return now


def play_out(room, captains, score):
    """The first side reports, and the second agrees."""
    get_playing(room, *captains)
    captains[0].post(f"{room['path']}/report", score=score)
    return captains[1].post(f"{room['path']}/confirm", score=score)


def picture(kind="PNG", colour="orange", size=(64, 36)):
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, kind)
    return file.getvalue()


def upload(player, room, content, **headers):
    """The httpx response, whatever its status."""
    return player.request("POST", f"{room['path']}/evidence", content=content, headers=headers)
