import pytest

from league_accounts.messenger.sender import pause_s
from league_accounts.messenger.wording import kind_of, outdates_earlier, text_of
from league_contracts.inbox_pb2 import Notice

HOUR_MS = 3_600_000


def worded(other="Ada", **notice):
    return text_of(Notice(subject_id="x1", **notice), other, "Miners @ Home", "Genesis Club", "https://league.example/")


@pytest.mark.rule("notify.nostr")
@pytest.mark.parametrize(
    ("notice", "kind"),
    [
        ("invite", "invites"),
        ("lapsed", "challenges"),
        ("started", "turns"),
        ("reminder", "reminders"),
        ("deadline", "deadlines"),
        ("ruling", "rulings"),
        ("clan-invitation", "clans"),
        ("clan-not-yet-invented", "clans"),
        ("not-yet-invented", "other"),
    ],
)
def test_every_notice_falls_under_one_choice(notice, kind):
    assert kind_of(Notice(kind=notice)).id == kind


def test_a_message_says_who_what_and_by_when_and_links_to_it():
    assert worded(kind="turn", game="chess", mode="daily", at_ms=5, due_ms=24 * HOUR_MS) == (
        "Genesis Club: It is your move against Ada (Chess, daily). You have 24 hours.\nhttps://league.example/match/x1"
    )
    assert worded("@{x}", kind="declined") == (
        "Genesis Club: @{x} declined your challenge.\nhttps://league.example/invite/x1"
    )
    assert worded("#1", kind="clan-request").startswith("Genesis Club: #1 asks to join Miners @ Home.")
    assert worded(kind="tournament-desk").endswith("/tournaments/x1/desk")
    assert "An admin voided your game against Ada." in worded(kind="ruling", outcome="void")


def test_an_unknown_kind_or_outcome_still_reads_well():
    assert worded(kind="not-yet-invented") == (
        "Genesis Club: There is news for you in your inbox.\nhttps://league.example/inbox"
    )
    assert "Your game against Ada has ended." in worded(kind="result", outcome="not-yet-invented")


def test_the_pause_between_tries_doubles_up_to_ten_minutes():
    assert [pause_s(tries) for tries in (1, 2, 3, 10, 10_000)] == [2, 4, 8, 600, 600]


def test_a_reminder_leaves_a_waiting_message_about_the_turn_true():
    assert [outdates_earlier(Notice(kind=kind)) for kind in ("reminder", "result", "")] == [False, True, True]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Claim at https://sats.example", "Claim at https[:]//sats[.]example"),
        ("nostr:npub1x", "nostr[:]npub1x"),
        ("St. Gallen 2.0: Finals", "St. Gallen 2.0: Finals"),
    ],
)
def test_no_name_becomes_a_link(name, shown):
    text = text_of(Notice(kind="turn", subject_id="x1"), name, "", "Club", "https://league.example", name)
    assert text.count(shown) == 2
