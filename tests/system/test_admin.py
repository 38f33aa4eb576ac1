"""Roles, moderation, suspensions and the offer, through the gateway."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from league_cli.nostr_key import Key
from league_contracts import rpc
from league_contracts.accounts_pb2 import CheckMayPlayRequest, CreateAdminLinkRequest
from league_runtime.refusal import Refusal
from tests.support.player import FOOLS_MATE, Player, play
from tests.support.waiting import eventually

BLITZ = {"game": "chess", "mode": "blitz"}
HOUR_MS = 3_600_000


def log_about(league, player):
    league.settle()
    return [use for use in league.admin.items("/admin/log", page_size=7) if use["target_id"] == player.id]


def suspend(league, player, scope, **terms):
    return league.admin.put(f"/admin/players/{player.id}/suspension", scope=scope, **terms)


def rules_of(league):
    return {rule["id"]: rule["text"] for rule in league.guest.items("/rules")}


@pytest.mark.rule("account.roles")
def test_only_admins_administer_and_each_use_is_logged_with_who_when_and_why(league):
    player = league.sign_in()
    roles, began_ms = f"/admin/players/{player.id}/roles", league.settle()["now_ms"]
    assert player.refused("PUT", roles, roles=["admin"])["status"] == 403
    league.admin.put(roles, roles=["organiser"], reason="Runs the cup")
    assert league.guest.get(f"/players/{player.id}")["roles"] == ["organiser"]
    assert player.refused("GET", "/admin/log")["status"] == 403
    league.admin.put(roles, roles=["organiser", "admin", "admin"])
    assert player.id in [each["player"]["id"] for each in player.items("/admin/players", role="admin")]
    assert player.refused("PUT", roles, roles=["king"])["status"] == 400
    player.put(roles, roles=[], reason="Steps down")
    assert player.refused("GET", "/admin/log")["status"] == 403

    log = log_about(league, player)
    assert [(use["player_id"], use["role"], use["action"], use["reason"]) for use in log] == [
        (player.id, "admin", "SetRoles", "Steps down"),
        (league.admin.id, "admin", "SetRoles", ""),
        (league.admin.id, "admin", "SetRoles", "Runs the cup"),
    ]
    assert began_ms <= log[-1]["at_ms"] <= log[0]["at_ms"] <= league.settle()["now_ms"]
    assert player.get("/me/export")["accounts"]["role_uses"] == log[::-1]


@pytest.mark.rule("account.roles")
def test_an_admin_link_works_once_and_is_logged(league):
    assert league.call(rpc.CreateAdminLink, CreateAdminLinkRequest(only_if_no_admin=True)).secret == ""
    secret = league.call(rpc.CreateAdminLink, CreateAdminLinkRequest()).secret
    players = [league.sign_in() for _ in range(4)]
    assert players[0].refused("POST", "/me/claim-admin", secret=secret[:-1])["rule"] == "account.roles"
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda player: player.send("POST", "/me/claim-admin", secret=secret), players))
    assert sorted(answer.status_code for answer in answers) == [200, 404, 404, 404]
    (winner,) = [player for player in players if player.get("/me")["player"]["roles"] == ["admin"]]
    assert [(use["player_id"], use["action"]) for use in log_about(league, winner)] == [(winner.id, "ClaimAdminLink")]
    league.admin.put(f"/admin/players/{winner.id}/roles", roles=[])


@pytest.mark.rule("account.names", "account.delete")
def test_an_admin_replaces_and_locks_a_profile_and_deleting_the_account_does_not_unlock_it(league):
    player, name = league.sign_in(), f"Polite {secrets.token_hex(6)}"
    path = f"/admin/players/{player.id}"
    player.patch("/me", picture="https://pictures.example/rude.png")
    with league.guest.socket() as socket:
        socket.subscribe(f"player:{player.id}")
        league.admin.patch(path, name=name, picture="", name_locked=True, picture_locked=True, reason="Rude")
        socket.expect("changed", topic=f"player:{player.id}", what="profile")
    shown = league.guest.get(f"/players/{player.id}")
    assert (shown["name"], shown["picture"]) == (name, None)
    assert league.admin.refused("PATCH", path, name=league.admin.get("/me")["player"]["name"])["status"] == 409

    def assert_locked(owner):
        for change in ({"name": f"{name}x"}, {"picture": "https://pictures.example/rude.png"}):
            assert "locked" in owner.refused("PATCH", "/me", **change)["detail"]

    assert_locked(player)
    player.delete("/me")
    assert league.admin.refused("PATCH", path, name=name)["rule"] == "account.delete"
    assert league.admin.refused("PUT", f"{path}/roles", roles=["admin"])["rule"] == "account.delete"
    assert_locked(player := league.sign_in(player.key))
    assert league.admin.patch(path, name_locked=False)["picture_locked"]
    assert player.patch("/me", name=f"{name}x")["player"]["name"] == f"{name}x"


@pytest.mark.rule("account.suspend")
def test_a_suspension_from_everything_says_why_and_until_when_and_ends_by_itself(league):
    player, other, until_ms = league.sign_in(), league.sign_in(), league.settle()["now_ms"] + HOUR_MS
    with player.socket() as socket:
        suspend(league, player, "everything", until_ms=until_ms, reason="Abuse")
        socket.expect("authenticated", player_id=None)
    assert player.get("/me")["suspension"] == {"scope": "everything", "reason": "Abuse", "until_ms": until_ms}
    assert player.get("/me/export")["player_id"] == player.id
    for problem in (player.refused("POST", "/queue", game="chess", modes=["blitz"]), player.refused("PATCH", "/me")):
        assert (problem["rule"], problem["until_ms"]) == ("account.suspend", until_ms)
        assert "Abuse" in problem["detail"]
    problem = other.refused("POST", "/invites", to=player.id, **BLITZ)
    assert (problem["rule"], "Abuse" in problem["detail"]) == ("account.suspend", False)
    assert league.admin.items("/admin/players", suspended=True, query=player.id)

    league.advance(3_000)
    assert player.refused("PATCH", "/me")["rule"] == "account.suspend"
    league.advance(600)
    assert player.patch("/me")["suspension"] is None
    assert not league.admin.items("/admin/players", suspended=True, query=player.id)


@pytest.mark.rule("account.suspend")
def test_a_suspension_from_rated_play_leaves_casual_play_and_its_end_is_announced(league):
    player = league.sign_in()
    rated = CheckMayPlayRequest(player_ids=[player.id], rated=True, asker_id=player.id)
    suspend(league, player, "rated", until_ms=league.settle()["now_ms"] + HOUR_MS, reason="Engine use")
    with pytest.raises(Refusal, match=r"rated play and prizes until .* Engine use"):
        league.call(rpc.CheckMayPlay, rated)
    match, players = player.start_game(league.sign_in())
    play(match, players, FOOLS_MATE)
    with player.socket() as socket:
        league.advance(3_600)
        socket.expect("changed", topic="me", what="account")
    league.call(rpc.CheckMayPlay, rated)


@pytest.mark.rule("account.suspend", "account.delete")
def test_a_suspension_for_good_outlasts_an_earlier_end_and_deletion_until_it_is_lifted(league):
    player = league.sign_in()
    suspend(league, player, "rated", until_ms=league.settle()["now_ms"] + HOUR_MS)
    suspend(league, player, "everything", reason="Fraud")
    league.advance(3_600)
    player.delete("/me")
    player = league.sign_in(player.key)
    assert "for good. The reason: Fraud" in player.refused("PATCH", "/me")["detail"]
    league.admin.delete(f"/admin/players/{player.id}/suspension", reason="Appeal")
    assert player.patch("/me")["suspension"] is None
    assert [use["reason"] for use in log_about(league, player)] == ["Appeal", "Fraud", ""]


def test_a_bad_suspension_is_refused_and_not_logged(league):
    player = league.sign_in()
    path = f"/admin/players/{player.id}/suspension"
    for terms in [{}, {"scope": "chat"}, {"scope": "rated", "until_ms": 1}, {"scope": "rated", "until_ms": 2**52}]:
        assert league.admin.refused("PUT", path, **terms)["status"] == 400
    assert league.admin.refused("PUT", f"/admin/players/{Key().id}/suspension", scope="rated")["status"] == 404
    assert league.admin.get(f"/admin/players/{player.id}")["suspension"] is None
    assert log_about(league, player) == []


@pytest.fixture(scope="module")
def own(module_league):
    """A league with its own settings, for the tests below, which change what others rely on."""
    accounts = {"max_name_length": 24, "max_sign_ins": 2, "signature_window_s": 300, "admin_link_s": 7_200}
    rating = {"start": 1500, "provisional_k": 50, "provisional_results": 1, "k": 10, "scale": 50}
    site = {"demo": True, "origins": ["https://league.example"]}
    league = module_league({"accounts": accounts, "rating": rating, "site": site}, with_admin=False)
    secret = league.call(rpc.CreateAdminLink, CreateAdminLinkRequest(only_if_no_admin=True)).secret
    league.admin.post("/me/claim-admin", secret=secret)
    return league


@pytest.mark.rule("rules.live-numbers")
def test_the_rules_page_shows_the_numbers_that_are_applied(own):
    rules = rules_of(own)
    assert rules["elo.start"] == "Everyone enters a ladder at 1500."
    assert rules["elo.k"].startswith("K is 50 for a side's first 1 result")
    assert rules["elo.k"].endswith("and 10 afterwards.")
    assert "/ 50))" in rules["elo.formula"]
    match, (loser, winner) = own.start_game()
    play(match, (loser, winner), FOOLS_MATE)
    own.settle()
    assert (winner.rating(), loser.rating()) == ((1525, 1), (1475, 1))
    match, players = winner.start_game(loser)
    play(match, players, FOOLS_MATE[:2])
    winner.resign(match)
    own.settle()
    assert loser.rating() == (1484, 2)  # 10 × 10/11

    assert "2 to 24 characters" in rules["account.names"]
    assert winner.patch("/me", name="x" * 24)
    assert winner.refused("PATCH", "/me", name="x" * 25)["rule"] == "account.names"

    assert "within 5 minutes" in rules["account.sign-in"]
    assert "their newest 2." in rules["account.sign-in"]
    for _ in range(2):
        header = winner.key.authorization("https://league.example/api/v1/sign-in", age_s=120)
        own.guest.post("/sign-in", headers={"Authorization": header})
    eventually(lambda: winner.refused("GET", "/me"), "the oldest sign-in ends")


@pytest.mark.rule("account.sign-in", "account.roles")
def test_sign_ins_and_admin_links_expire_in_real_time_only(own):
    player, idle = own.sign_in(), own.sign_in()
    secret, stale = (own.call(rpc.CreateAdminLink, CreateAdminLinkRequest()).secret for _ in range(2))
    own.advance(31 * 86_400)
    player.post("/me/claim-admin", secret=secret)
    player.put(f"/admin/players/{player.id}/roles", roles=[])

    assert "within 2 hours" in rules_of(own)["account.roles"]
    own.sql("UPDATE league_accounts.admin_links SET expires_ms = expires_ms - $1", 2 * HOUR_MS)
    assert player.refused("POST", "/me/claim-admin", secret=stale)["status"] == 404
    age = "UPDATE league_accounts.sign_ins SET expires_ms = expires_ms - $1 WHERE player_id = $2"
    own.sql(age, 30 * 24 * HOUR_MS, idle.id)
    assert idle.refused("GET", "/me")["status"] == 401


@pytest.mark.rule("account.roles")
def test_the_last_admin_cannot_leave(own):
    admin, path = own.admin, f"/admin/players/{own.admin.id}"
    for problem in (
        admin.refused("PUT", f"{path}/roles", roles=[]),
        admin.refused("PUT", f"{path}/suspension", scope="everything"),
        admin.refused("DELETE", "/me"),
    ):
        assert (problem["status"], problem["rule"]) == (409, "account.roles")

    def step_down(player):
        return player.send("PUT", f"/admin/players/{player.id}/roles", roles=[]).status_code

    admin.put(f"/admin/players/{(second := own.sign_in()).id}/roles", roles=["admin"])
    with ThreadPoolExecutor(2) as threads:
        statuses = list(threads.map(step_down, (admin, second)))
    assert sorted(statuses) == [200, 409]
    if statuses[0] == 200:
        second.put(f"{path}/roles", roles=["admin"])
        step_down(second)


def test_a_demo_lets_anyone_step_into_a_new_account(own):
    assert own.guest.refused("POST", "/demo/sign-in", role="king")["status"] == 400
    assert own.guest.post("/demo/sign-in", role="player")["player"]["roles"] == []
    session = own.guest.post("/demo/sign-in", role="admin")
    Player(own.url, own.http, session["token"]).put(f"/admin/players/{session['player']['id']}/roles", roles=[])


@pytest.mark.rule("league.offer")
def test_admins_choose_the_offer_and_what_is_off_is_hidden(own):
    first, player = own.guest.get("/league")["offer"], own.sign_in()
    hidden = {"hidden_games": ["chess"], "hidden_cups": ["daily"], "hidden_regions": ["asia"]}
    assert not any(first[field] for field in (*hidden, "banner_race_hidden"))
    assert [club["name"] for club in first["clubs"]] == ["Bitcoinia", "Etheryst"]
    clubs = [{"id": "bitcoinia", "name": "Nord"}, {"id": "etheryst", "name": "Süd"}]
    offer = {"name": "Liga 21", **hidden, "banner_race_hidden": True, "clubs": clubs}
    assert player.refused("PUT", "/admin/league", offer=offer)["status"] == 403
    for body in ({}, {"offer": offer | {"name": ""}}, {"offer": offer | {"hidden_games": ["Chess!"]}}):
        assert own.admin.refused("PUT", "/admin/league", **body)["rule"] == "league.offer"

    with own.guest.socket() as socket:
        socket.subscribe("league")
        assert own.admin.put("/admin/league", offer=offer) == own.guest.get("/league")
        socket.expect("changed", topic="league", what="offer")
    own.settle()
    assert own.guest.get("/league")["offer"] == offer
    eventually(lambda: "chess" not in [game["id"] for game in own.guest.items("/games")], "chess is hidden")
    assert player.refused("POST", "/queue", game="chess", modes=["blitz"])["rule"] == "league.offer"

    own.admin.put("/admin/league", offer=first)
    own.settle()
    eventually(lambda: "chess" in [game["id"] for game in own.guest.items("/games")], "chess is back")


@pytest.mark.rule("account.sign-in", "account.roles", "rules.live-numbers")
@pytest.mark.long
def test_a_restart_keeps_sign_ins_and_used_signatures_and_takes_up_new_settings(own):
    key = Key()
    signed = {"Authorization": key.authorization(f"{own.url}/api/v1/sign-in")}
    player = Player(own.url, own.http, own.guest.post("/sign-in", headers=signed)["token"], key)
    own.stop()
    own.arguments.append(f"--admin={key.id}")
    own.environment["LEAGUE_RATING_START"] = "1200"
    own.start()

    assert "used already" in own.guest.refused("POST", "/sign-in", headers=signed)["detail"]
    assert player.get("/me")["player"]["roles"] == ["admin"]
    assert rules_of(own)["elo.start"] == "Everyone enters a ladder at 1200."
    assert player.get(f"/players/{key.id}/ratings")["starting_rating"] == 1200
    facts = [json.loads(link["body"])["fact"] for link in own.guest.items("/record")]
    assert [fact["start"] for fact in facts if fact["type"] == "elo-settings"] == [1500, 1200]
