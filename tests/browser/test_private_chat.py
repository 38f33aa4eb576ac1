import asyncio
import base64
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from aiokafka import AIOKafkaConsumer, TopicPartition
from playwright.sync_api import expect

from league_cli.nostr_key import Key
from league_contracts.reflection import topics
from tests.browser.chatting import (
    as_another_tab,
    choose_line,
    field,
    keep,
    line,
    phrase,
    reads,
    say,
    skip_the_wait,
    try_to_say,
    with_key,
)
from tests.browser.signers import Extension, RemoteSigner
from tests.browser.test_accessibility import check
from tests.browser.visitor import named
from tests.support import chat
from tests.support.player import play

pytestmark = pytest.mark.rule("chat.private")


@pytest.fixture
def relay(league):
    return chat.Relay(league)


@pytest.fixture
def game(league):
    """By correspondence, so that no clock ends it under a slow test."""
    match, players = league.start_game(mode="daily")
    return match, named(players[0], "White"), named(players[1], "Black")


def at_board(visitor, match):
    if visitor.page.viewport_size["width"] > 1000:
        visitor.page.set_viewport_size({"width": 1366, "height": 650})  # Wide enough for the chat to start open.
    visitor.page.goto(f"/match/{match['id']}")
    visitor.board.wait()
    return visitor


def board_box(visitor):
    return visitor.page.locator(".match-board").bounding_box()


def tagged(match, *others):
    return [["match", match["id"]], *(["p", other.id] for other in others)]


def record_traffic(visitor, league, sent):
    def on_socket(socket):
        if socket.url.startswith(league.url.replace("http", "ws")):
            socket.on("framesent", lambda frame: sent.append(str(frame)))

    visitor.page.on("request", lambda request: sent.append(f"{request.url} {request.headers} {request.post_data}"))
    visitor.page.on("websocket", on_socket)
    return visitor


def whole_database(league):
    tables = league.sql("SELECT schemaname, tablename FROM pg_tables WHERE schemaname LIKE 'league%'")
    return "".join(row[0] for schema, name in tables for row in league.sql(f'SELECT t::text FROM {schema}."{name}" t'))


def whole_bus(league):
    async def read():
        async with AIOKafkaConsumer(bootstrap_servers=league.kafka_address, auto_offset_reset="earliest") as consumer:
            partitions = [TopicPartition(topic, number) for topic in topics() for number in range(4)]
            consumer.assign(partitions)
            ends, found = await consumer.end_offsets(partitions), []
            while any([await consumer.position(partition) < end for partition, end in ends.items()]):
                found += [record for batch in (await consumer.getmany(timeout_ms=200)).values() for record in batch]
            return "".join(f"{record.key} {record.headers} {record.value}" for record in found)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, read()).result()


@pytest.mark.rule("chat.conduct")
def test_two_players_chat_and_no_part_of_the_league_learns_a_word(league, visit, relay, game):
    match, white, black = game
    sent = []
    desk = at_board(record_traffic(with_key(visit(player=white), white), league, sent), match)
    phone = at_board(record_traffic(with_key(visit(player=black, phone=True), black), league, sent), match)
    phones_board = board_box(phone)
    greeting, answer = phrase("Good luck <b>friend</b>"), phrase("You too")
    say(desk, greeting)
    phone.click(re.compile("Chat.*1 unread"))
    reads(phone, greeting, white)
    say(phone, answer)
    reads(desk, answer, black)
    check(desk, "End-to-end encrypted")
    check(phone, "Be kind")
    phone.page.evaluate("scrollTo(0, 0)")
    assert board_box(phone) == phones_board
    desk.board.play("e2e4")

    desk.page.evaluate("localStorage.removeItem('league.chat-opened')")
    desk.page.reload()
    reads(desk, greeting, white)
    reads(desk, answer, black)
    choose_line(desk, answer)
    desk.click("Report")
    desk.click("Send report")
    desk.sees("Your report is with the admins")
    league.settle()

    wraps = relay.stored(kinds=[chat.GIFT_WRAP], p=[white.id, black.id])
    assert len(wraps) == 4
    places = {
        "the gateway's traffic": "".join(sent),
        "the database": whole_database(league),
        "Kafka": whole_bus(league),
        "the logs": "".join(file.read_text(errors="replace") for file in league.folder.logs.iterdir()),
        "the relay": json.dumps(wraps),
    }
    assert '"type":"follow"' in places["the gateway's traffic"]
    assert all(white.id in places[name] for name in ("the database", "Kafka", "the relay"))
    assert "ReportPlayer" in places["the logs"]
    for name, held in places.items():
        for word in (greeting[-8:].encode(), answer[-8:].encode()):
            assert not any(form in held for form in (word.decode(), word.hex(), base64.b64encode(word).decode())), name
        assert name == "the relay" or not any(wrap["content"][:40] in held for wrap in wraps), name

    onlooker = at_board(visit(player=league.sign_in()), match)
    expect(onlooker.page.locator(".match-chat")).to_have_count(0)
    assert board_box(onlooker)["width"] == board_box(desk)["width"]
    black.post("/sign-out", everywhere=True)
    phone.expect_errors("status of 401")
    phone.page.goto("/")
    expect(phone.button("Sign in")).to_be_visible()
    assert answer not in phone.page.evaluate("JSON.stringify(localStorage)")


def test_another_client_reads_and_writes_and_only_this_rooms_messages_show(visit, relay, game):
    match, white, black = game
    strays = [
        chat.gift(black.key, white.id, "Stray: another match", [["match", "other"]]),
        chat.gift(Key(), white.id, "Stray: an outsider", tagged(match, black)),
        chat.event(Key(), chat.GIFT_WRAP, [["p", white.id]], "not encrypted at all"),
    ]
    relay.publish(*strays, chat.gift(black.key, white.id, "Before you came", tagged(match)))
    visitor = at_board(with_key(visit(player=white), white), match)
    reads(visitor, "Before you came", black)
    say(visitor, "Grüße ♞ 😀")
    visitor.waits_until(lambda: len(relay.mail(black.key)) == 1, "the wrap has arrived")
    (rumor,) = relay.mail(black.key)
    assert (rumor["kind"], rumor["pubkey"], rumor["content"]) == (14, white.id, "Grüße ♞ 😀")
    assert rumor["tags"] == [["p", black.id], ["match", match["id"]]]

    relay.publish(chat.gift(black.key, white.id, "From a client that knows no tag"))
    reads(visitor, "From a client that knows no tag", black)
    visitor.does_not_see("Stray")


def test_three_people_share_one_message(league, visit, relay, game):
    match, white, black = game
    partner = named(league.sign_in(), "Partner")
    sides = [match["sides"][0] | {"player_ids": [white.id, partner.id]}, match["sides"][1]]

    def in_team_match(player):
        # Only the match is made up: the league has no game for teams.
        visitor = with_key(visit(player=player), player)
        visitor.page.route(
            f"**/api/v1/matches/{match['id']}", lambda route: route.fulfill(json=match | {"sides": sides})
        )
        visitor.page.route_web_socket("**/api/v1/socket", lambda route: route.close())
        return at_board(visitor, match)

    first, second = in_team_match(white), in_team_match(partner)
    say(first, "All three of us")
    reads(second, "All three of us", white)
    copies = [black.key, white.key, partner.key]
    first.waits_until(lambda: all(relay.mail(key) for key in copies), "every wrap has arrived")
    (rumor,), *others = (relay.mail(key) for key in copies)
    assert others == [[rumor], [rumor]]
    assert {tag[1] for tag in rumor["tags"] if tag[0] == "p"} == {partner.id, black.id}

    relay.publish(chat.gift(black.key, white.id, "For you alone", tagged(match)))
    relay.publish(chat.gift(black.key, white.id, "For the room", tagged(match, partner)))
    reads(first, "For the room", black)
    first.does_not_see("For you alone")


def test_an_extension_is_asked_only_when_the_player_says_and_once_for_each_wrap(visit, relay, game):
    match, white, black = game
    visitor = keep(visit(player=white), method={"kind": "extension"})
    extension = Extension(visitor.context, white.key)
    relay.publish(chat.gift(black.key, white.id, "Are you there?", tagged(match)))
    relay.publish(chat.gift(Key(), white.id, "Nothing to do with the league"))
    at_board(visitor, match).sees("2 encrypted messages")
    assert extension.decrypted == []
    extension.refuses = True
    visitor.click("Open with your signer")
    visitor.sees("The extension said no")
    extension.refuses = False
    extension.decrypted.clear()
    visitor.click("Try again")
    reads(visitor, "Are you there?", black)
    say(visitor, "I am")
    visitor.waits_until(lambda: len(visitor.stored("chat-opened")) == 3 and relay.mail(black.key), "all is done")
    assert [rumor["content"] for rumor in relay.mail(black.key)] == ["I am"]

    visitor.page.reload()
    reads(visitor, "I am", white)
    relay.publish(chat.gift(black.key, white.id, "Good", tagged(match)))
    reads(visitor, "Good", black)
    assert len(extension.decrypted) == len(set(extension.decrypted)) == 6, "a wrap and a seal for each of three"
    assert "Nothing to do" not in visitor.page.evaluate("JSON.stringify(localStorage)")

    extension.key = Key()
    skip_the_wait(visitor)
    try_to_say(visitor, "Under another key")
    visitor.sees("Your signer used another key")


def test_an_extension_that_cannot_encrypt_says_so_and_serves_in_public(visit, game):
    match, white, _ = game
    visitor = keep(visit(player=white), method={"kind": "extension"})
    Extension(visitor.context, white.key, encrypts=False)
    try_to_say(at_board(visitor, match), "Hello")
    visitor.sees("Your extension cannot encrypt: it lacks NIP-44")
    expect(field(visitor)).to_have_value("Hello")
    visitor.page.goto("/chat/stream")
    say(visitor, text := phrase("Hello"))
    reads(visitor, text, white)


def test_a_remote_signer_chats_once_it_allows_encryption(league, visit, relay, game):
    match, white, black = game
    with closing(RemoteSigner(relay.url, white.key)) as signer:
        visitor = visit("/")
        visitor.click("Sign in")
        visitor.click(re.compile("Remote signer"))
        visitor.fill("Your signer's address", signer.address)
        visitor.click("Connect")
        visitor.signed_in(league)
        signer.encrypts = False
        try_to_say(at_board(visitor, match), "From afar")
        visitor.sees("Private chat needs NIP-44")
        signer.encrypts = True
        say(visitor, "From afar")
        visitor.waits_until(lambda: relay.mail(black.key), "the wrap has arrived")
        assert relay.mail(black.key)[0]["content"] == "From afar"
        relay.publish(chat.gift(black.key, white.id, "Loud and clear", tagged(match)))
        reads(visitor, "Loud and clear", black)


def test_each_players_own_relays_are_used_also_if_they_ask_who_is_there(visit, relay, game):
    match, white, black = game
    for player, name in [(white, "white"), (black, "black")]:
        relay.publish(chat.event(player.key, chat.INBOX_RELAYS, [["relay", f"wss://{name}.test"]]))
    waiting, received, known = chat.gift(black.key, white.id, "At your own relay", tagged(match)), [], []

    def serve(route):
        def answer(text):
            match json.loads(text):
                case ["AUTH", event]:
                    known.append((route.url, event["pubkey"], dict(event["tags"])["challenge"]))
                    frames = [["OK", event["id"], True, ""]]
                case ["EVENT", event]:
                    received.append((route.url, event))
                    frames = [["OK", event["id"], True, ""]]
                case ["REQ", name, _] if known:
                    frames = [["EVENT", name, waiting], ["EOSE", name]]
                case ["REQ", name, _]:
                    frames = [["AUTH", "who?"], ["CLOSED", name, "auth-required: mail is private"]]
                case _:
                    frames = []
            for frame in frames:
                route.send(json.dumps(frame))

        route.on_message(answer)

    visitor = with_key(visit(player=white), white)
    visitor.page.route_web_socket(re.compile(r"wss://\w+\.test"), serve)
    reads(at_board(visitor, match), "At your own relay", black)
    assert known == [("wss://white.test/", white.id, "who?")]
    say(visitor, "To yours")
    visitor.waits_until(lambda: len(received) == 2, "both wraps have arrived")
    for player, name in [(white, "white"), (black, "black")]:
        assert chat.rumor_in(player.key, dict(received)[f"wss://{name}.test/"])["content"] == "To yours"
        assert relay.mail(player.key) == []


def test_without_a_relay_play_goes_on_and_the_message_is_kept_until_one_is_back(visit, relay, game):
    match, white, black = game
    down = [True]
    visitor = with_key(visit(player=white), white)
    visitor.page.route_web_socket(f"{relay.url}/", lambda route: route.close() if down else route.connect_to_server())
    at_board(visitor, match).sees("No chat relay can be reached")
    for text in ("Never mind", "Can you hear me?"):
        say(visitor, text)
    visitor.click("Discard", line(visitor, "Never mind"))
    visitor.board.play("e2e4")
    visitor.waits_until(lambda: black.match(match)["moves"], "the move is stored")
    play(match, (white, black), ["e7e5"], first_ply=1)

    visitor.page.reload()
    expect(line(visitor, "Can you hear me?")).to_contain_text("Not sent yet")
    down.clear()
    visitor.does_not_see("No chat relay can be reached")
    visitor.waits_until(lambda: not visitor.stored("chat-unsent"), "all is sent")
    assert [rumor["content"] for rumor in relay.mail(black.key)] == ["Can you hear me?"]
    visitor.does_not_see("Not sent yet")
    visitor.does_not_see("Never mind")


def test_a_player_whose_own_relay_takes_nothing_can_go_on_writing(visit, relay, game):
    match, white, black = game
    relay.publish(chat.event(white.key, chat.INBOX_RELAYS, [["relay", "wss://white.test"]]))
    visitor = with_key(visit(player=white), white)
    visitor.page.route_web_socket(re.compile(r"wss://white\.test"), lambda route: route.close())
    say(at_board(visitor, match), "First")
    visitor.waits_until(lambda: len(visitor.stored("chat-unsent")) == 1, "only the sender's own copy is left")
    (copy,) = visitor.stored("chat-unsent")
    as_another_tab(visitor, "chat-unsent", [copy | {"id": str(number)} for number in range(100)])
    say(visitor, "Still here")
    visitor.waits_until(lambda: len(relay.mail(black.key)) == 2, "both have arrived")
    visitor.waits_until(lambda: len(visitor.stored("chat-unsent")) == 100, "the oldest copy has made way")


def test_the_next_player_in_this_browser_inherits_no_word_even_without_a_sign_out(league, visit, game):
    match, white, _ = game
    visitor, successor = at_board(with_key(visit(player=white), white), match), league.sign_in()
    say(visitor, text := phrase("Between us"))
    assert text in visitor.page.evaluate("JSON.stringify(localStorage)")
    as_another_tab(visitor, "token", successor.token)
    visitor.does_not_see(text)
    visitor.waits_until(lambda: visitor.stored("chat-owner") == successor.id, "the page knows the other player")
    assert text not in visitor.page.evaluate("JSON.stringify(localStorage)")
