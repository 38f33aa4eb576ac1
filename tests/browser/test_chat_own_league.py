"""What chat needs a league of its own for: a demo, other limits, another offer, and a relay that forgets."""

import pytest
from playwright.sync_api import expect

from league_cli.nostr_key import Key
from tests.browser.chatting import reads, say, try_to_say
from tests.support import chat
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def league(module_league):
    limits = {"chat_max_length": 20, "chat_gap_s": 600, "chat_max_mutes": 1}
    return module_league({"site": {"demo": True}, "accounts": limits})


@pytest.mark.long
@pytest.mark.rule("chat.limits", "chat.mute")
def test_a_demo_player_chats_within_the_leagues_own_limits(league, visit):
    visitor = visit("/")
    visitor.click("Step in as admin")
    admin = visitor.signed_in(league)
    visitor.page.goto("/chat")
    visitor.sees("This demo account has no Nostr key")
    visitor.click("Switch to a player with a key")
    try_to_say(visitor, "x" * 21)
    visitor.sees("at most 20 characters")
    say(visitor, "Hello from the demo")
    visitor.page.reload()
    reads(visitor, "Hello from the demo")
    try_to_say(visitor, "And again")
    visitor.sees("Wait 600 seconds")
    assert visitor.stored("key") is None

    admin.put(f"/me/mutes/{Key().id}", muted=True)
    assert admin.refused("PUT", f"/me/mutes/{Key().id}", muted=True)["rule"] == "chat.mute"


@pytest.mark.long
@pytest.mark.rule("chat.public")
def test_a_channel_follows_the_offer_and_outlives_a_relay_that_lost_it(league, visit):
    relay, chess = chat.Relay(league), chat.channel_named(league, "chess")
    visitor = visit("/chat/stream")
    visitor.expect_errors("WebSocket connection to .* failed")
    link = visitor.page.get_by_role("navigation", name="Channels").get_by_role("link", name="Chess")
    offer = league.guest.get("/league")["offer"]
    for hidden_games, links in [([], 1), (["chess"], 0), ([], 1)]:
        league.admin.put("/admin/league", offer=offer | {"name": "Renamed", "hidden_games": hidden_games})
        expect(link).to_have_count(links)
    assert chat.channel_named(league, "chess") == chess

    league.kill("relay")
    eventually(relay.answers, "the relay is back")
    visitor.waits_until(lambda: relay.stored(ids=[chess["id"]]), "the channel is on the relay again")


@pytest.mark.long
@pytest.mark.rule("chat.polls")
def test_a_poll_that_closes_while_the_relay_hangs_delays_nothing_and_is_counted_afterwards(league, visit):
    member, relay = chat.new_member(league), chat.Relay(league)
    poll = chat.poll(member.key, chat.channel_named(league, "checkers"), age_s=1000)
    member.post("/chat/channels/checkers/polls", event=poll)
    relay.publish(chat.vote(member.key, poll["id"], "d4", age_s=600))
    league.pause("relay")
    try:
        chat.close_poll(league, poll)
        begun = "SELECT FROM league_accounts.chat_polls WHERE count_ms > closes_ms + 1000"
        eventually(lambda: league.sql(begun), "the count has begun")
        league.settle()
        assert league.guest.items("/chat/channels/checkers/polls")[0]["voters"] is None
    finally:
        league.resume("relay")
    # If the first attempt has given up, this spares the wait for the second.
    league.sql("UPDATE league_accounts.chat_polls SET count_ms = 0 WHERE votes IS NULL")
    visitor = visit("/chat/checkers")
    visitor.sees("1 voter · Final")
    expect(visitor.page.locator(".poll-option")).to_have_text(["e40", "d41"])
