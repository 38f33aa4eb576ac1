import hashlib
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from league_gameplay.games.hyperbitcoinization.odds import conquest_odds, roll_odds
from league_gameplay.games.hyperbitcoinization.world import BANKS, IDS, MINES, NEAR, SPACES, WORLD, members
from tests.gameplay.hyperbitcoinization.positions import (
    GAME,
    M,
    after,
    land,
    refused,
    seat,
    setup_of,
    shown,
    space,
    world,
)

FAR = {"madagascar": 1}
SIZES_AND_YIELDS = {
    "dollar": (6, 2),
    "south-america": (4, 1),
    "pound": (3, 0.5),
    "euro": (5, 1.5),
    "swiss": (1, 0.5),
    "rouble": (6, 2),
    "yuan": (10, 3),
    "yen": (2, 0.5),
    "africa": (12, 3),
    "oceania": (4, 1),
}


def next_turn(own, **terms):
    """The first seat's next turn, once both have ended theirs."""
    return after(world(own, {"alaska": 1} if "madagascar" in own else FAR, **terms), "end end")


@pytest.mark.rule("hyper.map")
def test_the_world_is_53_territories_in_10_spaces_with_a_bank_each_and_five_mines():
    assert (len(set(IDS)), sum(SPACES.values()), MINES.bit_count()) == (53, WORLD, 5)
    for name, (size, millions) in SIZES_AND_YIELDS.items():
        assert (SPACES[name].bit_count(), (SPACES[name] & BANKS).bit_count()) == (size, 1)
        mined = 0.5 * (SPACES[name] & MINES).bit_count()
        assert seat(next_turn(space(name)))["sats"] == (millions + mined) * M
    assert seat(next_turn({"iceland": 1, "ireland": 1}))["sats"] == 0.5 * M
    reached = {0}
    for _ in IDS:
        reached |= {other for each in reached for other in members(NEAR[each])}
    assert len(reached) == 53


@pytest.mark.rule("hyper.spaces")
def test_each_whole_space_grants_its_bonus():
    # 3 for the land, and 2 for the bank.
    assert [seat(next_turn(space(name)))["fiat"] for name in ("euro", "dollar", "south-america")] == [500, 625, 700]
    kept = [seat(after(world(space(name), FAR, fiat=10), "end"))["fiat"] for name in ("euro", "pound", "yen")]
    assert kept == [850, 1100, 1000]
    assert seat(after(world(space("euro"), FAR, fiat=4), "pleb:italy:5"))["fiat"] == 0
    for name, inside in (("rouble", "urals"), ("oceania", "new-guinea")):
        assert land(world(space(name), FAR), inside)["defence"] == [1, 1]
        assert land(world({inside: 1}, FAR), inside)["defence"] == [0, 0]
    yuan = world(space("yuan"), FAR, fiat=7)
    assert land(after(yuan, "pleb:india:2 pleb:india:7"), "india")["units"] == [10, 0, 0]
    assert refused(yuan, "pleb:india:10") == "hyper.units"
    assert shown(next_turn(space("africa")))["free_plebs"] == 2
    assert shown(next_turn({"egypt": 1, "madagascar": 1}))["free_plebs"] == 0


@pytest.mark.rule("hyper.factions")
def test_the_six_factions_change_nothing_but_their_names():
    assert GAME.factions == ("bitcoiner", "fed", "ecb", "goldbug", "shitcoiner", "nocoiner")
    setups = setup_of(6), {**setup_of(6), "factions": list(GAME.factions[::-1])}
    one, other = (shown(GAME.replay(setup, ["end"] * 12)) for setup in setups)
    assert [each.pop("faction") for each in one["seats"]] == [each.pop("faction") for each in other["seats"]][::-1]
    assert one == other
    with pytest.raises(ValueError, match="once each"):
        GAME.start({**setup_of(), "factions": ["fed", "fed"]})


@pytest.mark.rule("hyper.setup")
@pytest.mark.parametrize(
    ("seats", "share"), [(2, (3, 1, 12)), (3, (3, 1, 12)), (4, (2, 1, 9)), (5, (1, 1, 7)), (6, (1, 0, 6))]
)
def test_land_is_dealt_evenly_and_the_rest_is_neutral(seats, share):
    for seed in range(25):
        position = GAME.start(setup_of(seats, seed))
        board = position.board
        for own in (each.land for each in board.seats):
            units = [board.units[each] for each in members(own)]
            assert tuple((own & kind).bit_count() for kind in (BANKS, MINES, ~BANKS & ~MINES)) == share
            assert (sum(units), max(units) - min(units) <= 1) == (sum(share) + 14, True)
            assert not any(own & whole == whole for whole in SPACES.values())
        assert land(position, "switzerland") == {"owner": None, "units": [2, 0, 0], "defence": [1, 1]}
        neutral = [board.units[each] for each in members(WORLD - sum(each.land for each in board.seats))]
        if seats == 2:
            assert (len(neutral), sum(neutral)) == (16 + 5, 16 + 14 + 2 * 5)
            assert shown(after(position, "end end"))["turn"] == 0
        else:
            assert set(neutral) == {2}


@pytest.mark.rule("hyper.seats")
@pytest.mark.parametrize("seats", range(2, 7))
def test_later_seats_get_more_plebs_in_their_first_turn_only(seats):
    turns = [GAME.replay(setup_of(seats), ["end"] * count) for count in range(2 * seats)]
    free = [shown(position)["free_plebs"] for position in turns]
    assert free[:seats] == sorted(free[:seats]) == setup_of()[f"hyper_extra_plebs_{seats}"]
    assert (free[0], free[seats - 1] > 0, free[seats:]) == (0, True, [0] * seats)


@pytest.mark.rule("hyper.recruit")
def test_land_and_banks_pay_fiat_which_buys_plebs_or_shrinks():
    plain = [name for index, name in enumerate(IDS) if not BANKS >> index & 1 and name != "madagascar"]
    incomes = [seat(next_turn(dict.fromkeys(plain[:count], 1)))["fiat"] for count in (1, 11, 12, 14, 15)]
    assert incomes == [300, 300, 400, 400, 500]
    assert seat(next_turn({"moscow": 1, "beijing": 1}))["fiat"] == 700
    start = world({"canada": 1, "alaska": 4}, FAR, fiat=5)
    assert land(bought := after(start, "pleb:canada:3"), "canada")["units"] == [4, 0, 0]
    assert (seat(bought)["fiat"], seat(after(bought, "end"))["fiat"]) == (200, 170)
    for move in ("pleb:mexico:1", "pleb:canada:0", "attack:alaska:kamchatka", "fortify:alaska:canada:1,0,0"):
        assert refused(start, move) == "hyper.recruit"
    assert refused(after(start, "next"), "pleb:canada:1") == "hyper.attack"
    start.board.free_plebs = 2
    assert seat(after(start, "pleb:alaska:2"))["fiat"] == 500
    assert land(after(start, "next"), "canada")["units"] == [3, 0, 0]


@pytest.mark.rule("hyper.units", "hyper.banks")
def test_maxis_defend_and_asics_attack_and_cancel_any_bank_but_the_swiss():
    start = world({"italy": 3}, {"germany": 1, "switzerland": 1, "eastern-europe": (1, 2, 0)}, fiat=1.5, sats=5 * M)
    assert shown(start)["prices"] == {"pleb": 100, "maxi": 2 * M, "asic": 3 * M}
    equipped = after(start, "maxi:italy:1 asic:italy:1 pleb:italy:1")
    assert (land(equipped, "italy")["units"], seat(equipped)["sats"], seat(equipped)["fiat"]) == ([4, 1, 1], 0, 50)
    assert {refused(equipped, f"{unit}:italy:1") for unit in ("pleb", "maxi", "asic")} == {"hyper.units"}

    def bonuses(position):
        targets = ("western-europe", "germany", "switzerland", "eastern-europe")
        return [
            shown(after(position, f"next attack:italy:{each}"))["report"]["rolls"][0]["bonuses"] for each in targets
        ]

    assert bonuses(start) == [[0, 0], [0, 1], [0, 1], [0, 1]]
    assert bonuses(equipped) == [[1, 0], [1, 0], [1, 1], [1, 1]]


def losses_by_the_rule(attack, defence, attack_bonus, defence_bonus):
    attack, defence = sorted(attack, reverse=True), sorted(defence, reverse=True)
    attack[0] += attack_bonus
    defence[0] += defence_bonus
    won = [own > other for own, other in zip(attack, defence, strict=False)]
    return [won.count(False), won.count(True)]


@pytest.mark.rule("hyper.attack")
def test_up_to_three_dice_meet_up_to_two_and_ties_go_to_the_defender():
    faces = Counter()
    for attackers, defenders in product((2, 3, 4, 9), (1, 2, 5)):
        start = world({"canada": (attackers - 1, 0, 1)}, {"alaska": (0, defenders, 0)} | FAR, phase="attack")
        start.board.shielded = WORLD
        for start.secrets.draws in range(100 * attackers + 1000 * defenders, 100 * attackers + 1000 * defenders + 40):
            report = after(start, "attack:canada:alaska").board.report
            (roll,) = report["rolls"]
            assert (len(roll["attack"]), len(roll["defence"])) == (min(3, attackers - 1), min(2, defenders))
            assert report["losses"] == losses_by_the_rule(roll["attack"], roll["defence"], 1, 2)
            faces.update(roll["attack"] + roll["defence"])
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert max(faces.values()) < 1.3 * min(faces.values())


@pytest.mark.rule("hyper.attack")
def test_an_attack_needs_a_spare_unit_and_a_foreign_neighbour_and_a_conquest_is_occupied():
    start = world({"canada": (30, 1, 1), "us-west": 1}, FAR, phase="attack")
    for move in ("canada:mexico", "canada:us-west", "us-west:mexico", "alaska:kamchatka"):
        assert refused(start, f"attack:{move}") == "hyper.attack"
    won = after(start, "blitz:canada:greenland")
    assert (land(won, "greenland")["owner"], shown(won)["conquest"]) == (0, ["canada", "greenland"])
    plebs = land(won, "canada")["units"][0]
    for move in ("end", "occupy:0,0,0", f"occupy:{plebs},1,1", "occupy:1,2,0"):
        assert refused(won, move) == "hyper.attack"
    moved = after(won, "occupy:3,0,1")
    assert [land(moved, name)["units"] for name in ("canada", "greenland")] == [[plebs - 3, 1, 0], [3, 0, 1]]
    lost = after(world({"canada": (1, 1, 1)}, {"alaska": 50}, phase="attack"), "blitz:canada:alaska")
    assert land(lost, "canada")["units"] == [0, 1, 0]
    scammed = after(world(FAR, {"moscow": (1, 2, 2)}, hand=["exit-scam"]), "card:exit-scam:moscow")
    assert land(scammed, "moscow")["units"] == [0, 2, 1]


@pytest.mark.rule("hyper.attack")
def test_the_odds_are_those_of_every_throw():
    assert roll_odds(3, 2, 0) == {2: Fraction(2890, 7776), 1: Fraction(2611, 7776), 0: Fraction(2275, 7776)}
    for attack, defence, lead in product((1, 2, 3), (1, 2), (-3, -1, 1)):
        throws = product(range(1, 7), repeat=attack + defence)
        fallen = Counter(losses_by_the_rule(each[:attack], each[attack:], 1, 1 - lead)[1] for each in throws)
        assert roll_odds(attack, defence, lead) == {n: Fraction(ways, fallen.total()) for n, ways in fallen.items()}
    assert conquest_odds(2, 1, 0) == pytest.approx(125 / 216 + 91 / 216 * 15 / 36)


@pytest.mark.rule("hyper.fortify")
def test_troops_move_once_to_an_own_neighbour_and_that_ends_the_turn():
    start = after(world({"canada": (3, 1, 0), "alaska": 1, "mexico": 1}, FAR), "next next")
    for move in ("canada:mexico:1,0,0", "canada:greenland:1,0,0", "canada:alaska:3,1,0", "canada:alaska:0,0,1"):
        assert refused(start, f"fortify:{move}") == "hyper.fortify"
    assert refused(start, "attack:canada:greenland") == "hyper.fortify"
    moved = after(start, "fortify:canada:alaska:2,1,0")
    assert [land(moved, name)["units"] for name in ("canada", "alaska")] == [[1, 0, 0], [3, 1, 0]]
    assert (shown(moved)["turn"], shown(moved)["phase"]) == (1, "recruit")


@pytest.mark.rule("hyper.loot")
def test_loot_comes_from_mines_spaces_interest_and_banks_and_spending_leaves_its_total():
    paid = next_turn(space("pound") | {"britain": 40}, sats=10 * M)
    assert (seat(paid)["sats"], seat(paid)["loot_sats"]) == (11.3 * M, 1.3 * M)
    raided = after(paid, "maxi:britain:1 next blitz:britain:scandinavia occupy:20,0,0 blitz:scandinavia:germany")
    assert (seat(raided)["sats"], GAME.takings(raided)[0].loot_sats) == (10.3 * M, 2.3 * M)


def at_the_limit(*lands, **terms):
    return GAME.outcome(after(world(*lands, round_limit=2, **terms), "end " * len(lands)))


@pytest.mark.rule("hyper.win")
def test_the_last_one_left_wins_or_at_the_limit_banks_then_land_then_units():
    won = GAME.outcome(after(world({"canada": 30}, {"alaska": 1}, phase="attack"), "blitz:canada:alaska"))
    assert (won.places, won.reason) == ((1, 2), "last-standing")
    judged = at_the_limit({"india": 50}, {"italy": 1, "egypt": 1}, {"moscow": 1}, {"congo": 51}, {"andes": 50})
    assert (judged.places, judged.reason) == ((4, 2, 1, 3, 4), "round-limit")
    assert GAME.round_limits(GAME.start(setup_of()).board.numbers) == (21, 12, 30, 0)
    for limit, rounds in ((None, 21), (12, 12), (0, 200)):
        last = GAME.replay(setup_of(round_limit=limit), ["end"] * (2 * rounds - 1))
        assert (GAME.outcome(last), GAME.outcome(after(last, "end")).reason) == (None, "round-limit")
    assert GAME.outcome(after(GAME.start(setup_of(hyper_most_moves=3)), "next next end end")).reason == "round-limit"


@pytest.mark.rule("hyper.points")
def test_survivors_rank_before_the_eliminated_of_whom_the_later_is_better_and_forfeits_come_last():
    lands = {"canada": 40}, {"alaska": 1}, {"greenland": 1}, {"moscow": 9}, FAR
    start = world(*lands, round_limit=2, phase="attack")
    moves = "forfeit:3 blitz:canada:alaska occupy:1,0,0 blitz:canada:greenland occupy:1,0,0 end end end"
    assert GAME.outcome(after(start, moves)).places == (1, 4, 3, 5, 2)


@pytest.mark.rule("hyper.teams")
def test_teammates_sit_alternately_spare_each_other_and_win_together():
    lands = {"canada": 40}, {"alaska": 1}, {"us-west": 1}, {"greenland": 1}
    start = world(*lands, teams=True, phase="attack", hand=["51-attack", "not-your-keys"])
    assert [each.team for each in GAME.takings(start)] == [1, 2, 1, 2]
    assert refused(start, "attack:canada:us-west") == "hyper.teams"
    assert not [move for move in GAME.legal_moves(start) if move.endswith("us-west")]
    half = after(start, "blitz:canada:alaska occupy:1,0,0")
    assert GAME.outcome(half) is None
    assert GAME.outcome(after(half, "blitz:canada:greenland")).places == (1, 2, 1, 2)
    apart = {"moscow": 1, "beijing": 1}, {"honshu": 1}, {"india": 9, "italy": 9}, {"brazil": 1}, FAR, {"arabia": 1}
    assert at_the_limit(*apart, teams=True).places == (2, 1, 2, 1, 2, 1)
    assert GAME.outcome(after(half, "forfeit:2 blitz:canada:greenland")).places == (1, 2, 4, 2)
    assert GAME.outcome(after(start, "forfeit:0 forfeit:2")).places == (4, 1, 4, 1)
    with pytest.raises(ValueError, match="teams"):
        GAME.start(setup_of(5, teams=True))


@pytest.mark.rule("hyper.dice")
def test_the_seed_whose_hash_is_shown_gives_the_dice_and_the_deck():
    seed = bytes.fromhex(setup_of()["seed"])
    assert shown(GAME.start(setup_of()), None)["seed_hash"] == hashlib.sha256(seed).hexdigest()
    number = int(hashlib.sha256(seed + b"draw 1").hexdigest(), 16)
    dice = [number // 6**place % 6 + 1 for place in range(5)]
    (roll,) = shown(after(world({"canada": 4}, FAR), "next attack:canada:alaska"))["report"]["rolls"]
    assert (roll["attack"], roll["defence"]) == (sorted(dice[:3])[::-1], sorted(dice[3:])[::-1])
    decks = [GAME.start(setup_of(seed=each)).secrets.deck for each in (0, 0, 1)]
    assert decks[0] == decks[1] != decks[2]
