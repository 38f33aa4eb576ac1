import pytest

from league_contracts.gameplay_pb2 import Game, Mode, TableOffer
from league_contracts.tables_pb2 import OpenTableRequest
from league_matchmaking.reasons import ALREADY_PLAYING
from league_matchmaking.settings import Settings
from league_matchmaking.tables import table as tables
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

OFFER = TableOffer(factions=list("uvwxyz"), round_limits=[21, 12, 30, 0], team_seats=[4, 6])
GAME = Game(id="g", modes=[Mode(id="live", live=True), Mode(id="slow")], side_names=list("123456"), table=OFFER)


def opened(seats=3, mode="live", game=GAME, **terms):
    table = tables.opened(
        "t", "host", OpenTableRequest(mode=mode, seats=seats, **terms), game, Instant(0, 0), Settings()
    )
    return tables.join(table, "host", "red", "")


def refusal(action, *arguments, **named):
    with pytest.raises(Refusal) as raised:
        action(*arguments, **named)
    return raised.value.status, raised.value.rule


@pytest.mark.rule("hyper.tables")
def test_others_join_and_the_host_adds_bots_and_starts_a_full_table():
    two = tables.join(opened(), "ann", None, "")
    assert tables.join(two, "ann", None, "") == two
    assert refusal(tables.start, two, "host", "m", "casual") == (409, "hyper.tables")
    assert refusal(tables.set_seat, two, "ann", 2, True) == (403, "hyper.tables")
    assert [refusal(tables.set_seat, two, "host", seat, True)[0] for seat in (0, 1, 3)] == [409, 409, 422]
    full = tables.set_seat(two, "host", 2, True)
    assert refusal(tables.join, full, "bob", None, "") == (409, "hyper.tables")
    assert refusal(tables.start, full, "ann", "m", "casual") == (403, "hyper.tables")
    starting = tables.start(full, "host", "m", "casual")
    assert tables.start(starting, "host", "other", "casual") == starting
    assert refusal(tables.leave, starting, "ann") == (409, "hyper.tables")
    assert tables.settle(starting, "m", None).status == "started"
    assert (tables.settle(starting, "m", ALREADY_PLAYING).status, tables.settle(starting, "old", None)) == (
        "open",
        starting,
    )
    assert tables.leave(full, "ann").player_ids == tables.set_seat(full, "host", 1, False).player_ids == ["host"]
    assert tables.leave(full, "host").status == "closed"
    firsts = {tables.order_of_play(tables.start(full, "host", f"m{n}", "casual"))[0] for n in range(30)}
    assert firsts == set(full.seats)


@pytest.mark.parametrize(("mode", "open_s"), [("live", 1_800), ("slow", 172_800)])
def test_a_table_that_does_not_start_closes(mode, open_s):
    statuses = [tables.as_of(opened(mode=mode), Instant(ms, ms)).status for ms in (1000 * open_s - 1, 1000 * open_s)]
    assert statuses == ["open", "closed"]


@pytest.mark.parametrize(
    ("terms", "rule"),
    [
        ({"seats": 1}, "hyper.tables"),
        ({"seats": 7}, "hyper.tables"),
        ({"seats": 5, "teams": True}, "hyper.teams"),
        ({"round_limit": 20}, "hyper.win"),
        ({"game": Game(name="Chess")}, "hyper.tables"),
    ],
)
def test_impossible_terms_are_refused(terms, rule):
    assert refusal(opened, **terms) == (422, rule)


def test_a_faction_is_one_players_but_a_bot_gives_its_own_up():
    table = tables.set_seat(tables.join(opened(), "ann", None, "z"), "host", 2, True)
    assert [seat.faction for seat in tables.join(table, "ann", None, "v").seats] == ["u", "v", "z"]
    assert [refusal(tables.join, table, "ann", None, each) for each in "ua"] == [
        (409, "hyper.factions"),
        (422, "hyper.factions"),
    ]


def test_invitations_come_from_the_seated_and_are_limited():
    settings, table = Settings(max_table_invitations=1), opened()
    invited = tables.invite(table, "host", "ann", settings)
    assert (invited.invited_ids, tables.join(invited, "ann", None, "").invited_ids) == (("ann",), ())
    assert refusal(tables.invite, table, "bob", "ann", settings)[0] == 403
    assert refusal(tables.invite, tables.leave(invited, "ann"), "host", "ann", settings)[0] == 429


@pytest.mark.rule("hyper.teams")
def test_two_clans_take_alternating_seats():
    table = tables.join(opened(4, teams=True), "bob", "blue", "")
    assert {refusal(tables.join, table, "eve", clan, "") for clan in (None, "green")} == {(409, "hyper.teams")}
    table = tables.join(table, "bea", "blue", "")
    assert refusal(tables.join, table, "ben", "blue", "") == (409, "hyper.tables")
    full = tables.join(table, "ron", "red", "")
    orders = [tables.order_of_play(tables.start(full, "host", f"m{n}", "rated")) for n in range(20)]
    assert {tuple(seat.clan_id for seat in order) for order in orders} == {("red", "blue") * 2, ("blue", "red") * 2}
    assert sorted(map(sorted, full.opponents)) == [["bea", "host"], ["bea", "ron"], ["bob", "host"], ["bob", "ron"]]
