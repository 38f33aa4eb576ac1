import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from nostr_sdk import PublicKey

from league_cli.nostr_key import Key
from tests.support.trust import member, trust_rank

pytestmark = pytest.mark.rule("trust.sources")


def is_member(player):
    return player.get("/me")["player"]["member"]


def claim(player, link):
    return player.send("POST", "/me/claim-membership", secret=link["secret"])


def test_a_list_is_previewed_line_by_line_and_then_names_its_members(league):
    tag = secrets.token_hex(3)
    bear, impostor, old, later, dropped = league.sign_in(), league.sign_in(), member(league), Key(), Key()
    bear.patch("/me", name=f"Bär {tag}")
    impostor.patch("/me", name=f"B0b {tag}")
    npub = PublicKey.parse(later.id).to_bech32()
    lines = {
        "Name": "heading",
        f"Bär {tag}": "new",
        f"BÄR {tag} ": "duplicate",
        f"Ba\u0308r {tag}": "duplicate",
        bear.id: "duplicate",
        f"Bob {tag}": "fault",
        f"Nobody {tag}": "fault",
        npub[:-1]: "fault",
        npub: "awaited",
        dropped.id: "awaited",
        old.id: "member",
    }
    preview = league.admin.post("/admin/members/preview", text="\n".join(lines))
    assert [line["outcome"] for line in preview["lines"]] == list(lines.values())
    assert {line["detail"] for line in preview["lines"][2:5]} == {"The same as line 2."}
    assert not is_member(bear)

    assert league.admin.post("/admin/members", text="\n".join(lines)) == preview
    assert (trust_rank(bear), is_member(impostor)) == (100, False)
    assert {later.id, dropped.id} <= {each["id"] for each in league.admin.items("/admin/members/awaited")}
    league.admin.delete(f"/admin/members/awaited/{dropped.id}")
    assert (is_member(league.sign_in(later)), is_member(league.sign_in(dropped))) == (True, False)
    assert league.admin.refused("DELETE", f"/admin/members/awaited/{later.id}")["status"] == 404
    again = league.admin.post("/admin/members", text=f"{npub}\nBär {tag}")
    assert [line["outcome"] for line in again["lines"]] == ["member", "member"]


def test_a_list_may_be_larger_than_other_bodies(league):
    keys = "\n".join(PublicKey.parse(Key().id).to_bech32() for _ in range(1_500))
    assert len(league.admin.post("/admin/members/preview", text=keys)["lines"]) == 1_500
    assert league.admin.refused("POST", "/admin/members/preview", text=keys * 12)["status"] == 413


def test_a_link_admits_as_many_as_it_is_for_even_at_once(league):
    link = league.admin.post("/admin/member-links", label="Club night", max_uses=2)
    assert claim(member(league), link).is_success
    players = [league.sign_in() for _ in range(5)]
    with ThreadPoolExecutor(5) as threads:
        statuses = list(threads.map(lambda player: claim(player, link).status_code, players))
    assert sorted(statuses) == [200, 200, 410, 410, 410]
    listed = next(each for each in league.admin.items("/admin/member-links") if each["id"] == link["id"])
    assert (listed["status"], listed["secret"]) == ("used_up", "")
    assert set(listed["used_by"]) == {player.id for player in players if is_member(player)}


def test_a_link_ends_when_it_is_revoked_or_expires_and_lets_nobody_back_in(league):
    revoked, expiring = (league.admin.post("/admin/member-links", max_uses=5, days=1) for _ in range(2))
    removed, late = league.sign_in(), league.sign_in()
    assert claim(removed, revoked).json()["player"]["member"]
    league.admin.put(f"/admin/players/{removed.id}/membership", member=False)
    assert "used this invitation link before" in claim(removed, revoked).text

    league.admin.delete(f"/admin/member-links/{revoked['id']}")
    assert "withdrawn" in claim(late, revoked).text
    assert claim(late, {"secret": expiring["secret"][:-1]}).status_code == 404
    league.advance(86_400)
    assert "expired" in claim(late, expiring).text
    assert not is_member(late)
    assert "`max_uses`" in league.admin.refused("POST", "/admin/member-links", max_uses=0)["detail"]
