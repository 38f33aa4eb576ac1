"""Series, disputes and rulings, through to rating, mining and Hashrate."""

import subprocess

import pytest

from league_contracts import rpc
from league_contracts.rating_pb2 import AdmitMatchRequest
from tests.support.rated_games import advance_to_next_day, effects, member
from tests.support.rooms import get_playing, lineup, open_room, open_series, picture, play_out, upload
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def league(module_league):
    league = module_league(
        settings={"gameplay": {"evidence_per_side": 2, "evidence_per_day": 3}}, copies={"gameplay": 2}
    )
    advance_to_next_day(league)
    league.admin.post("/admin/seasons", name="Spring")
    return league


def two_lineups(league, size, mode):
    """The players of each, captain first, and the lineups."""
    teams = [[member(league) for _ in range(size)] for _ in range(2)]
    return teams, [lineup(*team, mode=mode) for team in teams]


def hashrates(league, lineups):
    found = {each["clan_id"]: each["hashrate"] for each in league.guest.items("/seasons/current/hashrates")}
    return [found.get(each["clan_id"], 0) for each in lineups]


def ratings(league, lineups):
    ladder = league.guest.items(f"/ladders/rocket-league/{lineups[0]['mode']}", kind="rated")
    return [next(row["rating"] for row in ladder if row["lineup_id"] == each["id"]) for each in lineups]


def blocks(league, room):
    found = [each for each in league.guest.items("/seasons/current/blocks") if each["match_id"] == room["id"]]
    return [(sorted(each["winner_ids"]), each["reward_sats"], each["voided_by"]) for each in found]


def ids(players):
    return sorted(player.id for player in players)


@pytest.mark.rule("series.roster", "series.final", "fair.ruling", "fair.correction", "clan.lineups", "clan.hashrate")
def test_a_rated_3v3_series_mines_a_block_and_a_dispute_reverses_it(league):
    (ours, theirs), lineups = two_lineups(league, 4, "3v3")
    captains, room = (ours[0], theirs[0]), open_series(league, lineups, kind="rated", best_of=5)
    path, starters = room["path"], [ours[0], *ours[2:]]
    ours[0].put(f"{path}/roster", player_ids=ids(starters))
    assert ours[2].refused("POST", f"{path}/steps", step="check-in")["status"] == 403
    assert get_playing(room, *captains)["kind"] == "rated"
    for number, winner in enumerate((0, 1, 0), 1):
        captains[winner].put(f"{path}/games/{number}", winner=winner)
    theirs[0].put(f"{path}/roster", player_ids=ids(theirs[1:]))
    assert ours[0].refused("POST", f"{path}/report", score=[3, 3])["rule"] == "series.majority"
    ours[0].post(f"{path}/report", score=[3, 1])
    assert (effects(league, room["id"])["revision"], blocks(league, room)) == (0, [])

    theirs[0].post(f"{path}/confirm", score=[3, 1])
    league.settle()
    assert (ratings(league, lineups), hashrates(league, lineups)) == ([1020, 980], [3 * 3 + 5, 4 * 1])
    assert blocks(league, room) == [(ids(starters), 2_100, None)]
    assert league.guest.match(room["id"])["players"] == [*ids(starters), *(each.id for each in theirs)]

    assert theirs[0].refused("POST", f"{path}/dispute", text="They fielded a ringer.")["rule"] == "series.final"
    assert upload(theirs[0], room, picture()).status_code == 200
    theirs[0].post(f"{path}/dispute", text="They fielded a ringer.")
    assert room["id"] in [each["room"]["id"] for each in league.admin.items("/admin/disputes")]
    ruling = {"result": "0-1", "score": [1, 3], "decision": "The replay shows a fifth player.", "reason": "Seen it"}
    assert league.admin.post(f"/admin/matches/{room['id']}/correct", **ruling)["revision"] == 2
    league.settle()
    assert (ratings(league, lineups), hashrates(league, lineups)) == ([980, 1020], [3 * 1, 4 * 3 + 5])
    assert blocks(league, room) == [(ids(starters), 2_100, "revision"), (ids(theirs), 2_100, None)]
    shown = league.guest.get(path)
    assert (shown["score"], shown["dispute"], shown["statements"][0]["text"]) == ([1, 3], None, "")
    assert league.guest.match(room["id"])["ruling"]["decision"] == shown["ruling"]["decision"] == ruling["decision"]
    assert room["id"] not in [each["room"]["id"] for each in league.admin.items("/admin/disputes")]
    assert ours[3].get("/me/inbox")["items"][0]["kind"] == "ruling"

    league.admin.post(f"/admin/matches/{room['id']}/void")
    league.settle()
    assert hashrates(league, lineups) == [0, 0]
    assert [voided_by for _, _, voided_by in blocks(league, room)] == ["revision", "revision"]


@pytest.mark.rule("series.room", "trust.gate")
def test_the_roster_shows_who_would_keep_the_series_from_being_rated(league):
    ours, newcomer, theirs = [member(league), member(league)], league.sign_in(), [member(league), member(league)]
    lineups = [lineup(ours[0], newcomer, ours[1]), lineup(*theirs)]
    captains = ours[0], theirs[0]

    casual = open_series(league, lineups, kind="rated")
    for captain in captains:
        (obstacle,) = captain.get(f"{casual['path']}/outlook")["obstacles"]
        assert (obstacle["player_id"], obstacle["problem"]["rule"]) == (newcomer.id, "trust.gate")
    ended = play_out(casual, captains, [2, 0])
    assert (ended["kind"], ended["casual"]["rule"]) == ("casual", "trust.gate")
    assert effects(league, casual["id"])["hashrates"] == []
    assert newcomer.get("/me")["player"]["name"] not in ended["casual"]["detail"]
    # Rating holds the same, so no attempt that was still on its way can make it rated.
    assert league.call(rpc.AdmitMatch, AdmitMatchRequest(match_id=casual["id"], kind="rated")).kind == "casual"

    rated = open_series(league, lineups, kind="rated")
    ours[0].put(f"{rated['path']}/roster", player_ids=ids(ours))
    assert theirs[0].get(f"{rated['path']}/outlook") == {"casual": None, "obstacles": []}
    assert get_playing(rated, *captains)["kind"] == "rated"
    assert (
        ours[0].refused("PUT", f"{rated['path']}/roster", player_ids=[ours[0].id, newcomer.id])["rule"] == "trust.gate"
    )


@pytest.mark.rule("series.no-show", "fair.no-show", "elo.no-result")
def test_a_no_show_in_a_rated_series_is_a_rated_loss_that_mines_nothing(league):
    pair = member(league), member(league)
    room = open_series(league, pair, kind="rated", starts_in_s=60)
    pair[1].post(f"{room['path']}/steps", step="check-in")
    league.advance(60 + 1_200)
    pair[1].post(f"{room['path']}/no-show")
    league.advance(300)
    assert [each.rating("rocket-league", "1v1", "rated") for each in pair] == [(980, 1), (1020, 1)]
    assert effects(league, room["id"])["no_block"]["detail"] == "A forfeit mines nothing."


@pytest.mark.rule("series.room", "league.outage")
@pytest.mark.long
def test_a_series_waits_for_rating_and_survives_a_restart(league):
    pair = member(league), member(league)
    room = open_series(league, pair, kind="rated")
    pair[0].post(f"{room['path']}/steps", step="check-in")
    league.pause("rating")
    try:
        assert pair[1].post(f"{room['path']}/steps", step="check-in")["stage"] == "host"
        assert pair[0].send("POST", f"{room['path']}/steps", step="host").status_code == 503
        for name in (name for name in league.names if name.startswith("gameplay")):
            league.kill(name)
    finally:
        league.resume("rating")
    league.wait_ready()
    league.settle()
    assert play_out(room, pair, [2, 1])["kind"] == "rated"
    assert effects(league, room["id"])["block"]["winner_ids"] == [pair[0].id]


def test_a_new_captain_can_act_and_a_demoted_one_cannot(league):
    (ours, theirs), lineups = two_lineups(league, 3, "2v2")
    room, role = open_series(league, lineups), f"/clans/{lineups[0]['clan_id']}/members/{ours[2].id}/role"
    ours[0].put(role, role="captain")
    eventually(lambda: league.guest.items("/rooms", player_id=ours[2].id), "the new captain has the room")
    ours[2].post(f"{room['path']}/proposal", kind="cancel")
    ours[0].put(role, role="member")
    assert ours[2].refused("POST", f"{room['path']}/steps", step="check-in")["status"] == 403
    play_out(room, (ours[0], theirs[0]), [0, 2])
    ours[0].put(role, role="captain")
    assert "dispute" in ours[2].get(room["path"])["actions"]


@pytest.mark.rule("fair.evidence", "account.delete")
def test_evidence_is_checked_by_content_and_served_only_to_admins(league):
    pair, outsider, limit = (league.sign_in(), league.sign_in()), league.sign_in(), rpc.AddEvidence.max_upload_bytes
    room = open_room(league, pair)
    largest = picture("JPEG").ljust(10 * 2**20, b"\0")
    assert upload(outsider, room, picture()).status_code == 403
    assert upload(league.guest, room, picture()).status_code == 401
    wrong = upload(pair[0], room, b"<html>", **{"content-type": "image/png"})
    assert (wrong.status_code, wrong.json()["rule"]) == (415, "fair.evidence")
    assert upload(pair[0], room, largest.ljust(limit + 1, b"\0")).json()["detail"].endswith("It may have 10 MB.")

    added = upload(pair[0], room, largest, **{"content-type": "text/plain"}).json()
    assert upload(pair[0], room, largest).json() == added
    assert upload(pair[0], room, picture("WEBP")).json()["content_type"] == "image/webp"
    assert "the 2 files" in upload(pair[0], room, picture()).json()["detail"]
    file = f"/admin/evidence/{added['id']}"
    served = league.admin.send("GET", file)
    assert (served.headers["content-type"], served.content == largest) == ("image/jpeg", True)
    assert [each.send("GET", file).status_code for each in (*pair, league.guest)] == [403, 403, 401]
    assert [len(each.get(room["path"])["evidence"]) for each in (*pair, league.guest, league.admin)] == [2, 0, 0, 2]

    pair[0].post(f"{room['path']}/dispute", text="My real name is Ada.")
    download = pair[0].get("/me/export")["gameplay"]
    assert (len(download["evidence"]), download["statements"][0]["text"]) == (2, "My real name is Ada.")
    pair[0].delete("/me")
    league.settle()
    assert league.admin.send("GET", file).status_code == 404
    assert not league.sql("SELECT id FROM league_gameplay.rooms WHERE state::text LIKE '%Ada.%'")


@pytest.mark.rule("fair.evidence")
def test_a_player_hands_in_only_so_much_evidence_in_any_24_hours(league):
    player, rooms = league.sign_in(), []
    for _ in range(2):
        rooms.append(open_room(league, (player, league.sign_in())))
        player.post(f"{rooms[-1]['path']}/dispute")
    files = [(room, picture(kind)) for room in rooms for kind in ("PNG", "JPEG")]
    first, *_, refused = (upload(player, *each).json() for each in files)
    assert (refused["status"], refused["until_ms"]) == (429, first["at_ms"] + 86_400_000)
    league.advance(86_400)
    assert upload(player, *files[-1]).status_code == 200


@pytest.mark.rule("fair.false-report", "series.problem")
def test_a_false_report_loses_the_match_and_goes_on_the_captains_record(league):
    (ours, theirs), lineups = two_lineups(league, 2, "2v2")
    room = open_series(league, lineups, kind="rated")
    get_playing(room, ours[0], theirs[0])
    ours[0].post(f"{room['path']}/report", score=[2, 0])
    upload(theirs[0], room, picture())
    assert theirs[0].post(f"{room['path']}/dispute", text="We won both.")["status"] == "disputed"
    correct = f"/admin/matches/{room['id']}/correct"
    assert league.admin.refused("POST", correct, result="1-0", false_report=1)["rule"] == "fair.false-report"
    assert league.admin.refused("POST", correct, result="1/2-1/2")["rule"] == "fair.ruling"
    league.admin.post(correct, result="0-1", false_report=1)
    league.settle()
    assert ratings(league, lineups) == [980, 1020]
    assert league.guest.get(room["path"])["reports"][0]["ruled_false"]
    on_record = [[each["match_id"] for each in player.get("/me/conduct")["false_reports"]] for player in ours]
    assert on_record == [[room["id"]], []]


@pytest.mark.rule("fair.no-self-dealing")
def test_an_admin_rules_on_their_own_dispute_only_while_there_is_no_other(league):
    admin, opponent, second = league.admin, league.sign_in(), league.sign_in()
    room = open_room(league, (admin, opponent))
    opponent.post(f"{room['path']}/dispute", text="No lobby came.")
    void, roles = f"/admin/matches/{room['id']}/void", f"/admin/players/{second.id}/roles"

    def queued():
        return next((e["own"], e["may_rule"]) for e in admin.items("/admin/disputes") if e["room"]["id"] == room["id"])

    def own_rulings():
        league.settle()
        return [e for e in league.guest.items("/record") if '"own-ruling"' in e["body"] and room["id"] in e["body"]]

    admin.put(roles, roles=["admin"])
    assert (queued(), admin.refused("POST", void)["rule"]) == ((True, False), "fair.no-self-dealing")
    admin.put(roles, roles=[])
    assert (queued(), own_rulings()) == ((True, True), [])
    assert admin.post(void)["ruling"]["own"]
    (entry,) = own_rulings()
    assert admin.id in entry["body"]


@pytest.mark.rule("fair.no-self-dealing")
def test_the_queue_counts_the_dispute_of_a_linked_account_as_the_admins_own(league):
    admin, linked, opponent, second = league.admin, league.sign_in(), league.sign_in(), league.sign_in()
    room, roles = open_room(league, (linked, opponent)), f"/admin/players/{second.id}/roles"
    opponent.post(f"{room['path']}/dispute", text="No lobby came.")
    admin.post(f"/admin/players/{admin.id}/links", player_ids=[linked.id])
    admin.put(roles, roles=["admin"])
    league.settle()
    (queued,) = (each for each in admin.items("/admin/disputes") if each["room"]["id"] == room["id"])
    assert (queued["own"], queued["may_rule"]) == (True, False)
    assert admin.refused("POST", f"/admin/matches/{room['id']}/void")["rule"] == "fair.no-self-dealing"
    admin.put(roles, roles=[])


@pytest.mark.rule("fair.evidence")
def test_evidence_expires_unless_its_dispute_is_open_and_the_audit_agrees_with_all_of_this(league):
    rooms, files = [], []
    for _ in range(2):
        pair = league.sign_in(), league.sign_in()
        rooms.append(open_room(league, pair))
        files.append(f"/admin/evidence/{upload(pair[0], rooms[-1], picture()).json()['id']}")
    pair[0].post(f"{rooms[-1]['path']}/dispute")
    league.advance(90 * 86_400)
    assert [league.admin.send("GET", file).status_code for file in files] == [404, 200]
    audit = subprocess.run(
        [*league.command, "audit", league.url], env=league.environment, capture_output=True, text=True
    )
    assert audit.returncode == 0, audit.stdout + audit.stderr
