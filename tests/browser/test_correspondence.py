"""Challenges, the list of a player's games, and the inbox."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import named
from tests.support.player import play

DAILY = {"game": "chess", "mode": "daily"}
CHECKERS = {"game": "checkers", "mode": "correspondence"}


def has_unread(visitor, count):
    name = f"Inbox, {count} unread" if count else "Inbox"
    expect(visitor.page.get_by_role("banner").get_by_role("link", name=name, exact=True)).to_be_visible()


def daily_game(player, opponent, *, to_move):
    """Past both first moves, with its deadline a day from now."""
    match, players = player.start_game(opponent, **DAILY)
    play(match, players, ["e4", "e5"] if players[0] is to_move else ["e4", "e5", "d4"])
    return match


@pytest.mark.rule("notify.inbox", "daily.challenge-open")
def test_a_challenge_goes_from_the_dialog_through_the_inbox_to_its_first_move(league, visit):
    sender, receiver = named(league.sign_in(), "Sender"), named(league.sign_in(), "Receiver")
    sending, receiving = visit("/", sender), visit("/rules", receiver, phone=True)
    receiving.has_loaded_inbox()
    sending.click(re.compile("By correspondence 24 hours a move"))
    sending.choose("A player")
    sending.fill("Their name", receiver.name)
    sending.click(receiver.name, sending.dialog)
    sending.click("Send challenge")
    expect(sending.bar).to_contain_text("1 challenge sent")

    expect(receiving.toasts).to_have_text([re.compile(f"{sender.name} challenges you.*Daily · (48 hours|2 days) left")])
    receiving.follow("Inbox, 1 unread")
    receiving.click("Accept")
    receiving.sees(re.compile(f"(your move|Your game) against {sender.name}"))
    expect(sending.toasts.filter(has_text=receiver.name)).to_have_count(1)
    assert (sending.page.url, receiving.page.url) == (f"{league.url}/", f"{league.url}/inbox")

    (match,) = sender.playing()
    white, black = (sending, receiving) if match["players"][0] == sender.id else (receiving, sending)
    white.bar.get_by_role("link", name="Next").click()
    assert white.taken_to_match() == match["id"]
    has_unread(white, 0)
    white.board.play("e2e4")
    expect(black.bar).to_contain_text("Your move in 1 game")


def test_a_sender_who_waits_at_their_challenge_is_taken_to_its_game(league, visit):
    sender = league.sign_in()
    invite = sender.post("/invites", game="chess", mode="daily")
    visitor = visit(f"/invite/{invite['id']}", sender)
    visitor.sees("Waiting for an opponent")
    accepted = league.sign_in().post(f"/invites/{invite['id']}/accept")
    assert visitor.taken_to_match() == accepted["match_id"]
    visitor.page.go_back()
    visitor.sees("Your challenge was accepted")


@pytest.mark.rule("daily.move-time")
def test_games_are_listed_own_move_first_and_by_deadline_and_change_places_live(league, visit):
    player, opponent = league.sign_in(), league.sign_in()
    waiting = daily_game(player, opponent, to_move=opponent)
    urgent, later = (daily_game(player, opponent, to_move=player) for _ in range(2))
    opponent.post("/invites", to=player.id, **CHECKERS)
    player.post("/invites", to=opponent.id, **CHECKERS)
    visitor = visit("/", player)

    def lists(group, *matches):
        cards = visitor.page.get_by_role("region", name=group).get_by_role("link")
        expect(cards.locator("cg-board")).to_have_count(len(matches))
        for place, match in enumerate(matches):
            expect(cards.nth(place)).to_have_attribute("href", f"/match/{match['id']}")

    expect(visitor.bar.get_by_role("link", name="Next")).to_have_attribute("href", f"/match/{urgent['id']}")
    visitor.follow("Your move in 2 games · 1 challenge")
    lists("Your move", urgent, later)
    lists("Their move", waiting)
    opponent.move(waiting, len(opponent.match(waiting)["moves"]), "d5" if waiting["players"][0] == player.id else "d4")
    lists("Your move", urgent, later, waiting)

    visitor.click("Withdraw")
    visitor.click("Decline")
    visitor.does_not_see(re.compile("Challenges (sent|received)"))
    assert player.items("/me/invites") == []


def test_the_bar_counts_games_beyond_the_first_page_of_the_list(league, visit):
    player = league.sign_in()
    for _ in range(3):
        daily_game(player, league.sign_in(), to_move=player)
    visitor = visit(None, player)
    visitor.page.route(
        "**/me/matches?*", lambda route: route.continue_(url=re.sub(r"page_size=\d+", "page_size=2", route.request.url))
    )
    visitor.page.goto("/rules")
    expect(visitor.bar).to_contain_text("Your move in 3 games")


@pytest.mark.rule("notify.inbox")
def test_notices_wait_in_the_inbox_and_are_read_by_opening_their_subject_or_all_at_once(league, visit):
    player, other = league.sign_in(), named(league.sign_in(), "Other")
    other.resign(daily_game(player, other, to_move=player))
    league.settle()
    other.post(f"/invites/{player.post('/invites', to=other.id, **CHECKERS)['id']}/decline")
    other.post("/invites", to=player.id, **CHECKERS)
    league.settle()

    visitor = visit("/inbox", player)
    has_unread(visitor, 3)
    sentences = [f"{other.name} challenges you", f"{other.name} declined your", f"You won against {other.name}"]
    expect(visitor.page.get_by_role("list", name="Notices").get_by_role("link")).to_contain_text(sentences)
    visitor.page.get_by_role("link", name="You won against").click()
    visitor.taken_to_match()
    visitor.follow("Inbox, 2 unread")
    visitor.click("Decline")
    has_unread(visitor, 1)
    visitor.click("Mark all read")
    has_unread(visitor, 0)
    assert (player.get("/me/inbox")["unread"], visitor.toasts.count()) == (0, 0)


@pytest.mark.rule("notify.inbox")
def test_what_the_bar_or_the_open_board_tells_is_not_announced_again(league, visit):
    player, other = league.sign_in(), league.sign_in()
    match = daily_game(player, other, to_move=other)
    league.settle()
    visitor = visit(f"/match/{match['id']}", player)
    visitor.has_loaded_inbox()
    other.move(match, len(other.match(match)["moves"]), "d5" if match["players"][0] == player.id else "d4")
    visitor.board.wait_for_turn()
    other.post("/invites", to=player.id, game="chess", mode="blitz")
    expect(visitor.bar).to_contain_text("invites you")
    league.settle()
    other.post("/invites", to=player.id, **CHECKERS)
    has_unread(visitor, 2)
    expect(visitor.toasts).to_have_text([re.compile("challenges you")])


@pytest.mark.rule("daily.challenge-limit")
def test_a_fourth_challenge_to_one_player_is_refused_in_the_dialog(league, visit):
    sender, receiver = league.sign_in(), league.sign_in()
    visitor = visit(f"/player/{receiver.id}", sender)
    visitor.expect_errors("status of 429")
    visitor.click(re.compile("Invite"))
    visitor.choose("Daily")
    visitor.choose("Checkers")
    # The count starts again at midnight, which must not fall within the test.
    if (left_s := 86_400 - league.settle()["now_ms"] / 1000 % 86_400) < 60:
        league.advance(left_s + 1)
    for _ in range(3):
        sender.post("/invites", to=receiver.id, **CHECKERS)
    visitor.click("Send challenge")
    refusal = visitor.dialog.get_by_role("alert")
    expect(refusal).to_contain_text("This lasts until")
    expect(refusal.get_by_role("link")).to_have_attribute("href", "/rules#daily.challenge-limit")
