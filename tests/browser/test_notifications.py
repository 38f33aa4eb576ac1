import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.support.nostr_inbox import texts_for


@pytest.mark.rule("notify.inbox")
def test_the_bell_and_the_tab_show_what_is_unread(league, visit):
    player = league.sign_in()
    visitor = visit("/ladders", player)
    page, icon = visitor.page, visitor.page.locator("link[rel=icon]")
    visitor.has_loaded_inbox()
    plain = icon.evaluate("link => link.href")
    for _ in range(2):
        league.sign_in().post("/invites", to=player.id, game="chess", mode="daily")
    expect(page).to_have_title(re.compile(r"^\(2\) \w"))
    expect(icon).to_have_attribute("href", re.compile("circle"))
    assert icon.evaluate("link => Object.assign(new Image(), { src: link.href }).decode().then(() => true)")
    visitor.follow("Inbox, 2 unread")
    expect(page).to_have_title(re.compile(r"^\(2\) Inbox"))
    visitor.click("Mark all read")
    expect(page).to_have_title(re.compile("^Inbox"))
    expect(icon).to_have_attribute("href", plain)


@pytest.mark.rule("notify.nostr")
@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_a_player_chooses_their_messages_and_gets_a_test(league, visit, phone):
    player = league.sign_in()
    visitor = visit("/inbox", player, phone=phone)
    page = visitor.page
    expect(page.get_by_label("The league's npub")).to_have_value(player.get("/me/nostr-messages")["sender_npub"])
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(0)
    with page.expect_response("**/kinds/challenges"):
        page.get_by_label("Challenges and answers").check()
    visitor.click("Send me a test")
    check(visitor, "Your test was delivered to 127.0.0.1")
    league.sign_in().post("/invites", to=player.id, game="chess", mode="daily")
    visitor.sees("The latest message was delivered")
    assert sorted("challenges you" in text for text in texts_for(league, player)) == [False, True]
    page.reload()
    expect(page.get_by_label("Challenges and answers")).to_be_checked()
