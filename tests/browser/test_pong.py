import pytest
from playwright.sync_api import expect

from league_gameplay.games.pong.game import PONG
from tests.browser.test_accessibility import check
from tests.browser.visitor import MATCH_URL, named
from tests.support.pong import NUMBERS
from tests.support.pong import PONG as LIVE_PONG

ANNOUNCED = {
    *("Halving", "Brrr", "Pizza Day", "Difficulty Adjustment", "Taxation is Theft", "Capital Controls"),
    *("Few understand", "Proof of Work", "Job Centre – Please wait"),
}

# For each event, from what is on the screen: its announcement, the ground's colour, and where the ball was seen.
OBSERVE = """() => {
    window.seen = {};
    const canvas = document.querySelector("canvas"), { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    const look = () => {
        requestAnimationFrame(look);
        const name = canvas.ariaLabel.split(": ")[1];
        if (!name) return;
        const event = (seen[name] ??= { grounds: [], nearest: 1, announced: false });
        event.announced ||= document.querySelector(".pong-announcement strong")?.textContent === name;
        copy.drawImage(canvas, 0, 0);
        if (event.grounds.length < 2) event.grounds.push(copy.getImageData(2, 2, 1, 1).data.join());
        if (!["Few understand", "Brrr"].includes(name)) return;
        const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
        if (copy.getImageData(2, 2, 1, 1).data.join() !== event.grounds[0]) return;
        for (let at = pixels.indexOf(0xff4ad5ff); at >= 0; at = pixels.indexOf(0xff4ad5ff, at + 1)) {
            event.nearest = Math.min(event.nearest, Math.abs((at % width) / width - 0.5));
        }
    };
    look();
}"""


def with_numbers(visitor, **numbers):
    """The bot plays by what the league says, so a league with other settings is stood in for."""

    def answer(route):
        games = route.fetch().json()
        next(each for each in games["items"] if each["id"] == "pong")["numbers"].update(numbers)
        route.fulfill(json=games)

    visitor.page.route("**/api/v1/games?*", answer)


def point_at(visitor, y):
    """With the mouse, or on a phone, whose field stands upright, with a finger."""
    box, share = visitor.page.locator("canvas").bounding_box(), min(0.99, max(0.01, y / NUMBERS.pong_height + 0.5))
    if box["height"] > box["width"]:
        visitor.page.touchscreen.tap(box["x"] + box["width"] * share, box["y"] + box["height"] * 0.8)
    else:
        visitor.page.mouse.move(box["x"] + 30, box["y"] + box["height"] * share)


def hits_in(match):
    position, hits = PONG.start(match["setup"]), [0, 0]
    for move, side in zip(match["moves"], match["move_sides"], strict=True):
        before, (position, _) = position, PONG.play(position, move)
        hits[side] += position.score == before.score
    return hits


@pytest.mark.rule("pong.play", "pong.events", "pong.few-understand", "pong.ladder")
def test_a_guest_plays_the_bot_through_all_nine_events_and_the_league_hears_nothing(visit):
    visitor, writes = visit(), []
    page = visitor.page
    # Paddles so short that nearly every serve scores, and an event in every rally.
    short = {"pong_half_length": 1_000, "pong_difficulty_half_length": 1_000, "pong_ball_speed": 2_400}
    with_numbers(visitor, **short, pong_event_cycle=9, pong_points=11, pong_announcement_ms=300, pong_countdown_ms=300)
    page.on("request", lambda request: request.method != "GET" and writes.append(request.url))
    page.goto("/")
    visitor.choose("Proof of Pong")
    page.get_by_role("button", name="Practise against a bot").click()
    visitor.choose("Honey Badger")
    expect(page.get_by_role("group", name="Strength").get_by_role("radio")).to_have_count(3)
    visitor.choose("Satoshi")
    check(visitor, "Satoshi (bot)")
    page.evaluate(OBSERVE)
    visitor.click("Play")
    point_at(visitor, 45_000)
    expect(page.get_by_role("heading", name="The bot won")).to_be_visible(timeout=120_000)

    seen = page.evaluate("seen")
    assert {name for name, event in seen.items() if event["announced"]} == ANNOUNCED
    assert len({event["grounds"][-1] for event in seen.values()}) == 9
    assert seen["Brrr"]["nearest"] < 0.1 < 1 / 6 - 0.005 < seen["Few understand"]["nearest"] < 0.5
    assert (writes, visitor.stored("pong-figure")) == ([], "honey-badger")


@pytest.mark.rule("pong.play", "pong.invite")
def test_two_people_meet_by_invite_and_play_rallies_with_mouse_finger_and_keys(league, visit):
    ann, bob = named(league.sign_in(), "Ann"), named(league.sign_in(), "Bob")
    desk, phone = visit("/", ann), visit("/pong", bob, phone=True)
    phone.choose("Whale")
    phone.page.get_by_label("I am looking to play").click()
    desk.choose("Proof of Pong")
    desk.click(f"Invite {bob.name} to Pong")
    phone.click("Accept", phone.bar)
    for visitor in (desk, phone):
        expect(visitor.page).to_have_url(MATCH_URL)
    match = ann.match(desk.page.url.rpartition("/")[2])
    visitors = [desk if player == ann.id else phone for player in match["players"]]

    def both_have_returned_two_balls():
        now = ann.match(match)
        for due in now["view"]["due"]:
            point_at(visitors[due["side"]], due["ball_y"])
        return min(hits_in(now)) >= 2

    desk.waits_until(both_have_returned_two_balls, "rallies")
    with league.guest.socket() as watcher:
        watcher.follow(match)
        watcher.expect("paddle", side=visitors.index(phone), figure="whale")
        for key, way in [("ArrowUp", -1), ("s", 1)]:
            watcher.drain()
            desk.page.keyboard.down(key)
            watcher.expect("paddle", side=visitors.index(desk), where=lambda frame, way=way: way * frame["y"] >= 27_000)
            desk.page.keyboard.up(key)

    phone.click("Resign")
    phone.click("Yes, resign")
    expect(desk.page.get_by_role("heading", name="You won")).to_have_text("You won")
    desk.sees("Your rating is 1020")
    check(phone, "You lost")
    score = ann.match(match)["view"]["score"]
    for side, visitor in enumerate(visitors):
        expect(visitor.page.get_by_role("status", name="Score")).to_have_text(f"{score[side]} : {score[1 - side]}")
    desk.click("Rematch")
    phone.click("Accept rematch")
    desk.waits_until(ann.playing, "the rematch")
    (rematch,) = ann.playing()
    for visitor in (desk, phone):
        expect(visitor.page).to_have_url(f"/match/{rematch['id']}")
        expect(visitor.page.locator("canvas")).to_be_visible()
        point_at(visitor, 45_000)
    spectator = visit(f"/match/{rematch['id']}")
    expect(spectator.page.get_by_role("status", name="Score")).not_to_have_text("0 : 0")
    expect(spectator.button("Resign")).to_have_count(0)
    bob.resign(rematch)
    spectator.sees("resigned")
    phone.follow("New opponent")
    expect(phone.page.get_by_label("I am looking to play")).to_be_in_viewport()
    bob.put("/me/looking/pong", looking=False)


def test_a_page_that_was_idle_only_watches_until_its_player_takes_over(league, visit):
    host, guest = league.sign_in(), named(league.sign_in(), "Guest")
    idle = visit("/rules", host, phone=True)
    idle.has_loaded_inbox()
    idle.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 200_000; }")
    match_id = guest.post(f"/invites/{host.post('/invites', **LIVE_PONG)['id']}/accept")["match_id"]
    check(idle, "This page was idle")
    side = host.match(match_id)["players"].index(host.id)
    assert side in [each["side"] for each in host.match(match_id)["absences"]]
    with league.guest.socket() as watcher:
        watcher.follow({"id": match_id})
        idle.click("Play here")
        idle.sees(f"Waiting for {guest.name}")
        watcher.expect("paddle", side=side)
    host.resign({"id": match_id})
