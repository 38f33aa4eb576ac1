from datetime import datetime

import pytest
from pydantic import ValidationError

from league_runtime.refusal import Refusal
from league_tournaments.cups import calendar, scheduling
from league_tournaments.cups.cup import Programme, places_for, programme_for
from league_tournaments.cups.settings import CupSettings

SETTINGS = CupSettings()
BERLIN, NEW_YORK = "Europe/Berlin", "America/New_York"
MINUTE, HOUR, DAY = 60_000, 3_600_000, 86_400_000


def ms(text):
    return int(datetime.fromisoformat(text).timestamp()) * 1000


SATURDAY = ms("2027-01-09T20:00+01:00")


@pytest.mark.rule("cup.start")
@pytest.mark.parametrize(
    ("game", "zone", "opened", "start"),
    [
        ("fc27", BERLIN, "2027-01-04T12:00+01:00", "2027-01-08T20:00+01:00"),
        ("chess", BERLIN, "2027-01-04T12:00+01:00", "2027-01-09T20:00+01:00"),
        ("rocket-league", NEW_YORK, "2027-01-04T12:00+01:00", "2027-01-09T20:00-05:00"),
        ("aoe2", NEW_YORK, "2027-01-04T12:00+01:00", "2027-01-10T20:00-05:00"),
        ("chess", BERLIN, "2027-01-07T20:00:00+01:00", "2027-01-09T20:00+01:00"),
        ("chess", BERLIN, "2027-01-07T20:00:01+01:00", "2027-01-16T20:00+01:00"),
        # The clocks go forward on that Sunday, which brings it within 48 hours.
        ("aoe2", BERLIN, "2027-03-26T19:00+01:00", "2027-03-28T20:00+02:00"),
        ("aoe2", BERLIN, "2027-03-26T19:30+01:00", "2027-04-04T20:00+02:00"),
        ("chess", NEW_YORK, "2027-11-06T20:00-04:00", "2027-11-13T20:00-05:00"),
    ],
)
def test_a_cup_takes_its_games_first_evening_that_is_two_days_away(game, zone, opened, start):
    earliest_ms = ms(opened) + SETTINGS.cup_notice_s * 1000
    assert calendar.first_start_ms(SETTINGS.cup_days[game], zone, earliest_ms, SETTINGS) == ms(start)


def growth(game, left_ms=DAY):
    """The places after each of the entries that fit."""
    places = [4]
    while len(places) <= places[-1]:
        places.append(places_for(game, places[-1], len(places), left_ms, SETTINGS))
    return places[1:]


@pytest.mark.rule("cup.growth")
def test_a_cup_grows_when_one_place_is_free_but_not_in_its_last_hour():
    assert growth("chess") == [4] * 2 + [8] * 4 + [16] * 10
    assert growth("chess", HOUR + 1)[-1] == 16
    assert growth("chess", HOUR) == [4] * 4
    assert places_for("chess", 8, 1, DAY, SETTINGS) == 8


@pytest.mark.rule("cup.lobbies")
def test_a_lobby_cup_grows_by_eight_and_plays_at_its_start_whatever_the_field():
    assert growth("aoe2") == [4] * 2 + [8] * 4 + [16] * 8 + [24] * 8 + [32] * 8 + [40] * 10
    for entries in (2, 5, 6, 9, 40):
        assert programme_for("aoe2", BERLIN, entries, False, SATURDAY, SETTINGS) == Programme("free-for-all", SATURDAY)


@pytest.mark.rule("cup.format", "cup.evening", "cup.rounds")
@pytest.mark.parametrize(
    ("fields", "programme"),
    [
        ([2], Programme("single-elimination", SATURDAY + DAY)),
        ([3, 4, 5], Programme("round-robin", SATURDAY + DAY)),
        ([6, 7, 8], Programme("round-robin", SATURDAY, 2 * DAY)),
        ([9, 15], Programme("double-elimination", SATURDAY, 36 * HOUR)),
    ],
)
def test_the_field_decides_the_format_and_the_pace(fields, programme):
    assert {programme_for("chess", BERLIN, entries, False, SATURDAY, SETTINGS) for entries in fields} == {programme}


@pytest.mark.rule("cup.evening")
def test_the_evening_is_at_eight_on_the_regions_next_day_also_over_a_change_of_clocks():
    closed_ms = ms("2027-03-13T20:00-05:00")
    assert programme_for("chess", NEW_YORK, 3, False, closed_ms, SETTINGS).starts_ms == ms("2027-03-14T20:00-04:00")


@pytest.mark.rule("cup.full")
@pytest.mark.parametrize("entries", [4, 8, 16])
def test_a_full_cup_starts_at_once_whatever_its_size(entries):
    assert programme_for("fc27", BERLIN, entries, True, SATURDAY - MINUTE, SETTINGS).starts_ms == SATURDAY - MINUTE


def test_a_region_with_an_unknown_zone_is_refused_by_name():
    with pytest.raises(ValidationError, match="Europe/Berlinn"):
        CupSettings(cup_regions={"eu": "Europe/Berlinn"})


OPENED = ms("2027-01-09T23:00+01:00")
OPEN = scheduling.arrange(("a", "b"), 1, OPENED + 2 * DAY, BERLIN, OPENED, SETTINGS)
TIMES = [OPENED + 13 * HOUR, OPENED + 20 * HOUR, OPENED + 47 * HOUR]
PROPOSED = scheduling.propose(OPEN, "a", TIMES, OPENED, SETTINGS)


@pytest.mark.rule("cup.scheduling")
@pytest.mark.parametrize(
    ("round_ends", "start"),
    [
        ("2027-01-11T23:00+01:00", "2027-01-11T20:00+01:00"),
        ("2027-01-11T22:00+01:00", "2027-01-11T20:00+01:00"),
        ("2027-01-11T21:59+01:00", "2027-01-10T20:00+01:00"),
        ("2027-01-10T08:00+01:00", "2027-01-09T23:10+01:00"),
    ],
)
def test_without_agreement_a_match_is_on_the_last_evening_two_hours_before_the_rounds_end(round_ends, start):
    assert scheduling.arrange(("a", "b"), 1, ms(round_ends), BERLIN, OPENED, SETTINGS).start_ms == ms(start)


@pytest.mark.rule("cup.scheduling")
def test_the_opponent_has_twelve_hours_to_take_a_time():
    last_moment = OPENED + 12 * HOUR - 1
    waiting = scheduling.as_of(PROPOSED, last_moment, SETTINGS)
    agreed = scheduling.accept(waiting, "b", TIMES[2], last_moment, SETTINGS)
    assert (agreed.start_ms, agreed.agreed, agreed.fixed, agreed.proposal) == (TIMES[2], True, True, None)
    assert scheduling.accept(agreed, "b", TIMES[2], last_moment, SETTINGS) == agreed

    lapsed = scheduling.as_of(PROPOSED, last_moment + 1, SETTINGS)
    assert (lapsed.proposal, lapsed.start_ms, lapsed.fixed) == (None, OPEN.start_ms, False)
    with pytest.raises(Refusal, match="no longer"):
        scheduling.accept(lapsed, "b", TIMES[2], last_moment + 1, SETTINGS)


@pytest.mark.rule("cup.scheduling")
@pytest.mark.parametrize(
    ("times", "cause"),
    [
        ([], "1 to 3"),
        ([*TIMES, OPENED + HOUR], "1 to 3"),
        ([OPENED + 10 * MINUTE], "more than 10 minutes"),
        ([OPENED + 2 * DAY], "before the round ends"),
    ],
)
def test_a_proposal_has_one_to_three_times_within_the_round(times, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        scheduling.propose(OPEN, "a", times, OPENED, SETTINGS)
    assert refused.value.rule == "cup.scheduling"


@pytest.mark.rule("cup.scheduling")
def test_nobody_accepts_their_own_time_or_one_that_was_not_proposed_or_has_come():
    soon = scheduling.propose(OPEN, "a", [OPENED + HOUR, TIMES[0]], OPENED, SETTINGS)
    for player, time_ms, now_ms in [
        ("a", TIMES[0], OPENED),
        ("b", TIMES[1], OPENED),
        ("b", OPENED + HOUR, OPENED + HOUR),
    ]:
        with pytest.raises(Refusal):
            scheduling.accept(soon, player, time_ms, now_ms, SETTINGS)


@pytest.mark.rule("cup.scheduling")
def test_a_time_is_fixed_when_check_in_opens_and_proposals_are_limited():
    assert not scheduling.as_of(OPEN, OPEN.start_ms - 10 * MINUTE - 1, SETTINGS).fixed
    fixed = scheduling.as_of(OPEN, OPEN.start_ms - 10 * MINUTE, SETTINGS)
    with pytest.raises(Refusal, match="is fixed"):
        scheduling.propose(fixed, "b", [TIMES[2]], OPEN.start_ms - 10 * MINUTE, SETTINGS)

    pestered = OPEN
    for number in range(10):
        pestered = scheduling.propose(pestered, "a", [TIMES[0] + number], OPENED, SETTINGS)
    with pytest.raises(Refusal, match="as many proposals"):
        scheduling.propose(pestered, "a", TIMES, OPENED, SETTINGS)
    assert scheduling.propose(pestered, "b", TIMES, OPENED, SETTINGS).proposal.by == "b"
