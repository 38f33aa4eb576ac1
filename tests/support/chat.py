"""Another Nostr client, made of Python's nostr-sdk, which shares no code with the browser's or the league's."""

import json
import time
from contextlib import suppress

from nostr_sdk import (
    Event,
    EventBuilder,
    Keys,
    Kind,
    PublicKey,
    Tag,
    Timestamp,
    UnwrappedGift,
    nip17_make_private_msg,
)
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

CHANNEL, MESSAGE, POLL, VOTE, GIFT_WRAP, INBOX_RELAYS = 40, 42, 1068, 1018, 1059, 10050


def keys_of(key):
    return Keys.parse(key.secret.hex())


def event(key, kind, tags, content="", age_s=0):
    builder = EventBuilder(Kind(kind), content).tags([Tag.parse(tag) for tag in tags])
    dated = builder.custom_created_at(Timestamp.from_secs(int(time.time()) - age_s))
    return json.loads(dated.finalize(keys_of(key)).as_json())


def message(key, channel, text, age_s=0):
    return event(key, MESSAGE, [["e", channel["id"], "", "root"]], text, age_s)


def poll(key, channel, question="Best opening?", answers=("e4", "d4"), lasts_s=3600, age_s=60):
    options = [["option", answer, answer] for answer in answers]
    ends_at = ["endsAt", str(int(time.time()) + lasts_s)]
    return event(key, POLL, [["e", channel["id"], "", "root"], *options, ends_at], question, age_s)


def vote(key, poll_id, *answers, age_s=0):
    return event(key, VOTE, [["e", poll_id], *(["response", answer] for answer in answers)], age_s=age_s)


def gift(key, reader_id, text, tags=()):
    extra = [Tag.parse(tag) for tag in tags]
    wrap = nip17_make_private_msg(keys_of(key), PublicKey.parse(reader_id), text, rumor_extra_tags=extra)
    return json.loads(wrap.as_json())


def rumor_in(key, wrap):
    opened = UnwrappedGift.from_gift_wrap(keys_of(key), Event.from_json(json.dumps(wrap)))
    return json.loads(opened.rumor().as_json())


def channel_named(league, name):
    return next(channel for channel in league.guest.items("/chat/channels") if channel["name"] == name)


def new_member(league):
    player = league.sign_in()
    league.admin.put(f"/admin/players/{player.id}/membership", member=True)
    return player


def close_poll(league, poll):
    """Takes an hour off a poll, which keeps real time and so is beyond the sandbox's clock."""
    shift = "closes_ms = closes_ms - 3600000, count_ms = count_ms - 3600000"
    league.sql(f"UPDATE league_accounts.chat_polls SET {shift} WHERE id = $1", poll["id"])


class Relay:
    """The sandbox's."""

    def __init__(self, league):
        (self.url,) = league.guest.get("/league")["relays"]

    def answers(self):
        with suppress(OSError, WebSocketException), connect(self.url, proxy=None):
            return True
        return False

    def publish(self, *events):
        with connect(self.url, proxy=None) as socket:
            for each in events:
                socket.send(json.dumps(["EVENT", each]))
                answer = json.loads(socket.recv(10))
                assert answer[:3] == ["OK", each["id"], True], answer

    def stored(self, **wanted):
        """`e` and `p` stand for the filters `#e` and `#p`."""
        asked = {f"#{name}" if len(name) == 1 else name: value for name, value in wanted.items()}
        with connect(self.url, proxy=None) as socket:
            socket.send(json.dumps(["REQ", "stored", asked]))
            found = []
            while (frame := json.loads(socket.recv(10)))[0] == "EVENT":
                assert Event.from_json(json.dumps(frame[2])).verify()
                found.append(frame[2])
            return found

    def mail(self, key):
        return [rumor_in(key, wrap) for wrap in self.stored(kinds=[GIFT_WRAP], p=[key.id])]
