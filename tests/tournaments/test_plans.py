from dataclasses import replace
from datetime import UTC, datetime

import pytest

from league_contracts.tournaments_pb2 import TournamentPlan
from league_runtime.refusal import Refusal
from league_tournaments import phases, views
from league_tournaments.catalogue import GAMES
from league_tournaments.settings import Settings
from league_tournaments.signup import plans
from league_tournaments.tournament import Deadlines, Prizes

MINUTE, HOUR = 60_000, 3_600_000
SERIES = {"game": "rocket-league", "mode": "2v2"}
BOARD = {"game": "blockfill", "mode": "", "format": "leaderboard", "ends_at": "2027-03-21T20:00"}


def utc(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()) * 1000


GIVEN = plans.Circumstances(Settings(), (), utc("2027-03-01T12:00"))


def plan(**fields):
    usual = {"name": "Open", "game": "chess", "mode": "blitz", "format": "swiss", "time_zone": "Europe/Berlin"}
    return TournamentPlan(**usual | {"closes_at": "2027-03-20T20:00"} | fields)


def read(**fields):
    return plans.read(plan(**fields), GIVEN)


def faults(given=GIVEN, **fields):
    return {field: fault.detail for field, fault in plans.examine(plan(**fields), given)[1].items()}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_all_that_the_catalogue_offers_can_be_planned_and_reads_back_the_same(game):
    for mode in [each.id for each in game.modes] or [""]:
        for format_id in game.formats:
            ends_at = BOARD["ends_at"] if format_id == "leaderboard" else ""
            planned = read(game=game.id, mode=mode, format=format_id, ends_at=ends_at)
            assert plans.read(views.plan(planned), GIVEN) == planned


@pytest.mark.rule("tournament.page")
@pytest.mark.parametrize(
    ("fields", "deadlines"),
    [
        ({}, Deadlines(first_move_ms=10 * MINUTE)),
        ({"mode": "rapid", "deadlines": {"report_ms": HOUR}}, Deadlines(first_move_ms=10 * MINUTE)),
        ({"mode": "daily"}, Deadlines(first_move_ms=24 * HOUR)),
        (SERIES, Deadlines(0, 20 * MINUTE, 2 * HOUR, 10 * MINUTE)),
        (SERIES | {"round_interval_ms": 24 * HOUR}, Deadlines(0, 20 * MINUTE, 2 * HOUR, 30 * MINUTE)),
        (SERIES | {"deadlines": {"no_show_ms": 5 * MINUTE}}, Deadlines(0, 5 * MINUTE, 2 * HOUR, 10 * MINUTE)),
        (SERIES | {"directed": True}, Deadlines()),
    ],
)
def test_deadlines_are_the_rulebook_s_unless_set(fields, deadlines):
    assert read(**fields).terms.deadlines == deadlines


def test_defaults_follow_the_settings_and_options_of_other_formats_are_ignored():
    given = replace(GIVEN, settings=Settings(lives=5, first_move_s=120))
    terms = plans.read(plan(format="survival", options={"chips": -1}), given).terms
    assert (terms.options.lives, terms.options.chips, terms.deadlines.first_move_ms) == (5, 16, 2 * MINUTE)
    assert read(format="clones", options={"slots": 8}).terms.max_entries == 8


@pytest.mark.parametrize(
    ("fields", "field", "reason"),
    [
        ({"name": " \u200b "}, "name", "1 to 100 characters"),
        ({"description": "a\x1b[0m"}, "description", "control characters"),
        ({"game": "go"}, "game", "Choose a game: chess"),
        ({"mode": "3v3"}, "mode", "blitz"),
        ({"format": "leaderboard", "ends_at": "2027-03-21T20:00"}, "format", "does not suit Chess"),
        ({"game": "aoe2", "mode": ""}, "format", "Choose free-for-all"),
        ({"entrants": "mixed"}, "entrants", "not played in teams"),
        (SERIES | {"entrants": "players"}, "entrants", "played in teams"),
        (SERIES | {"best_of": 7}, "best_of", "best of 3 or 5"),
        ({"best_of": 3}, "best_of", "not played in series"),
        ({"format": "round-robin", "options": {"cycles": 4}}, "options.cycles", "less than or equal to 3"),
        ({"format": "two-stage", "options": {"group_advance": 4}}, "options.group_advance", "nobody goes out"),
        ({"options": {"rounds": 6}, "max_entries": 6}, "options.rounds", "after round 5"),
        ({"format": "clones", "options": {"slots": 8}, "max_entries": 9}, "max_entries", "8 slots"),
        ({"format": "round-robin", "max_entries": 65}, "max_entries", "2 to 64"),
        ({"max_entries": 1}, "max_entries", "2 to 4,096"),
        ({"format": "round-robin", "late_entry": True}, "late_entry", "Swiss or a knockout"),
        (SERIES | {"entrants": "mixed", "late_entry": True}, "late_entry", "Mixed teams"),
        (BOARD | {"directed": True}, "directed", "verified"),
        (BOARD | {"round_interval_ms": HOUR}, "round_interval_ms", "single round"),
        ({"mode": "daily", "round_interval_ms": HOUR}, "round_interval_ms", "24 hours"),
        ({"check_in_ms": 30}, "check_in_ms", "from 1 minute to 7 days"),
        ({"deadlines": {"first_move_ms": 0}}, "deadlines.first_move_ms", "from 1 minute"),
        (SERIES | {"deadlines": {"report_ms": 20 * MINUTE}}, "deadlines.report_ms", "before a side has to appear"),
        ({"time_zone": "CEST"}, "time_zone", "not a time zone"),
        ({"closes_at": ""}, "closes_at", "Say when"),
        ({"closes_at": "20.03.2027 20:00"}, "closes_at", "Write it as"),
        ({"closes_at": "2027-03-01T13:00"}, "closes_at", "has passed"),
        ({"closes_at": "2072-03-20T20:00"}, "closes_at", "Check the year"),
        ({"starts_at": "2027-03-20T19:59"}, "starts_at", "before sign-up closes"),
        ({"starts_at": "2027-03-28T02:30"}, "starts_at", "no 02:30 on 28 March 2027 in Europe/Berlin"),
        ({"starts_at": "2027-10-31T02:30"}, "starts_at", "comes twice"),
        ({"ends_at": "2027-03-21T20:00"}, "ends_at", "Only a leaderboard"),
        (BOARD | {"ends_at": ""}, "ends_at", "Say when"),
        (BOARD | {"ends_at": "2027-03-20T20:00"}, "ends_at", "at least 10 minutes"),
    ],
)
def test_what_cannot_work_is_refused_at_its_field_with_the_reason(fields, field, reason):
    found = faults(**fields)
    assert list(found) == [field]
    assert reason in found[field]


def test_all_faults_are_named_at_once():
    with pytest.raises(Refusal, match=r"`name`: .* `max_entries`: .* `closes_at`: "):
        read(name="", max_entries=-1, closes_at="soon")


def test_times_are_read_in_the_zone_on_both_sides_of_a_change_of_clocks():
    planned = read(closes_at="2027-03-28 01:59", starts_at="2027-03-28T03:00", time_zone="europe/berlin")
    assert (planned.closes_ms, planned.starts_ms) == (utc("2027-03-28T00:59"), utc("2027-03-28T01:00"))
    second_time = read(closes_at="2027-10-31T02:30+01:00")
    assert second_time.closes_ms == second_time.starts_ms == utc("2027-10-31T01:30")
    assert views.plan(second_time).closes_at == "2027-10-31T02:30+01:00"


def test_a_hidden_game_is_refused_unless_the_tournament_was_announced_before():
    hidden = replace(GIVEN, hidden_games=["chess"])
    assert "does not offer Chess" in faults(replace(hidden, existing=read()))["game"]
    assert not faults(replace(hidden, existing=replace(read(), status="sign-up")))


def test_a_change_must_suit_those_who_have_entered():
    mixed = SERIES | {"entrants": "mixed"}
    given = replace(GIVEN, existing=read(**mixed), entries=6)
    assert not faults(given, **mixed, max_entries=3, format="gsl")
    changes = {"max_entries": 2, "mode": "3v3", "game": "fc27", "entrants": "lineups"}
    for field, value in changes.items():
        assert list(faults(given, **mixed | {field: value})) == [field]


@pytest.mark.rule("prize.table")
@pytest.mark.parametrize(
    ("table", "prizes"),
    [
        ({}, Prizes()),
        ({"shares_percent": [100]}, Prizes()),
        ({"pot_sats": 1000}, Prizes(1000, (50, 30, 20))),
        ({"pot_sats": 1000, "shares_percent": [40, 30, 20, 10]}, Prizes(1000, (40, 30, 20, 10))),
        ({"fixed_sats": [21] * 8}, Prizes(168, (), (21,) * 8)),
    ],
)
def test_prizes_are_shares_or_fixed_sats(table, prizes):
    assert read(prizes=table).terms.prizes == prizes


@pytest.mark.rule("prize.table")
@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ({"fixed_sats": [21] * 9}, "Up to 8 places"),
        ({"pot_sats": 900, "shares_percent": [12] + [11] * 8}, "Up to 8 places"),
        ({"pot_sats": 5, "shares_percent": [100], "fixed_sats": [5]}, "either"),
        ({"pot_sats": 100, "shares_percent": [60, 30]}, "add up to 90 %"),
        ({"pot_sats": 100, "shares_percent": [110, -10]}, "Place 2 would win less than 1 sat"),
        ({"pot_sats": 4}, "Place 3 would win less than 1 sat"),
        ({"pot_sats": -100}, "from 0 to"),
        ({"fixed_sats": [2**52]}, "from 0 to"),
        ({"pot_sats": 100, "fixed_sats": [60, 30]}, "add up to 90 sats"),
        ({"fixed_sats": [10, 20]}, "Place 2 would win more than place 1"),
    ],
)
def test_an_unsound_prize_table_is_refused(table, reason):
    assert reason in faults(prizes=table)["prizes"]


@pytest.mark.rule("tournament.control")
def test_closing_early_keeps_a_later_start_and_skips_a_check_in_that_has_not_opened():
    at_close, later = read(check_in_ms=HOUR), read(check_in_ms=HOUR, starts_at="2027-03-21T20:00")
    before, during = at_close.closes_ms - 2 * HOUR, at_close.closes_ms - 20 * MINUTE
    closed = phases.closed_at(at_close, before)
    assert (closed.closes_ms, closed.starts_ms, phases.check_in_opens_ms(closed)) == (before, before, None)
    closed = phases.closed_at(later, during)
    assert (closed.starts_ms, phases.check_in_opens_ms(closed)) == (later.starts_ms, later.closes_ms - HOUR)


@pytest.mark.rule("tournament.sign-up")
def test_the_time_ends_sign_up_even_if_its_timer_is_late():
    opened = replace(read(), status="sign-up")
    assert [phases.may_change(opened, opened.closes_ms + ms) for ms in (-1, 0)] == [True, False]
