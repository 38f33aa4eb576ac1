"""Results to void, and reports that are ruled false."""

from tests.support.rated_games import start
from tests.support.rooms import get_playing, open_room


def won(winner, loser):
    """A short casual game. Gives its id."""
    match = start(winner, loser, moves=1, rated=False)
    loser.resign(match)
    return match["id"]


def false_report(league, liar, other, before_ruling=lambda: None):
    """A casual 1v1 whose first report, the liar's, is disputed and ruled false. Gives its id."""
    room = open_room(league, (liar, other))
    get_playing(room, liar, other)
    liar.post(f"{room['path']}/report", score=[1, 0])
    other.post(f"{room['path']}/dispute", grounds="score", text="I won.")
    before_ruling()
    league.admin.post(f"/admin/matches/{room['id']}/correct", result="0-1", false_report=1)
    return room["id"]
