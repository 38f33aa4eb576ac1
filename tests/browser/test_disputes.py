"""A dispute, from the objection to the ruling."""

import re

from playwright.sync_api import expect

from tests.browser.in_rooms import duel_of, is_told, lineups_of
from tests.browser.test_accessibility import check, check_dialog
from tests.support.rooms import get_playing, open_series, picture, upload

ACCOUNT = "We won the third game <b>in overtime</b>."
DECISION = "The end screen shows 2–1 for the guests."

HAND_OVER = """([how, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], `${how}.png`, { type: "image/png" }));
    const event = how === "paste"
        ? new ClipboardEvent(how, { clipboardData: data, bubbles: true })
        : new DragEvent(how, { dataTransfer: data, bubbles: true });
    document.querySelector("textarea[required]").dispatchEvent(event);
}"""


def offer(visitor, name, content):
    visitor.page.get_by_label("Add screenshots").set_input_files(
        {"name": name, "mimeType": "image/png", "buffer": content}
    )


def test_an_objection_with_evidence_is_ruled_on_and_both_sides_see_the_decision(league, visit):
    (home, ours), (away, theirs) = lineups_of(league)
    room = open_series(league, [ours, theirs], mode="2v2")
    get_playing(room, home[0], away[0])
    home[0].post(f"{room['path']}/report", score=[2, 0])
    liar, objector = visit(f"/room/{room['id']}", home[0]), visit(f"/room/{room['id']}", away[0], phone=True)
    refusal, text = objector.dialog.get_by_role("alert"), objector.page.get_by_label("What happened")

    objector.click("Object")
    text.fill(ACCOUNT)
    objector.click("Send to the admins")
    expect(refusal).to_contain_text("An objection needs evidence")
    objector.page.reload()
    objector.click("Object")
    offer(objector, "notes.png", b"Not a picture at all")
    expect(refusal).to_contain_text("“notes.png” is not a PNG, JPEG or WebP picture")
    offer(objector, "huge.png", picture().ljust(10 * 2**20 + 1))
    expect(refusal).to_contain_text("may have at most 10 MB")
    offer(objector, "end.png", picture())
    home[0].post(f"{room['path']}/report", score=[2, 1])
    expect(objector.dialog).to_contain_text(re.compile("The room has changed.*they won 2–1"))
    expect(text).to_have_value(ACCOUNT)
    for how, colour in [("paste", "teal"), ("drop", "navy")]:
        objector.page.evaluate(HAND_OVER, [how, list(picture(colour=colour))])
    expect(objector.dialog.get_by_role("img")).to_have_count(3)
    objector.click("Remove drop.png")
    check(objector, "Only admins see them")
    objector.click("Send to the admins")
    is_told(objector, "Waiting for the admins to rule")
    objector.sees("With 2 pictures")
    is_told(liar, "Give the admins your side")
    liar.does_not_see(ACCOUNT)

    admin = visit("/admin", league.admin)
    admin.page.get_by_role("link", name=re.compile(r"Rule on \d+ dispute")).click()
    check(admin, "Longest wait first")
    admin.page.get_by_role("link", name=re.compile(ours["clan_name"])).click()
    expect(admin.page.get_by_role("region", name=ours["clan_name"])).to_contain_text("won 2–1")
    expect(admin.page.get_by_role("region", name=theirs["clan_name"])).to_contain_text(ACCOUNT)
    admin.click(f"Picture 1 from {away[0].name}")
    expect(admin.dialog.get_by_role("img")).to_have_js_property("naturalWidth", 64)
    check_dialog(admin)
    admin.click("Close")
    admin.choose(f"{theirs['clan_name']} won")
    admin.choose("2–1")
    admin.page.get_by_label("False report").select_option("2")
    admin.fill("Public decision", DECISION)
    check(admin, f"{home[0].name} gets a confirmed false report")
    admin.click("Apply ruling")
    admin.sees("Longest wait first")
    admin.does_not_see(ours["clan_name"])

    is_told(objector, "You won 2–1", DECISION)
    is_told(liar, "You lost 2–1", DECISION)
    assert [each["ruled_false"] for each in league.admin.get(room["path"])["reports"]] == [False, True]


def test_the_sides_end_a_dispute_with_a_corrected_score(league, visit):
    players = [league.sign_in(), league.sign_in()]
    room = open_series(league, players)
    get_playing(room, *players)
    players[0].post(f"{room['path']}/report", score=[2, 0])
    upload(players[1], room, picture()).raise_for_status()
    players[1].post(f"{room['path']}/dispute", grounds="score", text="I won the second game.")
    reporter, objector = (visit(f"/room/{room['id']}", each) for each in players)
    reporter.click("Send a corrected score")
    reporter.choose("You won 2–1")
    check_dialog(reporter)
    reporter.click("Send the final score")
    objector.sees("reports that they won 2–1")
    objector.click("Accept and end the dispute")
    is_told(reporter, "You won 2–1")
    assert room["id"] not in [each["room"]["id"] for each in league.admin.items("/admin/disputes")]


def test_a_disputed_result_stands_until_an_admin_voids_it_from_the_room(league, visit):
    room, host, guest = duel_of(league, playing=True)
    score = [1 - room["host"], room["host"]]
    for player in (host, guest):
        player.post(f"{room['path']}/report", score=score)
    loser, admin = visit(f"/room/{room['id']}", guest), visit(f"/room/{room['id']}", league.admin, phone=True)
    loser.click("Dispute this result")
    loser.fill("What happened", "Someone else played for them.")
    loser.click("Send to the admins")
    is_told(loser, "You lost", "It stands until the admins rule")

    admin.click("Rule as an admin")
    admin.choose("Void")
    admin.fill("Public decision", "A stand-in played.")
    check(admin, "takes back the rating")
    admin.click("Apply ruling")
    is_told(loser, "Void", "A stand-in played.")
    loser.does_not_see("casual rating")
