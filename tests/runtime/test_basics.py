from types import SimpleNamespace

import pytest

from league_runtime.clock import Uptime
from league_runtime.paging import Page, all_pages, page_of
from league_runtime.refusal import Refusal
from league_runtime.rules import Rule, duration
from league_runtime.section import Section
from league_runtime.settings import Site, load


@pytest.mark.rule("league.outage")
def test_a_gap_of_over_two_seconds_or_a_known_stop_is_downtime_from_its_start():
    uptime = Uptime(alive_ms=10_000, downtime_ms=500)
    assert [uptime.downtime_at(now) for now in (12_000, 12_001, 100_000)] == [500, 2_501, 90_500]
    assert Uptime(10_000, 500, interrupted=True).downtime_at(10_100) == 600


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(1, "1 second"), (90, "90 seconds"), (60, "1 minute"), (172_800, "48 hours"), (2_592_000, "30 days")],
)
def test_durations_read_as_people_say_them(seconds, words):
    assert duration(seconds) == words


def test_a_rule_shows_and_names_its_settings():
    class Settings(Section):
        lapse_s: int = 120

    shown = Rule("invite.live", "Queue", "It lapses after {lapse_s:duration}.").in_force("matchmaking", Settings())
    assert (shown.text, shown.settings) == ("It lapses after 2 minutes.", '{"matchmaking.lapse_s": 120}')


def page(size=0, token=""):
    return Page.of(SimpleNamespace(page_size=size, page_token=token), 0, "")


def test_a_page_token_leads_to_the_items_after_the_page():
    rows, token = page(2).cut([(1, "a"), (2, "b"), (3, "c")], lambda row: row)
    assert (rows, page(2, token).after) == ([(1, "a"), (2, "b")], (2, "b"))
    assert page(2).cut(rows, lambda row: row) == (rows, "")
    assert (page().size, page(1000).size) == (50, 200)


def test_a_list_at_hand_is_paged_by_position():
    first, token = page_of(SimpleNamespace(page_size=2, page_token=""), "abc")
    assert (first, page_of(SimpleNamespace(page_size=2, page_token=token), "abc")) == (["a", "b"], (["c"], ""))


@pytest.mark.parametrize(("count", "sizes"), [(0, [0]), (200, [200]), (401, [200, 200, 1])])
async def test_a_whole_list_is_read_in_the_largest_pages(count, sizes):
    async def ask(request):
        items, token = page_of(request, range(count))
        return SimpleNamespace(items=items, next_page_token=token)

    pages = [each.items async for each in all_pages(ask, SimpleNamespace(page_size=0, page_token=""))]
    assert [len(each) for each in pages] == sizes
    assert [item for each in pages for item in each] == list(range(count))


@pytest.mark.parametrize("token", ["?", "é", "e30=", "WzFd", "WyJhIiwxXQ==", "WzEsIlx1MDAwMCJd"])
def test_a_made_up_page_token_is_refused(token):
    with pytest.raises(Refusal, match="page_token"):
        page(token=token)


def test_a_public_url_with_a_final_slash_gives_links_with_one_slash():
    site = load("site", Site, {"site": {"public_url": "https://league.example/"}})
    assert f"{site.public_url}/room/1" == "https://league.example/room/1"
