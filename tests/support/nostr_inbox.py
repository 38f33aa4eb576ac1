"""A player's Nostr app, played by nostr-sdk."""

import json

from nostr_sdk import Event, Keys, UnwrappedGift
from websockets.sync.client import connect


def wraps_for(relay, key):
    found = []
    with connect(relay, proxy=None) as socket:
        socket.send(json.dumps(["REQ", "inbox", {"kinds": [1059], "#p": [key.id]}]))
        while (frame := json.loads(socket.recv(30)))[0] == "EVENT":
            found.append(frame[2])
    return found


def opened(wrap, key):
    """The sender's npub and the text."""
    event = Event.from_json(json.dumps(wrap))
    assert event.verify()
    gift = UnwrappedGift.from_gift_wrap(Keys.parse(key.secret.hex()), event)
    rumor = json.loads(gift.rumor().as_json())
    assert (rumor["kind"], rumor["tags"]) == (14, [["p", key.id]])
    return gift.sender().to_bech32(), rumor["content"]


def texts_for(league, player):
    (relay,) = league.guest.get("/league")["relays"]
    return sorted(opened(wrap, player.key)[1] for wrap in wraps_for(relay, player.key))
