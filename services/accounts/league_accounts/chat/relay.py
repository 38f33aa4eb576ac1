"""Fetching a poll's votes from one relay."""

import asyncio
import secrets
from collections.abc import Sequence

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from league_accounts.chat.event import Event, genuine
from league_accounts.chat.poll import VOTE_KIND, Poll, is_vote_in
from league_runtime.logs import log

PATIENCE_S = 25
CONNECT_S = 5
MAX_FRAME_BYTES = 64 * 1024
# Both are within what common relays accept.
AUTHORS_AT_ONCE = 200
EVENTS_AT_ONCE = 500


async def votes_at(url: str, poll: Poll, voters: Sequence[str]) -> list[Event] | None:
    """Each voter's latest vote, or None if the relay did not answer in full."""
    # A relay without TLS is a local one, which no proxy reaches.
    proxy = url.startswith("wss://") or None
    try:
        async with (
            asyncio.timeout(PATIENCE_S),
            connect(url, open_timeout=CONNECT_S, close_timeout=1, max_size=MAX_FRAME_BYTES, proxy=proxy) as relay,
        ):
            votes: list[Event] = []
            for start in range(0, len(voters), AUTHORS_AT_ONCE):
                # Asking by author shuts out strangers' floods. Asking again for those not yet heard does the same for
                # a voter whose many votes filled the answer.
                unheard = set(voters[start : start + AUTHORS_AT_ONCE])
                while unheard and (found := await _latest_votes(relay, poll, unheard)):
                    votes += found.values()
                    unheard -= found.keys()
            return votes
    except (OSError, WebSocketException, ValueError) as error:
        log.warning("a relay did not give a poll's votes", relay=url, poll=poll.id, error=repr(error))
        return None


async def _latest_votes(relay: ClientConnection, poll: Poll, authors: set[str]) -> dict[str, Event]:
    name = secrets.token_hex(8)
    window = {"since": poll.opened_ms // 1000, "until": poll.closes_ms // 1000, "limit": EVENTS_AT_ONCE}
    wanted = {"kinds": [VOTE_KIND], "#e": [poll.id], "authors": sorted(authors)} | window
    await relay.send(orjson.dumps(["REQ", name, wanted]), text=True)
    latest: dict[str, Event] = {}
    while True:
        match orjson.loads(await relay.recv()):
            case ["EVENT", subscription, value] if subscription == name:
                if (vote := genuine(value)) and vote.pubkey in authors and is_vote_in(poll, vote):
                    rivals = vote, latest.get(vote.pubkey, vote)
                    latest[vote.pubkey] = min(rivals, key=lambda each: (-each.created_at, each.id))
            case ["EOSE", subscription, *_] if subscription == name:
                await relay.send(orjson.dumps(["CLOSE", name]), text=True)
                return latest
            case ["CLOSED", subscription, *why] if subscription == name:
                raise ConnectionRefusedError(str(why)[:200])
