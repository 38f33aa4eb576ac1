"""Elo and the record, through the gateway."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from league_contracts import rpc
from league_contracts.common_pb2 import Side
from league_contracts.gameplay_pb2 import MatchResult, StartMatchRequest
from league_contracts.rating_pb2 import AdmitMatchRequest
from league_runtime.ids import new_id
from league_runtime.refusal import Refusal
from tests.support.player import play

OPENING = ["e2e4", "e7e5"]


def win(league, winner, loser, **terms):
    match, players = winner.start_game(loser, **terms)
    play(match, players, OPENING)
    loser.resign(match)
    league.settle()
    return match


def draw(league, one, other, times=1):
    for _ in range(times):
        match, players = one.start_game(other)
        play(match, players, OPENING)
        for player in players:
            player.post(f"/matches/{match['id']}/draw")
    league.settle()


def history(player):
    return player.items(f"/players/{player.id}/rating-history", game="chess", mode="blitz", page_size=2)


def record_length(league):
    return league.guest.get("/ladders/chess/blitz", page_size=1)["record_length"]


def entries_about(league, some_id, after):
    return [json.loads(link["body"]) for link in league.guest.items("/record", after=after) if some_id in link["body"]]


def publish(league, events):
    """Sends results as gameplay does, through its outbox."""
    league.sql(
        """INSERT INTO league_gameplay.outbox (topic, key, type, payload, request_id)
           SELECT 'gameplay.results', key, 'league.v1.MatchResult', payload, ''
           FROM unnest($1::text[], $2::bytea[]) AS event (key, payload)""",
        [event.match_id for event in events],
        [event.SerializeToString() for event in events],
    )
    league.settle()


@pytest.fixture
def ann(league):
    return league.sign_in()


@pytest.fixture
def bob(league):
    return league.sign_in()


@pytest.mark.rule("elo.start", "elo.k")
def test_a_first_result_moves_both_from_1000_with_k_40_and_open_pages_hear_of_it(league, ann, bob):
    unrated = league.guest.get(f"/players/{ann.id}/ratings")
    assert (unrated["items"], unrated["starting_rating"]) == ([], 1000)
    with ann.socket() as socket:
        for topic in (topics := [f"player:{bob.id}", "ladder:chess:blitz"]):
            socket.subscribe(topic)
        match = win(league, ann, bob)
        for topic in ("me", *topics):
            socket.expect("changed", topic=topic, what="ratings")
    assert (ann.rating(), bob.rating()) == ((1020, 1), (980, 1))
    changes = league.guest.items(f"/matches/{match['id']}/ratings")
    assert {(c["player_id"], c["before"], c["after"]) for c in changes} == {(ann.id, 1000, 1020), (bob.id, 1000, 980)}


@pytest.mark.rule("elo.k", "elo.formula")
def test_k_drops_to_32_after_five_results_and_each_side_uses_its_own(league, ann, bob):
    draw(league, ann, bob, times=4)
    win(league, ann, bob)
    assert (ann.rating(), bob.rating()) == ((1020, 5), (980, 5))
    newcomer = league.sign_in()
    win(league, newcomer, ann)
    # The newcomer was expected to score 0.471: 40 × 0.529 is 21.2, and 32 × 0.529 is 16.9.
    assert (newcomer.rating(), ann.rating()) == ((1021, 1), (1003, 6))
    draw(league, newcomer, bob)
    # Bob was expected to score 0.441: 32 × 0.059 is 1.9, and 40 × 0.059 is 2.3.
    assert (newcomer.rating(), bob.rating()) == ((1019, 2), (982, 6))
    (standing,) = ann.items(f"/players/{ann.id}/ratings")
    assert [standing[field] for field in ("wins", "draws", "losses", "provisional")] == [1, 4, 1, False]
    assert newcomer.items(f"/players/{newcomer.id}/ratings")[0]["provisional"]
    assert [change["after"] for change in history(ann)] == [1003, 1020, 1000, 1000, 1000, 1000]


@pytest.mark.rule("elo.k", "elo.formula")
def test_a_resignation_a_flag_and_a_claim_at_once_are_one_result(league, ann, bob):
    draw(league, ann, bob, times=5)
    before = record_length(league)
    match, players = ann.start_game(bob)
    play(match, players, OPENING if players[0] is bob else [*OPENING, "g1f3"])
    league.advance(240)
    endings = [
        lambda: bob.send("POST", f"/matches/{match['id']}/resign"),
        lambda: ann.send("POST", f"/matches/{match['id']}/claim"),
        lambda: league.guest.send("POST", "/sandbox/clock", advance_seconds=60),
    ]
    with ThreadPoolExecutor(3) as threads:
        assert not any(answer.is_server_error for answer in threads.map(lambda end: end(), endings))
    league.settle()
    assert (ann.rating(), bob.rating()) == ((1016, 6), (984, 6))
    for player in players:
        assert [change["match_id"] for change in history(player)].count(match["id"]) == 1
    assert len(entries_about(league, match["id"], before)) == 1


@pytest.mark.rule("elo.per-ladder")
def test_blitz_and_rapid_are_rated_apart(league, ann, bob):
    win(league, ann, bob, mode="blitz")
    win(league, bob, ann, mode="rapid")
    assert (ann.rating(mode="blitz"), ann.rating(mode="rapid")) == ((1020, 1), (980, 1))


@pytest.mark.rule("elo.casual", "elo.no-season")
def test_without_a_season_a_match_asked_for_as_rated_is_casual_and_moves_only_the_casual_rating(league, ann, bob):
    before, sides = record_length(league), [Side(player_ids=[ann.id]), Side(player_ids=[bob.id])]
    terms = {"game": "chess", "mode": "blitz", "kind": "rated", "sides": sides}
    match = ann.match(league.call(rpc.StartMatch, StartMatchRequest(id=new_id(), keep_order=True, **terms)).id)
    assert (
        match["kind"] == league.call(rpc.AdmitMatch, AdmitMatchRequest(match_id=match["id"], **terms)).kind == "casual"
    )
    play(match, (ann, bob), OPENING)
    bob.resign(match)
    league.settle()
    assert [(each["kind"], each["rating"]) for each in ann.items(f"/players/{ann.id}/ratings")] == [("casual", 1020)]
    assert league.guest.items("/ladders/chess/blitz", kind="rated") == []
    admission, result = entries_about(league, match["id"], before)
    assert (admission["fact"]["kind"], admission["outcome"]["kind"]) == ("rated", "casual")
    assert result["fact"]["moves"] == OPENING


@pytest.mark.rule("elo.no-result")
def test_aborted_and_friendly_games_move_nothing(league, ann, bob):
    match, _ = ann.start_game(bob)
    assert ann.resign(match)["status"] == "aborted"
    win(league, ann, bob, friendly=True)
    assert ann.items(f"/players/{ann.id}/ratings") == history(bob) == []


@pytest.mark.rule("elo.no-result", "elo.formula")
def test_a_void_takes_a_result_back_and_a_correction_is_rated_from_the_original_ratings(league, ann, bob):
    first = win(league, ann, bob)
    win(league, ann, league.sign_in())
    assert ann.rating() == (1039, 2)

    league.admin.post(f"/admin/matches/{first['id']}/void", reason="Collusion")
    league.settle()
    assert (ann.rating(), bob.items(f"/players/{bob.id}/ratings")) == ((1019, 1), [])
    assert league.guest.items(f"/matches/{first['id']}/ratings") == []
    assert bob.id not in [each["player_id"] for each in league.guest.items("/ladders/chess/blitz")]

    league.admin.post(f"/admin/matches/{first['id']}/correct", result="1-0" if first["players"][0] == bob.id else "0-1")
    league.settle()
    assert (ann.rating(), bob.rating()) == ((999, 2), (1020, 1))
    assert [(each["revision"], each["before"], each["after"], each["reversal"]) for each in history(bob)] == [
        (3, 1000, 1020, False),
        (2, 980, 1000, True),
        (1, 1000, 980, False),
    ]


@pytest.mark.rule("elo.no-result")
def test_a_forfeit_is_a_loss_and_revisions_may_come_twice_and_out_of_order(league, ann, bob):
    terms = {"match_id": new_id(), "game": "chess", "mode": "blitz", "kind": "casual", "status": "finished"}

    def revision(number, ann_place, **fields):
        sides = [Side(player_ids=[ann.id], place=ann_place), Side(player_ids=[bob.id], place=3 - ann_place)]
        return MatchResult(**terms, revision=number, sides=sides, moves=OPENING, first_mover_moves=1, **fields)

    first, ruling = revision(1, 1, reason="resignation"), revision(2, 2, reason="ruling", forfeit=True)
    publish(league, [ruling, first, ruling])
    publish(league, [first, ruling])
    assert (ann.rating(), bob.rating()) == ((980, 1), (1020, 1))
    assert len(history(ann)) == 1


def test_a_ladder_is_best_first_in_pages_and_equal_ratings_share_a_position(league, ann, bob):
    win(league, ann, bob)
    win(league, league.sign_in(), league.sign_in())
    ladder = league.guest.items("/ladders/chess/blitz", page_size=3)
    ratings = [each["rating"] for each in ladder]
    assert ratings == sorted(ratings, reverse=True)
    assert [each["position"] for each in ladder] == [ratings.index(rating) + 1 for rating in ratings]
    assert [each for each in ladder if each["player_id"] == bob.id] == bob.items(f"/players/{bob.id}/ratings")


def test_an_account_enters_the_record_once_and_without_its_name(league):
    league.settle()
    before, player = record_length(league), league.sign_in()
    player.delete("/me")
    league.sign_in(player.key)
    league.settle()
    assert [entry["fact"] for entry in entries_about(league, player.id, before)] == [
        {"type": "account", "player_id": player.id}
    ]


def test_bad_questions_get_a_clear_refusal(league, ann):
    for path, query, status in [
        ("/players/nobody/ratings", {}, 404),
        (f"/players/{ann.id}/rating-history", {"game": "chess"}, 400),
        ("/ladders/chess/blitz", {"kind": "friendly"}, 400),
        ("/ladders/chess/blitz", {"page_token": "WzFd"}, 400),
        ("/record", {"after": -1}, 400),
        ("/record", {"page_size": "many"}, 400),
    ]:
        assert league.guest.refused("GET", path, **query)["status"] == status
    with pytest.raises(Refusal, match="sides"):
        league.call(rpc.AdmitMatch, AdmitMatchRequest(match_id=new_id(), game="chess", mode="blitz", kind="rated"))
