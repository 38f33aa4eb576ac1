"""The page on which a visitor learns to check the league, and a draw's signed entry list."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.support.chat import Relay
from tests.support.tournaments import drawn_tournament


@pytest.mark.rule("tournament.draw")
def test_a_visitor_gets_from_a_draw_to_its_signed_list_and_to_the_leagues_key(league, visit):
    tournament, players = drawn_tournament(league, 2, directed=True)
    league.admin.post(f"{tournament['path']}/cancel", reason="Only the draw was wanted.")
    visitor = visit(f"{tournament['path']}/draw", phone=True)
    page = visitor.page
    visitor.sees("These are the entries that the league signed")
    visitor.follow("See the signed list")
    check(visitor, "Published to 127.0.0.1")
    visitor.sees(players[0].id)
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save the note").click()
    saved = json.loads(saving.value.path().read_text())
    assert Relay(league).stored(ids=[saved["id"]]) == [saved]

    signed = league.guest.get("/record/signed", tournament_id=tournament["id"])
    visitor.follow("check the league")
    check(visitor, "attested, not proved")
    expect(page.get_by_label("The league’s public key")).to_have_value(signed["npub"])

    (note,) = signed["items"]
    other, _ = drawn_tournament(league, 2, directed=True)
    league.admin.post(f"{other['path']}/cancel", reason="Only the draw was wanted.")
    league.settle()
    for answer, fault in [
        (signed | {"items": [note | {"event": note["event"] | {"content": "?"}}]}, "signature is not the league’s"),
        (league.guest.get("/record/signed", tournament_id=other["id"]), "not those that the league signed"),
    ]:
        page.route("**/api/v1/record/signed*", lambda route, _, answer=answer: route.fulfill(json=answer))
        page.goto(f"{tournament['path']}/draw")
        expect(page.get_by_role("alert")).to_contain_text(fault)
        page.unroute_all()
