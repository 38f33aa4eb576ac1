"""Invites, open challenges and rematches, through the gateway."""

from functools import partial

import pytest

from tests.support.matchmaking import BLITZ, advance_to, at_once, matches_of, opponents_of, status_of
from tests.support.player import FOOLS_MATE, play

MARGIN_MS = 8_000


@pytest.fixture
def a(league):
    return league.sign_in()


@pytest.fixture
def b(league):
    return league.sign_in()


def accept_path(invite):
    return f"/invites/{invite['id']}/accept"


def ids(invites):
    return [invite["id"] for invite in invites]


def finished_game(league, **terms):
    match, players = league.start_game(**terms)
    play(match, players, FOOLS_MATE)
    return f"/matches/{match['id']}/rematch", match, players


@pytest.mark.rule("invite.live")
def test_an_invite_reaches_its_player_and_starts_one_game_when_accepted(a, b):
    with a.socket() as sender, b.socket() as invitee:
        invite = a.post("/invites", to=b.id, game="chess", mode="rapid")
        invitee.expect("changed", topic="me", what="invites")
        assert b.items("/me/invites") == a.items("/me/invites") == [invite]
        sender.subscribe(f"invite:{invite['id']}")
        accepted = b.post(accept_path(invite))
        sender.expect("changed", topic=f"invite:{invite['id']}", what="status")
    assert accepted["status"] == "accepted"
    assert b.post(accept_path(invite)) == accepted
    (match,) = a.playing()
    assert (match["id"], match["mode"], match["kind"]) == (accepted["match_id"], "rapid", "casual")
    assert match["origin"] == {"kind": "invite", "id": invite["id"]}
    assert b.items("/me/invites") == []


@pytest.mark.rule("invite.live", "invite.open")
@pytest.mark.parametrize(("direct", "lapse_s", "rule"), [(True, 120, "invite.live"), (False, 1800, "invite.open")])
def test_an_invite_lapses_after_2_minutes_and_an_open_challenge_after_30(league, a, b, direct, lapse_s, rule):
    invite = a.post("/invites", to=b.id if direct else None, posted=not direct, **BLITZ)
    assert invite["expires_ms"] - invite["created_ms"] == lapse_s * 1000
    advance_to(league, invite["expires_ms"] - MARGIN_MS)
    with a.socket() as socket:
        assert status_of(invite, b) == "pending"
        advance_to(league, invite["expires_ms"])
        socket.expect("changed", topic="me", what="invites")
    problem = b.refused("POST", accept_path(invite))
    assert (problem["status"], problem["rule"], status_of(invite, a)) == (409, rule, "lapsed")
    assert a.items("/me/invites") == matches_of(a) == []
    assert invite["id"] not in ids(b.items("/invites"))


@pytest.mark.rule("invite.live")
@pytest.mark.parametrize("lead_ms", [0, 50, 150, 400])
def test_accepting_at_the_deadline_gives_a_match_or_a_lapse_and_never_both(league, a, b, lead_ms):
    invite = a.post("/invites", to=b.id, **BLITZ)
    advance_to(league, invite["expires_ms"] - lead_ms)
    answer, _ = at_once(partial(b.send, "POST", accept_path(invite)), partial(league.advance, 1))
    league.settle()
    outcome = answer.status_code, status_of(invite, a), opponents_of(a)
    assert outcome in [(200, "accepted", [b.id]), (409, "lapsed", [])]


def test_accepting_and_withdrawing_at_once_has_one_winner(league):
    for _ in range(5):
        a, b = league.sign_in(), league.sign_in()
        invite = a.post("/invites", to=b.id, **BLITZ)
        answers = at_once(
            partial(b.send, "POST", accept_path(invite)), partial(a.send, "DELETE", f"/invites/{invite['id']}")
        )
        outcome = [answer.status_code for answer in answers], status_of(invite, a), opponents_of(a)
        assert outcome in [([200, 409], "accepted", [b.id]), ([409, 200], "withdrawn", [])]


def test_a_double_click_gives_one_invite_and_one_match(a, b):
    first, second = at_once(*[partial(a.post, "/invites", to=b.id, **BLITZ)] * 2)
    assert first["id"] == second["id"]
    accepted = at_once(*[partial(b.post, accept_path(first))] * 3)
    assert [each["match_id"] for each in accepted] == ids(matches_of(a)) * 3


@pytest.mark.rule("queue.one-live-game")
def test_two_who_accept_each_others_invites_at_once_get_one_match(a, b):
    from_a, from_b = a.post("/invites", to=b.id, **BLITZ), b.post("/invites", to=a.id, **BLITZ)
    answers = at_once(partial(b.send, "POST", accept_path(from_a)), partial(a.send, "POST", accept_path(from_b)))
    assert (sorted(answer.status_code for answer in answers), opponents_of(a)) == ([200, 409], [b.id])


@pytest.mark.rule("invite.live")
def test_a_declined_or_withdrawn_invite_cannot_be_accepted(a, b):
    declined = a.post("/invites", to=b.id, **BLITZ)
    assert [b.post(f"/invites/{declined['id']}/decline")["status"] for _ in range(2)] == ["declined"] * 2
    withdrawn = a.post("/invites", to=b.id, **BLITZ)
    assert [a.delete(f"/invites/{withdrawn['id']}")["status"] for _ in range(2)] == ["withdrawn"] * 2
    assert "declined" in b.refused("POST", accept_path(declined))["detail"]
    assert "withdrawn" in b.refused("POST", accept_path(withdrawn))["detail"]
    assert matches_of(a) == []


def test_an_invite_is_only_for_its_two_players(league, a, b):
    invite, outsider = a.post("/invites", to=b.id, **BLITZ), league.sign_in()
    path = f"/invites/{invite['id']}"
    for method, action in (("GET", ""), ("POST", "/accept"), ("POST", "/decline"), ("DELETE", "")):
        assert outsider.refused(method, path + action) == b.refused(method, "/invites/nothing" + action)
    assert league.guest.refused("GET", path)["status"] == 404
    assert a.refused("POST", accept_path(invite))["status"] == b.refused("DELETE", path)["status"] == 403
    assert status_of(invite, b) == "pending"


@pytest.mark.rule("invite.live")
def test_a_player_has_at_most_10_invites_out(league, a):
    others = [league.sign_in() for _ in range(12)]
    answers = at_once(*(partial(a.send, "POST", "/invites", to=other.id, **BLITZ) for other in others))
    assert sorted(answer.status_code for answer in answers) == [200] * 10 + [429] * 2
    out = a.items("/me/invites", page_size=3)
    assert [each["created_ms"] for each in out] == sorted((each["created_ms"] for each in out), reverse=True)
    assert len(set(ids(out))) == 10
    problem = a.refused("POST", "/invites", **BLITZ)
    assert (problem["rule"], problem["until_ms"]) == ("invite.live", out[-1]["expires_ms"])
    a.delete(f"/invites/{out[0]['id']}")
    assert a.post("/invites", **BLITZ)["status"] == "pending"


def test_a_friendly_invite_gives_a_friendly_match(a, b):
    assert a.start_game(b, friendly=True)[0]["kind"] == "friendly"


@pytest.mark.rule("invite.open")
def test_a_posted_challenge_is_in_the_lobby_and_a_link_is_not(league, a, b):
    with league.guest.socket() as watcher:
        watcher.subscribe("lobby")
        posted, link = a.post("/invites", posted=True, **BLITZ), a.post("/invites", **BLITZ)
        watcher.expect("changed", topic="lobby", what="invites")
    assert [each for each in league.guest.items("/invites") if each["by"] == a.id] == [posted]
    assert league.guest.get(f"/invites/{link['id']}") == link
    assert league.guest.refused("POST", accept_path(link))["status"] == 401
    assert b.post(accept_path(link))["to"] == b.id
    assert opponents_of(a) == [b.id]
    assert posted["id"] not in ids(league.guest.items("/invites"))


@pytest.mark.rule("invite.open")
def test_of_several_who_accept_an_open_challenge_at_once_one_plays(league, a):
    invite, takers = a.post("/invites", posted=True, **BLITZ), [league.sign_in() for _ in range(6)]
    answers = at_once(*(partial(taker.send, "POST", accept_path(invite)) for taker in takers))
    winners = [taker.id for taker, answer in zip(takers, answers, strict=True) if answer.is_success]
    assert opponents_of(a) == winners
    refusals = [(answer.status_code, answer.json()["rule"]) for answer in answers if not answer.is_success]
    assert refusals == [(409, "invite.open")] * 5


@pytest.mark.rule("invite.open")
def test_a_player_can_be_found_by_name_and_invited(a, b):
    name = b.patch("/me", name=f"Findable {b.id[:8]}")["player"]["name"]
    (found,) = a.items("/players", query=name.lower())
    assert b.post(accept_path(a.post("/invites", to=found["id"], **BLITZ)))["status"] == "accepted"


@pytest.mark.rule("queue.one-live-game")
def test_someone_in_a_live_match_cannot_accept_and_the_challenge_stays_open(league, a):
    match, (busy, _) = league.start_game()
    invite = a.post("/invites", **BLITZ)
    problem = busy.refused("POST", accept_path(invite))
    assert (problem["status"], problem["rule"], status_of(invite, a)) == (409, "queue.one-live-game", "pending")
    busy.resign(match)
    assert busy.post(accept_path(invite))["status"] == "accepted"


@pytest.mark.rule("account.suspend")
def test_a_suspension_withdraws_and_refuses_the_invites_that_it_bars(league, a, b):
    rated, casual = a.post("/invites", to=b.id, rated=True, **BLITZ), a.post("/invites", to=b.id, **BLITZ)
    open_rated = a.post("/invites", rated=True, **BLITZ)
    suspend = partial(league.admin.put, f"/admin/players/{b.id}/suspension", reason="Engine use")
    suspend(scope="rated")
    league.settle()
    assert [status_of(rated, a), status_of(casual, a)] == ["withdrawn", "pending"]
    assert b.refused("POST", accept_path(open_rated))["rule"] == "account.suspend"
    suspend(scope="everything")
    league.settle()
    assert status_of(casual, a) == "withdrawn"
    assert a.refused("POST", "/invites", to=b.id, **BLITZ)["rule"] == "account.suspend"


def test_a_bad_invite_names_the_cause_and_is_not_stored(a, b):
    for change, status, named in [
        ({"to": a.id}, 422, "yourself"),
        ({"to": "Satoshi"}, 422, "`to`"),
        ({"to": "ab" * 32}, 404, "player"),
        ({"to": b.id, "posted": True}, 422, "`posted`"),
        ({"game": "halma"}, 422, "chess"),
        ({"mode": "either"}, 422, "blitz, rapid"),
        ({"mode": ""}, 422, "blitz, rapid"),
    ]:
        problem = a.refused("POST", "/invites", **BLITZ | change)
        assert problem["status"] == status
        assert named in problem["detail"]
    assert a.items("/me/invites") == []
    assert "page_token" in a.refused("GET", "/me/invites", page_token="nonsense")["detail"]


@pytest.mark.rule("game.rematch")
@pytest.mark.parametrize("offered_by", [0, 1])
def test_a_rematch_swaps_the_colours(league, offered_by):
    path, match, players = finished_game(league, mode="rapid", friendly=True)
    sender, other = players[offered_by], players[1 - offered_by]
    offer = sender.post(path)
    assert (offer["status"], offer["rematch_of"], sender.playing()) == ("pending", match["id"], [])
    assert sender.post(path) == offer
    assert other.items("/me/invites") == [offer]
    accepted = other.post(accept_path(offer)) if offered_by else other.post(path)
    rematch = sender.match(accepted["match_id"])
    assert (rematch["players"], rematch["mode"], rematch["kind"]) == (match["players"][::-1], "rapid", "friendly")
    assert rematch["origin"] == {"kind": "rematch", "id": match["id"]}
    assert sender.post(path) == other.post(path) == accepted


@pytest.mark.rule("game.rematch")
def test_both_offering_a_rematch_at_once_gives_one_game(league):
    for _ in range(4):
        path, match, (white, black) = finished_game(league)
        offers = at_once(partial(white.post, path), partial(black.post, path))
        assert offers[0]["id"] == offers[1]["id"]
        assert [each["players"] for each in white.playing()] == [match["players"][::-1]]
        assert len(matches_of(white)) == 2


@pytest.mark.rule("game.rematch")
def test_a_rematch_can_be_offered_again_after_it_was_declined_or_lapsed(league):
    path, _, (white, black) = finished_game(league)
    declined = black.post(f"/invites/{white.post(path)['id']}/decline")
    lapsing = white.post(path)
    league.advance(120)
    again = black.post(path)
    assert (again["by"], again["status"]) == (black.id, "pending")
    assert len(set(ids([declined, lapsing, again]))) == 3


@pytest.mark.rule("game.rematch")
def test_only_the_players_of_an_ended_game_have_a_rematch(league, a):
    match, players = league.start_game()
    path = f"/matches/{match['id']}/rematch"
    early = players[0].refused("POST", path)
    play(match, players, FOOLS_MATE)
    outsider = a.refused("POST", path)
    assert [(each["status"], each["rule"]) for each in (early, outsider)] == [
        (409, "game.rematch"),
        (403, "game.rematch"),
    ]
    assert a.refused("POST", "/matches/nothing/rematch")["status"] == 404
