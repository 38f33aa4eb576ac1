"""An admin sets TrackMania up, and a player links their login and drives."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.browser.visitor import named
from tests.support.tmnf import FIRST, SECOND, PostingServer, new_login


@pytest.mark.rule("tmnf.rotation")
def test_from_a_key_to_a_time_on_the_board(league, visit):
    admin = visit("/admin/tmnf", league.admin)
    admin.fill("Name of a new server", "Cellar")
    admin.click("Issue a key")
    server = PostingServer(league, admin.page.get_by_label("Server key").input_value())
    admin.sees("league tmnf-bridge")
    server.beat()
    admin.sees("Playing Genesis Run $5 <b>")
    tracks = admin.page.get_by_label("A track from the server's list")
    # The league is shared, so its week may have the track already.
    if not league.guest.get("/tmnf")["week"]["track"]:
        tracks.select_option(FIRST.uid)
        admin.click("Use this week")
    for track, name in ((FIRST, "Genesis Run $5 <b>"), (SECOND, "Halving Hairpin")):
        tracks.select_option(track.uid)
        admin.click("Add to the queue")
        expect(admin.button(f"Remove {name}")).to_be_visible()
    admin.click("Earlier: Halving Hairpin")
    expect(admin.button("Earlier: Genesis Run $5 <b>")).to_be_visible()
    joining = f"Look for <i>Block Zero</i> in Germany.\nThe password is {new_login()[-4:]}."
    admin.fill("Text for drivers", joining)
    admin.click("Save text")
    check(admin, "The text is on the TrackMania page.")
    admin.click("Done")
    for name in ("Genesis Run $5 <b>", "Halving Hairpin"):
        admin.click(f"Remove {name}")
        expect(admin.button(f"Remove {name}")).to_have_count(0)

    player, login = named(league.sign_in(), "Driver"), new_login()
    visitor = visit("/tmnf", player, phone=True)
    server.beat()
    for text in ("Genesis Run $5 <b>", "0:24.54", "Server online", joining):
        visitor.sees(text)
    visitor.sees("No finish yet")
    visitor.fill("TrackMania login", login)
    visitor.click("Save login")
    visitor.click("Get a code")
    line = visitor.page.get_by_label("Your code").input_value()
    check(visitor, "Good for another")
    server.chat(login, line)
    visitor.sees("Your login is linked.")

    server.finish(login, 25_000, track_uid=SECOND.uid)
    server.finish(login, 24_680)
    server.finish(login, 22_000)
    expect(visitor.page.get_by_label("Weekly board").get_by_role("row").filter(has_text=player.name)).to_contain_text(
        "0:24.68"
    )
    visitor.sees("waits for an admin")
    check(visitor, "It was on another track")
    assert login not in visitor.page.content()
    visitor.click("Unlink")
    visitor.click("Unlink", visitor.dialog)
    visitor.sees("Get a code")

    admin.click("Revoke", admin.page.get_by_role("listitem").filter(has_text="Cellar"))
    admin.click("Revoke", admin.dialog)
    visitor.sees("Server offline")
