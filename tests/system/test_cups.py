"""Cups from their opening to their successors, with nobody to run them."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.support.cups import advance_to, cup_of, only_cups, series_of, set_offer, sign_up
from tests.support.player import SCHOLARS_MATE, play, seats
from tests.support.rooms import play_out
from tests.support.tournaments import current

MINUTE, HOUR, DAY = 60_000, 3_600_000, 86_400_000
ZONES = {"eu": "Europe/Berlin", "us": "America/New_York"}
DAYS = {"fc27": "Friday", "chess": "Saturday", "rocket-league": "Saturday", "aoe2": "Sunday"}


@pytest.fixture(scope="module")
def first_cups(module_league):
    """A league with the default settings, and the cups that it opened before they were switched off."""
    league = module_league(cups=True)
    now_ms = league.settle()["now_ms"]
    cups = league.guest.items("/tournaments", cups=True)
    set_offer(league, hidden_regions=list(ZONES))
    return league, now_ms, cups


@pytest.fixture
def own(first_cups):
    return first_cups[0]


def local(ms, region="eu"):
    return datetime.fromtimestamp(ms / 1000, ZoneInfo(ZONES[region]))


def appointments(viewer, cup):
    return viewer.get(f"{cup['path']}/schedule")["appointments"]


def open_games(league, cup):
    pairings = league.guest.items(f"{cup['path']}/pairings")
    return [game for each in pairings for game in each["games"] if game["status"] in ("waiting", "playing")]


def notice_kinds(player):
    return [each["kind"] for each in player.items("/me/inbox")]


def restart_tournaments(league):
    league.kill("tournaments")
    league.wait_ready()
    league.settle()


@pytest.mark.rule("cup.automatic", "cup.start", "cup.growth", "league.offer")
def test_a_new_league_opens_one_cup_for_each_game_and_region_unless_it_is_switched_off(first_cups):
    league, opened_ms, cups = first_cups
    assert sorted((cup["plan"]["game"], cup["cup"]["region"]) for cup in cups) == sorted(
        (game, region) for game in DAYS for region in ZONES
    )
    for cup in cups:
        start = local(cup["starts_ms"], cup["cup"]["region"])
        assert f"{start:%A %H:%M}" == f"{DAYS[cup['plan']['game']]} 20:00"
        assert 2 * DAY - HOUR < cup["starts_ms"] - opened_ms <= 9 * DAY + HOUR
        assert cup["closes_ms"] == cup["starts_ms"]
        assert (cup["cup"]["number"], cup["capacity"], cup["organiser_id"]) == (1, 4, None)
    assert {cup["plan"]["mode"] for cup in cups if cup["plan"]["game"] == "chess"} == {"blitz"}
    assert {cup["plan"]["mode"] for cup in cups if cup["plan"]["game"] == "rocket-league"} == {"1v1"}
    assert league.guest.items("/cups") == league.guest.items("/tournaments", when="upcoming") == []

    with only_cups(league, "chess", region="us"):
        assert [(each["game"], each["region"]) for each in league.guest.items("/cups")] == [("chess", "us")]
        cup = cup_of(league, "chess", "us")
        [player] = sign_up(league, cup, 1).values()
    assert current(league, cup)["ending_reason"] == "The league no longer offers this cup."
    assert "tournament-cancelled" in notice_kinds(player)
    assert league.guest.items("/tournaments", cups=True) == []
    assert [each["id"] for each in league.guest.items("/tournaments", player_id=player.id)] == [cup["id"]]


@pytest.mark.rule("cup.too-few", "cup.next")
def test_a_cup_with_too_few_is_extended_once_and_an_empty_one_leaves_no_history(own):
    with only_cups(own, "chess", "rocket-league"):
        lonely, empty = cup_of(own, "chess"), cup_of(own, "rocket-league")
        sign_up(own, lonely, 1)
        advance_to(own, lonely["closes_ms"])
        extended = current(own, lonely)
        assert extended["status"] == current(own, empty)["status"] == "sign-up"
        assert local(extended["closes_ms"]) == local(lonely["closes_ms"]) + timedelta(days=7)

        advance_to(own, extended["closes_ms"])
        assert current(own, lonely)["status"] == "called-off"
        assert own.guest.refused("GET", empty["path"])["status"] == 404
        opens_ms = series_of(own, "chess")["opens_ms"]
        assert opens_ms == current(own, lonely)["finished_ms"] + DAY
        advance_to(own, opens_ms - MINUTE)
        assert series_of(own, "chess")["tournament_id"] is None
        own.advance(120)
        assert cup_of(own, "chess")["cup"]["number"] == lonely["cup"]["number"] + 1
        assert cup_of(own, "rocket-league")["cup"]["number"] == empty["cup"]["number"]


@pytest.mark.rule("cup.evening", "cup.casual", "cup.next", "cup.growth", "tournament.unrated")
def test_three_play_a_round_robin_on_the_next_evening_through_kills_and_the_successor_opens(own):
    with only_cups(own, "chess"):
        cup = cup_of(own, "chess")
        players = sign_up(own, cup, 3)
        assert current(own, cup)["capacity"] == 8
        advance_to(own, cup["closes_ms"])
        cup = current(own, cup)
        assert (cup["status"], cup["plan"]["format"]) == ("running", "round-robin")
        assert local(cup["starts_ms"]) == local(cup["closes_ms"]) + timedelta(days=1)
        assert [(game["start_ms"], game["match_id"]) for game in open_games(own, cup)] == [(cup["starts_ms"], None)]
        assert appointments(own.guest, cup) == []

        advance_to(own, cup["starts_ms"])
        for number in range(3):
            [game] = open_games(own, cup)
            match = own.guest.match(game["match_id"])
            assert match["kind"] == "casual"
            white, black = seats(match, *(players[each] for each in match["players"]))
            play(match, (white, black), SCHOLARS_MATE)
            if number == 0:
                restart_tournaments(own)
                assert white.rating()[0] > 1000 > black.rating()[0]
            own.settle()
        ended = current(own, cup)
        assert (ended["status"], len(ended["champions"])) == ("finished", 1)
        assert {(each.rating()[1], each.rating(kind="rated")[1]) for each in players.values()} == {(2, 0)}

        assert series_of(own, "chess")["opens_ms"] == ended["finished_ms"] + DAY
        own.advance(86_400)
        assert cup_of(own, "chess")["cup"]["number"] == cup["cup"]["number"] + 1


@pytest.mark.rule("cup.full", "cup.growth", "cup.casual")
def test_in_its_last_hour_a_cup_stops_growing_and_once_full_begins_with_a_check_in(own):
    with only_cups(own, "fc27"):
        cup = cup_of(own, "fc27")
        advance_to(own, cup["closes_ms"] - 50 * MINUTE)
        players = sign_up(own, cup, 4)
        now_ms = own.settle()["now_ms"]
        assert own.sign_in().refused("POST", f"{cup['path']}/entry")["status"] == 409
        rooms = [own.guest.get(f"/rooms/{game['match_id']}") for game in open_games(own, cup)]
        assert [(room["kind"], room["stage"]) for room in rooms] == [("casual", "check-in")] * 2
        assert all(room["start_ms"] <= now_ms < cup["closes_ms"] for room in rooms)

        played, missed = rooms
        captains = [players[each] for each in own.guest.match(played)["players"]]
        play_out({"path": f"/rooms/{played['id']}"}, captains, [1, 0])
        own.advance(9 * 60)
        assert own.guest.match(missed)["status"] != "void"
        own.advance(61)
        assert own.guest.match(missed)["status"] == "void"
        assert captains[0].rating("fc27", "1v1")[0] > 1000
        own.admin.post(f"{cup['path']}/cancel", reason="Seen enough.")


@pytest.mark.rule("cup.scheduling", "cup.rounds", "cup.format")
def test_six_agree_their_times_and_each_round_opens_when_the_last_is_complete(own):
    with only_cups(own, "rocket-league"):
        cup = cup_of(own, "rocket-league")
        players = sign_up(own, cup, 6)
        advance_to(own, cup["closes_ms"])
        assert current(own, cup)["plan"]["format"] == "round-robin"
        agreed, lapsing, _ = first_round = appointments(own.guest, cup)
        last_evening = local(cup["closes_ms"]) + timedelta(days=1)
        for each in first_round:
            assert 0 <= each["round_ends_ms"] - cup["closes_ms"] - 2 * DAY < MINUTE
            assert local(each["start_ms"]) == last_evening

        def proposal_of(appointment):
            path = f"{cup['path']}/pairings/{appointment['pairing_id']}/proposal"
            return path, *(players[each] for each in appointment["player_ids"])

        times = [cup["closes_ms"] + hours * HOUR for hours in (14, 15, 16)]
        path, ann, bob = proposal_of(agreed)
        other_path, cy, di = proposal_of(lapsing)
        assert cy.refused("PUT", path, times_ms=times)["status"] == 403
        ann.put(path, times_ms=times)
        cy.put(other_path, times_ms=times)
        restart_tournaments(own)
        assert "tournament-proposal" in notice_kinds(bob)
        assert [each["proposal"] for each in appointments(own.guest, cup)] == [None] * 3
        assert appointments(bob, cup)[0]["proposal"]["times_ms"] == times
        assert bob.post(f"{path}/accept", time_ms=times[1])["agreed"]
        own.advance(12 * 3_600)
        assert di.refused("POST", f"{other_path}/accept", time_ms=times[1])["rule"] == "cup.scheduling"

        advance_to(own, times[1])
        [room_id] = [game["match_id"] for game in open_games(own, cup) if game["match_id"]]
        captains = [players[each] for each in own.guest.match(room_id)["players"]]
        play_out({"path": f"/rooms/{room_id}"}, captains, [1, 0])
        own.settle()
        assert [each["round"] for each in appointments(own.guest, cup)] == [1, 1]
        advance_to(own, lapsing["start_ms"])
        rooms = [own.guest.get(f"/rooms/{game['match_id']}") for game in open_games(own, cup)]
        assert [room["start_ms"] for room in rooms] == [lapsing["start_ms"]] * 2
        own.advance(10 * 60)
        assert [each["round"] for each in appointments(own.guest, cup)] == [2, 2, 2]
        own.admin.post(f"{cup['path']}/cancel", reason="Seen enough.")


@pytest.mark.rule("cup.format", "cup.rounds", "cup.growth", "cup.full")
def test_a_full_bracket_has_rounds_of_36_hours_and_ends_on_day_14(own):
    with only_cups(own, "chess"):
        cup = cup_of(own, "chess")
        sign_up(own, cup, 16)
        now_ms = own.settle()["now_ms"]
        cup = current(own, cup)
        assert (cup["status"], cup["plan"]["format"]) == ("running", "double-elimination")
        assert cup["ends_ms"] == cup["starts_ms"] + 14 * DAY
        first_round = appointments(own.guest, cup)
        assert [abs(each["round_ends_ms"] - now_ms - 36 * HOUR) < MINUTE for each in first_round] == [True] * 8

        # Matches that stay open for two weeks cannot be had from the players alone.
        advance_to(own, first_round[0]["start_ms"] - 5 * MINUTE)
        for each in first_round:
            path = f"{cup['path']}/pairings/{each['pairing_id']}/games/1/extension"
            own.admin.post(path, by_ms=14 * DAY, reason="A long holiday.")
        advance_to(own, cup["ends_ms"] - MINUTE)
        assert len(open_games(own, cup)) == 8
        own.advance(60)
        assert open_games(own, cup) == []
        assert [entry["seed"] for entry in current(own, cup)["champions"]] == [1]


@pytest.mark.rule("cup.lobbies")
def test_nine_in_an_age_of_empires_cup_play_two_lobbies_at_the_start(own):
    with only_cups(own, "aoe2"):
        cup = cup_of(own, "aoe2")
        sign_up(own, cup, 9)
        assert current(own, cup)["capacity"] == 16
        advance_to(own, cup["closes_ms"])
        lobbies = open_games(own, cup)
        assert sorted((len(lobby["seeds"]), lobby["status"]) for lobby in lobbies) == [(4, "playing"), (5, "playing")]
        assert current(own, cup)["starts_ms"] == cup["closes_ms"]
