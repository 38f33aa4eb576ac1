"""Fetching a poll's votes from one relay."""

from collections.abc import Sequence

from league_accounts.chat.poll import VOTE_KIND, Poll, is_vote_in
from league_runtime.logs import log
from league_runtime.nostr.event import Event, genuine, newest_first
from league_runtime.nostr.relay import Conversation, RelayError, talking_to

PATIENCE_S = 25
# Both are within what common relays accept.
AUTHORS_AT_ONCE = 200
EVENTS_AT_ONCE = 500


async def votes_at(url: str, poll: Poll, voters: Sequence[str]) -> list[Event] | None:
    """Each voter's latest vote, or None if the relay did not answer in full."""
    try:
        async with talking_to(url, trusted=True, timeout_s=PATIENCE_S) as relay:
            votes: list[Event] = []
            for start in range(0, len(voters), AUTHORS_AT_ONCE):
                # Asking by author shuts out strangers' floods. Asking again for those not yet heard does the same for
                # a voter whose many votes filled the answer.
                unheard = set(voters[start : start + AUTHORS_AT_ONCE])
                while unheard and (found := await _latest_votes(relay, poll, unheard)):
                    votes += found.values()
                    unheard -= found.keys()
            return votes
    except RelayError as error:
        log.warning("a relay did not give a poll's votes", relay=url, poll=poll.id, problem=error.problem)
        return None


async def _latest_votes(relay: Conversation, poll: Poll, authors: set[str]) -> dict[str, Event]:
    window = {"since": poll.opened_ms // 1000, "until": poll.closes_ms // 1000, "limit": EVENTS_AT_ONCE}
    wanted = {"kinds": [VOTE_KIND], "#e": [poll.id], "authors": sorted(authors)} | window
    latest: dict[str, Event] = {}
    async for value in relay.stored(wanted, EVENTS_AT_ONCE):
        if (vote := genuine(value)) and vote.pubkey in authors and is_vote_in(poll, vote):
            latest[vote.pubkey] = min(vote, latest.get(vote.pubkey, vote), key=newest_first)
    return latest
