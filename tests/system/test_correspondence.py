"""Challenges, daily deadlines, reminders, take-backs and the inbox, through the gateway."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from league_gameplay.games import GAMES
from tests.support.player import FOOLS_MATE, play
from tests.support.waiting import eventually

HOUR_S, DAY_S = 3_600, 86_400
SLOW_MODES = [
    ("chess", "daily"),
    *((game, "correspondence") for game in ("morris", "checkers", "blockli", "blockspace")),
]
DAILY = {"game": "chess", "mode": "daily"}


@pytest.fixture(scope="module")
def league(module_league):
    """Of its own, because days pass in it and it is restarted."""
    return module_league()


def inbox(league, player):
    league.settle()
    return [(notice["kind"], notice["subject_id"]) for notice in player.items("/me/inbox")]


def start_of_day(league):
    league.advance(DAY_S - league.settle()["now_ms"] / 1000 % DAY_S + 1)


def test_each_game_has_the_modes_of_its_ladders(league):
    modes = {game["id"]: [mode["id"] for mode in game["modes"]] for game in league.guest.items("/games", page_size=2)}
    assert modes == {
        "chess": ["blitz", "rapid", "daily"],
        "blockli": ["blitz", "rapid", "correspondence"],
        "blockspace": ["blitz", "rapid", "correspondence"],
        "morris": ["correspondence"],
        "checkers": ["correspondence"],
        "hyperbitcoinization": ["live", "correspondence"],
        "pong": ["live"],
    }
    player = league.sign_in()
    assert "challenge" in player.refused("POST", "/queue", game="morris", modes=["correspondence"])["detail"]
    assert player.refused("POST", "/invites", game="checkers", mode="blitz")["status"] == 422


@pytest.mark.rule("daily.move-time")
@pytest.mark.parametrize(("game", "mode"), SLOW_MODES)
def test_each_move_has_a_day_and_letting_it_pass_loses(league, game, mode):
    match, players = league.start_game(game=game, mode=mode)
    for ply in range(3):
        league.advance(DAY_S - 60)
        match = players[0].match(match)
        move = "pass" if game == "blockspace" else GAMES[game].legal_moves(GAMES[game].replay({}, match["moves"]))[0]
        players[match["turn"]].move(match, ply, move)
    match = players[0].match(match)
    assert match["clock"]["deadline_ms"] - match["clock"]["as_of_ms"] == DAY_S * 1000
    late, other = players[match["turn"]], players[1 - match["turn"]]
    league.advance(DAY_S - 60)
    assert other.refused("POST", f"/matches/{match['id']}/claim")["rule"] == "clock.disconnect"
    league.advance(60)
    assert (late.rating(game, mode), other.rating(game, mode)) == ((980, 1), (1020, 1))
    assert late.refused("POST", f"/matches/{match['id']}/moves", ply=3, move="x")["rule"] == "daily.move-time"
    assert [(each["kind"], each["outcome"]) for each in late.items("/me/inbox")] == [("deadline", "lost")]


@pytest.mark.rule("daily.move-time")
@pytest.mark.parametrize("moves", [[], ["e4"]])
def test_a_missing_first_move_aborts_after_a_day(league, moves):
    match, players = league.start_game(**DAILY)
    play(match, players, moves)
    league.advance(DAY_S - 60)
    assert players[0].playing()
    league.advance(60)
    assert (players[0].get("/me/matches")["items"][0]["status"], players[0].rating(mode="daily")) == (
        "aborted",
        (1000, 0),
    )


@pytest.mark.rule("daily.reminder")
@pytest.mark.parametrize(("game", "mode", "move"), [("chess", "daily", "e4"), ("morris", "correspondence", "a1")])
def test_the_player_to_move_is_reminded_once_two_hours_before(league, game, mode, move):
    match, (white, black) = league.start_game(game=game, mode=mode)
    for mover, waiter in ((white, black), (black, white)):
        league.advance(22 * HOUR_S - 60)
        assert inbox(league, mover) == [("turn", match["id"])]
        league.advance(60)
        (reminder,) = mover.items("/me/inbox")
        assert (reminder["kind"], reminder["due_ms"]) == ("reminder", mover.match(match)["clock"]["deadline_ms"])
        league.advance(HOUR_S)
        mover.match(match)
        league.settle()
        assert mover.items("/me/inbox") == [reminder]
        assert ("reminder", match["id"]) not in inbox(league, waiter)
        if mover is white:
            white.move(match, 0, move)


@pytest.mark.rule("daily.challenge-open")
def test_a_challenge_can_be_answered_for_two_days(league):
    sender, receiver = league.sign_in(), league.sign_in()
    early, late = (sender.post("/invites", to=receiver.id, **DAILY) for _ in range(2))
    league.advance(2 * DAY_S - 60)
    assert receiver.post(f"/invites/{early['id']}/accept")["match_id"]
    league.advance(60)
    assert receiver.refused("POST", f"/invites/{late['id']}/accept")["rule"] == "daily.challenge-open"
    assert ("lapsed", late["id"]) in inbox(league, sender)


@pytest.mark.rule("daily.challenge-limit")
def test_twenty_challenges_a_day_in_each_game_and_three_to_one_player(league):
    start_of_day(league)
    sender, others = league.sign_in(), [league.sign_in() for _ in range(8)]

    def refusal(to, **terms):
        problem = sender.refused("POST", "/invites", to=to.id, **terms)
        return problem["rule"], problem["until_ms"] % (DAY_S * 1000)

    for game, mode in SLOW_MODES[:2]:
        for number in range(20):
            sent = sender.post("/invites", to=others[number // 3].id, game=game, mode=mode)
            if number == 2:
                sender.delete(f"/invites/{sent['id']}")
                assert refusal(others[0], game=game, mode=mode) == ("daily.challenge-limit", 0)
        assert refusal(others[7], game=game, mode=mode) == ("daily.challenge-limit", 0)
    assert sender.post("/invites", to=others[0].id, game="chess", mode="blitz")["live"]
    start_of_day(league)
    assert sender.post("/invites", to=others[0].id, **DAILY)["status"] == "pending"


@pytest.mark.parametrize(("path", "body"), [("/invites", DAILY), ("/practice", {"game": "chess", "side": 0})])
def test_overlapping_retries_under_one_key_create_one_thing(league, path, body):
    player = league.sign_in()
    with ThreadPoolExecutor(6) as threads:
        made = list(threads.map(lambda _: player.post(path, headers={"Idempotency-Key": "k"}, **body), range(6)))
    assert len({each["id"] for each in made}) == 1
    assert [each["id"] for each in player.items("/me/invites") + player.playing()] == [made[0]["id"]]


@pytest.mark.rule("queue.one-live-game")
def test_correspondence_and_live_play_leave_each_other_alone(league):
    player, friend = league.sign_in(), league.sign_in()
    player.post("/queue", game="blockspace", modes=["rapid"])
    player.start_game(friend, **DAILY)
    standing = friend.post("/invites", to=player.id, **DAILY)
    league.settle()
    assert player.get("/queue")["search"]
    league.sign_in().post("/queue", game="blockspace", modes=["either"])
    eventually(lambda: len(player.playing()) == 2)
    league.settle()
    player.post(f"/invites/{standing['id']}/accept")
    player.start_game(friend, game="morris", mode="correspondence")
    assert sorted(match["mode"] for match in player.playing()) == ["correspondence", "daily", "daily", "rapid"]


@pytest.mark.rule("takeback.window", "takeback.clocks")
def test_a_take_back_is_stored_shown_and_charged(league):
    match, (white, black) = league.start_game(game="blockli")
    path = f"/matches/{match['id']}/takeback"
    play(match, (white, black), ["e2", "e8"])
    before = white.match(match)
    with black.socket() as socket:
        socket.follow(match)
        white.move(match, 2, "e3h")
        assert socket.expect("move")["takeback"]["ply"] == 2
        league.advance(5)
        assert black.refused("POST", path)["rule"] == "takeback.window"
        undone = white.post(path, ply=2)
        assert socket.expect("match", where=lambda frame: frame["match"]["event_number"] == undone["event_number"])
    assert (undone["moves"], undone["view"], undone["turn"]) == (before["moves"], before["view"], 0)
    assert undone["clock"]["deadline_ms"] == before["clock"]["deadline_ms"]
    assert undone["clock"]["remaining_ms"][0] <= 295_000
    assert undone["clock"]["remaining_ms"][1] == 300_000
    assert white.post(path, ply=2)["event_number"] == undone["event_number"]
    assert white.refused("POST", f"/matches/{match['id']}/moves", ply=2, move="e3h", seen_event=2)["status"] == 409
    white.move(match, 2, "e3")
    league.advance(21)
    assert white.refused("POST", path)["rule"] == "takeback.window"
    assert white.get("/me/matches")["items"][0]["moves"] == ["e2", "e8", "e3"]


@pytest.mark.parametrize(
    ("game", "move", "rule"),
    [
        ("morris", "a1xg7", "morris.mill"),
        ("checkers", "c3-c4", "checkers.men"),
        ("blockli", "e3", "blockli.step"),
        ("blockspace", "9:a1", "blockspace.mempool"),
    ],
)
def test_an_illegal_move_is_refused_under_its_rule_and_changes_nothing(league, game, move, rule):
    match, (white, _) = league.start_game(game=game, mode="correspondence")
    assert white.refused("POST", f"/matches/{match['id']}/moves", ply=0, move=move)["rule"] == rule
    assert white.match(match) == match


@pytest.mark.rule("blockspace.mempool")
def test_the_hidden_order_is_in_no_response_or_frame_before_the_end(league):
    match, players = league.start_game(game="blockspace")
    path, whole, seen = f"/matches/{match['id']}", [], []
    with players[0].socket() as socket, league.guest.socket() as spectator:
        whole += [socket.follow(match), spectator.follow(match)]
        for ply in range(2):
            whole.append(players[ply].move(match, ply, "pass"))
        assert players[1].refused("POST", f"{path}/takeback")["rule"] == "blockspace.takeback"
        for viewer in (*players, league.admin):
            seen += [viewer.get(each) for each in ("/matches", "/me/matches", "/me/export")]
            whole += [viewer.get(each) for each in (path, f"{path}/views")]
        league.settle()
        whole += [*socket.drain(), *spectator.drain()]
        assert not any(match["id"] in entry["body"] for entry in league.guest.items("/record"))
    views = players[0].items(f"{path}/views", page_size=2)
    mempool = players[0].resign(match)["setup"]["mempool"]

    # Two passes and blitz's fuse have dropped three.
    assert [[rung["shape"] for rung in each["view"]["ladder"]] for each in views] == [
        mempool[n : n + 5] for n in (0, 1, 3)
    ]
    about_it = json.dumps([whole, [each for each in _objects(seen) if match["id"] in each.values()]])
    assert match["id"] in about_it
    assert [shape for shape in set(mempool) - set(mempool[:8]) if f'"{shape}"' in about_it] == []


def _objects(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _objects(inner)


@pytest.mark.rule("notify.inbox")
def test_notices_reach_an_open_page_at_once_and_wait_in_the_inbox(league):
    sender, receiver = league.sign_in(), league.sign_in()
    with receiver.socket() as socket:
        live = sender.post("/invites", to=receiver.id, game="chess", mode="blitz")
        socket.expect("changed", topic="me", what="inbox")
    refused, taken = (sender.post("/invites", to=receiver.id, **DAILY) for _ in range(2))
    assert inbox(league, receiver) == [("challenge", taken["id"]), ("challenge", refused["id"]), ("invite", live["id"])]
    receiver.post("/me/inbox/read", subject_id=live["id"])
    assert receiver.get("/me/inbox")["unread"] == 2

    sender.delete(f"/invites/{live['id']}")
    receiver.post(f"/invites/{refused['id']}/decline")
    assert inbox(league, sender) == [("declined", refused["id"])]
    match = sender.match(receiver.post(f"/invites/{taken['id']}/accept")["match_id"])
    white, black = (sender, receiver) if match["players"][0] == sender.id else (receiver, sender)
    assert (inbox(league, white)[0], inbox(league, black)[0]) == (("turn", match["id"]), ("started", match["id"]))
    play(match, (white, black), FOOLS_MATE[:1])
    assert (match["id"] in dict(map(reversed, inbox(league, white))), inbox(league, black)[0][0]) == (False, "turn")
    play(match, (white, black), FOOLS_MATE)
    assert inbox(league, receiver) == [("result", match["id"])]
    receiver.post("/me/inbox/read")
    league.admin.post(f"/admin/matches/{match['id']}/void", reason="A test")
    league.settle()
    page = receiver.get("/me/inbox")
    assert (page["unread"], page["items"][0]["kind"], page["items"][0]["outcome"]) == (1, "ruling", "void")

    receiver.delete("/me")
    assert inbox(league, league.sign_in(receiver.key)) == []


@pytest.mark.long
def test_waiting_games_are_not_in_memory_and_go_on_after_a_restart(league):
    league.advance(3 * DAY_S)
    match, (white, black) = league.start_game(game="checkers", mode="correspondence")
    white.move(match, 0, "c3-d4")
    eventually(lambda: "league_games_loaded 0.0" in league.metrics("gameplay"), "the game leaves memory")
    league.stop()
    league.start()
    assert "league_games_loaded 0.0" in league.metrics("gameplay")
    assert inbox(league, black) == [("turn", match["id"])]
    black.move(match, 1, "f6-e5")
    assert white.match(match)["view"]["legal"] == ["d4xf6"]


def test_the_audit_replays_every_game(league):
    assert league.guest.items("/record")
    assert subprocess.run([*league.command, "audit", league.url], capture_output=True).returncode == 0
