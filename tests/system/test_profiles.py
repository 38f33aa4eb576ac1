import secrets

import pytest

from league_cli.nostr_key import Key
from tests.support.trust import publish_profile
from tests.support.waiting import eventually

PICTURE = "https://pictures.example/ada.png"


def unique(name):
    return f"{name} {secrets.token_hex(3)}"


def looked(player):
    eventually(lambda: player.get("/me/nostr-profile")["status"] != "checking", "the relays have been asked")
    return player.get("/me/nostr-profile")


def refresh(player):
    player.put("/me/nostr-profile", follow=True)
    return looked(player)


def face(player):
    shown = player.get(f"/players/{player.id}")
    return shown["name"], shown["picture"]


@pytest.mark.rule("profile.public")
def test_name_and_picture_follow_the_nostr_profile_until_that_is_turned_off(league):
    key, (first, second, typed) = Key(), map(unique, ("Ada", "Lovelace", "Typed"))
    publish_profile(league, key, 30, name="ada", display_name=first, picture=PICTURE)
    player = league.sign_in(key)
    assert (looked(player)["status"], face(player)) == ("found", (first, PICTURE))

    player.patch("/me", name=typed)
    looked(league.sign_in(key))
    assert face(player) == (typed, PICTURE)
    refresh(player)
    assert face(player) == (first, PICTURE)

    player.put("/me/nostr-profile", follow=False)
    publish_profile(league, key, 20, name=second)
    league.sign_in(key)
    assert looked(league.sign_in())["status"] == "none"
    assert (looked(player)["status"], face(player)) == ("off", (first, PICTURE))
    refresh(player)
    assert face(player) == (second, None)


@pytest.mark.rule("profile.public", "account.names")
def test_a_nostr_profile_gets_past_no_rule_about_names(league):
    taken, chosen, player = unique("Bob"), unique("Chosen"), league.sign_in()
    league.sign_in().patch("/me", name=taken)
    player.patch("/me", name=chosen)
    publish_profile(league, player.key, 30, name=taken.replace("o", "0"), picture="javascript:alert(1)")
    state = refresh(player)
    assert ("looks like it" in state["name_problem"], "https" in state["picture_problem"]) == (True, True)

    league.admin.patch(f"/admin/players/{player.id}", name_locked=True, picture_locked=True)
    publish_profile(league, player.key, 20, name=unique("Rude"), picture=PICTURE)
    assert refresh(player)["name_problem"] == "An admin has locked your name."
    assert face(player) == (chosen, None)


@pytest.mark.rule("profile.public", "account.delete")
def test_gamer_tags_and_the_lightning_address_are_private_and_go_with_the_account(league):
    key, secret = Key(), secrets.token_hex(6)
    publish_profile(league, key, 30, lud16=f"{secret}@Wallet.Example")
    player = league.sign_in(key)
    looked(player)
    player.patch("/me/gamer-tags", gamer_tags=[{"platform": "xbox", "tag": "x"}, {"platform": "ea", "tag": secret}])
    prefilled = player.patch("/me/gamer-tags", gamer_tags=[{"platform": "xbox", "tag": ""}])
    assert prefilled["gamer_tags"] == [{"platform": "ea", "tag": secret}]
    assert prefilled["lightning_address"] == f"{secret}@wallet.example"
    assert player.put("/me/lightning-address", address=f"{secret}@wallet.example") == prefilled
    assert player.refused("PUT", "/me/lightning-address", address="nonsense")["status"] == 400

    own = player.put("/me/lightning-address", address=f"{secret}@other.example")
    assert own["lightning_changed_ms"] > prefilled["lightning_changed_ms"]
    publish_profile(league, key, 20, lud16="new@wallet.example")
    refresh(player)
    (exported,) = player.get("/me/export")["accounts"]["private_details"]
    assert exported == own | {"nostr_lightning_address": "new@wallet.example"}

    paths = (f"/players/{player.id}", f"/players/{player.id}/trust", f"/admin/players/{player.id}")
    assert secret not in str([league.admin.get(path) for path in paths]) + league.log("accounts") + league.log(
        "gateway"
    )
    assert not league.sql(
        "SELECT FROM league_accounts.outbox WHERE position($1::bytea IN payload) > 0", secret.encode()
    )
    player.delete("/me")
    for table in ("gamer_tags", "lightning_addresses", "nostr_profiles"):
        assert not league.sql(f"SELECT FROM league_accounts.{table} WHERE player_id = $1", player.id)
