import re
from collections import Counter
from itertools import product

import pytest
from playwright.sync_api import expect

from league_gameplay.games.hyperbitcoinization.world import BORDERS, IDS, SEA_LANES
from tests.browser.test_accessibility import check, look_into
from tests.browser.test_music import LISTEN, TITLES, hears
from tests.browser.visitor import MATCH_URL, named
from tests.support.tables import GAME, in_order, own_turn, play_turn, start

NEIGHBOURS = {
    each: {other for pair in (*BORDERS, *SEA_LANES) if each in pair for other in pair} - {each} for each in IDS
}


def land(visitor, territory):
    return visitor.page.locator(f'[data-territory="{territory}"]')


def pick(visitor, territory):
    land(visitor, territory).press("Enter")


def shows_marked(visitor, mark, territories):
    visitor.page.wait_for_function(
        """([mark, due]) => [...document.querySelectorAll(`[data-mark=${mark}]`)]
            .map((each) => each.dataset.territory).sort().join() === due""",
        arg=[mark, ",".join(sorted(territories))],
    )


def enumerated(source, target):
    """The odds of one roll of plebs, from the attacker's best outcome to the worst."""
    attacking, defending = min(3, sum(source["units"]) - 1), min(2, sum(target["units"]))
    losses = Counter()
    for dice in product(range(1, 7), repeat=attacking + defending):
        attack, defence = sorted(dice[:attacking], reverse=True), sorted(dice[attacking:], reverse=True)
        defence[0] += target["defence"][0]
        losses[sum(mine <= theirs for mine, theirs in zip(attack, defence, strict=False))] += 1
    return [100 * losses[lost] / losses.total() for lost in range(min(attacking, defending) + 1)]


class Seat:
    """A player who clicks, and who reads the match from the API to know what the page should show."""

    def __init__(self, visitor, player, match_id):
        self.visitor, self.player, self.match = visitor, player, player.match(match_id)

    def await_turn(self):
        self.match = own_turn(self.player, self.match)
        expect(self.visitor.button("Go on to attack")).to_be_visible()

    def act(self, action, *arguments):
        """Gives the move that the action made."""
        ply = len(self.match["moves"])
        action(*arguments)
        self.visitor.waits_until(lambda: len(self.player.match(self.match)["moves"]) > ply, "the move is made")
        self.match = self.player.match(self.match)
        self.visitor.page.wait_for_function(
            """ply => document.querySelector("[aria-label=Move]").max > ply
                && !document.querySelector(".hyper-desk[aria-busy=true]")""",
            arg=ply,
        )
        return self.match["moves"][ply]

    def click(self, name):
        return self.act(self.visitor.click, name)

    @property
    def view(self):
        return self.match["view"]

    def units(self, territory):
        return sum(self.view["territories"][territory]["units"])

    def own(self):
        return {each for each, held in self.view["territories"].items() if held["owner"] == self.view["turn"]}

    def play_card(self):
        own = self.view["own"]
        _, card, *aim = own["card_moves"][0].split(":")
        cards = self.visitor.page.get_by_role("region", name="Your cards").get_by_role("button")
        button = cards.nth(list(dict.fromkeys(own["hand"])).index(card))
        if not aim:
            return self.act(button.click) == f"card:{card}"
        button.click()
        expect(land(self.visitor, aim[0])).to_have_attribute("data-mark", "pulsing")
        return self.act(pick, self.visitor, aim[0]) == f"card:{card}:{aim[0]}"

    def recruit_and_attack(self):
        visitor, own = self.visitor, self.own()
        fronts = [(each, other) for each in sorted(own) for other in sorted(NEIGHBOURS[each] - own)]
        source, target = max(fronts, key=lambda front: self.units(front[0]) - 3 * self.units(front[1]))
        shows_marked(visitor, "glowing", own)
        visitor.choose("All")
        assert self.act(pick, visitor, source).startswith(f"pleb:{source}:")
        assert self.click("Go on to attack") == "next"
        shows_marked(visitor, "glowing", {each for each, _ in fronts if self.units(each) > 1})
        pick(visitor, source)
        shows_marked(visitor, "pulsing", NEIGHBOURS[source] - own)
        pick(visitor, target)
        odds = visitor.page.get_by_role("list", name="Odds").locator("strong")
        due = enumerated(*(self.view["territories"][each] for each in (source, target)))
        expect(odds).to_have_count(len(due) + 1)
        assert [float(each.strip("<> %")) for each in odds.all_text_contents()[:-1]] == pytest.approx(due, abs=0.1)
        assert self.click("Roll") == f"attack:{source}:{target}"
        expect(visitor.page.get_by_role("img", name="Dice:")).to_be_visible()
        if not self.view["conquest"] and self.units(source) > 1:
            assert self.click("Attack until won") == f"blitz:{source}:{target}"
        if self.view["conquest"]:
            assert self.click("Move in").startswith("occupy:")

    def fortify(self):
        self.click("Fortify")
        own = self.own()
        ways = [(each, other) for each in sorted(own) if self.units(each) > 1 for other in NEIGHBOURS[each] & own]
        if not ways:
            self.click("End turn")
            return
        for territory in ways[0]:
            pick(self.visitor, territory)
        assert self.click("Move and end turn").startswith("fortify:{}:{}:".format(*ways[0]))


@pytest.mark.rule("hyper.attack", "hyper.tables")
def test_a_player_opens_a_table_and_plays_whole_turns_against_bots_with_a_card(league, visit):
    player = league.sign_in()
    visitor = visit(f"/{GAME}", player)
    visitor.choose("3")
    visitor.choose("12")
    check(visitor, "Open the table")
    visitor.click("Open the table")
    for free in (2, 1):
        expect(visitor.button("Add a bot")).to_have_count(free)
        visitor.button("Add a bot").first.click()
    expect(visitor.button("Add a bot")).to_have_count(0)
    check(visitor, "Your faction")
    visitor.click("Start the game")
    expect(visitor.page).to_have_url(MATCH_URL)
    seat = Seat(visitor, player, visitor.page.url.rpartition("/")[2])

    seat.await_turn()
    while not seat.view["own"]["card_moves"]:
        seat.recruit_and_attack()
        seat.fortify()
        seat.await_turn()
    assert seat.play_card()
    expect(visitor.page.get_by_role("timer")).to_have_text(re.compile(r"\d"))

    visitor.click("Leave the game")
    visitor.click("Leave and forfeit")
    expect(visitor.page.get_by_role("region", name="Result")).to_be_visible()
    check(visitor, "Fair dice")


@pytest.mark.rule("hyper.help", "music.playlist")
def test_a_phone_has_help_music_and_a_map_that_pans_and_zooms(league, visit):
    players = [league.sign_in(), league.sign_in()]
    match = start(*players, mode="correspondence")
    first, second = in_order(match, players)
    # The line that names the mover must still fit the screen.
    named(first, "Wolfgang Amadeus")
    # Out of turn, the game itself makes no sound.
    visitor = visit(None, second, phone=True)
    page = visitor.page
    page.add_init_script(LISTEN)
    page.goto(f"/match/{match['id']}")
    visitor.sees("The land is dealt.")
    look_into(visitor, "Help")

    for ask in (visitor.button("Help").tap, lambda: page.keyboard.press("h")):
        ask()
        for control in ("Recruit", "attack until won", "Fortify", "Cards", "pinch", "Replay", "Leave", "Keys"):
            expect(page.get_by_role("dialog", name="How to play")).to_contain_text(control)
        page.keyboard.press("Escape")
        expect(visitor.dialog).to_have_count(0)
    expect(page.locator(".music-now bdi")).to_have_text(re.compile("|".join(TITLES)))
    hears(visitor)
    visitor.click("Mute the music")
    hears(visitor, False)
    first.move(match, 0, "end")
    check(visitor, "Your turn")

    world = page.get_by_role("group", name="The world")

    def window():
        return [float(each) for each in world.get_attribute("viewBox").split()]

    wide = window()[2]
    visitor.click("Zoom in")
    visitor.waits_until(lambda: window()[2] < wide, "the map is nearer")
    box, west = world.bounding_box(), window()[0]
    for way in (60, -30):
        page.mouse.move(box["x"] + 180, box["y"] + 100)
        page.mouse.down()
        page.mouse.move(box["x"] + 180 + way, box["y"] + 100, steps=3)
        page.mouse.up()
    visitor.waits_until(lambda: window()[0] != west, "the map has moved")
    assert first.match(match)["moves"] == ["end"]
    first.resign(match)


def test_a_spectator_follows_the_game_without_cards_and_replays_it(league, visit):
    players = [league.sign_in(), league.sign_in()]
    match = start(*players, mode="correspondence")
    first, second = in_order(match, players)
    visitor = visit(f"/match/{match['id']}")
    page = visitor.page
    visitor.sees("You are watching")
    expect(page.locator("[data-territory]")).to_have_count(53)
    expect(page.locator("[data-lane]")).to_have_count(len(SEA_LANES))
    moves = play_turn(first, match)["moves"]
    slider = page.get_by_role("slider", name="Move", exact=True)
    expect(slider).to_have_value(str(len(moves)))
    expect(page.get_by_role("region", name="Your cards")).to_have_count(0)

    second.resign(match)
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    slider.fill("0")
    visitor.sees("The land is dealt.")
    visitor.click("Replay")
    expect(slider).not_to_have_value("0")


def test_a_player_who_is_out_is_led_to_another_table_while_the_others_play_on(league, visit):
    out, *others = players = [league.sign_in() for _ in range(3)]
    match = start(*players)
    visitor = visit(f"/match/{match['id']}", out, phone=True)
    visitor.sees("Round 1")
    out.resign(match)
    visitor.follow("Find another table")
    visitor.click("Open the table")
    expect(visitor.page).to_have_url(re.compile("/table/"))
    expect(visitor.bar).to_be_hidden()
    assert out.match(match)["status"] == "playing"
    others[0].resign(match)
