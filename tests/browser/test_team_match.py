"""A team match in Chromium, from naming to the result."""

import re

from playwright.sync_api import expect

from tests.browser.test_accessibility import check, check_dialog
from tests.browser.visitor import named
from tests.support.team_matches import book, reach, team_of


def test_a_captain_names_the_team_plays_a_board_and_sees_the_clan_win(league, visit):
    ann, ben, cat, xia, yan = (named(league.sign_in(), name) for name in ("Ann", "Ben", "Cat", "Xia", "Yan"))
    home, away = team_of([ann, ben, cat], name="Rooks"), team_of([xia, yan], name="Pawns")
    match = book(league, home, away)
    league.admin.put(f"/admin/players/{cat.id}/suspension", scope="everything", reason="Spam")
    captain = visit("/rules", ann)
    expect(captain.bar).to_contain_text("Name 2 more players")
    captain.follow("Team match")
    rival = visit(match.replace("team-matches", "team-match"), xia, phone=True)

    def row(player):
        return captain.page.get_by_role("listitem").filter(has_text=player.name)

    expect(captain.button("Name", row(cat))).to_be_disabled()
    expect(row(cat)).to_contain_text("cannot play such a match")
    for player in (ann, ben):
        captain.click("Name", row(player))
        expect(captain.button("Take out", row(player))).to_be_visible()
    rival.sees("2 of 2 named")
    assert "BEGIN:VEVENT" in captain.download("Add to calendar").read_text()
    rival.click("Offer to cancel")
    check(captain, "The other clan offers to cancel")
    captain.click("Keep the match")
    check(rival, "Offer to cancel")

    away.name(match)
    reach(league, match, "lock")
    rival.sees(f"You play Black on board 1 against {ann.name}")
    captain.sees("Both teams' chat")
    second = reach(league, match, "start")["pairings"][1]["match_id"]
    assert captain.taken_to_match() == rival.taken_to_match()
    captain.sees("for the first move")
    captain.board.play("e2e4")
    yan.resign({"id": second})
    back = rival.page.get_by_role("link", name=re.compile("Team match Board 1"))
    expect(back).to_contain_text("1 – 0")
    back.click()
    check(rival, "Black has")
    rival.follow("Go to your board")

    league.advance(600)
    captain.sees("Black did not make a first move in time, and forfeits")
    expect(captain.button("Rematch")).to_have_count(0)
    captain.page.get_by_role("link", name=re.compile("Team match Board 1")).click()
    check(captain, f"{home.clan['name']} won")
    expect(captain.page.get_by_role("status", name="Team score")).to_have_text("2 – 0")

    admin = visit(captain.page.url, league.admin)
    admin.click("Void the team match")
    admin.fill("Public decision", "Played by the wrong people.")
    admin.fill("Reason", "Reported")
    check_dialog(admin)
    admin.click("Void for good")
    captain.sees("Played by the wrong people.")
