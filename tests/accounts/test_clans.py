from dataclasses import replace

import pytest

from league_accounts.clans import admission, identity, lineups
from league_accounts.clans.admission import Candidate
from league_accounts.clans.clan import Clan, Member, appoint, disband, leave, remove, with_role, without_deleted
from league_accounts.clans.notices import words_about
from league_accounts.settings import Settings
from league_runtime.refusal import Refusal

SETTINGS = Settings()
ROSTER = {"olga": "owner", "mia": "member", "cora": "captain", "carl": "captain", "max": "member"}
CLAN = Clan("c1", 0, "Cold Storage", "COLD", members=tuple(Member(*each, 0) for each in ROSTER.items()))
DOUBLES = lineups.team_mode("rocket-league", "2v2", [])


def refusal(decide, *arguments):
    with pytest.raises(Refusal) as caught:
        decide(*arguments)
    return caught.value


def told(before, after, actor):
    return {(word.to, word.kind) for word in words_about(before, after, actor)}


@pytest.mark.rule("clan.membership")
@pytest.mark.parametrize("tag", ["", "A", "ABCDE", "A B", "A-B", "ÄÖ", "ßa", "١٢", "\u0410\u0412"])
def test_a_tag_is_two_to_four_capitals_or_digits(tag):
    assert refusal(identity.checked_tag, tag, SETTINGS).rule == "clan.membership"
    assert [identity.checked_tag(each, SETTINGS) for each in ("21", " b0b ", "HODL")] == ["21", "B0B", "HODL"]


def test_a_description_is_one_short_line_of_text():
    assert identity.checked_description(" We\n<b>mine</b>\u202e 👩‍🚀 ", SETTINGS) == "We <b>mine</b> 👩‍🚀"
    assert "301" in refusal(identity.checked_description, "x" * 301, SETTINGS).detail
    for text in ("bell\a", "x" + "\u0301" * 9):
        assert refusal(identity.checked_description, text, SETTINGS).status == 400


@pytest.mark.rule("clan.membership")
@pytest.mark.parametrize(
    ("actor", "removable"),
    [("olga", {"cora", "carl", "mia", "max"}), ("cora", {"mia", "max"}), ("mia", set()), ("stranger", set())],
)
def test_leaders_remove_only_those_below_them(actor, removable):
    for target in ROSTER.keys() - {actor}:
        if target in removable:
            assert remove(CLAN, actor, target).role_of(target) is None
        else:
            assert refusal(remove, CLAN, actor, target).status == 403


@pytest.mark.rule("clan.membership")
def test_only_the_owner_edits_appoints_and_disbands_and_only_leaders_recruit():
    asked = admission.ask(CLAN, Candidate("new"), 0, SETTINGS)
    for attempt in (
        (identity.edited_by_owner, CLAN, "cora", {"name": "Mine"}, SETTINGS),
        (appoint, CLAN, "cora", "cora", "owner"),
        (disband, CLAN, "cora", 0),
        (admission.invite, CLAN, "mia", Candidate("new"), 0, SETTINGS),
        (admission.approve, asked, "new", "new", 0, SETTINGS),
        (admission.drop_as_leader, asked, "mia", "new", "request"),
    ):
        assert refusal(*attempt).status == 403
    assert refusal(admission.accept, asked, Candidate("new"), 0, SETTINGS).status == 404


@pytest.mark.rule("clan.membership")
def test_a_clan_always_has_one_owner():
    assert "Hand it over" in refusal(leave, CLAN, "olga").detail
    assert "Hand it over" in refusal(appoint, CLAN, "olga", "olga", "member").detail
    assert refusal(appoint, CLAN, "olga", "stranger", "owner").status == 404
    assert refusal(appoint, CLAN, "olga", "mia", "king").status == 400
    handed_over = appoint(CLAN, "olga", "max", "owner")
    assert (handed_over.role_of("max"), handed_over.role_of("olga")) == ("owner", "captain")
    clan, heirs = CLAN, []
    while clan.members:
        heirs.append(clan.leader_ids[0])
        clan = without_deleted(clan, heirs[-1], 7)
    assert (heirs, clan.disbanded_ms) == (["olga", "cora", "carl", "mia", "max"], 7)


@pytest.mark.rule("clan.membership")
def test_an_invitation_and_a_request_that_meet_admit_the_player():
    new = Candidate("new")
    invited, asked = admission.invite(CLAN, "cora", new, 0, SETTINGS), admission.ask(CLAN, new, 0, SETTINGS)
    assert admission.invite(invited, "olga", new, 1, SETTINGS) == invited
    for clan in (admission.ask(invited, new, 1, SETTINGS), admission.invite(asked, "cora", new, 1, SETTINGS)):
        assert (clan.role_of("new"), clan.approaches) == ("member", ())
    taken = Candidate("new", "another")
    assert "at most one" in refusal(admission.accept, invited, taken, 1, SETTINGS).detail
    assert "at most one" in refusal(admission.ask, invited, taken, 1, SETTINGS).detail


@pytest.mark.rule("clan.membership")
def test_a_clan_holds_200_players_and_100_open_invitations_beside_100_requests():
    clan = CLAN
    for number in range(100):
        clan = admission.invite(clan, "olga", Candidate(f"invited {number}"), 0, SETTINGS)
        clan = admission.ask(clan, Candidate(f"asking {number}"), 0, SETTINGS)
    assert "open invitations" in refusal(admission.invite, clan, "olga", Candidate("new"), 0, SETTINGS).detail
    assert "open requests" in refusal(admission.ask, clan, Candidate("new"), 0, SETTINGS).detail
    for number in range(100):
        clan = admission.accept(clan, Candidate(f"invited {number}"), 0, SETTINGS)
    for number in range(95):
        clan = admission.approve(clan, "olga", f"asking {number}", 0, SETTINGS)
    assert len(clan.members) == 200
    assert "full" in refusal(admission.approve, clan, "olga", "asking 99", 0, SETTINGS).detail


def test_a_removed_captain_leaves_no_invitation_or_notice_behind():
    before = admission.invite(CLAN, "cora", Candidate("friend"), 0, SETTINGS)
    before = admission.ask(before, Candidate("new"), 0, SETTINGS)
    after = remove(before, "olga", "cora")
    assert [each.player_id for each in after.approaches] == ["new"]
    assert told(before, after, "olga") == {("cora", "clan-removed"), ("cora", ""), ("friend", "")}


def test_a_change_of_role_is_told_to_all_it_touches_but_its_author():
    assert told(CLAN, appoint(CLAN, "olga", "mia", "captain"), "olga") == {("mia", "clan-captain")}
    assert told(CLAN, appoint(CLAN, "olga", "cora", "member"), "olga") == {("cora", "clan-demoted")}
    assert told(CLAN, with_role(CLAN, "mia", "owner"), "olga") == {("mia", "clan-owner"), ("olga", "")}
    assert told(CLAN, with_role(CLAN, "mia", "owner"), None) == {("mia", "clan-owner"), ("olga", "clan-replaced")}


@pytest.mark.rule("clan.lineups")
def test_only_team_modes_of_offered_games_have_lineups():
    assert [f"{each.game} {each.mode}" for each in lineups.team_modes(["fc27"])] == [
        *("rocket-league 2v2", "rocket-league 3v3", "fc26 2v2", "aoe2 2v2", "aoe2 3v3")
    ]
    for game, mode in [("chess", "blitz"), ("aoe2", "1v1"), ("fc26", "3v3")]:
        assert refusal(lineups.team_mode, game, mode, []).rule == "clan.lineups"
    assert refusal(lineups.team_mode, "fc27", "2v2", ["fc27"]).rule == "league.offer"


@pytest.mark.rule("clan.lineups")
def test_a_lineup_has_members_of_the_clan_each_once_with_five_substitutes_at_most():
    clan = replace(CLAN, members=(*CLAN.members, *(Member(name, "member", 0) for name in "abc")))
    everyone = [member.player_id for member in clan.members]
    for players in (everyone, ["mia", "mia"], ["mia", "stranger"]):
        assert refusal(lineups.name_players, clan, "cora", DOUBLES, players, "l1", SETTINGS).rule == "clan.lineups"
    clan = lineups.name_players(clan, "cora", DOUBLES, everyone[:7], "l1", SETTINGS)
    (lineup,) = lineups.name_players(clan, "olga", DOUBLES, ["max", "c"], "l2", SETTINGS).lineups
    assert (lineup.id, lineup.player_ids) == ("l1", ("max", "c"))
