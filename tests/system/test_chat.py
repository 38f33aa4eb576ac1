"""The league's part in chat. The messages themselves are tested in the browser."""

import json
import secrets

import pytest
from nostr_sdk import Event

from league_cli.client import connect
from league_cli.demo.chat import LINES, QUESTION, fill_channel
from league_cli.nostr_key import Key
from tests.support import chat
from tests.support.player import FOOLS_MATE, play
from tests.support.waiting import eventually

POLLS = "/chat/channels/checkers/polls"


@pytest.fixture
def channel(league):
    return chat.channel_named(league, "checkers")


def listed(league, poll):
    return next((each for each in league.guest.items(POLLS) if each["id"] == poll["id"]), None)


@pytest.mark.rule("chat.public")
def test_each_game_and_the_stream_has_a_channel_that_is_a_signed_event_and_stays(league):
    channels = league.guest.items("/chat/channels")
    games = league.guest.items("/games") + league.guest.items("/room-games")
    assert [each["name"] for each in channels] == [*(game["id"] for game in games), "blockfill", "tmnf", "stream"]
    for channel in channels:
        assert Event.from_json(json.dumps(channel["event"])).verify()
        assert (channel["event"]["kind"], channel["event"]["id"]) == (40, channel["id"])
        assert json.loads(channel["event"]["content"])["relays"] == [chat.Relay(league).url]
    assert league.guest.items("/chat/channels", page_size=2) == channels
    assert league.guest.refused("GET", "/chat/channels/nowhere/polls")["status"] == 404


@pytest.mark.rule("chat.mute")
def test_mutes_are_the_players_own_on_every_device_and_go_with_the_account(league):
    player, other, stranger = league.sign_in(), league.sign_in(), Key()
    for muted in (other.id, stranger.id, stranger.id):
        player.put(f"/me/mutes/{muted}", muted=True)
    assert league.sign_in(player.key).get("/me/mutes")["ids"] == [stranger.id, other.id]
    assert other.get("/me/mutes")["ids"] == []
    assert player.put(f"/me/mutes/{stranger.id}", muted=False)["ids"] == [other.id]
    for target, body in [(player.id, {"muted": True}), ("nobody", {"muted": True}), (other.id, {})]:
        assert player.refused("PUT", f"/me/mutes/{target}", **body)["rule"] == "chat.mute"

    assert player.get("/me/export")["accounts"]["chat_mutes"] == [{"id": other.id}]
    player.delete("/me")
    assert league.sign_in(player.key).get("/me/mutes")["ids"] == []


@pytest.mark.rule("chat.polls")
def test_a_poll_needs_a_member_or_a_result(league, channel):
    match, players = league.start_game()
    author = players[0]
    poll = chat.poll(author.key, channel)
    assert author.refused("POST", POLLS, event=poll)["rule"] == "chat.polls"
    assert author.refused("POST", POLLS, event=chat.poll(Key(), channel))["status"] == 403
    play(match, players, FOOLS_MATE)
    league.settle()
    assert "exactly as" in author.refused("POST", POLLS, event=poll | {"content": "Forged?"})["detail"]
    assert "exactly as" in author.refused("POST", POLLS)["detail"]
    assert author.post(POLLS, event=poll) == league.sign_in().post(POLLS, event=poll) == listed(league, poll)
    in_stream = chat.poll(author.key, chat.channel_named(league, "stream"))
    assert "no polls" in author.refused("POST", "/chat/channels/stream/polls", event=in_stream)["detail"]

    for question in ("Second?", "Third?"):
        author.post(POLLS, event=chat.poll(author.key, channel, question))
    assert "3 polls open" in author.refused("POST", POLLS, event=chat.poll(author.key, channel, "Fourth?"))["detail"]
    assert len(author.get("/me/export")["accounts"]["chat_polls"]) == 3
    author.delete("/me")
    assert listed(league, poll) is None

    league.admin.put(f"/admin/players/{players[1].id}/suspension", scope="everything", reason="Spam")
    assert league.sign_in().refused("POST", POLLS, event=chat.poll(players[1].key, channel))["status"] == 403


@pytest.mark.rule("chat.polls")
def test_the_tally_counts_the_entitled_and_is_frozen_at_closing(league, channel):
    match, (white, black) = league.start_game()
    play(match, (white, black), FOOLS_MATE)
    member, newcomer, relay = chat.new_member(league), league.sign_in(), chat.Relay(league)
    league.settle()
    poll = chat.poll(member.key, channel, age_s=1000)
    member.post(POLLS, event=poll)
    relay.publish(
        chat.vote(white.key, poll["id"], "e4", age_s=900),
        chat.vote(member.key, poll["id"], "e4", age_s=900),
        *(chat.vote(key, poll["id"], "d4", age_s=600) for key in (member.key, newcomer.key, Key())),
    )
    assert listed(league, poll)["voters"] is None
    chat.close_poll(league, poll)
    eventually(lambda: listed(league, poll)["voters"] is not None, "the poll is counted")
    relay.publish(chat.vote(black.key, poll["id"], "e4", age_s=500))
    league.settle()
    final = listed(league, poll)
    assert ([option["votes"] for option in final["options"]], final["voters"]) == ([1, 1], 2)


@pytest.mark.rule("chat.conduct")
def test_only_admins_hide_and_they_can_undo_it(league, channel):
    author, message_id = chat.new_member(league), secrets.token_hex(32)
    poll = author.post(POLLS, event=chat.poll(author.key, channel))
    one, everything = f"/admin/chat/messages/{message_id}", f"/admin/chat/authors/{author.id}"
    where = {"channel": "checkers", "author_id": author.id}
    assert author.refused("PUT", one, hidden=True, **where)["status"] == 403
    assert author.refused("PUT", everything, hidden=True)["status"] == 403
    assert "`author_id`" in league.admin.refused("PUT", one, hidden=True, channel="checkers")["detail"]
    assert "`hidden`" in league.admin.refused("PUT", everything)["detail"]

    for _ in range(2):
        league.admin.put(one, hidden=True, reason="Rude", **where)
        league.admin.put(everything, hidden=True)
    hidden = league.guest.get("/chat/channels/checkers/hidden")
    assert message_id in hidden["message_ids"]
    assert author.id in hidden["author_ids"]
    assert listed(league, poll) is None
    own = [each for each in league.admin.items("/admin/chat/hidden") if each["author_id"] == author.id]
    assert [(each["message_id"], each["reason"]) for each in own] == [(None, ""), (message_id, "Rude")]

    league.admin.put(everything, hidden=False)
    assert listed(league, poll) == poll
    assert message_id in league.guest.get("/chat/channels/checkers/hidden")["message_ids"]
    league.admin.put(one, hidden=False)
    assert message_id not in league.guest.get("/chat/channels/checkers/hidden")["message_ids"]


async def test_the_demo_puts_lines_and_a_poll_in_a_channel(league):
    keys = [league.sign_in().key, chat.new_member(league).key]
    async with connect(league.url) as guest:
        await fill_channel(guest, keys, "blockspace")
    channel, relay = chat.channel_named(league, "blockspace"), chat.Relay(league)
    assert {each["content"] for each in relay.stored(kinds=[chat.MESSAGE], e=[channel["id"]])} >= set(LINES)
    (poll,) = [each for each in league.guest.items("/chat/channels/blockspace/polls") if each["question"] == QUESTION]
    assert poll["author_id"] == keys[1].id
    assert len(relay.stored(kinds=[chat.VOTE], e=[poll["id"]])) == 2
