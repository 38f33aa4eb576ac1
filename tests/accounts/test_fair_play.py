import pytest

from league_accounts.fair_play import bars, groups
from league_accounts.fair_play.settings import FairPlaySettings
from league_accounts.messenger.wording import kind_of, text_of
from league_contracts.inbox_pb2 import Notice
from league_runtime.refusal import Refusal

DAY = 86_400_000
RULEBOOK = FairPlaySettings()
# Bea is linked to Ann, and Eve to Dan.
MAINS = {"bea": "ann", "eve": "dan"}
NAMES = {name: name.capitalize() for name in ("ann", "bea", "cat", "dan", "eve", "fay")}


@pytest.mark.rule("fair.ban")
@pytest.mark.parametrize(
    ("confirmed", "now", "until"),
    [
        ([], 0, None),
        ([0], 0, None),
        ([0, 30 * DAY - 1], 30 * DAY, 37 * DAY - 1),
        ([0, 30 * DAY], 30 * DAY, None),
        ([DAY, 0], 8 * DAY - 1, 8 * DAY),
        ([DAY, 0], 8 * DAY, None),
        ([0, DAY, 5 * DAY], 5 * DAY, 12 * DAY),
        ([0, 20 * DAY, 40 * DAY], 40 * DAY, 47 * DAY),
        ([0, DAY, 40 * DAY], 40 * DAY, None),
    ],
)
def test_two_false_reports_within_30_days_ban_for_7_from_the_later(confirmed, now, until):
    assert bars.banned_until_ms(confirmed, now, RULEBOOK) == until


def test_the_number_of_false_reports_is_a_setting():
    three = FairPlaySettings(ban_false_reports=3)
    assert [bars.banned_until_ms(range(count), 5, three) for count in (2, 3)] == [None, 2 + 7 * DAY]


def test_only_the_player_is_told_why_and_until_when():
    own = bars.ban_to_player(8 * DAY)
    assert (own.rule, own.until_ms, "until 1970-01-09 00:00 UTC" in own.detail) == ("fair.ban", 8 * DAY, True)
    other = bars.to_others(own, "Ann")
    assert (other.rule, other.until_ms) == ("fair.ban", None)
    assert other.detail == "Ann cannot play rated matches at present. Play a casual one instead."


def test_linking_adds_only_those_that_are_new():
    assert groups.to_link("ann", ["fay", "bea", "cat", "fay"], MAINS, NAMES, RULEBOOK) == ["cat", "fay"]


@pytest.mark.parametrize(
    ("main", "others", "cause"),
    [
        ("ann", [], "is empty"),
        ("ann", ["cat", "ann"], "linked to itself"),
        ("bea", ["cat"], "Bea is itself linked to Ann"),
        ("bea", ["ann"], "To change the main one"),
        ("ann", ["eve"], "Eve is already linked to Dan"),
        ("cat", ["dan"], "Dan is the main account of others"),
        ("ann", ["cat", "fay"], "At most 2 accounts"),
    ],
)
def test_a_link_that_would_tangle_groups_is_refused(main, others, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        groups.to_link(main, others, MAINS, NAMES, FairPlaySettings(max_linked_accounts=2))
    assert refused.value.rule == "fair.linked"


def test_only_a_linked_account_can_be_unlinked():
    assert [groups.to_unlink_from(each, MAINS) for each in ("bea", "cat")] == ["ann", None]
    with pytest.raises(Refusal, match="This is a main account"):
        groups.to_unlink_from("ann", MAINS)


def test_an_admin_decides_on_their_own_accounts_only_if_no_other_can():
    group = {"ann", "bea"}
    assert not groups.decides_on_own("cat", group, {"cat", "ann"})
    assert groups.decides_on_own("ann", group, {"ann", "bea"})
    with pytest.raises(Refusal, match="Leave it to another admin"):
        groups.decides_on_own("bea", group, {"bea", "cat"})


def test_a_message_about_a_ban_says_how_long_it_lasts():
    notice = Notice(kind="fair-ban", subject_id="fair:ban", due_ms=7 * DAY)
    assert kind_of(notice).id == "rulings"
    assert text_of(notice, "", "", "Club", "https://league.example") == (
        "Club: You are barred from rated play for false reports. It lasts 7 days.\nhttps://league.example/fair-play"
    )
