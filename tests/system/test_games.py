"""Chess through the gateway: moves, clocks, endings, and what is shown of them."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor

import chess.pgn
import pytest

from league_contracts import rpc
from league_contracts.common_pb2 import Side
from league_contracts.gameplay_pb2 import StartMatchRequest
from league_runtime.ids import new_id
from league_runtime.peers import Peers
from league_runtime.refusal import Refusal
from tests.support.player import FOOLS_MATE, play
from tests.support.waiting import eventually

OPENING = ["e2e4", "e7e5"]
# Both are well known as the shortest of their kind.
STALEMATE = "e3 a5 Qh5 Ra6 Qxa5 h5 h4 Rah6 Qxc7 f6 Qxd7 Kf7 Qxb7 Qd3 Qxb8 Qh7 Qxc8 Kg6 Qe6"
BARE_KINGS = (
    "e4 d5 exd5 Qxd5 Bd3 Qxa2 Bxh7 Qxb1 Bxg8 Qxc2 Bxf7 Kxf7 Rxa7 Qxc1 Rxb7 Rxh2 Rxb8 Rxg2 Qxc1 Rxg1 Rxg1 Rxb8 Qxc7 "
    "Rxb2 Qxc8 Rxd2 Qxf8 Kxf8 Rxg7 Rxf2 Rxe7 Kxe7 Kxf2"
)
# After these, Black has a bare king and White a pawn, with White to move.
BLACK_IS_BARE = [*BARE_KINGS.split()[:29], "Rd8", "Rxe7", "Rd7", "Rxd7", "Ke8"]


def ending(player, match):
    match = player.match(match)
    return match["status"], match["result"], match["reason"]


def started(league, moves=OPENING, **terms):
    match, players = league.start_game(**terms)
    play(match, players, moves)
    return match, *players


@pytest.mark.rule("chess.moves")
def test_uci_and_san_are_accepted_and_stored_as_uci(league):
    match, white, _ = started(league, ["e4", "e7e5", "Nf3", "Nf6", "Bc4", "Bc5", "e1h1", "0-0"])
    assert white.match(match)["moves"] == ["e2e4", "e7e5", "g1f3", "g8f6", "f1c4", "f8c5", "e1g1", "e8g8"]
    assert white.match(match)["view"]["fen"].startswith("rnbq1rk1/pppp1ppp/5n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 w")


@pytest.mark.rule("chess.moves")
def test_a_bad_move_is_refused_and_changes_nothing(league):
    match, white, black = started(league)
    path, before = f"/matches/{match['id']}/moves", white.match(match)
    for move in ("e4e5", "0000", "castle", ""):
        assert white.refused("POST", path, ply=2, move=move)["rule"] == "chess.moves"
    assert "White's turn" in black.refused("POST", path, ply=2, move="Nf3")["detail"]
    assert white.refused("POST", path, ply=0, move="d4")["status"] == 409
    assert white.refused("POST", path, ply=-2, move="e2e4")["status"] == 409
    assert white.refused("POST", path, ply=2, move="Nf3", seen_event=1)["status"] == 409
    assert "`ply`" in white.refused("POST", path, move="Nf3")["detail"]
    assert league.guest.refused("POST", path, ply=2, move="Nf3")["status"] == 401
    assert white.refused("POST", "/matches/none/moves", ply=0, move="e4")["status"] == 404
    stranger = league.sign_in()
    assert stranger.refused("POST", path, ply=2, move="Nf3")["status"] == 403
    for action in ("resign", "draw", "claim"):
        assert stranger.refused("POST", f"/matches/{match['id']}/{action}")["status"] == 403
    after = white.match(match)
    assert (after["moves"], after["status"], after["draw_offer"]) == (before["moves"], "playing", None)


def test_a_move_sent_many_times_at_once_or_after_the_end_applies_once(league):
    match, white, black = started(league, FOOLS_MATE[:2])
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda move: white.move(match, 2, move), ["g4", "g2g4"] * 4))
    assert {answer["move"] for answer in answers} == {"g2g4"}
    for _ in range(2):
        black.move(match, 3, "Qh4#")
    assert white.match(match)["moves"] == FOOLS_MATE
    assert "over" in white.refused("POST", f"/matches/{match['id']}/moves", ply=4, move="a3")["detail"]


@pytest.mark.rule("chess.endings")
@pytest.mark.parametrize(
    ("moves", "result", "reason"),
    [
        (" ".join(FOOLS_MATE), "0-1", "checkmate"),
        (STALEMATE, "1/2-1/2", "stalemate"),
        (BARE_KINGS, "1/2-1/2", "insufficient-material"),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "1/2-1/2", "repetition"),
    ],
    ids=lambda value: value[:12],
)
def test_the_server_ends_the_game(league, moves, result, reason):
    match, white, _ = started(league, moves.split())
    assert ending(white, match) == ("finished", result, reason)
    assert white.playing() == []


@pytest.mark.rule("clock.controls")
@pytest.mark.parametrize(("mode", "initial_ms", "increment_ms"), [("blitz", 300_000, 3_000), ("rapid", 600_000, 5_000)])
def test_a_mode_sets_the_clocks(league, mode, initial_ms, increment_ms):
    match, white, _ = started(league, mode=mode)
    before = white.match(match)["clock"]
    assert (before["remaining_ms"], before["running_side"]) == ([initial_ms] * 2, 0)
    league.advance(20)
    white.move(match, 2, "Nf3")
    after = white.match(match)["clock"]
    spent_ms = initial_ms + increment_ms - after["remaining_ms"][0]
    assert 20_000 <= spent_ms <= after["as_of_ms"] - before["as_of_ms"]
    assert (after["remaining_ms"][1], after["running_side"]) == (initial_ms, 1)


@pytest.mark.rule("clock.first-move")
@pytest.mark.parametrize("moves", [[], ["e4"]])
def test_a_missed_first_move_aborts_with_nobody_asking(league, moves):
    match, white, _ = started(league, moves)
    clock = white.match(match)["clock"]
    assert (clock["deadline_ms"] - clock["as_of_ms"], clock["running_side"]) == (30_000, None)
    league.advance(30)
    (listed,) = white.get("/me/matches")["items"]
    assert (listed["status"], listed["result"], listed["reason"]) == ("aborted", None, "no-first-move")
    assert white.rating() == (1000, 0)


@pytest.mark.rule("clock.flag")
def test_the_flag_falls_with_nobody_asking(league):
    match, white, black = started(league)
    league.advance(270)
    assert white.playing()
    league.advance(30)
    assert (white.rating(), black.rating()) == ((980, 1), (1020, 1))
    assert ending(white, match) == ("finished", "0-1", "timeout")
    assert white.refused("POST", f"/matches/{match['id']}/moves", ply=2, move="Nf3")["rule"] == "clock.flag"


@pytest.mark.rule("clock.flag")
def test_the_flag_of_a_player_with_less_time_falls_first(league):
    match, white, black = started(league, [*OPENING, "Nf3"])
    league.advance(250)
    black.move(match, 3, "Nc6")
    league.advance(60)
    white.move(match, 4, "Bb5")
    league.advance(54)
    assert (white.rating(), black.rating()) == ((1020, 1), (980, 1))


@pytest.mark.rule("clock.flag")
def test_only_a_socket_whose_lag_was_measured_is_credited_and_only_up_to_the_allowance(league):
    match, white, black = started(league)

    def credited_ms(side, move):
        before = league.guest.match(match)["clock"]
        league.advance(5)
        move()
        after = league.guest.match(match)["clock"]
        charged_ms = before["remaining_ms"][side] + 3_000 - after["remaining_ms"][side]
        return after["as_of_ms"] - before["as_of_ms"] - charged_ms

    with white.socket(answer_pings=False) as slow:
        slow.follow(match)
        ping = slow.expect("ping")
        asked_ms = league.settle()["now_ms"]
        eventually(lambda: league.settle()["now_ms"] > asked_ms + 1_100)
        slow.send("pong", id=ping["id"])
        assert credited_ms(0, lambda: slow.move(match, 2, "Nf3")) == 1_000
        assert credited_ms(1, lambda: black.move(match, 3, "Nc6")) == 0
        assert credited_ms(0, lambda: slow.move(match, 4, "Bb5")) == 150


@pytest.mark.rule("chess.flag-draw")
@pytest.mark.parametrize("reason", ["timeout", "disconnect"])
def test_a_bare_king_gets_only_a_draw_in_page_pgn_and_elo(league, reason):
    match, white, black = started(league, BLACK_IS_BARE)
    if reason == "timeout":
        league.advance(400)
    else:
        league.advance(61)
        black.post(f"/matches/{match['id']}/claim")
        league.settle()
    assert ending(white, match) == ("finished", "1/2-1/2", reason)
    assert '[Result "1/2-1/2"]' in white.request("GET", f"/matches/{match['id']}/pgn").text
    assert (white.rating(), black.rating()) == ((1000, 1), (1000, 1))


@pytest.mark.rule("clock.disconnect")
def test_the_win_can_be_claimed_a_minute_after_the_last_socket_has_left(league):
    match, white, black = started(league)
    claim = f"/matches/{match['id']}/claim"
    with white.socket() as watching, black.socket() as first, black.socket() as second:
        for socket in (watching, first, second):
            socket.follow(match)
        first.close()
        league.advance(70)
        assert "is connected" in white.refused("POST", claim)["detail"]
        second.close()
        (absence,) = watching.expect("match", where=lambda frame: frame["match"]["absences"])["match"]["absences"]
        early = white.refused("POST", claim)
        assert (absence["side"], early["rule"], early["until_ms"]) == (1, "clock.disconnect", absence["claimable_ms"])
        league.advance(60)
        assert white.post(claim)["result"] == "1-0"
    assert ending(white, match) == ("finished", "1-0", "disconnect")


@pytest.mark.rule("clock.disconnect")
def test_a_request_about_the_game_counts_as_being_connected(league):
    match, white, black = started(league)
    claim = f"/matches/{match['id']}/claim"
    league.advance(40)
    black.match(match)
    league.advance(40)
    assert white.refused("POST", claim)["rule"] == "clock.disconnect"
    league.advance(21)
    assert white.post(claim)["reason"] == "disconnect"


@pytest.mark.rule("game.resign-draw")
def test_resigning_aborts_before_both_first_moves_and_loses_afterwards(league):
    match, white, _ = started(league, ["e4"])
    assert white.resign(match)["status"] == "aborted"
    match, white, _ = started(league)
    assert (white.resign(match)["result"], white.match(match)["reason"]) == ("0-1", "resignation")


@pytest.mark.rule("game.resign-draw")
def test_a_draw_offer_can_lapse_be_declined_or_be_accepted(league):
    match, white, black = started(league)
    draw = f"/matches/{match['id']}/draw"
    assert black.post(draw)["draw_offer"] == 1
    white.move(match, 2, "Nf3")
    assert white.post(draw)["draw_offer"] == 0
    assert black.delete(draw)["draw_offer"] is None
    black.post(draw)
    black.move(match, 3, "Nc6")
    white.post(draw)
    assert ending(white, match) == ("finished", "1/2-1/2", "agreement")


def test_a_repeated_request_with_an_idempotency_key_does_nothing_new(league):
    match, white, black = started(league)
    draw, key = f"/matches/{match['id']}/draw", {"Idempotency-Key": "once"}
    first = white.post(draw, headers=key)
    black.delete(draw)
    black.post(draw)
    assert white.post(draw, headers=key) == first
    assert white.match(match)["status"] == "playing"
    assert white.refused("POST", f"/matches/{match['id']}/resign", headers=key)["status"] == 422


@pytest.mark.parametrize(("action", "result"), [("resign", "0-1"), ("draw", "1/2-1/2")])
def test_the_repeat_of_what_ended_a_game_succeeds_though_a_crash_lost_its_answer(league, action, result):
    match, white, black = started(league)
    path, key = f"/matches/{match['id']}", {"Idempotency-Key": "lost"}
    white.move(match, 0, "e4")
    black.move(match, 1, "e5")
    black.post(f"{path}/draw")
    assert white.post(f"{path}/{action}", headers=key)["result"] == result
    league.sql("UPDATE league_gameplay.idempotency_keys SET response = NULL WHERE player_id = $1", white.id)
    again = white.post(f"{path}/{action}", headers=key)
    assert (again["result"], again["revision"]) == (result, 1)
    assert white.refused("POST", f"{path}/{action}")["status"] == 409
    for late in ("resign", "claim"):
        assert black.refused("POST", f"{path}/{late}", headers={"Idempotency-Key": late})["status"] == 409


@pytest.mark.rule("queue.colours")
def test_the_first_move_goes_to_whoever_had_it_less_often_in_invites_and_the_queue(league):
    one, other = league.sign_in(), league.sign_in()
    for _ in range(4):
        match, (white, black) = one.start_game(other)
        white.resign(match)
        for player in (white, black):
            player.post("/queue", game="chess", modes=["rapid"])
        (match,) = eventually(one.playing)
        assert match["players"] == [black.id, white.id]
        white.resign(match)


@pytest.mark.rule("queue.colours")
def test_between_equals_the_lot_decides(league):
    inviter_is_white = set()
    for _ in range(40):
        inviter = league.sign_in()
        match, (white, _) = inviter.start_game(league.sign_in())
        white.resign(match)
        inviter_is_white.add(white is inviter)
        if len(inviter_is_white) == 2:
            break
    assert inviter_is_white == {True, False}


def start_request(*players, kind="casual"):
    sides = [Side(player_ids=[player.id]) for player in players]
    return StartMatchRequest(id=new_id(), game="chess", mode="blitz", kind=kind, sides=sides)


@pytest.mark.rule("queue.one-live-game")
def test_of_starts_that_race_for_a_player_one_is_accepted_and_each_answer_is_final(league):
    wanted = league.sign_in()
    requests = [start_request(wanted, league.sign_in()) for _ in range(5)]

    def start(request):
        try:
            return league.call(rpc.StartMatch, request).id
        except Refusal as refusal:
            return refusal.rule

    with ThreadPoolExecutor(5) as threads:
        answers = list(threads.map(start, requests))
    (match,) = wanted.playing()
    assert sorted(answers) == sorted([match["id"], *["queue.one-live-game"] * 4])
    wanted.resign(match)
    assert list(map(start, requests)) == answers


@pytest.mark.rule("queue.one-live-game")
def test_starts_that_share_a_commit_are_judged_each_for_itself(league):
    a, b, c, d, e, busy, opponent, spared = (league.sign_in() for _ in range(8))
    running, repeated = start_request(busy, opponent), start_request(a, b)
    league.call(rpc.StartMatch, running)
    requests = [running, repeated, repeated, start_request(spared, busy), start_request(c, d), start_request(d, e)]

    async def start_together():
        peers = Peers(league.service_token, league.peers)
        answers = await asyncio.gather(*(peers.call(rpc.StartMatch, each) for each in requests), return_exceptions=True)
        await peers.close()
        return answers

    with ThreadPoolExecutor(1) as thread:
        outcomes = thread.submit(asyncio.run, start_together()).result()
    answers = [each.rule if isinstance(each, Refusal) else each.id for each in outcomes]
    (match,) = d.playing()
    assert answers[:4] == [running.id, repeated.id, repeated.id, "queue.one-live-game"]
    assert sorted(answers[4:]) == sorted([match["id"], "queue.one-live-game"])
    # Neither refusal has left its free player with a seat.
    last = league.call(rpc.StartMatch, start_request(spared, e if c.id in match["players"] else c))
    for player, match_id in ((a, repeated.id), (busy, running.id), (d, match["id"]), (spared, last.id)):
        player.resign({"id": match_id})


def test_a_tournament_game_cannot_be_aborted_by_resigning(league):
    players = league.sign_in(), league.sign_in()
    match = league.call(rpc.StartMatch, start_request(*players, kind="tournament"))
    assert players[0].resign({"id": match.id})["status"] == "finished"


def test_pgn_holds_the_game_with_names_clocks_and_castling(league):
    match, white, black = started(league, ["e4", "e5", "Nf3", "Nf6", "Bc4", "Bc5", "o-o"])
    black.resign(match)
    response = league.guest.request("GET", f"/matches/{match['id']}/pgn")
    assert response.headers["content-disposition"] == f'attachment; filename="game-{match["id"]}.pgn"'
    game = chess.pgn.read_game(io.StringIO(response.text))
    assert [move.uci() for move in game.mainline_moves()] == white.match(match)["moves"]
    assert (game.end().san(), game.next().clock(), game.errors) == ("O-O", 300, [])
    assert [game.headers[tag] for tag in ("White", "Black", "Result", "TimeControl")] == [
        *(player.get("/me")["player"]["name"] for player in (white, black)),
        *("1-0", "300+3"),
    ]
    assert league.guest.refused("GET", "/matches/none/pgn")["status"] == 404


def test_lists_of_matches_are_filtered_and_paged_newest_first(league):
    one, other = league.sign_in(), league.sign_in()
    ids = []
    for number in range(3):
        match, _ = one.start_game(other)
        ids.insert(0, match["id"])
        if number < 2:
            one.resign(match)
    assert [match["id"] for match in one.items("/me/matches", page_size=2)] == ids
    assert [match["id"] for match in league.guest.items("/matches", player_id=one.id, status="aborted")] == ids[1:]
    playing = league.guest.get("/matches", status="playing", game="chess")
    assert (playing["items"][0]["id"], playing["total"] >= 1) == (ids[0], True)
    assert "`status`" in league.guest.refused("GET", "/matches", status="won")["detail"]
