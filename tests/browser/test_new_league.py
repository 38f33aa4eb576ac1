"""What needs a league that nobody has set up, and whose relay and seasons are ours to change."""

import pytest
from playwright.sync_api import expect

from league_contracts.common_pb2 import Side
from league_contracts.gameplay_pb2 import MatchResult
from tests.browser.test_accessibility import check
from tests.browser.visitor import named
from tests.support.trust import list_each_other, member, publish_profile, trust_rank
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def league(module_league):
    return module_league({"accounts": {"profile_timeout_s": 2, "profile_retry_s": 1, "max_opponents": 4}})


@pytest.mark.rule("trust.reports")
def test_the_checklist_tests_each_item_and_the_first_season_renews_the_allowance_of_reports(league, visit):
    league.pause("relay")
    try:
        admin = visit("/admin", league.admin, phone=True)
        check(admin, "did not answer within 2 seconds")
    finally:
        league.resume("relay")
    admin.sees("0 of 4 done")
    admin.click("Test again")
    admin.click("Keep it")
    admin.sees("2 of 4 done")
    reporter = named(member(league), "Reporter")
    admin.sees("1 member besides the admins")

    targets = [league.sign_in() for _ in range(4)]
    for target in targets:
        list_each_other(reporter, target)
        reporter.post(f"/players/{target.id}/reports", category="spam")
    assert [trust_rank(target) for target in targets] == [5, 5, 5, 15]
    assert "list is full" in reporter.refused("PUT", f"/me/opponents/{league.admin.id}")["detail"]

    league.admin.post("/admin/seasons", name="Genesis")
    expect(admin.page.get_by_role("region", name="Set up your league")).to_have_count(0)
    league.settle()
    for target in targets:
        reporter.post(f"/players/{target.id}/reports", category="spam")
    assert [trust_rank(target) for target in targets] == [5, 5, 5, 5]


@pytest.mark.long
@pytest.mark.rule("profile.public")
def test_a_frozen_relay_holds_up_only_profiles_which_arrive_once_it_is_back(league):
    key = league.sign_in().key
    publish_profile(league, key, name="Patience")
    league.pause("relay")
    try:
        player = league.sign_in(key)
        league.advance(3_600)
        eventually(lambda: player.get("/me/nostr-profile")["status"] == "unreachable")
    finally:
        league.resume("relay")
    eventually(lambda: player.get("/me/nostr-profile")["status"] == "found")
    assert player.get("/me")["player"]["name"] == "Patience"


@pytest.mark.rule("trust.sources")
def test_forfeits_rated_results_and_outdated_revisions_earn_no_trust(league):
    player, teammate, rivals = league.sign_in(), member(league), [member(league) for _ in range(4)]

    def announce(match_id, rival, revision=1, kind="casual", status="finished", forfeit=False, mates=()):
        """Gameplay has no operation that makes most of these, so they go straight into its outbox."""
        sides = [Side(player_ids=[player.id, *mates], place=1), Side(player_ids=[rival.id], place=2)]
        result = MatchResult(match_id=match_id, revision=revision, game="chess", mode="blitz", sides=sides)
        result.kind, result.status, result.forfeit = kind, status, forfeit
        league.sql(
            """INSERT INTO league_gameplay.outbox (topic, key, type, payload, request_id)
               VALUES ('gameplay.results', $1, 'league.v1.MatchResult', $2, '')""",
            *(match_id, result.SerializeToString()),
        )

    announce("forfeited", rivals[0], forfeit=True)
    announce("rated", rivals[1], kind="rated")
    announce("voided", rivals[2], revision=2, status="void")
    announce("team", rivals[3], mates=[teammate.id])
    league.settle()
    announce("voided", rivals[2])
    league.settle()
    assert player.get("/me/trust")["sources"][0]["player_ids"] == sorted([teammate.id, rivals[3].id])
    assert [rival.get("/me")["player"]["has_result"] for rival in rivals] == [True, True, False, True]
