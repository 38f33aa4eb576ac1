import time

import pytest

from league_accounts.chat.poll import Tally, read_poll, tally
from league_accounts.chat.settings import ChatSettings
from league_cli.nostr_key import Key
from league_runtime.nostr.event import genuine
from league_runtime.refusal import Refusal
from tests.support import chat

pytestmark = pytest.mark.rule("chat.polls")

CHANNEL = {"id": "c" * 64}
ADA, BOB, CLEO, STRANGER = (Key() for _ in range(4))
ELECTORATE = {ADA.id, BOB.id, CLEO.id}


def read(event, ago_s=0):
    return read_poll(genuine(event), CHANNEL["id"], int((time.time() - ago_s) * 1000), ChatSettings())


def count(poll, *votes):
    return tally(poll, map(genuine, votes), ELECTORATE)


def test_only_the_latest_vote_of_each_entitled_key_counts():
    poll = read(chat.poll(ADA, CHANNEL))
    votes = [
        chat.vote(ADA, poll.id, "d4", age_s=10),
        chat.vote(ADA, poll.id, "e4", age_s=20),
        chat.vote(BOB, poll.id, "d4", "e4"),
        chat.vote(CLEO, poll.id, "no such answer"),
        chat.vote(STRANGER, poll.id, "e4"),
    ]
    assert count(poll, *votes) == count(poll, *votes[::-1]) == Tally(votes=(0, 2), voters=2)


def test_a_vote_outside_the_polls_time_or_for_another_poll_changes_nothing():
    poll = read(chat.poll(ADA, CHANNEL, age_s=100, lasts_s=-50), ago_s=90)
    in_time = chat.vote(ADA, poll.id, "e4", age_s=70)
    late, early = chat.vote(ADA, poll.id, "d4"), chat.vote(BOB, poll.id, "d4", age_s=200)
    assert count(poll, in_time, late, early, chat.vote(CLEO, "0" * 64, "d4", age_s=70)) == Tally((1, 0), 1)


def test_with_several_answers_each_counts_once():
    plain = chat.poll(ADA, CHANNEL)
    poll = read(chat.event(ADA, chat.POLL, [*plain["tags"], ["polltype", "multiplechoice"]], "Which?", age_s=60))
    assert count(poll, chat.vote(ADA, poll.id, "e4", "d4", "e4"), chat.vote(BOB, poll.id, "d4")) == Tally((1, 2), 2)


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"channel": {"id": "d" * 64}}, "names this channel"),
        ({"question": " "}, "1 to 280"),
        ({"question": "x" * 281}, "1 to 280"),
        ({"answers": ["only"]}, "2 to 10"),
        ({"answers": ["same", "same"]}, "id of its own"),
        ({"answers": ["a", "b" * 81]}, "1 to 80"),
        ({"answers": ["a", "b\0"]}, "1 to 80"),
        ({"lasts_s": -5}, "has closed"),
        ({"age_s": -600}, "has not begun"),
        ({"lasts_s": 8 * 86_400}, "at most 7 days"),
        ({"lasts_s": 10**15}, "closing time"),
    ],
)
def test_an_unfit_poll_is_refused_with_its_cause(terms, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        read(chat.poll(ADA, **{"channel": CHANNEL} | terms))
    assert refused.value.rule == "chat.polls"


@pytest.mark.parametrize(
    "change",
    [{"content": "Altered"}, {"pubkey": BOB.id}, {"sig": "0" * 128}, {"id": "0" * 64}, {"tags": [[1]]}, {"kind": "1"}],
)
def test_an_altered_event_is_not_genuine(change):
    event = chat.poll(ADA, CHANNEL, question="Zugzwang 😀\n\u0001?")
    assert genuine(event)
    assert genuine(event | change) is None
