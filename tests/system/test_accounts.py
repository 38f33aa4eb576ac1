"""Signing in, names and deletion, through the gateway."""

import base64
import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from league_cli.nostr_key import Key
from tests.support.player import FOOLS_MATE, Player, play
from tests.support.waiting import eventually

PICTURE = "https://pictures.example/me.png"


def unique(name):
    return f"{name} {secrets.randbelow(10**12):012}"


def signing_in(league, header):
    return league.guest.send("POST", "/sign-in", headers={"Authorization": header})


def header_of(event):
    return "Nostr " + base64.b64encode(json.dumps(event).encode()).decode()


def traces_of(league, text):
    """The tables of any service that hold this text, as it is or as bytes."""
    tables = league.sql("SELECT schemaname || '.' || tablename FROM pg_tables WHERE schemaname LIKE 'league%'")
    holds = "SELECT '{0}' FROM {0} AS t WHERE strpos(lower(t::text), lower($1)) > 0 OR strpos(t::text, $2) > 0"
    query = " UNION ".join(holds.format(table) for (table,) in tables)
    return {table for (table,) in league.sql(query, text, text.encode().hex())}


@pytest.mark.rule("account.sign-in")
def test_the_first_sign_in_makes_the_account_and_the_next_finds_it(league):
    key, url = Key(), f"{league.url}/api/v1/sign-in"
    first, second = (signing_in(league, key.authorization(url)).json() for _ in range(2))
    assert (first["created"], second["created"]) == (True, False)
    assert first["player"] == second["player"]
    assert first["player"]["id"] == key.id
    for session in (first, second):
        me = Player(league.url, league.http, session["token"]).get("/me")
        assert (me["player"]["name"], me["name_chosen"]) == (first["player"]["name"], False)
    assert traces_of(league, first["token"]) == set()


@pytest.mark.rule("account.sign-in")
def test_a_signature_works_once_even_when_sent_many_times_at_once(league):
    header = Key().authorization(f"{league.url}/api/v1/sign-in")
    with ThreadPoolExecutor(6) as threads:
        statuses = threads.map(lambda _: signing_in(league, header).status_code, range(6))
    assert sorted(statuses) == [200, 401, 401, 401, 401, 401]


@pytest.mark.rule("account.sign-in")
def test_two_signatures_of_one_event_are_two_sign_ins_of_one_new_player(league):
    key, tags = Key(), [["u", f"{league.url}/api/v1/sign-in"], ["method", "POST"]]

    def twins():
        one, other = key.sign(27235, tags), key.sign(27235, tags)
        return one["id"] == other["id"] and (one, other)

    with ThreadPoolExecutor(2) as threads:
        answers = list(threads.map(lambda event: signing_in(league, header_of(event)).json(), eventually(twins)))
    assert sorted(answer["created"] for answer in answers) == [False, True]


@pytest.mark.rule("account.sign-in")
def test_a_bad_header_is_a_401_and_makes_no_account(league):
    key, url = Key(), f"{league.url}/api/v1/sign-in"
    forged = Key().sign(27235, [["u", url], ["method", "POST"]]) | {"pubkey": key.id}
    elsewhere = key.authorization("https://elsewhere.example/api/v1/sign-in")
    signed = [key.authorization(url, age_s=600), key.authorization(url, age_s=-600), key.authorization(url, "GET")]
    malformed = ["Nostr", "Nostr !!!", "Nostr " + "A" * 6000, "Basic YTpi", "Bearer x", header_of([]), header_of({})]
    for header in [*signed, *malformed, header_of(forged), elsewhere]:
        assert signing_in(league, header).status_code == 401, header[:50]
    assert league.guest.refused("POST", "/sign-in")["status"] == 401
    assert "site.origins" in signing_in(league, elsewhere).json()["detail"]
    assert league.guest.refused("GET", f"/players/{key.id}")["status"] == 404


@pytest.mark.rule("account.sign-in")
def test_signing_out_ends_that_sign_in_and_its_socket_or_all_of_them(league):
    phone = league.sign_in()
    laptop, tablet = league.sign_in(phone.key), league.sign_in(phone.key)
    with phone.socket() as socket:
        phone.post("/sign-out")
        socket.expect("authenticated", player_id=None)
    assert phone.refused("GET", "/me")["status"] == 401
    assert tablet.get("/me")
    laptop.post("/sign-out", everywhere=True)
    assert [each.refused("GET", "/me")["status"] for each in (laptop, tablet)] == [401, 401]


@pytest.mark.rule("account.sign-in")
def test_a_player_keeps_their_newest_20_sign_ins(league):
    key = Key()
    oldest, second, *_ = [league.sign_in(key) for _ in range(21)]
    assert oldest.refused("GET", "/me")["status"] == 401
    assert second.get("/me")


def test_only_a_demo_has_demo_accounts(league):
    assert league.guest.get("/league")["demo"] is False
    assert league.guest.refused("POST", "/demo/sign-in", role="admin")["status"] == 404


@pytest.mark.rule("account.guests")
def test_a_guest_reads_and_watches_but_does_not_act(league):
    guest, (match, (white, _)) = league.guest, league.start_game()
    public = ["/league", "/rules", "/games", "/players", "/matches", "/ladders/chess/blitz", "/record"]
    for path in [*public, f"/players/{white.id}", f"/players/{white.id}/ratings", f"/matches/{match['id']}"]:
        assert guest.get(path)
    with guest.socket() as socket:
        socket.follow(match)
        white.move(match, 0, "e2e4")
        assert socket.expect("move")["move"] == "e2e4"
    for method, path in [("GET", "/me"), ("GET", "/admin/log"), ("POST", f"/matches/{match['id']}/resign")]:
        assert guest.refused(method, path)["status"] == 401
    white.resign(match)


@pytest.mark.rule("account.names")
def test_a_name_is_taken_in_any_case_or_disguise_until_it_is_given_up(league):
    owner, other, name = league.sign_in(), league.sign_in(), unique("Tom Bolia")
    assert owner.patch("/me", name=name)["name_chosen"]
    disguises = [("Tom", "TOM"), ("m", "rn"), ("l", "I"), ("l", "1"), ("o", "0"), ("a", "\u0430"), ("B", "\u200bＢ")]
    for old, new in disguises:
        problem = other.refused("PATCH", "/me", name=name.replace(old, new))
        assert (problem["status"], problem["rule"]) == (409, "account.names")
    assert owner.patch("/me", name=name.upper())["player"]["name"] == name.upper()
    owner.patch("/me", name=unique("田中"))
    other.patch("/me", name=name)
    assert league.guest.get(f"/players/{other.id}")["name"] == name


@pytest.mark.rule("account.names")
def test_of_those_who_ask_for_one_name_at_once_one_gets_it(league):
    players, name = [league.sign_in() for _ in range(5)], unique("Wanted")
    with ThreadPoolExecutor(5) as threads:
        statuses = threads.map(lambda player: player.send("PATCH", "/me", name=name).status_code, players)
    assert sorted(statuses) == [200, 409, 409, 409, 409]


@pytest.mark.rule("account.names")
def test_a_bad_name_or_picture_changes_nothing(league):
    player = league.sign_in()
    before = player.patch("/me", picture=PICTURE)
    names = ["", "x", "x" * 33, "x" * 501, "deleted PLAYER", "a\0b", 7]
    for fields in [*({"name": name} for name in names), {"name": unique("Fine"), "picture": "http://a.example/"}]:
        assert player.refused("PATCH", "/me", **fields)["detail"]
    assert player.get("/me") == before
    assert player.patch("/me", picture="")["player"]["picture"] is None


def test_players_are_found_by_part_of_a_name_by_key_and_by_being_online(league):
    tag = unique("Möwe")
    names = [tag, f"Big {tag}", f"cold {tag}", f"{tag} %_"]
    players = [league.sign_in() for _ in names]
    for player, name in zip(players, names, strict=True):
        player.patch("/me", name=name)

    def found(**query):
        return [player["name"] for player in league.guest.items("/players", **query)]

    assert found(query=tag.upper(), page_size=1) == names
    assert found(query=f"{tag[3:]} %") == names[3:]
    assert found(query=players[1].id) == names[1:2]
    assert found(ids=[players[2].id, "unknown", players[0].id]) == [names[2], names[0]]
    with players[1].socket():
        eventually(lambda: names[1] in found(query=tag, online=True), "the player is online")
    for query in [{"page_token": "nonsense"}, {"page_size": -1}, {"ids": [players[0].id], "query": "x"}]:
        assert league.guest.refused("GET", "/players", **query)["status"] == 400


@pytest.mark.rule("account.delete")
def test_a_player_downloads_what_every_service_holds(league):
    match, (white, black) = league.start_game()
    play(match, (white, black), FOOLS_MATE)
    black.patch("/me", name=(name := unique('Bär "B"')), picture=PICTURE)
    league.settle()
    response = black.send("GET", "/me/export")
    data = response.json()
    assert "my-league-data.json" in response.headers["content-disposition"]
    assert data.keys() == {"player_id", "exported_ms", *league.peers}
    (account,) = data["accounts"]["account"]
    assert (account["player"]["name"], account["player"]["picture"]) == (name, PICTURE)
    assert len(data["accounts"]["sign_ins"]) == 1
    assert [each["rating"] for each in data["rating"]["ratings"]] == [1020]
    assert [(each["match_id"], each["after"]) for each in data["rating"]["rating_history"]] == [(match["id"], 1020)]
    assert match["id"] in json.dumps(data["gameplay"])


@pytest.mark.rule("account.delete")
def test_deletion_erases_name_and_picture_everywhere_and_leaves_results(league):
    match, (white, black) = league.start_game()
    play(match, (white, black), FOOLS_MATE)
    name, picture, elsewhere = unique("Leaver"), f"{PICTURE}?{black.id[::-1]}", league.sign_in(black.key)
    black.patch("/me", name=name, picture=picture, headers={"Idempotency-Key": "rename"})
    league.admin.put(f"/admin/players/{black.id}/roles", roles=["organiser"], headers={"Idempotency-Key": black.id})
    assert traces_of(league, name) == {"league_accounts.players", "league_accounts.idempotency_keys"}

    black.delete("/me")
    league.settle()

    assert traces_of(league, name) == traces_of(league, picture) == set()
    assert [each.refused("GET", "/me")["status"] for each in (black, elsewhere)] == [401, 401]
    shown = league.guest.get(f"/players/{black.id}")
    assert (shown["name"], shown["picture"], shown["deleted"], shown["roles"]) == ("Deleted player", None, True, [])
    assert league.guest.items("/players", query=name) == []
    assert (white.match(match)["result"], white.match(match)["players"][1]) == ("0-1", black.id)
    assert [each["rating"] for each in league.guest.items(f"/players/{black.id}/ratings")] == [1020]
    assert white.refused("POST", "/invites", to=black.id, game="chess", mode="blitz")["rule"] == "account.delete"
    white.patch("/me", name=name)

    returned = league.sign_in(black.key)
    me = returned.get("/me")
    assert me["player"]["name"] not in (name, "Deleted player")
    assert (me["name_chosen"], me["player"]["picture"], me["player"]["roles"]) == (False, None, [])
    assert returned.rating() == (1020, 1)
