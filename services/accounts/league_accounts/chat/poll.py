"""Reading a NIP-88 poll, and counting its votes."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass

from league_accounts.chat.rules import POLLS
from league_accounts.chat.settings import ChatSettings
from league_runtime.nostr.event import Event, newest_first
from league_runtime.refusal import Refusal
from league_runtime.rules import duration

POLL_KIND = 1068
VOTE_KIND = 1018
MAX_OPTIONS = 10
MAX_OPTION_LENGTH = 80
# How far ahead an author's clock may be.
CLOCK_SLACK_MS = 60_000


@dataclass(frozen=True)
class Poll:
    id: str
    author_id: str
    question: str
    option_ids: tuple[str, ...]
    option_labels: tuple[str, ...]
    multiple_choice: bool
    opened_ms: int
    closes_ms: int


@dataclass(frozen=True)
class Tally:
    votes: tuple[int, ...]
    voters: int


def read_poll(event: Event, channel_id: str, real_now_ms: int, settings: ChatSettings) -> Poll:
    """Refuses a poll that is for another place, outside the limits or over."""
    if event.kind != POLL_KIND or channel_id not in event.values("e"):
        raise _unfit(f"A poll is an event of kind {POLL_KIND} with an `e` tag that names this channel's id.")
    if not _fits(event.content, settings.chat_max_length):
        raise _unfit(f"A poll's question has 1 to {settings.chat_max_length} characters.")
    options = [tag[1:3] for tag in event.tags if len(tag) > 2 and tag[0] == "option"]
    if not 2 <= len(options) <= MAX_OPTIONS or len({option_id for option_id, _ in options}) < len(options):
        raise _unfit(f"A poll has 2 to {MAX_OPTIONS} answers, each with an id of its own.")
    if not all(_fits(text, MAX_OPTION_LENGTH) for option in options for text in option):
        raise _unfit(f"Each answer has 1 to {MAX_OPTION_LENGTH} characters.")
    ends_at = next(iter(event.values("endsAt")), "")
    if not re.fullmatch("[0-9]{1,12}", ends_at):
        raise _unfit("A poll needs a closing time: an `endsAt` tag, in seconds.")
    opened_ms, closes_ms = event.created_at * 1000, int(ends_at) * 1000
    if opened_ms > real_now_ms + CLOCK_SLACK_MS or closes_ms <= max(real_now_ms, opened_ms):
        raise _unfit("By the league's clock this poll has not begun, or has closed. Check your device's clock.")
    if closes_ms - opened_ms > settings.chat_longest_poll_s * 1000:
        raise _unfit(f"A poll runs for at most {duration(settings.chat_longest_poll_s)}.")
    ids, labels = zip(*options, strict=True)
    multiple_choice = event.values("polltype")[:1] == ["multiplechoice"]
    return Poll(event.id, event.pubkey, event.content, ids, labels, multiple_choice, opened_ms, closes_ms)


def is_vote_in(poll: Poll, event: Event) -> bool:
    in_time = poll.opened_ms <= event.created_at * 1000 <= poll.closes_ms
    return event.kind == VOTE_KIND and poll.id in event.values("e") and in_time


def tally(poll: Poll, events: Iterable[Event], electorate: Container[str]) -> Tally:
    """Each entitled key's latest vote counts; of two in one second, that with the lower id."""
    votes = [event for event in events if event.pubkey in electorate and is_vote_in(poll, event)]
    latest: dict[str, Event] = {}
    for vote in sorted(votes, key=newest_first):
        latest.setdefault(vote.pubkey, vote)
    answers = (vote.values("response")[: None if poll.multiple_choice else 1] for vote in latest.values())
    ballots = [ballot for each in answers if (ballot := set(each) & set(poll.option_ids))]
    return Tally(tuple(sum(option in ballot for ballot in ballots) for option in poll.option_ids), len(ballots))


def _fits(text: str, max_length: int) -> bool:
    # PostgreSQL stores no null character.
    return bool(text.strip()) and len(text) <= max_length and "\0" not in text


def _unfit(detail: str) -> Refusal:
    return POLLS.refuse(detail, status=400)
