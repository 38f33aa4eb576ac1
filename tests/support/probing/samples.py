"""For any route, requests that name real things and would mostly be accepted from those whose things they are."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from tests.support.clans import free_tag
from tests.support.probing.scene import HOUR_S, Thing
from tests.support.rooms import picture
from tests.support.tmnf import FIRST

VARIABLE = re.compile(r"{(\w+)}")
NO_SUCH_ID = "0" * 64
ENDS_SOMETHING = re.compile("Resign|Cancel|Close|Void|Decline|Leave|Dismiss|Suspend|Withdraw|Link|Restrict|Correct")


@dataclass(frozen=True)
class Sample:
    method: object
    in_path: dict
    # The JSON body, or the query.
    fields: dict
    file: bytes | None
    people: tuple

    @property
    def path(self):
        return self.method.route.path.removeprefix("/api/v1").format_map(self.in_path)

    def send(self, caller, **options):
        route = self.method.route
        place = {"json" if route.has_body else "params": self.fields}
        return caller.request(route.verb, self.path, content=self.file, **place, **options)


def gentlest_first(method):
    """A sort key by which a thing is ended only once the other routes have had their turn with it."""
    ends = method.route.verb == "DELETE" or bool(ENDS_SOMETHING.match(method.name))
    return ends, not method.writes, method.name == "CancelTournament", -method.route.path.count("/")


def noun_of(method):
    """The segment before the first variable of its path, or None."""
    found = re.search(r"([\w-]+)/{", method.route.path)
    return found and found[1]


def samples_of(scene, method):
    """One for each thing that the path can name. Where the scene has no such noun, one thing of every kind is tried."""
    variables, usual = VARIABLE.findall(method.route.path), _usual_values(scene, method)
    if "id" not in variables and noun_of(method) not in scene.things:
        things = [Thing({})]
    else:
        things = scene.things.get(noun_of(method)) or [each[0] for each in scene.things.values()]
    whole = [thing for thing in things if set(variables) <= {*usual, *thing.values}]
    return [_sample(method, variables, usual | thing.values, thing.people) for thing in whole or things]


def _sample(method, variables, values, people):
    names = method.request.DESCRIPTOR.fields_by_name
    fields = {name: values[name] for name in names if name not in variables and values.get(name) is not None}
    file = values.get("content", picture()) if method.route.file_field else None
    return Sample(method, {name: values.get(name, NO_SUCH_ID) for name in variables}, fields, file, people)


def _usual_values(scene, method):
    """By the name of the field, so that a new route with familiar fields needs no entry."""
    other, soon_ms = scene.bystander.id, scene.now_ms + 3 * HOUR_S * 1000
    closes_at = datetime.fromtimestamp(soon_ms // 1000, UTC).strftime("%Y-%m-%dT%H:%M")
    plan = {"name": "Open", "game": "chess", "mode": "blitz", "format": "swiss", "time_zone": "UTC"}
    by_name = {
        **dict.fromkeys(("player_id", "to", "author_id", "opponent_id"), other),
        **dict.fromkeys(("start_ms", "time_ms"), soon_ms),
        **dict.fromkeys(("reason", "decision", "text", "note", "label"), "As agreed."),
        **dict.fromkeys(("number", "game_number", "restart_number"), 1),
        **dict.fromkeys(("muted", "chosen", "follow", "hidden", "crossplay"), True),
        "since_ms": scene.now_ms - HOUR_S * 1000,
        "member": True,
        "clan_id": scene.things["clans"][0].values["id"],
        "player_ids": [other],
        "times_ms": [soon_ms],
        "by_ms": 60_000,
        "name": f"Name {free_tag()}",
        "game": "chess",
        "mode": "blitz",
        "modes": ["blitz"],
        "ply": 2,
        "move": "g1f3",
        "result": "0-1",
        "step": "host",
        "score": [1, 0],
        "winner": 0,
        "grounds": "score",
        "platform": "pc",
        "season": 1,
        "club": "bitcoinia",
        "channel": "chess",
        "message_id": NO_SUCH_ID,
        "week": "current",
        "tag": free_tag(),
        "category": "spam",
        "scope": "rated",
        "roles": [],
        "uid": FIRST.uid,
        "blocks": 10,
        "uri": scene.spare_wallets[0].uri,
        "address": "name@wallet.sandbox",
        "pot_id": scene.pot.id,
        "sats": 21,
        "plan": plan | {"closes_at": closes_at},
        "entries": 2,
        "secret": scene.member_link["secret"],
    }
    return by_name | _exceptions(scene).get(method.name, {})


def _exceptions(scene):
    challenge = {"format": "duel", "game": "rocket-league", "mode": None}
    in_rooms = {"game": "rocket-league"}
    finish = {"id": free_tag(), "login": scene.login, "track_uid": FIRST.uid, "time_ms": 30_000}
    return {
        **dict.fromkeys(("CreateChallenge", "PreviewChallenge"), challenge),
        **dict.fromkeys(("ListLookingPlayers", "SetDuelSetup", "JoinDuelQueue", "CreateDuelInvite"), in_rooms),
        **{name: {"player_ids": [scene.miner.id]} for name in ("LinkAccounts", "PreviewLinks")},
        "ChooseNostrMessageKind": {"kind": "invites"},
        "ConnectLeagueWallet": {"uri": scene.spare_wallets[1].uri},
        "CorrectMatch": {"score": None},
        "DecidePlayerReport": {"status": "handled"},
        "EnterChatPoll": {"event": scene.poll},
        "EnterResult": {"score": None},
        "PostHeartbeat": {"connected": True, "tracks": [{"uid": FIRST.uid, "name": "A", "author_time_ms": 24_540}]},
        "PostServerReport": {"finishes": [finish], "lines": [{"login": scene.login, "text": "/link ABC"}]},
        "PreviewEntryList": {"content": f"name;npub\nAnn;{scene.bystander.id}\n".encode()},
        "ProposeInRoom": {"kind": "cancel", "start_ms": None},
        "ResendWeeklyPost": {"week": 1},
        "ResolvePayout": {"action": "write-off"},
        "SetClanRole": {"role": "captain"},
        "SetGamerTags": {"gamer_tags": [{"platform": "steam", "tag": "gordon"}]},
        "SetOffer": {"offer": scene.offer},
        **{name: {"game": "pong"} for name in ("SetLookingToPlay", "ListLookingToPlay")},
        "OpenTable": {"game": "hyperbitcoinization", "mode": "live", "seats": 3},
        "ListSeasonPoints": {"game": "hyperbitcoinization"},
        "SetTableSeat": {"seat": 2, "bot": True},
        "StartPractice": {"game": "morris"},
        "TakeBack": {"ply": 1},
    }
