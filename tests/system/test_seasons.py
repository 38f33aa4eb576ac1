"""The board's desk, mining and the race through the gateway. Each test has a season of its own."""

import json

import pytest

from tests.support.rated_games import (
    DAY_S,
    WEEK_S,
    advance_to,
    advance_to_next_day,
    career,
    correct,
    effects,
    member,
    points,
    race,
    start,
    win,
)
from tests.support.waiting import eventually

QUICK = {
    "season_weeks": 2,
    "min_moves": 2,
    "race_min_moves": 2,
    "race_history_games": 0,
    "race_account_age_s": 0,
    "race_halfway_week": 2,
    "race_flag_losses": 2,
    "race_flag_expected_percent": 51,
}
WEEK_MS = 1000 * WEEK_S


@pytest.fixture(scope="module")
def own_league(module_league):
    return module_league(settings={"rating": QUICK}, copies={"rating": 2})


@pytest.fixture
def league(own_league):
    advance_to_next_day(own_league)
    yield own_league
    for season in own_league.guest.items("/seasons"):
        if season["status"] == "planned":
            own_league.admin.delete(f"/admin/seasons/{season['number']}")
        elif season["status"] == "running":
            advance_to(own_league, season["ends_ms"])


@pytest.fixture
def season(league):
    return league.admin.post("/admin/seasons", name="Spring")


@pytest.fixture
def ann(league):
    return member(league, "bitcoinia")


@pytest.fixture
def bob(league):
    return member(league, "etheryst")


def rule(league, rule_id):
    return next(each["text"] for each in league.guest.items("/rules") if each["id"] == rule_id)


def chess(share_percent=32, blitz=1):
    return {
        "id": "chess",
        "share_percent": share_percent,
        "weights": [{"game": "chess", "mode": "blitz", "weight": blitz}],
    }


def outlook(player, **asked):
    return player.get("/me/outlook", **{"game": "chess", "mode": "blitz"} | asked)


@pytest.mark.rule("mining.plan", "mining.changes", "rules.live-numbers", "season.block-zero")
def test_the_board_plans_opens_and_changes_a_season_and_the_rules_page_follows(league, ann, bob):
    admin, starts_ms = league.admin, league.settle()["now_ms"] + WEEK_MS
    assert "2,100 sats" in rule(league, "mining.reward")
    wrong = admin.refused("POST", "/admin/seasons", name="Spring", mining={"groups": [chess(33)]})
    assert (wrong["status"], wrong["rule"], "`share_percent`" in wrong["detail"]) == (422, "mining.share", True)
    plan = admin.post("/admin/seasons", name="Spring", starts_ms=starts_ms, mining={"reward_sats": 1_000})
    path = f"/admin/seasons/{plan['number']}"
    assert "cannot overlap" in admin.refused("POST", "/admin/seasons", name="Clash", starts_ms=starts_ms + 1)["detail"]
    assert admin.patch(path, mining={"reward_sats": 3_000})["status"] == "planned"
    assert "3,000 sats" in rule(league, "mining.reward")
    assert "the board's plan for “Spring”" in rule(league, "mining.plan")
    assert [outlook(ann)["casual"][field] for field in ("rule", "until_ms")] == ["elo.no-season", starts_ms]

    with ann.socket() as socket:
        socket.subscribe("league")
        assert admin.post(f"{path}/open")["status"] == "running"
        socket.expect("changed", topic="league", what="rules")
    assert "in force in “Spring”" in rule(league, "mining.plan")
    for fixed in ({"mining": {"reward_sats": 1}}, {"weeks": 5}):
        assert admin.refused("PATCH", path, **fixed)["rule"] == "mining.plan"
    assert admin.refused("DELETE", path)["rule"] == "season.block-zero"
    win(league, ann, bob, moves=2)

    change = {"groups": [chess(blitz=1.5)], "pair_limit": 2}
    preview = admin.post("/admin/season-preview", season="current", mining=change)
    assert (preview["eras"][0]["shares"][0]["rewards"][0]["reward_sats"], outlook(ann)["reward_sats"]) == (4_500, 3_000)
    admin.patch(path, mining=change, reason="Too few blitz games")
    assert (
        "Chess blitz 1.5, rapid" in rule(league, "mining.reward"),
        "2 blocks" in rule(league, "mining.pair-limit"),
    ) == (
        True,
        True,
    )
    win(league, bob, ann, moves=2)
    blocks = league.guest.items("/seasons/current/blocks", page_size=1)
    assert [(each["height"], each["reward_sats"], each["winner_ids"]) for each in blocks] == [
        *((1, 3_000, [ann.id]), (2, 4_500, [bob.id]))
    ]
    assert league.guest.items("/seasons/current/blocks", newest_first=True, page_size=1) == blocks[::-1]
    assert league.guest.items("/seasons/current/blocks", player_id=bob.id) == blocks[1:]


@pytest.mark.rule("mining.budget", "mining.share", "mining.explained")
def test_a_used_up_share_is_shown_before_a_game_with_the_date_on_which_it_reopens(league, ann, bob):
    season = league.admin.post("/admin/seasons", name="Lean", mining={"supply_sats": 14_000, "era_days": 7})
    win(league, ann, bob, moves=2)
    cat = member(league)
    refused = outlook(cat, opponent_id=ann.id)["no_block"]
    assert (refused["rule"], refused["until_ms"]) == ("mining.share", season["starts_ms"] + WEEK_MS)
    assert league.guest.get("/seasons/current")["eras"][0]["shares"][0]["used_up"]
    assert win(league, cat, ann, moves=2)[1]["no_block"]["rule"] == "mining.share"
    advance_to(league, refused["until_ms"])
    assert outlook(cat)["reward_sats"] == win(league, cat, ann, moves=2)[1]["block"]["reward_sats"] == 1_050


@pytest.mark.rule("clan.hashrate", "mining.pair-limit", "season.block-height")
def test_voiding_and_correcting_work_through_ratings_blocks_hashrate_and_the_race(league, season, ann, bob):
    red, blue = (who.post("/clans", name=f"Clan {tag}", tag=tag)["id"] for who, tag in ((ann, "RED"), (bob, "BLUE")))

    def state():
        return (
            [who.rating(kind="rated")[0] for who in (ann, bob)],
            [each["player_id"] for each in league.guest.items("/seasons/current/miners")],
            [
                (each["clan_id"], each["hashrate"], each["position"])
                for each in league.guest.items("/seasons/current/hashrates")
            ],
            points(race(league)),
            career(ann)["block_height"],
        )

    match_id, _ = win(league, ann, bob, moves=2)
    assert state() == ([1020, 980], [ann.id], [(red, 3, 1), (blue, 1, 2)], (1, 0, 1), 1)
    assert outlook(bob, opponent_id=ann.id, mode="rapid")["no_block"]["rule"] == "mining.pair-limit"
    assert correct(league, match_id, bob)["block"]["height"] == 2
    assert state() == ([980, 1020], [bob.id], [(blue, 3, 1), (red, 1, 2)], (0, 1, 1), 1)
    league.admin.post(f"/admin/matches/{match_id}/void", reason="Agreed beforehand")
    assert effects(league, match_id)["block"] is None
    assert state() == ([1000, 1000], [], [], (0, 0, 0), 0)
    assert [each["voided_by"] for each in league.guest.items("/seasons/current/blocks")] == ["revision"] * 2


@pytest.mark.rule("mining.review", "mining.pair-limit")
def test_the_review_lists_each_pairs_blocks_voids_with_a_public_reason_and_closes(league, season, ann, bob):
    admin, path = league.admin, f"/admin/seasons/{season['number']}"
    traded, _ = win(league, ann, bob, moves=2)
    win(league, ann, member(league), moves=2)
    league.advance(DAY_S)
    kept, _ = win(league, bob, ann, moves=2)
    for early in (f"{path}/close-review", f"/admin/blocks/{traded}/void"):
        assert admin.refused("POST", early, reason="Early")["until_ms"] == season["ends_ms"]
    advance_to(league, season["ends_ms"])

    pairs = admin.items(f"{path}/pairs", page_size=1)
    assert ([[block["height"] for block in pair["blocks"]] for pair in pairs], pairs[0]["player_ids"]) == (
        *([[1, 3], [2]], sorted([ann.id, bob.id])),
    )
    assert "`reason`" in admin.refused("POST", f"/admin/blocks/{traded}/void", reason=" ")["detail"]
    admin.post(f"/admin/blocks/{traded}/void", reason="Win trading")
    assert [effects(league, traded)["block"][field] for field in ("voided_by", "void_reason")] == [
        "review",
        "Win trading",
    ]
    assert not league.guest.get("/seasons/current/miners")["final"]
    closed = admin.post(f"{path}/close-review")
    assert (closed["status"], closed["mined_sats"]) == ("closed", 4_200)

    totals = league.guest.items("/seasons/current/miners", page_size=1)
    assert [(each["sats"], each["position"]) for each in totals] == [(2_100, 1)] * 2
    assert admin.refused("POST", f"/admin/blocks/{kept}/void", reason="Late")["rule"] == "mining.review"
    assert correct(league, kept, ann)["no_block"]["rule"] == "mining.review"
    assert league.guest.items("/seasons/current/miners") == totals


@pytest.mark.rule("banner.club-at-finish")
def test_a_change_of_club_waits_for_the_next_race_week(league, season, ann, bob):
    assert ann.refused("PUT", "/me/club", club="dogecoinia")["status"] == 422
    chosen = ann.put("/me/club", club="etheryst")
    assert [chosen[each] for each in ("club", "next_club", "next_club_ms")] == [
        *("bitcoinia", "etheryst", season["starts_ms"] + WEEK_MS)
    ]
    assert win(league, ann, bob, moves=2)[1]["race"] == [{"id": "bitcoinia", "points": 1}]
    advance_to(league, chosen["next_club_ms"])
    assert win(league, ann, bob, moves=2)[1]["no_race"]["detail"] == "Both players are of the same club."
    assert [
        (each["player_id"], each["points"]) for each in league.guest.items("/seasons/current/racers", club="bitcoinia")
    ] == [(ann.id, 1)]


@pytest.mark.rule("banner.flag", "banner.restricted")
def test_a_flagged_player_is_restricted_with_a_reason_and_can_be_freed(league, season, ann, bob):
    admin, sparring = league.admin, member(league)
    for _ in range(3):
        win(league, bob, sparring, moves=2)
    losses = [win(league, who, bob, moves=2)[0] for who in (ann, member(league, "bitcoinia"))]
    assert [(each["player_id"], each["match_ids"]) for each in admin.items("/admin/race/flags")] == [(bob.id, losses)]
    admin.delete(f"/admin/race/flags/{bob.id}")
    assert admin.items("/admin/race/flags") == []

    before, path = points(race(league)), f"/admin/race/restrictions/{bob.id}"
    assert "`reason`" in admin.refused("PUT", path)["detail"]
    admin.put(path, reason="Threw games")
    assert (points(race(league)), effects(league, losses[0])["no_race"]["rule"]) == ((0, 0, 0), "banner.restricted")
    assert "Threw games" in career(bob)["race_obstacle"]["detail"]
    assert "Threw games" not in str(ann.get(f"/players/{bob.id}/career")) + str(ann.items("/record"))
    assert [each["reason"] for each in admin.items("/admin/race/restrictions")] == ["Threw games"]
    admin.put(f"/admin/players/{bob.id}/roles", roles=["admin"])
    own = [bob.refused("DELETE", each)["rule"] for each in (path, f"/admin/race/flags/{bob.id}")]
    admin.put(f"/admin/players/{bob.id}/roles", roles=[])
    assert own == ["fair.no-self-dealing"] * 2
    admin.delete(path)
    assert (points(race(league)), before[2], admin.items("/admin/race/restrictions")) == (before, 2, [])


@pytest.mark.rule("banner.halfway", "banner.close")
def test_the_halfway_programme_and_the_championship_stream(league, season, ann, bob):
    admin, path = league.admin, f"/admin/seasons/{season['number']}"
    featured = {"slot": "halfway", "player_ids": [ann.id, bob.id], "game": "chess", "mode": "blitz"}
    featured |= {"at_ms": season["starts_ms"] + WEEK_MS, "stream_url": "https://stream.example/league"}
    for field, wrong in (("at_ms", season["starts_ms"]), ("stream_url", "javascript:x"), ("player_ids", [ann.id] * 2)):
        assert f"`{field}`" in admin.refused("PATCH", f"{path}/race", featured=[featured | {field: wrong}])["detail"]
    admin.patch(f"{path}/race", story="The banners meet.", featured=[featured])
    win(league, ann, bob, moves=2)
    assert (race(league)["story"], race(league)["halfway"]) == ("", None)
    assert admin.refused("POST", f"{path}/close-race")["until_ms"] == featured["at_ms"]

    advance_to(league, featured["at_ms"])
    exhibition, outcome = win(league, bob, ann, moves=2, friendly=True)
    assert (outcome["no_race"]["rule"], bob.rating(kind="rated")) == ("banner.eligible", (980, 1))
    win(league, ann, bob, moves=2)
    shown = race(league)
    assert (shown["story"], points(shown["halfway"]), shown["games"]) == ("The banners meet.", (1, 0, 1), 2)
    assert shown["featured"] == [featured | {"match_id": exhibition}]

    unfinished = start(bob, ann, moves=2)
    admin.post(f"{path}/close-race")
    ann.resign(unfinished)
    assert effects(league, unfinished["id"])["no_race"]["rule"] == "banner.close"
    assert [race(league)[each] for each in ("status", "winner", "games")] == ["closed", "bitcoinia", 2]


@pytest.mark.rule("banner.close")
def test_a_game_that_ended_in_time_counts_though_kafka_was_down_until_after_the_close(league, season, ann, bob):
    advance_to(league, season["starts_ms"] + WEEK_MS)
    match = start(ann, bob, moves=2)
    league.pause("kafka")
    try:
        bob.resign(match)
        assert league.admin.post("/admin/seasons/current/close-race")["status"] == "closing"
    finally:
        league.resume("kafka")
    league.settle()
    assert [race(league)[each] for each in ("status", "winner", "games")] == ["closed", "bitcoinia", 1]


@pytest.mark.rule("banner.ratings")
def test_a_match_starts_only_once_its_players_last_results_are_rated(league, season, ann, bob):
    match = start(ann, bob, moves=2)
    league.pause("kafka")
    try:
        bob.resign(match)
        invite = ann.post("/invites", to=bob.id, game="chess", mode="blitz", rated=True)
        assert bob.send("POST", f"/invites/{invite['id']}/accept").status_code == 503
    finally:
        league.resume("kafka")
    (second,) = eventually(ann.playing, "the second match has started")
    (admission,) = (json.loads(link["body"]) for link in league.guest.items("/record") if second["id"] in link["body"])
    assert sorted(admission["outcome"]["ratings"]) == [980, 1020]


@pytest.mark.rule("league.offer")
def test_the_race_can_be_switched_off(league, season, ann, bob):
    offer = league.guest.get("/league")["offer"]
    league.admin.put("/admin/league", offer=offer | {"banner_race_hidden": True})
    try:
        league.settle()
        outcome = win(league, ann, bob, moves=2)[1]
        assert (outcome["race"], outcome["no_race"], race(league)["games"]) == ([], None, 0)
        assert ann.refused("PUT", "/me/club", club="etheryst")["rule"] == "league.offer"
    finally:
        league.admin.put("/admin/league", offer=offer)


@pytest.mark.rule("banner.weekly-update")
def test_the_weekly_post_is_retried_goes_out_once_and_mentions_nobody(league, season, ann, bob):
    discord = next(f"http://127.0.0.1:{each.health_port}" for each in league.state.processes if each.name == "discord")

    def statuses():
        return [each["status"] for each in league.admin.items("/admin/race/posts")]

    eventually(lambda: set(statuses()) <= {"sent"}, "the earlier seasons' posts have gone")
    earlier = len(league.http.get(f"{discord}/messages").json())
    ann.patch("/me", name="@everyone")
    win(league, bob, ann, moves=2)
    win(league, ann, bob, moves=2)
    league.http.put(f"{discord}/faults", json=[503, 429])
    league.pause("discord")
    try:
        league.advance(WEEK_S)
        assert win(league, ann, bob, moves=2)[1]["block"]
    finally:
        league.resume("discord")
    eventually(lambda: statuses()[0] == "sent", "the post has gone", seconds=60)
    (post,) = league.http.get(f"{discord}/messages").json()[earlier:]
    assert post["allowed_mentions"] == {"parse": []}
    assert post["content"].splitlines()[1:] == [
        "This week: Bitcoinia 1.11 – Etheryst 1.00 over 2 games",
        "The season: Bitcoinia 52.7 % – Etheryst 47.3 % over 2 games",
        "Biggest upset: @\u200beveryone, over a rival rated 40 higher",
    ]

    league.http.put(f"{discord}/faults", json=["drop"])
    league.advance(WEEK_S)
    eventually(lambda: statuses()[0] == "unconfirmed", "a post without an answer is not repeated")
    assert len(league.http.get(f"{discord}/messages").json()) == earlier + 2
    assert league.admin.refused("POST", "/admin/seasons/current/resend-post", week=1)["rule"] == "banner.weekly-update"
    league.admin.post("/admin/seasons/current/resend-post", week=2)
    eventually(lambda: statuses()[0] == "sent", "an admin has had it sent again")


def test_a_ladder_can_be_searched_and_opened_at_a_player(league, season):
    winners = [member(league) for _ in range(4)]
    for winner in winners:
        win(league, winner, member(league), moves=2)
    ladder = league.guest.items("/ladders/chess/blitz", kind="rated")
    ids = [each["player_id"] for each in ladder]
    assert league.guest.items("/ladders/chess/blitz", kind="rated", holder_ids=[ids[6], ids[1]]) == [
        ladder[1],
        ladder[6],
    ]
    for asked, first in ((ids[7], 2), (ids[2], 0), ("nobody", 0)):
        assert league.guest.items("/ladders/chess/blitz", kind="rated", around=asked) == ladder[first:]


def test_a_rebuild_changes_nothing_after_all_of_that(league, season, ann, bob):
    win(league, ann, bob, moves=2)
    assert "The outcome is the same." in league.cli("rebuild")
