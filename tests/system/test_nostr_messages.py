import json

import pytest
from nostr_sdk import PublicKey

from tests.support.chat import Relay
from tests.support.clans import found_clan
from tests.support.nostr_inbox import opened, texts_for, wraps_for
from tests.support.tournaments import open_tournament
from tests.support.waiting import eventually

MESSAGES = "/me/nostr-messages"


def choose(player, *kinds, chosen=True):
    for kind in kinds:
        player.put(f"{MESSAGES}/kinds/{kind}", chosen=chosen)
    return player


def challenge(sender, to):
    return sender.post("/invites", to=to.id, game="chess", mode="daily")


def stored(league, player):
    select = "SELECT * FROM league_accounts.nostr_messages WHERE recipient_id = $1 ORDER BY number"
    return league.sql(select, player.id)


def statuses(league, player):
    return [row["status"] for row in stored(league, player)]


def received(league, player):
    league.settle()
    eventually(lambda: "waiting" not in statuses(league, player), "every message has gone")
    return texts_for(league, player)


@pytest.mark.rule("notify.nostr")
def test_a_player_gets_the_kinds_that_they_chose_and_nothing_else(league):
    player, other = league.sign_in(), league.sign_in()
    name, about = other.get("/me")["player"]["name"], league.guest.get("/league")
    assert not any(kind["chosen"] for kind in player.get(MESSAGES)["kinds"])
    other.delete(f"/invites/{challenge(other, player)['id']}")
    assert received(league, player) == []

    choose(player, "challenges")
    invite = challenge(other, player)
    (text,) = received(league, player)
    assert text.startswith(f"{about['offer']['name']}: {name} challenges you (Chess, daily). You have ")
    assert text.endswith(f"\n{league.url}/invite/{invite['id']}")
    (wrap,) = wraps_for(about["relays"][0], player.key)
    shown = player.get(MESSAGES)
    assert opened(wrap, player.key)[0] == shown["sender_npub"]
    assert name not in json.dumps(wrap)
    assert (shown["latest"]["status"], shown["latest"]["relays"]) == ("sent", about["relays"])

    match_id = player.post(f"/invites/{invite['id']}/accept")["match_id"]
    assert received(league, player) == [text]
    choose(choose(player, "results"), "challenges", chosen=False)
    challenge(league.sign_in(), player)
    other.resign({"id": match_id})
    (result,) = set(received(league, player)) - {text}
    assert result.endswith(f"\n{league.url}/match/{match_id}")
    assert received(league, other) == []


def test_the_sender_has_a_profile_with_the_leagues_name(league):
    player = league.sign_in()
    sender = PublicKey.parse(player.post(f"{MESSAGES}/test")["sender_npub"]).to_hex()
    (profile,) = eventually(lambda: Relay(league).stored(kinds=[0], authors=[sender]), "the profile is on the relay")
    content = json.loads(profile["content"])
    assert (content["name"], content["website"]) == (league.guest.get("/league")["offer"]["name"], league.url)


@pytest.mark.rule("notify.nostr")
def test_news_of_a_clan_names_it_and_links_to_it(league):
    owner, member = choose(league.sign_in(), "clans"), league.sign_in()
    clan, name = found_clan(owner, member), member.get("/me")["player"]["name"]
    (text,) = received(league, owner)
    assert text.endswith(f": {name} accepted your invitation to {clan['name']}.\n{league.url}/clan/{clan['id']}")


def test_news_of_a_tournament_names_it(league):
    player, path = choose(league.sign_in(), "tournaments"), open_tournament(league, name="Open #2 @ Home")["path"]
    league.admin.post(f"{path}/entries", player_ids=[player.id])
    (text,) = received(league, player)
    assert text.endswith(f", Open #2 @ Home: You have been entered in a tournament (Chess, blitz).\n{league.url}{path}")
    league.admin.post(f"{path}/cancel", reason="The test is over.")


@pytest.mark.rule("notify.nostr")
def test_tests_are_limited_and_a_wrong_choice_is_named(league):
    player = league.sign_in()
    for _ in range(2):
        player.post(f"{MESSAGES}/test", headers={"Idempotency-Key": "the-same-click"})
    (text,) = received(league, player)
    assert "This is the test" in text
    for _ in range(9):
        player.post(f"{MESSAGES}/test")
    problem = player.refused("POST", f"{MESSAGES}/test")
    assert (problem["status"], problem["rule"]) == (429, "notify.nostr")
    assert "invites, challenges" in player.refused("PUT", f"{MESSAGES}/kinds/gossip", chosen=True)["detail"]
    assert "`chosen` is missing" in player.refused("PUT", f"{MESSAGES}/kinds/turns")["detail"]
    assert league.guest.refused("GET", MESSAGES)["status"] == 401


def test_choices_and_messages_are_in_the_download_and_go_with_the_account(league):
    player = choose(league.sign_in(), "turns")
    player.post(f"{MESSAGES}/test")
    data = player.get("/me/export")["accounts"]
    assert (data["nostr_message_kinds"], [each["kind"] for each in data["nostr_messages"]]) == (["turns"], ["test"])
    player.delete("/me")
    assert stored(league, player) == []
    assert not any(kind["chosen"] for kind in league.sign_in(player.key).get(MESSAGES)["kinds"])


@pytest.mark.rule("notify.nostr")
@pytest.mark.long
def test_each_is_sent_once_through_a_dead_relay_and_a_kill_of_both_copies(fresh_league):
    settings = {"accounts": {"nostr_relay_timeout_s": 1, "nostr_messages_per_hour": 3}}
    league = fresh_league(settings=settings, copies={"accounts": 2})
    player, late, outdated = (choose(league.sign_in(), "challenges") for _ in range(3))
    sender, npub = league.sign_in(), player.get(MESSAGES)["sender_npub"]
    league.pause("relay")
    try:
        for _ in range(4):
            challenge(league.sign_in(), player)
        challenge(sender, late)
        withdrawn = challenge(sender, outdated)
        # The inbox and the clock go on, and moving the clock past a message's life does not end it.
        league.settle()
        eventually(lambda: outdated.get(MESSAGES)["latest"]["problem"], "a try has failed")
        sender.delete(f"/invites/{withdrawn['id']}")
        league.advance(25 * 3_600)
        assert len(player.get("/me/inbox")["items"]) == 4
        assert (statuses(league, player), statuses(league, outdated)) == (["waiting"] * 3, ["withdrawn"])
        wraps = [json.loads(row["wrap"]) for row in stored(league, player)]

        (row,) = stored(league, late)
        assert (row["expires_at"] - row["created_at"]).total_seconds() == 24 * 3_600
        league.sql("UPDATE league_accounts.nostr_messages SET expires_at = now() WHERE recipient_id = $1", late.id)
        eventually(lambda: statuses(league, late) == ["expired"], "the old message is dropped")
        for copy in (name for name in league.names if name.startswith("accounts")):
            league.kill(copy)
    finally:
        league.resume("relay")
    league.wait_ready()
    eventually(lambda: statuses(league, player) == ["sent"] * 3, "the messages have gone", seconds=90)

    # As after a kill between the relay's OK and the commit.
    again = "UPDATE league_accounts.nostr_messages SET status = 'waiting', next_try_at = now(), wrap = $2"
    league.sql(f"{again} WHERE number = $1", stored(league, player)[0]["number"], json.dumps(wraps[0]))
    eventually(lambda: statuses(league, player) == ["sent"] * 3, "the repeat is accepted", seconds=90)
    (relay,) = league.guest.get("/league")["relays"]
    assert {wrap["id"]: wrap for wrap in wraps_for(relay, player.key)} == {wrap["id"]: wrap for wrap in wraps}
    assert {opened(wrap, player.key)[0] for wrap in wraps} == {npub} == {player.get(MESSAGES)["sender_npub"]}
    assert texts_for(league, late) == texts_for(league, outdated) == []
