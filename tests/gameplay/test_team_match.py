"""Team matches and their boards, as pure rules. The match starts at noon, and times are in seconds from then."""

from dataclasses import replace

import pytest

from league_contracts.inbox_pb2 import NoticeRaised
from league_contracts.team_matches_pb2 import StartTeamMatchRequest
from league_gameplay.appointment import first_deadline_ms
from league_gameplay.games import GAMES
from league_gameplay.matches.record import Ruling
from league_gameplay.refereed import contest as rules
from league_gameplay.refereed.progress import first_event, fold
from league_gameplay.settings import Settings
from league_gameplay.teams import playing, preparing, terms
from league_gameplay.teams.consequences import step
from league_gameplay.teams.team import Board
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from tests.gameplay import contests
from tests.gameplay.contests import ending, move

SETTINGS = Settings()
NOON_MS, LOCK, DAY = 100 * 86_400_000 + 43_200_000, -1_800, 86_400
HOME, AWAY = ("ann", "ben", "cat"), ("xia", "yan", "zed")
WON, DRAWN, LOST = (Board("finished", places) for places in ((1, 2), (1, 1), (2, 1)))
VOID = Board("void")


def at(seconds, down_s=0):
    now_ms = NOON_MS + round(seconds * 1000)
    return Instant(now_ms, now_ms - down_s * 1000)


def booked(start=0, earlier=(), now=-30 * DAY, **changes):
    fields = {"id": f"at{start}", "game": "chess", "kind": "rated", "boards": 3, "clan_ids": ["home", "away"]} | changes
    request = StartTeamMatchRequest(**fields, start_ms=at(start).now_ms)
    return terms.book(request, [("ann",), ("xia",)], earlier, at(now), SETTINGS)


def name(team, side, players, seconds=-DAY, others=()):
    return preparing.name(team, side, players, others, at(seconds), SETTINGS)


def named(home=HOME, away=AWAY, **terms):
    return name(name(booked(**terms), 0, home), 1, away)


def seated(team=None, eligible=HOME + AWAY, strengths=None):
    team = team or named()
    return preparing.seat(preparing.lock(team, team.players, at(LOCK)), eligible, strengths or {}, at(LOCK))


def scored(*boards):
    return playing.score(playing.start(seated(), at(0), SETTINGS), boards, at(900))


def refusal(action, *arguments, **options):
    with pytest.raises(Refusal) as raised:
        action(*arguments, **options)
    return raised.value.rule


def told(before, after):
    events = step(before, after, at(LOCK - 60), SETTINGS).events
    return {each.player_id: each.notice.kind for each in events if isinstance(each, NoticeRaised)}


@pytest.mark.rule("team.format")
def test_two_clans_play_chess_or_blockli_on_two_or_three_boards():
    assert [booked(game=game, boards=boards).size for game, boards in (("chess", 2), ("blockli", 3))] == [2, 3]
    for wrong in ({"boards": 1}, {"boards": 4}, {"game": "morris"}, {"kind": "casual"}, {"clan_ids": ["a", "a"]}):
        assert refusal(booked, **wrong) == "team.format"


@pytest.mark.rule("team.limit")
def test_rated_matches_of_two_clans_start_seven_days_apart_in_either_game():
    first = booked(game="blockli")
    for start in (7 * DAY - 0.001, -7 * DAY + 0.001):
        assert refusal(booked, start, [first], id="next") == "team.limit"
    assert [booked(start, [first]).status for start in (7 * DAY, -7 * DAY)] == ["booked"] * 2
    assert booked(60, [first], kind="friendly").status == "booked"
    for uncounted in ({"status": "void"}, {"status": "cancelled"}, {"kind": "friendly"}):
        assert booked(60, [replace(first, **uncounted)]).status == "booked"


def test_a_booking_leaves_five_minutes_before_the_lock():
    assert booked(now=LOCK - 300).lock_ms == at(LOCK).now_ms
    assert refusal(booked, now=LOCK - 299.999) == "team.lock"


@pytest.mark.rule("team.lock")
def test_lineups_lock_half_an_hour_ahead_and_an_incomplete_one_forfeits():
    team = name(named(), 0, HOME[:2], LOCK - 0.001)
    assert preparing.lock(team, team.players, at(LOCK - 0.001)) == team
    assert refusal(name, team, 0, HOME, LOCK) == "team.lock"
    for wrong in ([*HOME, "dan"], ["ann", "ann"], ["xia"]):
        assert refusal(name, team, 0, wrong) == "team.lock"
    outcomes = [seated(each) for each in (named(), team, named(away=()), named(HOME[:1], AWAY[:2]))]
    assert [(each.status, each.winner) for each in outcomes] == [
        ("locked", None),
        ("finished", 1),
        ("finished", 0),
        ("void", None),
    ]


def test_whoever_cannot_play_at_the_lock_is_not_named():
    left = seated(eligible=HOME[1:] + AWAY)
    assert (left.winner, left.squads[0].struck_ids, left.reserved) == (1, ("ann",), [])
    held_elsewhere = preparing.lock(named(), HOME + AWAY[1:], at(LOCK))
    assert preparing.seat(held_elsewhere, HOME + AWAY, {}, at(LOCK)).winner == 0


def test_captains_cancel_only_by_agreement_and_only_before_the_lock():
    offered = preparing.offer_to_cancel(named(), 0, at(-DAY))
    assert preparing.offer_to_cancel(offered, 0, at(-DAY)).status == "booked"
    assert preparing.offer_to_cancel(preparing.keep(offered, at(-DAY)), 1, at(-DAY)).status == "booked"
    assert preparing.offer_to_cancel(offered, 1, at(LOCK - 0.001)).status == "cancelled"
    assert refusal(preparing.offer_to_cancel, offered, 1, at(LOCK)) == "team.lock"
    assert told(named(), offered) == {"xia": "team-cancel-offer"}


def test_a_captain_with_an_incomplete_lineup_is_reminded_an_hour_before_the_lock():
    team = named(away=AWAY[:1])
    assert step(team, team, at(-DAY), SETTINGS).timers[0].due_ms == at(LOCK - 3_600).now_ms
    assert preparing.remind(team, at(LOCK - 3_600.001), SETTINGS) == team
    reminded = preparing.remind(team, at(LOCK - 3_600), SETTINGS)
    assert told(team, reminded) == {"xia": "team-reminder"}
    assert step(team, reminded, at(LOCK - 3_600), SETTINGS).timers[0].due_ms == team.lock_ms
    assert told(team, name(team, 1, ["yan"])) == {"xia": "team-dropped", "yan": "team-named"}


def test_nobody_is_named_for_two_team_matches_that_overlap():
    other = named()
    for start in (5_399, -5_399):
        assert refusal(name, booked(start), 0, ["ann"], others=[other]) == "team.reserved"
    assert name(booked(5_400), 0, ["ann"], others=[other]).players == ["ann"]
    assert name(booked(60), 0, ["ann"], others=[replace(other, status="cancelled")]).players == ["ann"]
    assert (other.reserved, seated().reserved, scored(WON, WON, WON).reserved) == ([], [*HOME, *AWAY], [])


@pytest.mark.rule("team.order")
def test_the_strongest_play_board_one_and_the_challenger_moves_first_on_odd_boards():
    strengths = {"ann": (990, 1500), "ben": (1000, 900), "cat": (1000, 1100), "xia": (1000, 1000)}
    team = seated(strengths=strengths | {"yan": (1000, 1000), "zed": (1001, 800)})
    assert [team.seating(index) for index in range(3)] == [["cat", "zed"], ["xia", "ben"], ["ann", "yan"]]


def test_an_outage_at_the_lock_gives_an_incomplete_lineup_five_more_minutes():
    def allowed(team, seconds, down_s):
        after = preparing.allow_for_outage(team, at(seconds, down_s), SETTINGS)
        return [(each - NOON_MS) / 1000 for each in (after.lock_ms, after.start_ms)]

    assert allowed(named(away=()), LOCK + 60, 120) == [LOCK + 360, 0]
    assert allowed(named(away=()), 600, 3_000) == [900, 1_200]
    assert allowed(named(), LOCK + 60, 120) == [LOCK, 0]
    # Neither an outage that ended in time, nor a timer that is merely late.
    assert allowed(named(away=()), LOCK, 120) == allowed(named(away=()), LOCK + 60, 0) == [LOCK, 0]


def test_a_start_missed_in_an_outage_is_postponed():
    back = at(1_200, down_s=1_500)
    assert back.rule_time_of(playing.start(seated(), back, SETTINGS).first_move_by_ms) == at(1_800).now_ms


@pytest.mark.rule("team.score")
@pytest.mark.parametrize(
    ("boards", "points", "status", "winner"),
    [
        # Each board's result is its first mover's, who on board 2 plays for the challenged clan.
        ((WON, WON, DRAWN), (1.5, 1.5), "finished", None),
        ((DRAWN, LOST, DRAWN), (2, 1), "finished", 0),
        ((VOID, WON, VOID), (0, 1), "finished", 1),
        ((VOID, VOID, VOID), (0, 0), "void", None),
        ((WON, LOST, Board("playing")), (2, 0), "playing", None),
    ],
)
def test_more_points_win_once_every_board_has_ended(boards, points, status, winner):
    team = scored(*boards)
    assert ((team.points(0), team.points(1)), team.status, team.winner) == (points, status, winner)


def test_a_ruling_on_a_board_revises_the_result_only_if_it_changes_it():
    team = scored(WON, LOST, WON)
    assert playing.score(team, (WON, LOST, LOST), at(DAY)).revision == 1
    flipped = playing.score(team, (LOST, LOST, LOST), at(DAY))
    assert (flipped.winner, flipped.revision, flipped.finished_ms) == (1, 2, team.finished_ms)
    voided = playing.void(flipped, Ruling("admin", "", False, 0), at(DAY))
    assert playing.score(voided, (WON, VOID, VOID), at(DAY)).status == "void"
    with pytest.raises(Refusal, match="still being played"):
        playing.void(scored(WON, LOST, Board("playing")), voided.ruling, at(DAY))


def board(game="chess", late_s=0):
    """A board whose agreed start is at 0 s of `contests.at`."""
    rapid = contests.begin(GAMES[game], "rapid", abortable=False, **GAMES[game].setup("rapid", b"", SETTINGS))
    control, begun = replace(rapid.terms.control, first_move_ms=600_000), contests.at(late_s)
    event = first_event(control, 0, begun.play_ms, 0, begun.now_ms)
    event = event._replace(deadline_ms=first_deadline_ms(600_000, begun, SETTINGS))
    return rapid._replace(terms=replace(rapid.terms, control=control, appointed=True), progress=fold([event], 2))


def opened(contest, *sides):
    for side in sides:
        [contest] = rules.arrive(contest, side, contests.at(1))
    return contest


def forfeits_at(contest, seconds):
    assert rules.expire(contest, contests.at(seconds - 0.001)) == ()
    return ending(rules.expire(contest, contests.at(seconds)))


@pytest.mark.rule("team.start")
def test_boards_start_when_agreed_and_each_first_move_has_ten_minutes():
    assert playing.start(seated(), at(-0.001), SETTINGS).status == "locked"
    started = playing.start(seated(), at(0), SETTINGS)
    assert (started.status, started.first_move_by_ms) == ("playing", at(600).play_ms)
    assert forfeits_at(opened(board(), 1), 600) == ((2, 1), "no-show")
    assert forfeits_at(move(board(), "e2e4", 500), 1_100) == ((1, 2), "no-show")
    for late_s, due_s in ((300, 600), (540, 600), (570, 630), (900, 960)):
        assert forfeits_at(board(late_s=late_s), due_s)[1] == "no-show"


@pytest.mark.rule("team.forfeits")
@pytest.mark.parametrize(("came", "places"), [((0,), (1, 2)), ((1,), (2, 1)), ((0, 1), (2, 1)), ((), ())])
def test_a_forfeited_board_is_a_point_for_the_side_that_came(came, places):
    assert forfeits_at(opened(board(), *came), 600) == (places, "no-show")
    assert scored(Board("finished", places) if places else VOID, VOID, VOID).points(0) == (places == (1, 2))


def test_having_come_is_noted_once_and_outlasts_a_take_back():
    contest = opened(board("blockli"), 0)
    assert rules.arrive(contest, 0, contests.at(2)) == rules.arrive(contests.begin(), 0, contests.at(2)) == ()
    contest = opened(move(contest, sorted(contest.terms.game.legal_moves(contest.position))[0], 1), 1)
    [undone] = rules.take_back(contest, 0, 0, contests.at(3))
    assert forfeits_at(undone, 600) == ((2, 1), "no-show")
