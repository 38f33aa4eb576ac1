"""Tables and their matches, on a league of its own, whose clock leaps and whose gameplay is killed."""

import hashlib
import json
import subprocess

import pytest

from league_gameplay.games import GAMES
from league_gameplay.games.hyperbitcoinization.rules import CARD_RULES
from tests.support.clans import found_clan
from tests.support.player import Player, play
from tests.support.rated_games import DAY_S, advance_to_next_day, effects, member
from tests.support.tables import GAME, gather, in_order, own_turn, play_turn, seat_of, start
from tests.support.tournament_play import Running
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def league(module_league):
    """No turn runs out unless the clock is moved."""
    league = module_league(
        settings={"gameplay": {"table_bot_pause_ms": 0, "hyper_short_round_limit": 3, "hyper_turn_s": 900}}
    )
    advance_to_next_day(league)
    league.admin.post("/admin/seasons", name="Genesis")
    return league


def members(league, count):
    return [member(league) for _ in range(count)]


def inbox(league, player):
    league.settle()
    return [notice["kind"] for notice in player.items("/me/inbox")]


def leave(match, *players):
    for player in players:
        ended = player.resign(match)
    return ended


@pytest.mark.rule("hyper.tables", "hyper.rated")
def test_a_table_gathers_players_and_bots_and_shows_whether_it_will_be_rated(league):
    (host, friend), stranger = members(league, 2), league.sign_in()
    table = host.post("/tables", game=GAME, mode="live", seats=3, posted=True, round_limit=30, faction="ecb")
    path = f"/tables/{table['id']}"

    def outlook():
        shown = league.guest.get(f"{path}/outlook")
        return shown["kind"], [reason["rule"] for reason in shown["reasons"]]

    assert table["id"] in [each["id"] for each in league.guest.items("/tables", game=GAME)]
    host.post(f"{path}/invitations", player_id=friend.id)
    assert (inbox(league, friend), [each["id"] for each in friend.items("/me/tables")]) == (
        ["table-invite"],
        [table["id"]],
    )
    friend.post(f"{path}/join", faction="goldbug")
    assert (inbox(league, friend), outlook()) == ([], ("rated", []))
    stranger.post(f"{path}/join")
    assert (inbox(league, host), outlook()) == (["table-full"], ("casual", ["trust.gate"]))
    stranger.post(f"{path}/leave")
    assert host.refused("POST", f"{path}/start")["rule"] == "hyper.tables"
    host.put(f"{path}/seats/2", bot=True)
    assert outlook() == ("casual", ["hyper.rated"])

    elsewhere, _ = friend.start_game(stranger)
    assert host.refused("POST", f"{path}/start")["rule"] == friend.get(path)["problem"]["rule"] == "queue.one-live-game"
    friend.resign(elsewhere)
    match = host.match(host.post(f"{path}/start")["match_id"])
    assert host.post(f"{path}/start")["match_id"] == match["id"]
    factions = [match["view"]["seats"][seat_of(match, each)]["faction"] for each in (host, friend)]
    assert (match["kind"], match["view"]["round_limit"], factions) == ("casual", 30, ["ecb", "goldbug"])
    ended = leave(match, host, friend)
    assert sorted((side["place"], side["bot"]) for side in ended["sides"]) == [(1, "table"), (3, None), (3, None)]
    assert (effects(league, match["id"])["points"], host.rating(GAME, "live")) == ([], (1000, 0))
    assert table["id"] in host.request("GET", "/me/export").text
    for other, terms, kind in (
        (friend, {"friendly": True}, "friendly"),
        (stranger, {}, "casual"),
        (friend, {}, "rated"),
    ):
        assert host.resign(start(host, other, **terms))["kind"] == kind
    league.settle()
    assert friend.rating(GAME, "live", "rated") == (1020, 1)


@pytest.mark.rule("hyper.forfeit", "hyper.points", "hyper.loot", "hyper.dice")
def test_a_rated_game_of_four_with_a_forfeit_is_finished_over_a_restart(league):
    players = members(league, 4)
    match = start(*players, round_limit=3)
    first, quitter, *others = players = in_order(match, players)
    assert (match["kind"], match["setup"]) == ("rated", None)
    play_turn(first, match)
    assert quitter.resign(match)["sides_out"] == [1]
    quitter.resign(quitter.start_game(league.sign_in())[0])
    before = play_turn(others[0], match, until_phase="attack")
    assert before["move_sides"].count(1) > 2

    league.kill("gameplay")
    league.wait_ready()
    after = others[0].match(match)
    assert [after[name] for name in ("moves", "view", "sides_out")] == [
        before["moves"],
        before["view"],
        before["sides_out"],
    ]
    refused = quitter.refused("POST", f"/matches/{match['id']}/moves", ply=len(after["moves"]), move="end")
    assert refused["rule"] == "hyper.forfeit"
    while (now := league.guest.match(match))["status"] == "playing":
        if now["turn"] != 1:
            play_turn(players[now["turn"]], match)

    assert (now["reason"], now["view"]["round"]) == ("round-limit", 3)
    assert hashlib.sha256(bytes.fromhex(now["setup"]["seed"])).hexdigest() == match["view"]["seed_hash"]
    assert [(side["place"] == 4, side["forfeit"]) for side in now["sides"]] == [(seat == 1,) * 2 for seat in range(4)]
    due = {side["player_ids"][0]: (8, 5, 3, 0)[side["place"] - 1] for side in now["sides"]}
    assert {each["player_id"]: each["points"] for each in effects(league, match["id"])["points"]} == due

    def standing():
        league.settle()
        rows = league.guest.items(f"/seasons/current/points/{GAME}")
        return {row["player_id"]: row["points"] for row in rows if row["player_id"] in due}

    assert standing() == due
    (loot,) = league.guest.items(f"/players/{first.id}/loot")
    assert loot["loot_sats"] == now["view"]["seats"][0]["loot_sats"] > 0
    correct = f"/admin/matches/{match['id']}/correct"
    assert league.admin.refused("POST", correct, result="1-0")["status"] == 422
    league.admin.post(correct, places=[3, 4, 2, 1])
    assert [standing()[each.id] for each in players] == [3, 0, 5, 8]


@pytest.mark.rule("hyper.cards", "hyper.dice")
def test_no_frame_or_answer_reveals_another_hand_the_deck_or_the_seed_before_the_end(league):
    players = members(league, 2)
    match = start(*players, friendly=True)
    holder, other = in_order(match, players)
    path, readers = f"/matches/{match['id']}", (other, league.guest, league.admin)
    with holder.socket() as own, other.socket() as opposite, league.guest.socket() as watching:
        for socket in (own, opposite, watching):
            socket.follow(match)
        # The other only ends turns, and the holder stops at the first card, so no card is named in any move.
        while not (hand := play_turn(holder, match)["view"]["own"]["hand"]):
            other.move(match, len(own_turn(other, match)["moves"]), "end")
        ply = len(holder.match(match)["moves"])
        assert (
            own.expect("move", ply=ply - 1)["view"]["own"]["hand"] == own.follow(match)["view"]["own"]["hand"] == hand
        )
        assert opposite.expect("move", ply=ply - 1)["view"]["own"]["hand"] == []
        own.send("auth", token=None)
        own.expect("authenticated")
        own.drain()
        seen = [each.follow(match) for each in (own, opposite, watching)] + opposite.drain() + watching.drain()
    for reader in readers:
        seen += [reader.items(each) for each in (f"{path}/views", "/matches", "/record", "/tables")] + [
            reader.get(path)
        ]
    seen += [other.refused("POST", f"{path}/moves", ply=ply, move=f"card:{card}") for card in CARD_RULES]
    seen += [other.items("/me/matches"), other.items("/me/inbox"), other.request("GET", "/me/export").text]
    own_view = json.dumps(holder.match(match)) + holder.request("GET", "/me/export").text

    setup = other.resign(match)["setup"]
    assert GAMES[GAME].start(setup).secrets.deck[0] == hand[0]
    assert setup["seed"] not in json.dumps(seen) + own_view
    # Games that other tests have finished are in the lists, with the cards that were played in them.
    text = json.dumps(seen).replace('"card:', '"played-')
    assert not [card for card in CARD_RULES if f'"{card}' in text or f'\\"{card}' in text]
    assert [card for card in CARD_RULES if card in own_view] == hand


@pytest.mark.rule("hyper.teams", "hyper.rated")
def test_two_clans_play_for_season_elo(league):
    red, blue = members(league, 2), members(league, 2)
    clans = [found_clan(*each)["id"] for each in (red, blue)]
    path = gather(*red, *blue, teams=True)
    assert league.guest.get(path)["clan_ids"] == clans
    match = league.guest.match(red[0].post(f"{path}/start")["match_id"])
    assert [side["team"] for side in match["sides"]] == [1, 2, 1, 2]
    assert abs(seat_of(match, red[0]) - seat_of(match, red[1])) == 2
    leave(match, *blue)
    assert effects(league, match["id"])["hashrates"] == [{"clan_id": clans[0], "hashrate": 6}]
    assert [each.rating(GAME, "live", "rated")[0] for each in (*red, *blue)] == [1020, 1020, 980, 980]


@pytest.mark.rule("hyper.turn-time", "hyper.forfeit")
def test_turns_by_correspondence_are_told_and_end_by_themselves(league):
    match, (absent, present) = league.start_game(game=GAME, mode="correspondence")
    assert (inbox(league, absent), inbox(league, present)) == (["turn"], ["started"])
    for _ in range(2):
        league.advance(DAY_S + 1)
        assert inbox(league, present) == ["turn"]
        present.move(match, len(present.match(match)["moves"]), "end")
    league.advance(DAY_S + 1)
    ended = present.match(match)
    assert (ended["moves"], ended["result"], ended["reason"]) == (
        ["timeout", "end"] * 2 + ["timeout"],
        "0-1",
        "forfeit",
    )
    league.settle()
    assert absent.rating(GAME, "correspondence") == (980, 1)


@pytest.mark.rule("practice.bots")
def test_a_guest_practises_against_the_bot(league):
    guest = Player(league.url, league.http, f"guest.{'a' * 32}")
    match = guest.post("/practice", game=GAME, side=1)
    eventually(lambda: guest.match(match)["turn"] == 1, "the bot's first turn")
    now = guest.match(match)
    guest.move(match, len(now["moves"]), "end")
    assert (now["view"]["own"]["hand"], guest.resign(match)["result"]) == ([], "1-0")


@pytest.mark.rule("format.free-for-all")
def test_heats_are_played_in_the_league(league):
    players = members(league, 7)
    play(*players[0].start_game(league.sign_in(), mode="rapid"), ["e2e4", "e7e5"])
    plan = {"game": GAME, "mode": "live", "format": "free-for-all", "deadlines": {"first_move_ms": 120_000}}
    run = Running(league, players, **plan)
    busy = run.players.index(players[0]) + 1
    league.advance(121)
    waited, prompt = sorted(run.open_games(), key=lambda game: busy not in game["seeds"])
    assert sorted(len(game["seeds"]) for game in (waited, prompt)) == [3, 4]
    assert run.match(waited)["sides_out"] == [waited["seeds"].index(busy)]
    assert run[busy].items(f"{run.path}/my-heats") == []
    assert (
        run[busy]
        .request("POST", f"{run.path}/heats/{waited['pairing']['id']}/screenshots", content=b"x")
        .is_client_error
    )

    # A director decides one heat, and in the other all but one leave.
    places = list(range(1, len(prompt["seeds"]) + 1))
    run.director.put(prompt["path"], seeds=prompt["seeds"], places=places, reason="As it stood.")
    assert [side["place"] for side in run.match(prompt)["sides"]] == places
    stayer, *leavers = (seed for seed in waited["seeds"] if seed != busy)
    leave(run.match(waited), *(run[seed] for seed in leavers))
    (final,) = run.open_games()
    assert sorted(final["seeds"]) == sorted([stayer, *prompt["seeds"][:2]])
    assert run.match(final)["kind"] == "tournament"
    leave(run.match(final), *(run[seed] for seed in prompt["seeds"][:2]))
    assert (run.now()["status"], run.places()[stayer], run[stayer].rating(GAME, "live")) == ("finished", 1, (1000, 0))


@pytest.mark.rule("hyper.bot-tables")
def test_a_table_with_bots_ends_with_its_last_player_who_has_only_so_many(league):
    player = league.sign_in()
    running = [start(player, bots=1, mode="correspondence") for _ in range(5)]
    path = gather(player, bots=2, mode="correspondence", round_limit=0)
    assert player.refused("POST", f"{path}/start")["rule"] == "hyper.bot-tables"
    for match in running:
        player.resign(match)
    ended = player.resign(player.match(player.post(f"{path}/start")["match_id"]))
    assert (ended["reason"], ended["sides"][seat_of(ended, player)]["place"]) == ("only-bots", 3)


def test_the_desk_pauses_extends_and_unseats_in_a_live_heat(league):
    players = members(league, 5)
    elsewhere, its_players = players[0].start_game(league.sign_in(), mode="rapid")
    play(elsewhere, its_players, ["e2e4", "e7e5"])
    run = Running(league, players, game=GAME, mode="live", format="free-for-all", options={"heat_size": 5})
    busy = run.players.index(players[0]) + 1

    def dismiss(seed):
        run.director.post(f"{run.path}/entries/{run.entries()[seed]['id']}/dismissal", reason="Gone.")

    dismiss(busy)
    (heat,) = run.open_games()
    seeds = heat["seeds"]
    assert run.match(heat)["sides_out"] == [seeds.index(busy)]
    players[0].resign(elsewhere)
    quitter, dismissed, idler, stayer = (seed for seed in seeds if seed != busy)
    match = own_turn(run[quitter], run.match(heat))

    run.director.put(f"{run.path}/paused", paused=True)
    assert run.match(heat)["clock"]["deadline_ms"] is None
    league.advance(1_000)
    run.director.put(f"{run.path}/paused", paused=False)
    resumed = run.match(heat)
    run.director.post(f"{heat['path']}/extension", by_ms=600_000)
    assert resumed["moves"] == match["moves"]
    assert run.match(heat)["clock"]["deadline_ms"] - resumed["clock"]["deadline_ms"] >= 600_000

    run[quitter].move(match, len(match["moves"]), "next")
    dismiss(dismissed)
    assert run.match(heat)["sides_out"] == [seeds.index(busy), seeds.index(dismissed)]
    leave(match, run[idler], run[quitter])
    (over,) = run.games()
    assert sorted(over["absent"]) == sorted([busy, dismissed, idler])
    assert [run.places()[seed] for seed in (stayer, quitter, idler)] == [1, 2, 3]
    # It changes no place in the match, and the audit must still agree.
    run.director.put(heat["path"], seeds=seeds, places=over["places"], absent=[busy, dismissed], reason="Was there.")
    assert sorted(run.games()[0]["absent"]) == sorted([busy, dismissed])


def test_the_audit_replays_all_of_it_and_a_rebuild_changes_nothing(league):
    players = members(league, 3)
    leave(start(*players), *players[:2])
    league.settle()
    audit = subprocess.run(
        [*league.command, "audit", league.url], env=league.environment, capture_output=True, text=True
    )
    assert audit.returncode == 0, audit.stdout + audit.stderr
    before = league.guest.items(f"/seasons/1/points/{GAME}")
    league.cli("rebuild")
    assert league.guest.items(f"/seasons/1/points/{GAME}") == before != []
