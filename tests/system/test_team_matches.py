"""Team matches on the real stack. The league is their own, since they need a season and kill a process."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from league_contracts import rpc
from league_contracts.team_matches_pb2 import CheckTeamMatchRequest
from league_runtime.refusal import Refusal
from tests.support.fair_play import false_report
from tests.support.player import SCHOLARS_MATE, play
from tests.support.rated_games import advance_to, advance_to_next_day, member, win
from tests.support.team_matches import MINUTE_MS, book, booking, points, reach, team_of


@pytest.fixture(scope="module")
def league(module_league):
    league = module_league()
    advance_to_next_day(league)
    league.admin.post("/admin/seasons", name="Genesis")
    return league


def teams(league, size=2, make=lambda league: league.sign_in()):
    return [team_of([make(league) for _ in range(size)]) for _ in range(2)]


def hashrates(league, *sides):
    league.settle()
    earned = {each["clan_id"]: each["hashrate"] for each in league.guest.items("/seasons/current/hashrates")}
    return tuple(earned.get(side.clan["id"], 0) for side in sides)


def notice(player, match):
    [found] = [each for each in player.items("/me/inbox") if match.endswith(each["subject_id"])]
    return found["kind"], found["outcome"]


def assert_audit_passes(league):
    done = subprocess.run(
        [*league.command, "audit", league.url], env=league.environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.long
@pytest.mark.rule("team.order", "team.rated", "team.score")
def test_a_rated_match_on_three_boards_outlasts_a_forfeit_a_restart_and_a_ruling(league):
    home, away = teams(league, 3, member)
    (ann, ben, cat), (xia, yan, zed) = home.players, away.players
    win(league, cat, member(league), moves=1, mode="rapid")
    match = book(league, home, away, kind="rated", boards=3)
    home.name(match), away.name(match)

    locked = reach(league, match, "lock")
    assert [board["player_ids"] for board in locked["pairings"]] == [
        [cat.id, xia.id],
        [ann.id, yan.id],
        [ben.id, zed.id],
    ]
    assert (locked["sides"][0]["ratings"], notice(ann, match)) == ([1020, 1000, 1000], ("team-locked", None))
    one, two, three = [league.guest.match(board["match_id"]) for board in reach(league, match, "start")["pairings"]]
    assert [each["players"] for each in (one, two, three)] == [[cat.id, xia.id], [yan.id, ann.id], [ben.id, zed.id]]
    assert {(each["kind"], each["mode"], each["origin"]["kind"]) for each in (one, two, three)} == {
        ("rated", "rapid", "team-match")
    }

    play(one, (cat, xia), SCHOLARS_MATE[:4])
    zed.match(three)
    league.kill("gameplay")
    league.wait_ready()
    play(one, (cat, xia), SCHOLARS_MATE[4:], 4)
    assert yan.resign(two)["result"] == "0-1"
    league.settle()
    assert (points(running := league.guest.get(match)), running["status"]) == ((2, 0), "playing")
    assert cat.refused("POST", "/practice", game="chess")["rule"] == "team.reserved"

    ended = reach(league, match, "start", 12 * MINUTE_MS)
    assert (ended["status"], ended["result"], points(ended), ended["revision"]) == ("finished", "1-0", (2, 1), 1)
    forfeited = league.guest.match(three)
    assert (forfeited["result"], forfeited["reason"], forfeited["forfeit"]) == ("0-1", "no-show", True)
    assert [each.rating(mode="rapid", kind="rated") for each in (ben, zed)] == [(980, 1), (1020, 1)]
    # Cat's earlier win, two wins and the bonus; two played losses and a win.
    assert hashrates(league, home, away) == (3 + 3 + 3 + 5, 1 + 1 + 3)
    assert (notice(ann, match), notice(zed, match)) == (("team-result", "won"), ("team-result", "lost"))
    assert cat.post("/practice", game="chess")["status"] == "playing"

    league.admin.post(f"/admin/matches/{two['id']}/correct", result="1-0")
    assert hashrates(league, home, away) == (3 + 3 + 1, 1 + 3 + 3 + 5)
    ruled = league.guest.get(match)
    assert (ruled["result"], ruled["revision"], notice(zed, match)) == ("0-1", 2, ("team-ruling", "won"))
    effects = league.guest.get(f"/matches/{ruled['id']}/effects")
    assert effects["hashrates"] == [{"clan_id": away.clan["id"], "hashrate": 5}]

    voided = league.admin.post(f"/admin{match}/void", decision="Both used engines.")
    assert (voided["status"], points(voided), voided["ruling"]["decision"]) == ("void", (0, 0), "Both used engines.")
    assert league.admin.refused("POST", f"/admin/matches/{one['id']}/correct", result="1-0")["rule"] == "fair.ruling"
    assert hashrates(league, home, away) == (3, 0)
    assert zed.rating(mode="rapid", kind="rated") == (1000, 0)
    assert_audit_passes(league)
    assert "The outcome is the same." in league.cli("rebuild")


@pytest.mark.rule("team.rated")
def test_naming_checks_trust_and_the_pair_limit_only_for_a_rated_match(league):
    home, away = teams(league, 2, member)
    stranger = league.sign_in()
    home.captain.post(f"{home.clan['path']}/invitations", player_id=stranger.id)
    stranger.post(f"{home.clan['path']}/invitation/accept")
    for _ in range(3):
        win(league, home.captain, away.captain, moves=1, mode="rapid")
    rated, friendly = book(league, home, away, kind="rated"), book(league, home, away, in_minutes=200)
    away.name(rated), away.name(friendly)

    rules = [each["obstacle"] and each["obstacle"]["rule"] for each in home.captain.items(f"{rated}/candidates")]
    assert rules == ["season.pair-limit", None, "trust.gate"]
    for player, rule in ((home.captain, "season.pair-limit"), (stranger, "trust.gate"), (away.captain, "team.lock")):
        assert home.captain.refused("PUT", f"{rated}/lineup", player_ids=[player.id])["rule"] == rule
    assert stranger.refused("PUT", f"{rated}/lineup", player_ids=[])["status"] == 403
    assert home.name(friendly, [home.captain, stranger])["sides"][0]["player_ids"] == [home.captain.id, stranger.id]
    assert [each["id"] in friendly for each in stranger.items("/me/team-matches")] == [True]
    assert len(league.guest.items("/team-matches", clan_id=home.clan["id"], page_size=1)) == 2
    assert "BEGIN:VEVENT" in league.guest.request("GET", f"{rated}/calendar").text

    assert home.captain.post(f"{friendly}/cancel")["cancel_offer"] == 0
    assert away.captain.post(f"{friendly}/cancel")["status"] == "cancelled"
    # Whoever has left the clan by the lock is not named, and a forfeit earns the bonus too.
    league.admin.put(f"/admin/players/{stranger.id}/membership", member=True)
    home.name(rated, [home.players[1], stranger])
    stranger.post(f"{home.clan['path']}/leave")
    before = hashrates(league, home, away)
    ended = reach(league, rated, "lock")
    assert (ended["result"], ended["reason"], ended["sides"][0]["struck_ids"]) == ("0-1", "incomplete", [stranger.id])
    assert hashrates(league, home, away) == (before[0], before[1] + 5)


@pytest.mark.rule("team.limit")
def test_of_two_rated_bookings_at_once_one_stands_and_retries_get_the_same_answers(league):
    home, away = teams(league, 1)
    requests = [booking(league, *pair, kind="rated", in_minutes=600) for pair in ((home, away), (away, home))]

    def answer(request):
        try:
            return league.call(rpc.StartTeamMatch, request).status
        except Refusal as refusal:
            return refusal.rule

    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(answer, requests))
    assert sorted(answers) == ["booked", "team.limit"]
    with pytest.raises(Refusal, match="another rated team match"):
        league.call(rpc.CheckTeamMatch, CheckTeamMatchRequest(match=booking(league, home, away, kind="rated")))
    for side in (home, away):
        side.captain.post(f"/team-matches/{requests[answers.index('booked')].id}/cancel")
    assert answer(requests[answers.index("team.limit")]) == "team.limit"
    league.call(rpc.CheckTeamMatch, CheckTeamMatchRequest(match=booking(league, home, away, kind="rated")))


@pytest.mark.rule("team.reserved")
def test_from_the_lock_to_the_end_named_players_start_no_other_game(league):
    home, away = teams(league)
    ann, outsider = home.captain, league.sign_in()
    match = book(league, home, away, game="blockli")
    home.name(match), away.name(match)
    reach(league, match, "lock", -MINUTE_MS)
    ann.post("/practice", game="chess")
    challenge = outsider.post("/invites", to=ann.id, game="chess", mode="daily")
    own_challenge = ann.post("/invites", to=outsider.id, game="morris", mode="correspondence")

    reach(league, match, "lock")
    for path, body in (
        ("/queue", {"game": "chess", "modes": ["blitz"]}),
        ("/invites", {"to": outsider.id, "game": "chess", "mode": "blitz"}),
        ("/invites", {"to": outsider.id, "game": "checkers", "mode": "correspondence"}),
        (f"/invites/{challenge['id']}/accept", {}),
        ("/practice", {"game": "morris"}),
        ("/duel-queue", {"game": "fc26", "platform": "pc"}),
    ):
        assert ann.refused("POST", path, **body)["rule"] == "team.reserved", path
    assert outsider.refused("POST", f"/invites/{own_challenge['id']}/accept")["rule"] == "team.reserved"

    # Nobody comes.
    ended = reach(league, match, "start", 10 * MINUTE_MS + 1_000)
    assert (ended["status"], [board["status"] for board in ended["pairings"]]) == ("void", ["void", "void"])
    assert outsider.post(f"/invites/{own_challenge['id']}/accept")["status"] == "accepted"
    assert ann.start_game(league.sign_in())[0]["status"] == "playing"


@pytest.mark.rule("team.start", "team.rated")
@pytest.mark.long
def test_a_player_in_another_match_is_waited_for_and_then_forfeits(league):
    home, away = teams(league)
    match = book(league, home, away)
    home.name(match), away.name(match)
    # No refereed game lasts from before the lock until after the start, so their seats stand in for match rooms.
    for player in home.players:
        league.sql("INSERT INTO league_gameplay.seats VALUES ($1, 'elsewhere')", player.id)
    assert [board["status"] for board in reach(league, match, "start")["pairings"]] == ["waiting", "waiting"]

    league.sql("DELETE FROM league_gameplay.seats WHERE player_id = $1", home.captain.id)
    late = league.guest.match(reach(league, match, "start", MINUTE_MS)["pairings"][0]["match_id"])
    assert late["clock"]["deadline_ms"] == pytest.approx(
        league.guest.get(match)["start_ms"] + 10 * MINUTE_MS, abs=5_000
    )
    away.captain.resign(late)
    ended = reach(league, match, "start", 10 * MINUTE_MS + 5_000)
    assert (ended["result"], [board["reason"] for board in ended["pairings"]]) == (
        "1/2-1/2",
        ["resignation", "no-show"],
    )
    assert hashrates(league, home, away) == (0, 0)
    assert home.captain.rating(mode="rapid") == (1000, 0)


def test_a_rated_board_whose_player_is_barred_after_the_lock_is_played_casual(league):
    home, away = teams(league, 2, member)
    match = book(league, home, away, kind="rated")
    home.name(match), away.name(match)
    reach(league, match, "lock")
    league.admin.put(f"/admin/players/{away.captain.id}/membership", member=False)

    assert [board["kind"] for board in reach(league, match, "start")["pairings"]] == ["casual", "rated"]
    reach(league, match, "start", 11 * MINUTE_MS)
    assert_audit_passes(league)


def test_the_captains_of_a_booked_match_are_those_who_lead_now(league):
    home, away = teams(league)
    match, (owner, other) = book(league, home, away), away.players
    for role, captains in (("captain", {owner.id, other.id}), ("member", {owner.id})):
        owner.put(f"{away.clan['path']}/members/{other.id}/role", role=role)
        league.settle()
        assert set(league.guest.get(match)["sides"][1]["captain_ids"]) == captains


@pytest.mark.rule("fair.ban")
def test_a_banned_player_is_struck_from_a_rated_lineup_and_still_plays_a_friendly(league):
    home, away = teams(league, 2, member)
    rated, friendly = book(league, home, away, kind="rated"), book(league, home, away, in_minutes=200)
    home.name(rated), away.name(rated)
    for _ in range(2):
        false_report(league, home.captain, league.sign_in())
    league.settle()

    own = home.captain.items(f"{rated}/candidates")[0]["obstacle"]
    assert (own["rule"], own["until_ms"] > league.settle()["now_ms"]) == ("fair.ban", True)
    assert home.captain.id in home.name(friendly)["sides"][0]["player_ids"]
    ended = reach(league, rated, "lock")
    assert (ended["result"], ended["sides"][0]["struck_ids"]) == ("0-1", [home.captain.id])


@pytest.mark.rule("fair.linked")
def test_linking_the_two_players_of_a_board_voids_it_and_takes_back_the_bonus(league):
    home, away = teams(league, 2, member)
    match = book(league, home, away, kind="rated")
    home.name(match), away.name(match)
    one, two = [league.guest.match(board["match_id"]) for board in reach(league, match, "start")["pairings"]]
    away.captain.resign(one)
    away.players[1].resign(two)
    assert hashrates(league, home, away)[0] == 3 + 3 + 5

    for main, other, result, earned in zip(home.players, away.players, ("1-0", None), (3 + 5, 0), strict=True):
        league.admin.post(f"/admin/players/{main.id}/links", player_ids=[other.id])
        assert (hashrates(league, home, away)[0], league.guest.get(match)["result"]) == (earned, result)
    again = book(league, home, away, kind="rated")
    assert away.captain.refused("PUT", f"{again}/lineup", player_ids=[away.captain.id])["rule"] == "fair.linked"
    assert_audit_passes(league)


@pytest.mark.long
@pytest.mark.rule("team.rated")
def test_naming_works_across_the_end_of_a_season_and_checks_trust_before_the_next(league):
    """It ends the season, so it comes last."""
    ends_ms = league.guest.get("/seasons/current")["ends_ms"]
    advance_to(league, ends_ms - 20 * MINUTE_MS)
    home, away = teams(league, 2, member)
    match = book(league, home, away, kind="rated")
    assert [len(side.name(match)["sides"][index]["player_ids"]) for index, side in enumerate((home, away))] == [2, 2]

    advance_to(league, ends_ms + MINUTE_MS)
    league.admin.post("/admin/seasons", name="Halving", starts_ms=ends_ms + 120 * MINUTE_MS)
    untrusted, other = teams(league)
    before, within = (
        book(league, untrusted, other, kind="rated"),
        book(league, untrusted, home, kind="rated", in_minutes=200),
    )
    assert len(untrusted.name(before)["sides"][0]["player_ids"]) == 2
    assert (
        untrusted.captain.refused("PUT", f"{within}/lineup", player_ids=[untrusted.captain.id])["rule"] == "trust.gate"
    )
