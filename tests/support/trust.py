"""Building trust in a test's league."""

import json

from websockets.sync.client import connect


def member(league):
    player = league.sign_in()
    league.admin.put(f"/admin/players/{player.id}/membership", member=True)
    return player


def list_each_other(one, other):
    one.put(f"/me/opponents/{other.id}")
    other.put(f"/me/opponents/{one.id}")


def trust_rank(player):
    return player.get("/me/trust")["rank"]


def publish_profile(league, key, age_s=0, **content):
    """Puts a kind 0 event on the sandbox's relay."""
    (relay,) = league.guest.get("/league")["relays"]
    with connect(relay, proxy=None) as socket:
        socket.send(json.dumps(["EVENT", key.sign(0, [], json.dumps(content), age_s)]))
        assert json.loads(socket.recv(30))[2] is True
