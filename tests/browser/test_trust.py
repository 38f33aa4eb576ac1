import pytest
from playwright.sync_api import expect

from league_cli.nostr_key import Key
from tests.browser.chatting import with_key
from tests.browser.test_accessibility import check, check_dialog, look_into
from tests.browser.visitor import named, unique
from tests.support.player import FOOLS_MATE, play
from tests.support.trust import list_each_other, member, publish_profile, trust_rank


@pytest.mark.rule("trust.sources")
def test_a_newcomer_watches_their_rank_grow_until_they_are_trusted(league, visit):
    newcomer, members = named(league.sign_in(), "Newcomer"), [named(member(league), "Member") for _ in range(3)]
    play(*newcomer.start_game(members[0]), FOOLS_MATE)
    members[0].put(f"/me/opponents/{newcomer.id}")
    own = visit(f"/player/{newcomer.id}", newcomer, phone=True)
    own.sees("Trust rank 10 of the 50")
    own.follow("Trust and opponents")
    own.sees("Play a casual match to its end with 4 more members")
    check(own, "They list you")
    look_into(own, "Add an opponent")
    own.click(f"List back {members[0].name}")
    own.sees("25 points to go")

    newcomer.put(f"/me/opponents/{members[1].id}")
    list_each_other(newcomer, members[2])
    other = visit(f"/player/{newcomer.id}", members[1])
    other.click("Add to my opponents")
    other.sees("You now list each other")
    own.does_not_see("to go")
    expect(own.page.locator(".trust-rank")).to_have_text("55")
    expect(other.page.locator(".profile-heading").get_by_text("Trusted")).to_be_visible()


@pytest.mark.rule("trust.reports")
def test_a_report_reaches_the_admins_queue_and_is_dismissed(league, visit):
    target, reporter, note = named(league.sign_in(), "Target"), member(league), unique("<b>Engine</b>")
    list_each_other(target, reporter)
    admin, own = visit(f"/admin/players/{target.id}", league.admin), visit(f"/player/{target.id}", reporter, phone=True)
    own.click("Report")
    own.fill("What happened?", note)
    check(own, "Only admins see who sent")
    own.click("Send report")
    check(admin, note)
    assert trust_rank(target) == 5

    admin.click("Dismiss", admin.page.get_by_role("listitem").filter(has_text=note))
    admin.fill("Reason", "No sign of it", admin.dialog)
    check_dialog(admin)
    admin.click("Dismiss", admin.dialog)
    admin.sees("Dismissed by")
    assert trust_rank(target) == 15
    admin.click("Make a member")
    own.sees("Member")
    admin.page.goto("/admin/reports")
    admin.choose("Dismissed")
    check(admin, note)


def test_an_opponent_is_reported_from_the_finished_game(league, visit):
    match, (white, black) = league.start_game()
    play(match, (white, black), FOOLS_MATE)
    loser = visit(f"/match/{match['id']}", white, phone=True)
    loser.click("Report opponent")
    loser.click("Send report")
    loser.sees("Your report is with the admins.")
    (report,) = league.admin.items("/admin/player-reports", target_id=black.id)
    assert (report["reporter_id"], report["match_id"]) == (white.id, match["id"])


@pytest.mark.rule("trust.sources")
def test_members_come_from_a_spreadsheet_and_through_a_link(league, visit):
    bird = named(league.sign_in(), "Grünspecht")
    admin = visit("/admin/members", league.admin, phone=True)
    table = f"Name;Rating\r\n{bird.name};1100\r\n;\r\n{bird.name.upper()};1\r\n{unique('Nobody')};2\r\n{Key().id};3"
    upload = {"name": "club.csv", "mimeType": "text/csv", "buffer": table.encode("cp1252")}
    admin.page.get_by_label("Or a CSV or text file").set_input_files(upload)
    admin.click("Preview")
    check(admin, "2 new, 0 members already, 1 duplicate, 1 fault")
    admin.click("Add 2 members")
    admin.sees("Not signed in yet")
    assert trust_rank(bird) == 100
    look_into(admin, "Add a member")

    admin.click("New link")
    check_dialog(admin)
    admin.click("Make link")
    link = admin.page.get_by_role("textbox", name="Invitation link").input_value()
    check_dialog(admin)
    guest = visit(link)
    check(guest, "Become a member of")
    guest.click("Sign in and accept")
    guest.click("Play with a new key")
    guest.sees("You are a member of")
    late = visit(link, league.sign_in())
    late.expect_errors("status of 410")
    late.click("Accept the invitation")
    late.sees("has been used up")


@pytest.mark.rule("profile.public")
def test_settings_take_in_a_nostr_profile_and_keep_private_details(league, visit):
    player, name = league.sign_in(), unique("Ada")
    own = visit(None, player, phone=True)
    with_key(own, player)
    own.page.goto("/settings")
    own.sees("have no profile for your key")
    publish_profile(league, player.key, name=name, lud16="ada@wallet.example")
    own.click("Refresh")
    expect(own.page.get_by_label("Name", exact=True)).to_have_value(name)
    expect(own.page.get_by_label("Lightning address")).to_have_value("ada@wallet.example")

    own.expect_errors("status of 400")
    own.fill("Lightning address", "ada")
    own.click("Save address")
    check(own, "A Lightning address looks like")
    own.fill("Lightning address", "countess@wallet.example")
    own.click("Save address")
    own.click("Publish it")
    expect(own.page.get_by_role("dialog").get_by_label("Lightning address")).to_have_value("countess@wallet.example")
    own.click("Cancel")
    own.fill("Xbox", "Countess#1815")
    own.click("Save gamer tags")
    own.sees("Your gamer tags are saved")
    assert player.get("/me/details")["gamer_tags"] == [{"platform": "xbox", "tag": "Countess#1815"}]
    own.page.get_by_label("Take my name and picture").click()
    own.sees("change only here")
