import json
import re

import pytest
from playwright.sync_api import expect

from league_cli.nostr_key import Key
from tests.browser.chatting import choose_line, field, line, phrase, reads, say, try_to_say, with_key
from tests.browser.test_accessibility import check
from tests.browser.visitor import named
from tests.support import chat


@pytest.fixture
def relay(league):
    return chat.Relay(league)


@pytest.fixture
def channel(league):
    return chat.channel_named(league, "chess")


@pytest.fixture
def enter(visit):
    def open_channel(player, name="chess", **options):
        visitor = with_key(visit(player=player, **options), player)
        visitor.page.goto(f"/chat/{name}")
        return visitor

    return open_channel


@pytest.mark.rule("chat.public")
def test_guests_and_other_clients_read_a_channel_and_text_stays_text(league, visit, enter, relay, channel):
    player = named(league.sign_in(), "Talker")
    talker, guest = enter(player), visit("/chat", phone=True)
    say(talker, text := phrase("<img src=x onerror=alert(1)> **hello**"))
    reads(guest, text, player)
    expect(guest.page.locator(".chat-log img")).to_have_count(0)
    (sent,) = relay.stored(kinds=[chat.MESSAGE], authors=[player.id])
    assert (sent["content"], sent["tags"]) == (text, [["e", channel["id"], relay.url, "root"]])
    assert relay.stored(kinds=[chat.CHANNEL], ids=[channel["id"]]) == [channel["event"]]

    relay.publish(chat.message(Key(), channel, outside := phrase("From outside")))
    expect(line(guest, outside)).to_contain_text("Visitor")
    check(guest, "Sign in to chat")
    guest.follow("Stream")
    relay.publish(chat.message(player.key, chat.channel_named(league, "stream"), live := phrase("We are live")))
    reads(guest, live, player)
    guest.does_not_see(text)
    guest.page.goto("/chat/nowhere")
    expect(guest.page.get_by_role("log")).to_have_count(0)


@pytest.mark.rule("chat.limits")
def test_length_and_pace_are_enforced_on_sending_and_nothing_typed_is_lost(league, visit, relay):
    player = league.sign_in()
    visitor = with_key(visit(player=player), player)
    visitor.page.goto("/chat/stream")
    try_to_say(visitor, "😀" * 281)
    visitor.sees("A message has at most 280 characters. Take out 1.")
    expect(field(visitor)).to_have_value("😀" * 281)
    try_to_say(visitor, "nsec1" + "q" * 58)
    visitor.sees("That looks like a secret key")

    now_s = visitor.page.evaluate("Date.now()") / 1000
    visitor.page.clock.set_fixed_time(now_s)
    say(visitor, "😀" * 280)
    visitor.page.clock.set_fixed_time(now_s + 1.9)
    try_to_say(visitor, "Too soon")
    visitor.sees("Wait 2 seconds between messages")
    visitor.page.clock.set_fixed_time(now_s + 2.1)
    field(visitor).press("Enter")
    visitor.waits_until(lambda: len(relay.stored(authors=[player.id])) == 2, "both have arrived")
    assert [each["content"] for each in relay.stored(authors=[player.id])] == ["Too soon", "😀" * 280]


@pytest.mark.rule("chat.limits")
def test_what_a_bad_relay_and_other_clients_send_is_cut_held_back_or_dropped(visit, relay, channel):
    visitor, listening = visit(), []

    def serve(route):
        def answer(text):
            if (frame := json.loads(text))[0] == "REQ":
                route.send(json.dumps(["EOSE", frame[1]]))
                if frame[2].get("kinds") == [chat.MESSAGE]:
                    listening.append((route, frame[1]))

        route.on_message(answer)

    visitor.page.route_web_socket(f"{relay.url}/", serve)
    visitor.page.goto("/chat/chess")
    visitor.sees("Nobody has written yet")
    now_s = visitor.page.evaluate("Date.now()") / 1000
    visitor.page.clock.set_fixed_time(now_s)
    ((route, name),) = listening
    flooder, honest = Key(), chat.message(Key(), channel, "Honest words")
    events = [
        honest | {"content": "Bad: altered"},
        chat.message(Key(), channel, "Bad: signature") | {"sig": honest["sig"]},
        chat.message(Key(), {"id": "0" * 64}, "Bad: elsewhere"),
        chat.message(Key(), channel, "Bad: from next year", age_s=-400 * 86_400),
        honest | {"tags": 7},
        None,
        *(chat.message(flooder, channel, f"Flood {number}", age_s=2 * number) for number in range(40)),
        chat.message(Key(), channel, "x" * 280 + "Bad: too long"),
        honest,
        honest,
    ]
    for frame in ["not json", "{}", *(json.dumps(["EVENT", name, event]) for event in events)]:
        route.send(frame)
    reads(visitor, "Honest words")
    reads(visitor, "x" * 280 + "…")
    visitor.does_not_see("Bad:")
    for later_s, shown in [(0, 1), (2.1, 2), (600, 4)]:
        visitor.page.clock.set_fixed_time(now_s + later_s)
        expect(line(visitor, "Flood")).to_have_count(shown)


@pytest.mark.rule("chat.limits")
def test_one_authors_flood_does_not_crowd_out_what_was_said_before(league, visit, relay):
    channel, player, flooder = chat.channel_named(league, "checkers"), named(league.sign_in(), "Early"), Key()
    relay.publish(chat.message(player.key, channel, text := phrase("Before the flood"), age_s=9_000))
    flood = [chat.message(flooder, channel, f"Flood {number}", age_s=3 * number) for number in range(350)]
    for start in range(0, len(flood), 50):
        relay.publish(*flood[start : start + 50])
    reads(visit("/chat/checkers"), text, player)


@pytest.mark.rule("chat.mute")
def test_muting_hides_a_player_on_all_the_muters_devices_and_for_nobody_else(league, visit, enter, relay, channel):
    muter, loud = league.sign_in(), named(league.sign_in(), "Loud")
    relay.publish(chat.message(loud.key, channel, text := phrase("Noise")))
    desk, phone, guest = enter(muter), enter(muter, phone=True), visit("/chat/chess")
    reads(phone, text)
    choose_line(desk, text)
    desk.click("Mute")
    desk.click("Close")
    for device in (desk, phone):
        device.does_not_see(text)
    reads(guest, text, loud)
    phone.click("Code of conduct")
    check(phone, "Unmute")
    phone.click("Unmute")
    reads(desk, text, loud)


@pytest.mark.rule("chat.conduct")
def test_a_message_is_reported_then_hidden_by_an_admin_and_shown_again(league, enter, relay, channel):
    rude, reader = named(league.sign_in(), "Rude"), enter(league.sign_in())
    first, second = phrase("You play badly"), phrase("And you too")
    relay.publish(chat.message(rude.key, channel, first, age_s=10), chat.message(rude.key, channel, second))
    for part in ("Be kind", "the game rather than the person", "No spam or hate", "account, address or real name"):
        reader.sees(part)
    choose_line(reader, first)
    expect(reader.button("Hide")).to_have_count(0)
    reader.click("Report")
    reader.click("Send report")
    reader.sees("Your report is with the admins")
    (report,) = [each for each in league.admin.items("/admin/player-reports") if each["target_id"] == rude.id]
    assert report["quote"] == first

    admin = enter(league.admin)
    choose_line(admin, first)
    admin.fill("Reason", "Unkind")
    check(admin, "Hide on the league's pages")
    admin.click("Hide")
    reader.does_not_see(first)
    choose_line(admin, second)
    admin.choose("All by its author")
    admin.click("Hide")
    reader.does_not_see(second)

    admin.page.goto("/admin/chat")
    check(admin, first)
    entries = admin.page.get_by_role("listitem").filter(has_text=rude.name)
    admin.click("Show again", entries.filter(has_text="Everything by"))
    reads(reader, second)
    reader.does_not_see(first)
    admin.click("Show again", entries.filter(has_text="Unkind"))
    reads(reader, first)


@pytest.mark.rule("chat.polls")
def test_a_member_asks_and_only_the_entitled_are_counted(league, enter, relay):
    channel, member, other, newcomer = (
        chat.channel_named(league, "morris"),
        *(chat.new_member(league), chat.new_member(league), league.sign_in()),
    )
    asker, onlooker = enter(member, "morris"), enter(newcomer, "morris", phone=True)
    asker.click("New poll")
    asker.fill("Question", question := phrase("Corner or middle?"))
    asker.fill("Answer 1", "Corner")
    asker.fill("Answer 2", "Middle")
    check(asker, "every vote in it are public")
    asker.click("Open the poll")
    cards = [each.page.get_by_role("article").filter(has_text=question) for each in (asker, onlooker)]
    asker.click(re.compile("Middle"), cards[0])
    expect(cards[1].locator(".poll-option")).to_have_text(["Corner0", "Middle1"])
    asker.click(re.compile("Corner"), cards[0])
    (poll,) = relay.stored(kinds=[chat.POLL], authors=[member.id])
    assert [tag[1:] for tag in poll["tags"] if tag[0] == "option"] == [["1", "Corner"], ["2", "Middle"]]
    relay.publish(*(chat.vote(key, poll["id"], "2") for key in (newcomer.key, Key())))
    relay.publish(chat.vote(other.key, poll["id"], "1"))
    for card in cards:
        expect(card.locator(".poll-option")).to_have_text(["Corner2", "Middle0"])
    expect(onlooker.button(re.compile("Corner"), cards[1])).to_be_disabled()
    expect(onlooker.button("New poll")).to_have_count(0)
    check(onlooker, "2 voters")

    unentitled, foreign = phrase("By a newcomer?"), phrase("From another client?")
    relay.publish(chat.poll(newcomer.key, channel, unentitled), chat.poll(other.key, channel, foreign))
    check(asker, foreign)
    asker.does_not_see(unentitled)
