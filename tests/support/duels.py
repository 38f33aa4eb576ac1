"""Getting two players into a casual 1v1."""

from tests.support.waiting import eventually

PC = {"platform": "pc", "crossplay": True}


def duels_of(player):
    return player.get("/me/duels")


def search(player, game="rocket-league", **setup):
    return player.post("/duel-queue", game=game, **(PC | setup))


def look(player, game="rocket-league", **setup):
    return player.put(f"/me/duels/{game}", **(PC | {"looking": True} | setup))


def invite(sender, invitee, game="rocket-league"):
    look(invitee, game)
    return sender.post("/duel-invites", to=invitee.id, game=game, **PC)


def open_check(player):
    return eventually(lambda: (check := duels_of(player)["ready_check"]) and check["status"] == "open" and check)


def press(player, check):
    return player.post(f"/ready-checks/{check['id']}/ready")


def invited_check(sender, invitee, game="rocket-league"):
    invitee.post(f"/duel-invites/{invite(sender, invitee, game)['id']}/accept")
    look(invitee, game, looking=False)
    return open_check(sender)


def start_duel(one, other, game="rocket-league"):
    """By invite, so that nobody else's search is met. Gives the room."""
    check = invited_check(one, other, game)
    press(one, check)
    return one.get(f"/rooms/{press(other, check)['room_id']}")


def finish_duel(room, first, second):
    """The first side wins."""
    host, guest = (first, second) if room["host"] == 0 else (second, first)
    host.post(f"/rooms/{room['id']}/steps", step="host")
    guest.post(f"/rooms/{room['id']}/steps", step="join")
    first.post(f"/rooms/{room['id']}/report", score=[1, 0])
    return second.post(f"/rooms/{room['id']}/confirm", score=[1, 0])
