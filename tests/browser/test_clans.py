import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check, check_dialog
from tests.browser.visitor import named, unique
from tests.support.clans import found_clan, free_tag, roles
from tests.support.player import FOOLS_MATE, play


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name)


@pytest.mark.rule("clan.membership", "clan.lineups")
def test_a_clan_from_its_founding_to_its_end(league, visit):
    owner, invited, asking = (named(league.sign_in(), name) for name in ("Olga", "Ivan", "Anna"))
    taken, name = found_clan(league.sign_in()), unique("<b>Miners</b>")
    founder, friend = visit("/clans", owner), visit("/clans", invited, phone=True)
    founder.expect_errors("status of 409")
    founder.click("Found a clan")
    founder.fill("Name", name)
    founder.fill("Tag", taken["tag"])
    founder.click("Found clan")
    check(founder, "Another clan has the tag")
    founder.fill("Tag", free_tag().lower())
    founder.click("Found clan")
    expect(founder.page.get_by_role("heading", name=name)).to_be_visible()
    path = founder.page.url.removeprefix(league.url)
    clan = {"path": path.replace("/clan/", "/clans/")}

    friend.has_loaded_inbox()
    founder.fill("Invite a player", invited.name)
    founder.click(f"Invite {invited.name}")
    check(friend, f"{owner.name} invites you to join {name}")
    region(friend, "Your invitations and requests").get_by_role("link").click()
    check(friend, f"{owner.name} invites you to join.")
    friend.waits_until(lambda: invited.get("/me/inbox")["unread"] == 0, "the invitation is read")
    friend.click("Join")
    expect(region(founder, "Roster")).to_contain_text(invited.name)

    stranger = visit(path, asking)
    stranger.click("Ask to join")
    stranger.sees("You have asked to join")
    founder.click(f"Manage {invited.name}")
    founder.choose("Captain")
    check(founder, "A captain invites")
    founder.click("Save")
    check(friend, "asks to join")
    friend.click("Approve")

    friend.click("Set up Rocket League 2v2")
    for player in (invited, asking):
        friend.dialog.get_by_role("checkbox", name=player.name).check()
    check(friend, "You have chosen 2")
    friend.click("Save lineup")
    expect(region(stranger, "Lineups")).to_contain_text(asking.name)
    check(founder, "Elo 1000")
    founder.follow("Arrange a series")
    expect(founder.page.get_by_role("radio", name="2v2")).to_be_checked()
    founder.page.go_back()
    stranger.click("Leave clan")
    check_dialog(stranger)
    stranger.click("Leave clan", stranger.dialog)
    founder.sees("Needs 1 more player")
    assert roles(league, clan) == {owner.id: "owner", invited.id: "captain"}

    founder.click("Edit clan")
    founder.fill("Description", "We dig deep")
    founder.click("Save")
    friend.sees("We dig deep")
    founder.click("Disband clan")
    founder.click("Disband clan", founder.dialog)
    check(friend, "This clan was disbanded")


@pytest.mark.rule("account.names")
def test_an_admin_replaces_and_locks_a_tag(league, visit):
    owner, tag = league.sign_in(), free_tag()
    clan = found_clan(owner, league.sign_in())
    admin, member = visit("/admin/clans", league.admin, phone=True), visit(f"/clan/{clan['id']}", owner)
    admin.fill("Find a clan", clan["name"])
    check(admin, clan["name"])
    admin.follow(f"Manage {clan['name']}")
    admin.fill("Tag", tag)
    admin.page.get_by_label("Lock the tag").check()
    admin.click("Save clan")
    check(admin, "The clan is saved")
    member.sees(tag)
    member.click("Edit clan")
    expect(member.page.get_by_label("Tag", exact=True)).to_be_disabled()


def test_the_ranking_follows_rated_results(fresh_league, visit):
    league = fresh_league()
    players = league.sign_in(), league.sign_in()
    clans = {player: found_clan(player) for player in players}
    for player in players:
        league.admin.put(f"/admin/players/{player.id}/membership", member=True)
    visitor = visit("/clans", url=league.url, phone=True)
    check(visitor, "The ranking begins with the first season")
    league.admin.post("/admin/seasons", name="Genesis")
    visitor.sees("No clan has Hashrate in this season")

    match, (loser, winner) = players[0].start_game(players[1], rated=True)
    play(match, (loser, winner), FOOLS_MATE)
    rows = region(visitor, "Hashrate ranking").get_by_role("listitem")
    expect(rows).to_have_text(
        [re.compile(f"^1.*{clans[winner]['name']}3$"), re.compile(f"^2.*{clans[loser]['name']}1$")]
    )
    check(visitor, "Hashrate ranking")
    rows.last.get_by_role("link").click()
    expect(visitor.page.get_by_role("definition")).to_have_text(["1", "#2"])
    check(visitor, "Hashrate in Genesis")
