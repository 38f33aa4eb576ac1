from dataclasses import replace

import pytest
from pydantic import ValidationError

from league_accounts.account import Account, edited_by_owner, erased, with_roles
from league_accounts.offer_form import checked_offer
from league_accounts.settings import Settings
from league_accounts.suspension import Suspension, imposed
from league_contracts.accounts_pb2 import ClubName, Offer
from league_runtime.refusal import Refusal

ANN = Account("a" * 64, joined_ms=0, name="Ann", picture="https://a.example/ann.png", roles=("admin",))


@pytest.mark.rule("account.suspend")
def test_a_suspension_is_over_at_its_instant():
    suspended = replace(ANN, suspension=Suspension("everything", "", until_ms=1_000))
    assert (suspended.can_administer(999), suspended.can_administer(1_000)) == (False, True)


@pytest.mark.rule("account.suspend")
def test_only_the_player_is_told_why_and_until_when():
    suspension = imposed("rated", "Engine use.", until_ms=86_400_000, now_ms=0)
    own, others = suspension.refusal_to_player(), suspension.refusal_to_others("Ann")
    assert "rated play and prizes until 1970-01-02 00:00 UTC. The reason: Engine use. " in own.detail
    assert (own.until_ms, others.until_ms) == (86_400_000, None)
    assert "Engine" not in others.detail


@pytest.mark.rule("account.delete")
def test_deletion_erases_the_profile_and_keeps_what_was_imposed():
    imposed_on_ann = {"name_locked": True, "picture_locked": True, "suspension": Suspension("rated", "Why", None)}
    assert erased(replace(ANN, **imposed_on_ann)) == Account(ANN.id, joined_ms=0, **imposed_on_ann)


@pytest.mark.rule("account.names")
def test_a_form_may_send_a_locked_name_back_unchanged():
    after = edited_by_owner(replace(ANN, name_locked=True), "Ann", "", Settings())
    assert (after.name, after.picture) == ("Ann", None)


@pytest.mark.rule("account.roles")
def test_an_admin_of_the_settings_keeps_the_role():
    with pytest.raises(Refusal, match=r"accounts\.admins"):
        with_roles(ANN, ["organiser"], Settings(admins=[ANN.id.upper()]))


def test_an_admin_in_the_settings_must_be_a_key():
    with pytest.raises(ValidationError, match="64 hex digits"):
        Settings(admins=["ann"])


@pytest.mark.rule("league.offer")
@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"name": " "}, "offer.name"),
        ({"name": "x" * 61}, "offer.name"),
        ({"hidden_games": ["Chess!"]}, "offer.hidden_games"),
        ({"hidden_cups": [""]}, "offer.hidden_cups"),
        ({"hidden_regions": ["x" * 41]}, "offer.hidden_regions"),
        ({"clubs": [ClubName(id="third", name="Third")]}, "offer.clubs"),
        ({"clubs": [ClubName(id="etheryst", name="A"), ClubName(id="etheryst", name="B")]}, "offer.clubs"),
        ({"clubs": [ClubName(id="etheryst", name="BITCOINIA")]}, "same name"),
    ],
)
def test_a_wrong_offer_is_refused_by_its_field(fields, named):
    with pytest.raises(Refusal, match=named):
        checked_offer(Offer(**{"name": "League"} | fields))
