"""A few lines and a poll in one channel, as any Nostr client could put them there."""

import asyncio
import time
from collections.abc import Sequence

from league_cli.bots.nostr import publish
from league_cli.client import Client
from league_cli.nostr_key import Key

MESSAGE_KIND, POLL_KIND, VOTE_KIND = 42, 1068, 1018
LINES = (
    "Good evening! Who is up for a blitz game?",
    "In a minute. I am still getting over that back-rank mate.",
    "It happens to all of us. One pawn move in time saves a king.",
    "New here? Press a tile in the lobby, and one of us will play you.",
    "I have posted a challenge. Anyone may take it.",
    "Good luck, everyone. Have fun!",
)
LINES_APART_S = 45
QUESTION = "Which first move do you trust most?"
ANSWERS = ("1. e4", "1. d4", "1. c4", "1. Nf3")
# Each voter's answer, in turn.
LEANINGS = (0, 1, 0, 3, 1, 0, 2)
POLL_S = 86_400
LOOK_AGAIN_S = 2


async def fill_channel(guest: Client, keys: Sequence[Key], name: str = "chess") -> None:
    """The lines appear at once. The poll waits until one of the keys may ask it, which takes a result.

    Raises a `Refusal` if the league or its relay is down. A channel that is not offered stays empty.
    """
    channels = {channel["name"]: channel async for channel in guest.items("/chat/channels")}
    if name not in channels:
        return
    relay = (await guest.get("/league"))["relays"][0]
    root = ["e", channels[name]["id"], relay, "root"]
    lines = [
        keys[number % len(keys)].sign(MESSAGE_KIND, [root], line, age_s=LINES_APART_S * (len(LINES) - number))
        for number, line in enumerate(LINES)
    ]
    await publish(relay, [*(channel["event"] for channel in channels.values()), *lines])

    author = await _first_entitled(guest, keys)
    options = [["option", str(number), answer] for number, answer in enumerate(ANSWERS)]
    terms = [["relay", relay], ["polltype", "singlechoice"], ["endsAt", str(int(time.time()) + POLL_S)]]
    poll = author.sign(POLL_KIND, [root, *options, *terms], QUESTION)
    await (await guest.sign_in(author)).post(f"/chat/channels/{name}/polls", event=poll)
    votes = [
        key.sign(VOTE_KIND, [["e", poll["id"]], ["response", str(LEANINGS[number % len(LEANINGS)])]])
        for number, key in enumerate(keys)
    ]
    await publish(relay, [poll, *votes])


async def _first_entitled(guest: Client, keys: Sequence[Key]) -> Key:
    by_id = {key.id: key for key in keys}
    while True:
        for player in (await guest.get("/players", ids=list(by_id)))["items"]:
            if player["member"] or player["has_result"]:
                return by_id[player["id"]]
        await asyncio.sleep(LOOK_AGAIN_S)
