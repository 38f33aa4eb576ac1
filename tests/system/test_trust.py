from concurrent.futures import ThreadPoolExecutor

import pytest

from league_contracts import rpc
from league_contracts.accounts_pb2 import VetForRatedPlayRequest
from league_runtime.refusal import Refusal
from tests.support.player import FOOLS_MATE, play
from tests.support.trust import list_each_other, member, trust_rank


@pytest.fixture(scope="module")
def members(league):
    return [member(league) for _ in range(4)]


def listed_by(league, members):
    player = league.sign_in()
    for each in members:
        list_each_other(player, each)
    return player


def finish_game(one, other, **terms):
    match, seats = one.start_game(other, **terms)
    play(match, seats, FOOLS_MATE)
    return match


def vet(league, asker, *others):
    ids = [player.id for player in (*others, asker)]
    league.call(rpc.VetForRatedPlay, VetForRatedPlayRequest(player_ids=ids, asker_id=asker.id))


def report(reporter, target, **fields):
    return reporter.post(f"/players/{target.id}/reports", category="abuse", **fields)


@pytest.mark.rule("trust.sources")
def test_admins_are_members_and_name_the_others_with_effect_at_once(league):
    player, friend = league.sign_in(), league.sign_in()
    path = f"/admin/players/{player.id}/membership"
    list_each_other(player, friend)
    assert league.guest.get(f"/players/{league.admin.id}")["member"]
    assert league.admin.refused("PUT", f"/admin/players/{league.admin.id}/membership", member=False)["status"] == 409
    assert player.refused("PUT", path, member=True)["status"] == 403
    assert "`member`" in league.admin.refused("PUT", path)["detail"]

    assert league.admin.put(path, member=True)["player"]["member"]
    assert (trust_rank(player), trust_rank(friend)) == (100, 15)
    assert len(league.admin.items("/admin/players", member=True, query=player.id)) == 1
    assert not league.admin.put(path, member=False)["player"]["member"]
    assert (trust_rank(player), trust_rank(friend)) == (0, 0)
    assert league.admin.items("/admin/players", member=True, query=player.id) == []


@pytest.mark.rule("trust.sources")
def test_a_casual_match_counts_once_a_member_and_not_once_it_is_void(league, members):
    player, loner = league.sign_in(), league.sign_in()
    for other in (members[0], members[0], league.sign_in()):
        finish_game(player, other)
    finish_game(player, members[2], friendly=True)
    corrected, voided = finish_game(player, members[1]), finish_game(loner, members[1])
    league.settle()
    played = {"kind": "members_played", "count": 2, "points_each": 10, "player_ids": sorted(m.id for m in members[:2])}
    assert played in player.get("/me/trust")["sources"]
    assert (trust_rank(loner), loner.get("/me")["player"]["has_result"]) == (10, True)

    league.admin.post(f"/admin/matches/{corrected['id']}/correct", result="1-0", reason="Wrong way round")
    league.admin.post(f"/admin/matches/{voided['id']}/void", reason="Arranged")
    league.settle()
    assert trust_rank(player) == 20
    assert (trust_rank(loner), loner.get("/me")["player"]["has_result"]) == (0, False)


@pytest.mark.rule("trust.sources")
def test_a_listing_counts_only_while_it_is_mutual(league, members):
    player, trusted = league.sign_in(), listed_by(league, members)
    members[0].put(f"/me/opponents/{player.id}")
    player.put(f"/me/opponents/{members[1].id}")
    assert trust_rank(player) == 0
    assert [each["player_id"] for each in player.items("/me/opponents", waiting=True)] == [members[0].id]

    def told(reader):
        league.settle()
        return [each["kind"] for each in reader.items("/me/inbox") if each["player_id"] in (player.id, members[0].id)]

    assert told(player) == ["trust-listed"]
    assert player.put(f"/me/opponents/{members[0].id}")["lists_me"]
    assert (told(player), told(members[0])) == ([], ["trust-mutual"])
    list_each_other(player, trusted)
    list_each_other(player, listed_by(league, members[:3]))
    assert trust_rank(player) == 15 + 5
    assert [each["lists_me"] for each in player.items("/me/opponents", page_size=3)] == [True, True, True, False]
    members[0].delete(f"/me/opponents/{player.id}")
    assert trust_rank(player) == 5
    assert player.refused("PUT", f"/me/opponents/{player.id}")["status"] == 400
    assert player.refused("PUT", f"/me/opponents/{'0' * 64}")["status"] == 404


@pytest.mark.rule("trust.gate")
def test_rated_play_needs_every_player_to_be_trusted(league, members):
    nearly, trusted = listed_by(league, members[:3]), listed_by(league, members)
    vet(league, trusted, members[0])
    with pytest.raises(Refusal, match=r"needs trust rank 50, and yours is 45.*1 more member") as own:
        vet(league, nearly, league.sign_in())
    with pytest.raises(Refusal, match=nearly.get("/me")["player"]["name"]) as other:
        vet(league, trusted, nearly)
    assert {(each.value.status, each.value.rule) for each in (own, other)} == {(403, "trust.gate")}
    assert "45" not in other.value.detail.partition(" is not ")[2]
    assert league.guest.get(f"/players/{nearly.id}/trust") == {"trusted": False}

    list_each_other(nearly, trusted)
    vet(league, trusted, nearly)
    assert league.guest.get(f"/players/{nearly.id}/trust") == {"trusted": True}


@pytest.mark.rule("trust.reports")
def test_a_trusted_reporter_costs_10_once_unless_an_admin_dismisses_the_report(league, members):
    target, reporter = listed_by(league, members), listed_by(league, members)
    report(league.sign_in(), target)
    first = report(reporter, target, note="Rude", message_id="42", quote="<b>you</b>")["id"]
    assert not report(reporter, target)["within_allowance"]
    assert trust_rank(target) == 50
    assert reporter.id not in target.send("GET", "/me/trust").text + target.send("GET", "/me/export").text
    queue = league.admin.items("/admin/player-reports", status="open", target_id=target.id, page_size=2)
    assert [(each["affects_trust"], each["quote"]) for each in queue] == [
        (False, ""),
        (True, "<b>you</b>"),
        (False, ""),
    ]

    for status, rank in (("handled", 50), ("dismissed", 60), ("open", 50)):
        league.admin.put(f"/admin/player-reports/{first}", status=status)
        assert trust_rank(target) == rank
    members[0].delete(f"/me/opponents/{reporter.id}")
    assert trust_rank(target) == 60


@pytest.mark.rule("trust.reports")
def test_of_reports_sent_at_once_3_affect_trust_and_20_are_taken_in_a_day(league, members):
    reporter, targets = member(league), [listed_by(league, members[:1]) for _ in range(5)]
    with ThreadPoolExecutor(5) as threads:
        list(threads.map(lambda target: report(reporter, target), targets * 4))
    assert sorted(map(trust_rank, targets)) == [5, 5, 5, 15, 15]
    problem = reporter.refused("POST", f"/players/{targets[0].id}/reports", category="spam")
    assert (problem["status"], problem["rule"], bool(problem["until_ms"])) == (429, "trust.reports", True)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({}, "`category`"), ({"category": "other"}, "Say what"), ({"category": "spam", "match_id": "../x"}, "`match_id`")],
)
def test_a_report_that_says_nothing_usable_is_refused(league, members, fields, cause):
    assert cause in members[0].refused("POST", f"/players/{members[1].id}/reports", **fields)["detail"]


@pytest.mark.rule("account.delete")
def test_deletion_takes_membership_listings_and_words_but_sheds_no_report(league):
    leaver, friend = member(league), member(league)
    list_each_other(leaver, friend)
    report(leaver, friend, note="Their words")
    report(friend, leaver, message_id="1", quote="What they said")
    data = leaver.get("/me/export")["accounts"]
    assert (data["opponents"][0]["player_id"], data["player_reports"][0]["note"]) == (friend.id, "Their words")

    leaver.delete("/me")
    assert friend.items("/me/opponents") == []
    kept = [league.admin.items("/admin/player-reports", target_id=each.id)[0] for each in (leaver, friend)]
    assert [(each["note"], each["quote"]) for each in kept] == [("", "")] * 2
    back = league.sign_in(leaver.key)
    list_each_other(back, friend)
    assert trust_rank(back) == 15 - 10
