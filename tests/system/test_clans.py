import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from league_cli.client import connect
from league_cli.demo.clans import answer_clan_invitations_and_requests, found_clans
from league_contracts import rpc
from league_contracts.accounts_pb2 import VetForRatedPlayRequest
from tests.support.clans import found_clan, free_tag, roles


def people(league, count):
    return [league.sign_in() for _ in range(count)]


def inbox(league, player):
    league.settle()
    return [(each["kind"], each["subject_id"], each["player_id"]) for each in player.items("/me/inbox")]


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(pool.map(lambda request: request().status_code, requests))


@pytest.mark.rule("clan.membership")
def test_a_player_joins_by_invitation_or_approved_request_and_each_side_hears_of_it(league):
    owner, invited, asking = people(league, 3)
    clan = found_clan(owner)
    path = clan["path"]
    assert invited.refused("POST", f"{path}/invitation/accept")["rule"] == "clan.membership"

    owner.post(f"{path}/invitations", player_id=invited.id)
    asking.post(f"{path}/request")
    assert inbox(league, invited) == [("clan-invitation", clan["id"], owner.id)]
    assert inbox(league, owner) == [("clan-request", f"{clan['id']}:{asking.id}", asking.id)]
    assert [each["kind"] for each in invited.items("/me/clan-approaches")] == ["invitation"]
    waiting = owner.items("/me/clan-approaches", clan_id=clan["id"], page_size=1)
    assert [each["player_id"] for each in waiting] == [asking.id, invited.id]
    assert asking.refused("GET", "/me/clan-approaches", clan_id=clan["id"])["status"] == 403
    assert roles(league, clan) == {owner.id: "owner"}

    invited.post(f"{path}/invitation/accept")
    owner.post(f"{path}/requests/{asking.id}/approve")
    assert roles(league, clan) == {owner.id: "owner", invited.id: "member", asking.id: "member"}
    assert inbox(league, owner) == [("clan-invitation-accepted", f"{clan['id']}:{invited.id}", invited.id)]
    assert (inbox(league, invited), inbox(league, asking)) == ([], [("clan-approved", clan["id"], None)])
    own = league.guest.get(f"/players/{asking.id}/clan")
    assert (own["clan"]["tag"], own["clan"]["member_count"], own["role"]) == (clan["tag"], 3, "member")


def test_invitations_and_requests_can_be_declined_and_withdrawn(league):
    owner, player = people(league, 2)
    clan = found_clan(owner)
    path = clan["path"]
    owner.post(f"{path}/invitations", player_id=player.id)
    owner.delete(f"{path}/invitations/{player.id}")
    player.post(f"{path}/request")
    player.delete(f"{path}/request")
    assert inbox(league, owner) == inbox(league, player) == []

    player.post(f"{path}/request")
    owner.post(f"{path}/requests/{player.id}/decline")
    assert inbox(league, player) == [("clan-declined", clan["id"], None)]
    owner.post(f"{path}/invitations", player_id=player.id)
    player.post(f"{path}/invitation/decline")
    assert [kind for kind, *_ in inbox(league, owner)] == ["clan-invitation-declined"]
    assert (roles(league, clan), player.items("/me/clan-approaches")) == ({owner.id: "owner"}, [])
    assert owner.refused("POST", f"{path}/invitations", player_id="nobody")["status"] == 404


@pytest.mark.rule("clan.membership")
def test_a_player_ends_up_in_one_clan_however_many_admit_them_at_once(league):
    player, *owners = people(league, 5)
    clans = [found_clan(owner) for owner in owners]
    for owner, clan in zip(owners[:2], clans, strict=False):
        owner.post(f"{clan['path']}/invitations", player_id=player.id)
    for clan in clans[2:]:
        player.post(f"{clan['path']}/request")

    statuses = at_once(
        lambda: player.send("POST", f"{clans[0]['path']}/invitation/accept"),
        lambda: player.send("POST", f"{clans[1]['path']}/invitation/accept"),
        lambda: owners[2].send("POST", f"{clans[2]['path']}/requests/{player.id}/approve"),
        lambda: owners[3].send("POST", f"{clans[3]['path']}/requests/{player.id}/approve"),
    )
    assert statuses[0] == 200
    assert set(statuses[1:]) <= {404, 409}
    assert sum(player.id in roles(league, clan) for clan in clans) == 1
    assert "request" not in [each["kind"] for each in player.items("/me/clan-approaches")]
    assert player.refused("POST", "/clans", name="One too many", tag=free_tag())["rule"] == "clan.membership"


@pytest.mark.rule("clan.membership", "account.names")
def test_names_and_tags_are_unique_until_their_clan_is_disbanded(league):
    owner, member, rival = people(league, 3)
    clan = found_clan(owner, member, name="Cold Storage")
    double = clan["name"].upper().replace("O", "\u041e")
    assert rival.refused("POST", "/clans", name=double, tag=free_tag())["rule"] == "account.names"
    taken = rival.refused("POST", "/clans", name=secrets.token_hex(6), tag=clan["tag"].lower())
    assert (taken["rule"], clan["tag"] in taken["detail"]) == ("clan.membership", True)

    owner.delete(clan["path"])
    heir = rival.post("/clans", name=clan["name"], tag=clan["tag"])
    old, new = league.guest.items("/clans", ids=[clan["id"], heir["id"], "unknown"])
    assert (old["name"], old["owner_id"], old["member_count"]) == (clan["name"], None, 0)
    assert (old["disbanded_ms"] is None, new["disbanded_ms"] is None) == (False, True)
    assert [each["id"] for each in league.guest.items("/clans", query=clan["name"])] == [heir["id"]]
    assert [each["id"] for each in league.guest.items("/clans", query=clan["name"], disbanded=True)] == [clan["id"]]
    assert inbox(league, member) == [("clan-disbanded", clan["id"], None)]
    assert "disbanded" in member.refused("POST", f"{clan['path']}/request")["detail"]


@pytest.mark.rule("clan.membership")
def test_a_player_founds_three_clans_a_day(league):
    founder = league.sign_in()
    clans = []
    for _ in range(3):
        clans.append(found_clan(founder))
        founder.delete(clans[-1]["path"])
    refusal = founder.refused("POST", "/clans", name=secrets.token_hex(6), tag=free_tag())
    assert (refusal["status"], refusal["until_ms"]) == (429, clans[0]["founded_ms"] + 86_400_000)


@pytest.mark.rule("clan.membership")
def test_a_player_sends_a_hundred_invitations_or_requests_a_day(league):
    owner, player = people(league, 2)
    path = found_clan(owner)["path"]
    for _ in range(100):
        player.post(f"{path}/request")
        player.delete(f"{path}/request")
    refusal = player.refused("POST", f"{path}/request")
    assert (refusal["status"], refusal["rule"]) == (429, "clan.membership")
    assert player.items("/me/clan-approaches") == []


async def test_the_demo_founds_clans_whose_bots_admit_and_follow_visitors(league):
    applicant, founder = people(league, 2)
    async with connect(league.url) as guest:
        bots = [await guest.sign_in() for _ in range(14)]
        await found_clans(bots)
        clan_id = league.guest.get(f"/players/{bots[0].id}/clan")["clan"]["id"]
        applicant.post(f"/clans/{clan_id}/request")
        own = found_clan(founder)
        founder.post(f"{own['path']}/invitations", player_id=bots[-1].id)
        await answer_clan_invitations_and_requests(bots)
    detail = league.guest.get(f"/clans/{clan_id}")
    assert [each["role"] for each in detail["members"]] == ["owner", "captain", "member", "member"]
    assert [len(each["player_ids"]) for each in detail["lineups"]] == [2, 3, 2, 2, 2, 3]
    assert roles(league, own) == {founder.id: "owner", bots[-1].id: "member"}


def test_clans_are_found_by_name_or_tag_with_the_exact_match_first(league):
    word = secrets.token_hex(5)
    names = [f"A {word}", f"b {word}", word]
    clans = [league.sign_in().post("/clans", name=name, tag=free_tag()) for name in names]
    found = league.guest.items("/clans", query=word.upper(), page_size=1)
    assert [each["name"] for each in found] == [word, f"A {word}", f"b {word}"]
    assert league.guest.get("/clans", query=f"[{clans[1]['tag'].lower()}]")["items"][0] == clans[1]
    assert league.guest.refused("GET", "/clans/unknown")["status"] == 404


@pytest.mark.rule("account.names")
def test_an_admin_replaces_and_locks_a_tag_and_name_and_can_hand_the_clan_over(league):
    owner, member = people(league, 2)
    clan, tag, name = found_clan(owner, member), free_tag(), secrets.token_hex(6)
    assert owner.refused("PATCH", f"/admin{clan['path']}", tag_locked=False)["status"] == 403
    league.admin.patch(f"/admin{clan['path']}", tag=tag, tag_locked=True, name=name, name_locked=True, reason="Rude")
    for change in ({"tag": clan["tag"]}, {"name": clan["name"]}):
        assert owner.refused("PATCH", clan["path"], **change)["rule"] == "account.names"
    edited = owner.patch(clan["path"], tag=tag, description="Polite now")
    assert (edited["name"], edited["tag"], edited["description"]) == (name, tag, "Polite now")

    assert league.admin.patch(f"/admin{clan['path']}", tag_locked=False, owner_id=member.id)["locked"] == ["name"]
    assert roles(league, clan) == {member.id: "owner", owner.id: "captain"}
    assert member.patch(clan["path"], tag=clan["tag"])["tag"] == clan["tag"]


@pytest.mark.rule("clan.lineups")
def test_a_lineup_keeps_its_id_through_every_change_of_its_players(league):
    owner, captain, first, second = people(league, 4)
    clan = found_clan(owner, captain, first, second)
    owner.put(f"{clan['path']}/members/{captain.id}/role", role="captain")
    path = f"{clan['path']}/lineups/rocket-league/2v2"
    assert first.refused("PUT", path, player_ids=[first.id])["rule"] == "clan.lineups"
    lineup = captain.put(path, player_ids=[first.id, second.id])
    other = captain.put(f"{clan['path']}/lineups/rocket-league/3v3", player_ids=[first.id, second.id, owner.id])
    assert (lineup["clan_tag"], lineup["captain_ids"]) == (clan["tag"], [owner.id, captain.id])
    assert other["id"] != lineup["id"]

    first.post(f"{clan['path']}/leave")
    captain.delete(f"{clan['path']}/members/{second.id}")
    left = [(each["id"], each["player_ids"]) for each in league.guest.get(clan["path"])["lineups"]]
    assert left == [(lineup["id"], []), (other["id"], [owner.id])]
    assert owner.put(path, player_ids=[captain.id, owner.id])["id"] == lineup["id"]

    owner.delete(clan["path"])
    (past,) = league.guest.items("/lineups", ids=[lineup["id"], "unknown"])
    assert (past["clan_name"], past["clan_disbanded"], past["player_ids"]) == (clan["name"], True, [])


@pytest.mark.rule("clan.membership")
def test_a_deleted_owner_is_followed_by_a_captain_and_the_last_one_ends_the_clan(league):
    owner, member, captain, invited = people(league, 4)
    clan = found_clan(owner, member, captain)
    owner.put(f"{clan['path']}/members/{captain.id}/role", role="captain")
    owner.put(f"{clan['path']}/lineups/fc26/2v2", player_ids=[owner.id, member.id])
    owner.post(f"{clan['path']}/invitations", player_id=invited.id)
    download = owner.get("/me/export")["accounts"]
    assert [(each["role"], len(each["lineups"])) for each in download["clan"]] == [("owner", 1)]
    assert [each["player_id"] for each in download["clan_approaches"]] == [invited.id]

    owner.delete("/me")
    assert roles(league, clan) == {captain.id: "owner", member.id: "member"}
    assert owner.id not in league.guest.send("GET", clan["path"]).text
    assert (inbox(league, captain), inbox(league, invited)) == ([("clan-owner", clan["id"], None)], [])
    assert captain.refused("POST", f"{clan['path']}/invitations", player_id=owner.id)["rule"] == "account.delete"
    captain.delete("/me")
    assert roles(league, clan) == {member.id: "owner"}
    member.delete("/me")
    assert league.guest.get(clan["path"])["clan"]["disbanded_ms"]


def test_a_rated_match_learns_each_players_clan(league):
    owner, loner = people(league, 2)
    clan = found_clan(owner)
    for player in (owner, loner):
        league.admin.put(f"/admin/players/{player.id}/membership", member=True)
    vetting = league.call(rpc.VetForRatedPlay, VetForRatedPlayRequest(player_ids=[loner.id, owner.id]))
    assert list(vetting.clan_ids) == ["", clan["id"]]
    memberships = league.guest.items("/clan-memberships", player_ids=[loner.id, owner.id])
    assert [each["clan"] and each["clan"]["id"] for each in memberships] == [None, clan["id"]]
