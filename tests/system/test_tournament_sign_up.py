"""Tournaments from their draft to their draw, through the gateway."""

import hashlib
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from icalendar import Calendar
from nostr_sdk import PublicKey

from league_contracts.places_pb2 import EnteredForPrize
from tests.support.clans import found_clan
from tests.support.tournaments import (
    block_source,
    current,
    draft_tournament,
    drawn_tournament,
    entries_of,
    make_draw,
    new_organiser,
    open_tournament,
    plan_for,
    time_in,
)

DOUBLES = {"game": "rocket-league", "mode": "2v2"}
# So that a tournament which a test leaves behind does nothing when other tests move the clock.
IDLE = {"directed": True, "wait_for_start": True}


def people(league, count):
    return [league.sign_in() for _ in range(count)]


def news(league, tournament, *players):
    """The kind of each player's notice about it."""
    league.settle()
    inboxes = ({each["subject_id"]: each["kind"] for each in player.items("/me/inbox")} for player in players)
    return [inbox.get(tournament["id"], "").removeprefix("tournament-") for inbox in inboxes]


def listed(viewer, **query):
    return [each["id"] for each in viewer.items("/tournaments", **query)]


def statuses(league, tournament):
    return {each["captain_id"]: each["status"] for each in entries_of(league, tournament)}


def with_lineup(owner, *players, mode="2v2"):
    clan = found_clan(owner, *(each for each in players if each is not owner))
    lineup = owner.put(f"{clan['path']}/lineups/rocket-league/{mode}", player_ids=[each.id for each in players])
    return clan | {"lineup_id": lineup["id"]}


def preview(organiser, tournament, text, encoding="utf-8"):
    answer = organiser.request("POST", f"{tournament['path']}/entry-list", content=text.encode(encoding))
    return answer.raise_for_status().json()["rows"]


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


@pytest.mark.rule("tournament.page")
def test_a_draft_is_its_organiser_s_alone_until_it_is_opened(league):
    organiser, other, director = new_organiser(league), new_organiser(league), league.sign_in()
    assert director.refused("POST", "/tournaments", plan=plan_for(league))["status"] == 403
    draft = draft_tournament(league, organiser, name="A, B; <i>", starts_at=time_in(league, 7200), **DOUBLES)
    path = draft["path"]
    for route in ("", "/entries", "/calendar", "/draw"):
        assert other.refused("GET", path + route)["status"] == 404
    assert draft["id"] not in listed(other, when="draft") + listed(league.guest)
    assert organiser.refused("POST", f"{path}/close")["rule"] == "tournament.control"
    assert organiser.refused("PUT", f"{path}/directors", player_ids=["Ada"])["status"] == 400
    organiser.put(f"{path}/directors", player_ids=[director.id])
    assert listed(director, mine=True) == listed(organiser, when="draft") == [draft["id"]]

    organiser.post(f"{path}/open")
    page = current(league, draft)
    assert (page["status"], page["plan"]["format"], page["starts_ms"]) == ("sign-up", "swiss", draft["starts_ms"])
    assert page["plan"]["deadlines"]["no_show_ms"] == 20 * 60_000
    assert current(league, draft, director)["actions"] == ["sign-up", "direct"]
    assert other.refused("PUT", path, plan=page["plan"])["status"] == 403
    assert "Cancel" in organiser.refused("DELETE", path)["detail"]
    (event,) = Calendar.from_ical(league.guest.send("GET", f"{path}/calendar").text).walk("VEVENT")
    assert (event["summary"], event["dtstart"].dt.timestamp() * 1000) == ("A, B; <i>", page["starts_ms"])

    unwanted = draft_tournament(league, organiser)
    organiser.delete(unwanted["path"])
    assert organiser.refused("GET", unwanted["path"])["status"] == 404
    assert [each["id"] for each in organiser.get("/me/export")["tournaments"]["tournaments_run"]] == [draft["id"]]


def test_lists_are_filtered_and_come_in_pages_by_start(league):
    organiser, player = new_organiser(league), league.sign_in()
    late = open_tournament(league, organiser, closes_in_s=9000)
    early = open_tournament(league, organiser, **DOUBLES, entrants="mixed")
    past = make_draw(league, open_tournament(league, organiser))
    player.post(f"{late['path']}/entry")
    assert listed(organiser, mine=True, page_size=1) == [past["id"], early["id"], late["id"]]
    assert listed(organiser, mine=True, when="upcoming", cups=False) == [early["id"], late["id"]]
    assert listed(organiser, mine=True, when="past") == [past["id"]]
    assert listed(organiser, mine=True, game="rocket-league") == [early["id"]]
    assert listed(organiser, mine=True, from_ms=early["starts_ms"], until_ms=late["starts_ms"]) == [early["id"]]
    assert listed(organiser, mine=True, cups=True) == []
    assert listed(league.guest, ids=[late["id"], past["id"], "unknown"]) == [past["id"], late["id"]]
    [entered] = league.guest.items("/tournaments", player_id=player.id)
    assert (entered["id"], entered["player_entry"]["captain_id"]) == (late["id"], player.id)
    assert league.guest.refused("GET", "/tournaments", when="soon")["status"] == 400


@pytest.mark.rule("prize.table")
def test_a_plan_is_checked_field_by_field_and_a_bad_one_is_not_stored(league):
    offered = [each["shares_percent"] for each in league.guest.get("/tournament-catalogue")["prize_tables"]]
    assert offered == [[50, 30, 20], [100], [60, 30, 10], [40, 30, 20, 10]]
    organiser = new_organiser(league)
    bad = plan_for(
        league, 86_400, prizes={"fixed_sats": [1] * 9}, time_zone="Europe/Berlin", starts_at="2027-03-28T02:30"
    )
    problems = organiser.post("/tournament-plans/check", plan=bad)["problems"]
    assert [(each["field"], each["problem"]["rule"]) for each in problems] == [
        ("prizes", "prize.table"),
        ("starts_at", None),
    ]
    assert "the clocks skip it" in organiser.refused("POST", "/tournaments", plan=bad)["detail"]
    assert listed(organiser, mine=True) == []
    sound = organiser.post("/tournament-plans/check", plan=plan_for(league, prizes={"pot_sats": 210}))
    assert (sound["problems"], sound["plan"]["prizes"]["shares_percent"]) == ([], [50, 30, 20])


@pytest.mark.rule("tournament.sign-up", "prize.table")
def test_players_sign_up_until_the_close_which_freezes_rules_and_prizes(league):
    first, second, leaver, late = people(league, 4)
    tournament = open_tournament(league, closes_in_s=600, prizes={"pot_sats": 2100}, **IDLE)
    path, key = tournament["path"], {"Idempotency-Key": secrets.token_hex(8)}
    assert first.post(f"{path}/entry", headers=key) == first.post(f"{path}/entry", headers=key)
    assert "already" in first.refused("POST", f"{path}/entry")["detail"]
    for player in (leaver, second):
        player.post(f"{path}/entry")
    assert current(league, tournament, leaver)["actions"] == ["withdraw"]
    leaver.delete(f"{path}/entry")
    assert [each["captain_id"] for each in league.guest.items(f"{path}/entries", page_size=1)] == [first.id, second.id]
    plan = league.admin.put(path, plan=tournament["plan"] | {"prizes": {"fixed_sats": [500]}})["plan"]

    league.advance(600)
    assert current(league, tournament)["status"] == "running"
    assert late.refused("POST", f"{path}/entry")["rule"] == "tournament.sign-up"
    assert league.admin.refused("POST", f"{path}/entries", player_ids=[late.id])["rule"] == "tournament.sign-up"
    changed = plan_for(league, prizes={"fixed_sats": [1]})
    assert league.admin.refused("PUT", path, plan=changed)["rule"] == "tournament.sign-up"
    assert current(league, tournament)["plan"] == plan
    (exported,) = first.get("/me/export")["tournaments"]["tournament_entries"]
    assert (exported["tournament_id"], exported["captain_id"]) == (tournament["id"], first.id)
    sent = "SELECT payload FROM league_tournaments.outbox WHERE key = $1 AND type LIKE '%ForPrize' ORDER BY position"
    asked = [EnteredForPrize.FromString(row["payload"]).player_ids for row in league.sql(sent, tournament["id"])]
    assert asked == [[first.id], [leaver.id], [second.id]]


def test_of_many_at_once_only_as_many_enter_as_there_are_places(league):
    tournament, players = open_tournament(league, max_entries=2, **IDLE), people(league, 5)
    with ThreadPoolExecutor(5) as pool:
        answers = list(pool.map(lambda each: each.send("POST", f"{tournament['path']}/entry"), players))
    assert sorted(each.status_code for each in answers) == [200, 200, 409, 409, 409]
    assert len(entries_of(league, tournament)) == 2


@pytest.mark.rule("tournament.control")
def test_an_organiser_moves_the_times_and_changes_the_entries_and_check_in_drops_the_absent(league):
    organiser, (punctual, absent, added, removed, last) = new_organiser(league), people(league, 5)
    tournament = open_tournament(league, organiser, closes_in_s=900, check_in_ms=600_000, **IDLE)
    path = tournament["path"]
    *_, unwanted = [each.post(f"{path}/entry") for each in (punctual, absent, removed)]
    assert punctual.refused("POST", f"{path}/check-in")["until_ms"] == tournament["check_in_opens_ms"]
    moved = organiser.put(path, plan=tournament["plan"] | {"closes_at": time_in(league, 1800), "starts_at": ""})
    assert punctual.refused("POST", f"{path}/entries", player_ids=[added.id])["status"] == 403
    assert organiser.refused("POST", f"{path}/entries", player_ids=[added.id, "0" * 64])["status"] == 404
    assert organiser.post(f"{path}/entries", player_ids=[added.id, added.id, absent.id])["entry_count"] == 4
    organiser.delete(f"{path}/entries/{unwanted['id']}")
    assert news(league, tournament, absent, added, removed) == ["moved", "added", "removed"]

    league.advance(1200)
    assert current(league, tournament, punctual)["actions"] == ["check-in", "withdraw"]
    punctual.post(f"{path}/check-in")
    assert last.post(f"{path}/entry")["checked_in"]
    assert news(league, tournament, punctual, absent, added) == ["", "check-in", "added"]
    closed = organiser.post(f"{path}/close")
    assert closed["starts_ms"] == closed["closes_ms"] < moved["closes_ms"]
    assert news(league, tournament, punctual, absent) == ["drawn", "absent"]
    assert league.guest.get(f"{path}/draw")["keys"] == sorted(each.id for each in (punctual, added, last))
    assert (statuses(league, tournament)[absent.id], current(league, tournament)["awaits_start"]) == ("absent", True)
    assert "ended" in absent.refused("POST", f"{path}/check-in")["detail"]
    uses = {each["action"] for each in league.admin.get("/admin/log")["items"] if each["player_id"] == organiser.id}
    assert uses >= {"UpdateTournament", "AddEntries", "RemoveEntry", "CloseSignUp"}


@pytest.mark.rule("tournament.too-few")
@pytest.mark.parametrize(("plan", "count", "needed"), [({}, 1, 2), (DOUBLES | {"entrants": "mixed"}, 3, 4)])
def test_with_too_few_it_is_called_off(league, plan, count, needed):
    tournament, players = open_tournament(league, **plan), people(league, count)
    for player in players:
        player.post(f"{tournament['path']}/entry")
    ended = make_draw(league, tournament)
    assert (ended["status"], ended["ending_reason"]) == (
        "called-off",
        f"It needed {needed} players, and {count} entered.",
    )
    assert news(league, tournament, players[0]) == ["called-off"]
    assert "STATUS:CANCELLED" in league.guest.send("GET", f"{tournament['path']}/calendar").text


@pytest.mark.rule("tournament.sign-up")
def test_a_captain_enters_a_lineup_and_nobody_is_in_two(league):
    owner, mover, mate, rival, heir = people(league, 5)
    tournament, clan = open_tournament(league, **DOUBLES, **IDLE), with_lineup(owner, mover, mate)
    entry = f"{tournament['path']}/entry"
    assert owner.refused("POST", entry)["status"] == 400
    assert mate.refused("POST", entry, lineup_id=clan["lineup_id"])["status"] == 403
    entered = owner.post(entry, lineup_id=clan["lineup_id"])
    assert (entered["captain_id"], entered["player_ids"], entered["clan_tag"]) == (
        owner.id,
        [mover.id, mate.id],
        clan["tag"],
    )
    assert (news(league, tournament, mate), mate.refused("DELETE", entry)["status"]) == (["added"], 403)

    mover.post(f"{clan['path']}/leave")
    other = with_lineup(rival, rival, mover, heir)
    assert "two entries" in rival.refused("POST", entry, lineup_id=other["lineup_id"])["detail"]
    triple = rival.put(f"{other['path']}/lineups/rocket-league/3v3", player_ids=[rival.id, mover.id, heir.id])
    assert "3v3" in rival.refused("POST", entry, lineup_id=triple["id"])["detail"]
    owner.delete(clan["path"])
    league.settle()
    rival.post(entry, lineup_id=other["lineup_id"])
    rival.put(f"{other['path']}/members/{heir.id}/role", role="owner")
    rival.post(f"{other['path']}/leave")
    league.settle()
    assert list(statuses(league, tournament)) == [heir.id]


def test_whoever_is_deleted_or_suspended_at_the_start_is_taken_off_the_list(league):
    deleted, suspended, briefly, from_rated = players = people(league, 4)
    tournament = open_tournament(league, **IDLE)
    league.admin.post(f"{tournament['path']}/entries", player_ids=[each.id for each in players])
    deleted.delete("/me")
    league.admin.put(f"/admin/players/{suspended.id}/suspension", scope="everything")
    league.admin.put(f"/admin/players/{briefly.id}/suspension", scope="everything", until_ms=tournament["starts_ms"])
    league.admin.put(f"/admin/players/{from_rated.id}/suspension", scope="rated")
    league.settle()
    assert list(statuses(league, tournament)) == [briefly.id, from_rated.id]
    for barred in (deleted, suspended):
        refusal = league.admin.refused("POST", f"{tournament['path']}/entries", player_ids=[barred.id])
        assert "cannot play" in refusal["detail"]


@pytest.mark.rule("tournament.import")
def test_a_list_is_previewed_row_by_row_and_then_entered(league):
    named, keyed, doubled = people(league, 3)
    tournament, mark = open_tournament(league, **IDLE), secrets.token_hex(3)
    named.patch("/me", name=f"Grünspecht {mark}")
    doubled.patch("/me", name=f"Bob {mark}")
    lines = ["Name;Npub", f"GRÜNSPECHT {mark};", f"Ada;{PublicKey.parse(keyed.id).to_bech32()}", ";"]
    text = "\r\n".join([*lines, f"B0b {mark};", f"Nobody {mark};", f";{named.id.upper()}"])
    rows = preview(league.admin, tournament, text, "cp1252")
    found = [(each["row"], each["verdict"]) for each in rows]
    assert found == [(1, "skipped"), (2, "new"), (3, "new"), (5, "ambiguous"), (6, "unknown"), (7, "duplicate")]
    assert (rows[3]["candidate_ids"], entries_of(league, tournament)) == ([doubled.id], [])
    assert named.request("POST", f"{tournament['path']}/entry-list", content=text).status_code == 403

    league.admin.post(f"{tournament['path']}/entries", player_ids=[each["player_id"] for each in rows[1:3]])
    assert list(statuses(league, tournament)) == [named.id, keyed.id]
    assert preview(league.admin, tournament, keyed.id)[0]["verdict"] == "entered"


@pytest.mark.rule("tournament.import")
def test_lineups_are_listed_by_their_clan_s_name_or_tag(league):
    owner, mate, loner = people(league, 3)
    tournament, clan, short = open_tournament(league, **DOUBLES), with_lineup(owner, owner, mate), found_clan(loner)
    rows = preview(league.admin, tournament, f"{clan['tag'].lower()}\n{clan['name']}\n[{short['tag']}] Miners\nNo such")
    assert [each["verdict"] for each in rows] == ["new", "duplicate", "refused", "unknown"]
    assert "needs 2 players" in rows[2]["detail"]
    league.admin.post(f"{tournament['path']}/entries", lineup_ids=[rows[0]["lineup_id"]])
    assert list(statuses(league, tournament)) == [owner.id]


@pytest.mark.rule("tournament.draw", "tournament.lots")
def test_the_draw_waits_for_a_block_after_the_close_and_anyone_can_check_it(league):
    players, tournament = people(league, 4), open_tournament(league, **IDLE)
    path = tournament["path"]
    league.admin.post(f"{path}/entries", player_ids=[each.id for each in players])
    assert league.guest.refused("GET", f"{path}/draw")["rule"] == "tournament.draw"
    with block_source(league, "fail"):
        assert "status 503" in make_draw(league, tournament)["draw_waits_for"]
    with block_source(league, "stall"):
        league.settle()
        tip = int(league.http.get(f"{league.stand_ins_url}/bitcoin/blocks/tip/height").text)
        named = league.guest.get(f"{path}/draw")
        assert f"block {tip + 1:,} to be mined" in current(league, tournament)["draw_waits_for"]
        assert (named["height"], named["block_hash"], named["keys"]) == (
            tip + 1,
            None,
            sorted(each.id for each in players),
        )
        players[0].delete(f"{path}/entry")
    with block_source(league, "lie"):
        league.settle()
        assert "does not have the block's hash" in current(league, tournament)["draw_waits_for"]

    league.settle()
    draw = league.guest.get(f"{path}/draw")
    assert draw["block_hash"] == league.http.get(named["explorer_url"]).text
    assert (
        hashlib.sha256(hashlib.sha256(bytes.fromhex(draw["block_header"])).digest()).digest()[::-1].hex()
        == draw["block_hash"]
    )
    order = sorted(named["keys"], key=lambda key: sha256(f"{draw['block_hash']}:{key}"))
    assert [(each["seed"], each["captain_id"]) for each in entries_of(league, tournament)] == list(enumerate(order, 1))
    assert (draw["order"], draw["secret"], statuses(league, tournament)[players[0].id]) == (order, None, "withdrawn")
    league.admin.post(f"{path}/cancel", reason="Rain")
    assert sha256(league.guest.get(f"{path}/draw")["secret"]) == named["secret_hash"]


@pytest.mark.rule("tournament.draw")
def test_mixed_teams_are_drawn_and_who_is_left_over_is_a_reserve(league):
    tournament, players = drawn_tournament(league, 5, entrants="mixed", **DOUBLES, **IDLE)
    ids = [each.id for each in players]
    teams = [(each["captain_id"], each["player_ids"]) for each in entries_of(league, tournament) if each["seed"]]
    assert (teams, tournament["entry_count"]) == ([(ids[0], ids[:2]), (ids[2], ids[2:4])], 2)
    assert current(league, tournament, players[3])["my_entry"]["seed"] == 2
    assert news(league, tournament, *players[3:]) == ["drawn", "reserve"]


@pytest.mark.rule("tournament.late-entry", "tournament.withdraw")
def test_after_the_draw_a_latecomer_signs_up_and_an_entry_withdraws(league):
    tournament, (leaver, deleted, _) = drawn_tournament(league, 3, late_entry=True, max_entries=4, **IDLE)
    entry, (late, later) = f"{tournament['path']}/entry", people(league, 2)
    joined = late.post(entry)
    assert (joined["seed"], joined["late"]) == (4, True)
    assert "full" in later.refused("POST", entry)["detail"]
    leaver.delete(entry)
    assert "cannot come back" in leaver.refused("POST", entry)["detail"]
    deleted.delete("/me")
    league.settle()
    assert list(statuses(league, tournament).values()) == ["withdrawn", "withdrawn", "entered", "entered"]
    assert late.id not in league.guest.get(f"{tournament['path']}/draw")["keys"]


@pytest.mark.rule("tournament.late-entry")
def test_whoever_missed_the_check_in_can_take_a_bye_as_a_latecomer(league):
    (absent, later), plan = people(league, 2), {"format": "single-elimination", "late_entry": True}
    tournament = open_tournament(league, closes_in_s=600, check_in_ms=300_000, **plan, **IDLE)
    path = tournament["path"]
    absent.post(f"{path}/entry")
    league.admin.post(f"{path}/entries", player_ids=[each.id for each in people(league, 3)])
    league.advance(600)
    assert current(league, tournament, absent)["actions"] == ["sign-up"]
    absent.post(f"{path}/entry")
    assert [(each["seed"], each["late"]) for each in entries_of(league, tournament)][2:] == [(3, False), (4, True)]
    assert later.refused("POST", f"{path}/entry")["rule"] == "tournament.late-entry"
    assert len(entries_of(league, tournament)) == 4


@pytest.mark.long
@pytest.mark.rule("tournament.draw")
def test_a_draw_survives_restarts_and_two_copies_and_a_hidden_game_is_not_offered(fresh_league):
    league = fresh_league(copies={"tournaments": 2})
    players, tournament = people(league, 3), open_tournament(league, **IDLE)
    league.admin.post(f"{tournament['path']}/entries", player_ids=[each.id for each in players])
    with block_source(league, "stall"):
        make_draw(league, tournament)
        named = league.guest.get(f"{tournament['path']}/draw")
        for name in ("tournaments", "tournaments-2"):
            league.kill(name)
        league.wait_ready()
    league.settle()
    draw = league.guest.get(f"{tournament['path']}/draw")
    assert (draw["height"], draw["secret_hash"]) == (named["height"], named["secret_hash"])
    assert [each["captain_id"] for each in entries_of(league, tournament)] == draw["order"]
    told = "SELECT FROM league_tournaments.outbox WHERE position('tournament-drawn'::bytea IN payload) > 0"
    assert len(league.sql(told)) == 3

    league.admin.put("/admin/league", offer=league.guest.get("/league")["offer"] | {"hidden_games": ["chess"]})
    assert league.admin.refused("POST", "/tournaments", plan=plan_for(league))["rule"] == "league.offer"
    assert "chess" not in [each["id"] for each in league.guest.get("/tournament-catalogue")["games"]]
    assert (listed(league.guest, game="chess"), listed(league.guest, player_id=players[0].id)) == (
        [],
        [tournament["id"]],
    )
