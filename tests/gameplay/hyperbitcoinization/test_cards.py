from collections import Counter

import pytest

from tests.gameplay.hyperbitcoinization.positions import GAME, M, after, land, refused, seat, setup_of, shown, world

FAR = {"madagascar": 1}
HOME = {"canada": 30}
CONQUEST = "next blitz:canada:alaska occupy:1,0,0"


def played(move, *lands, **terms):
    return after(world(*lands or (HOME, FAR), hand=[move.partition(":")[0]], **terms), f"card:{move}")


def hand(position, side=0):
    return shown(position, side)["own"]["hand"]


@pytest.mark.rule("hyper.cards")
def test_a_turn_with_conquests_draws_one_card_up_to_seven_and_an_elimination_takes_a_hand():
    deck = GAME.start(setup_of()).secrets.deck
    assert list(Counter(deck).values()) == [2] * 10
    start = world(HOME, FAR)
    assert hand(after(start, "end")) == hand(after(start, CONQUEST)) == []
    assert hand(after(start, f"{CONQUEST} blitz:canada:greenland occupy:1,0,0 end")) == [deck[0]]
    assert hand(after(world(HOME, FAR, hand=deck[1:8]), f"{CONQUEST} end")) == list(deck[1:8])
    three = world(HOME, {"alaska": 1}, FAR, hand=deck[:5])
    three.secrets.hands[1] = deck[5:8]
    assert [hand(after(three, CONQUEST), side) for side in (0, 1)] == [list(deck[:7]), []]
    assert refused(start, "card:lost-keys") == refused(start, "card:joker") == "hyper.cards"
    spent = played("lost-keys")
    spent.secrets.deck = ()
    assert (hand(spent), hand(after(spent, f"{CONQUEST} end"))) == ([], ["lost-keys"])


@pytest.mark.rule("hyper.cards")
def test_no_view_list_of_moves_or_refusal_depends_on_another_hand_or_the_deck():
    one, other = (world(HOME, FAR, {"italy": 3}, hand=["exit-scam"], fiat=3) for _ in range(2))
    one.secrets.hands[1], other.secrets.hands[1] = ("pizza-day", "lost-keys"), ("buy-the-dip", "51-attack")
    other.secrets.deck = other.secrets.deck[::-1]
    assert [shown(one, side) == shown(other, side) for side in (0, 1, 2, None)] == [True, False, True, True]
    assert (shown(one, None)["own"], seat(one, 1)["cards"]) == (None, 2)
    assert GAME.legal_moves(one) == GAME.legal_moves(other)
    assert refused(one, "card:pizza-day") == refused(other, "card:pizza-day")
    assert shown(after(one, "forfeit:1"), 1)["own"] is None


@pytest.mark.rule("hyper.card-money-printer", "hyper.units")
def test_money_printer_gives_eight_plebs_and_raises_all_prices_for_the_next_round():
    position, prices = after(played("money-printer"), "pleb:canada:8"), []
    assert (land(position, "canada")["units"], refused(position, "pleb:canada:1")) == ([38, 0, 0], "hyper.units")
    for _ in range(5):
        prices.append(shown(position)["prices"]["pleb"])
        position = after(position, "end")
    assert prices == [100, 100, 150, 150, 100]
    late = world(HOME, FAR, hand=["money-printer"], phase="attack")
    assert refused(late, "card:money-printer") == "hyper.card-money-printer"


@pytest.mark.rule("hyper.card-51-attack")
def test_51_attack_seizes_a_neighbour_of_up_to_three_units():
    lands = {"canada": 1}, {"us-east": (1, 1, 1), "alaska": 4, "mexico": 1}
    seized = played("51-attack:us-east", *lands)
    assert (land(seized, "us-east")["owner"], land(seized, "us-east")["units"]) == (0, [1, 0, 0])
    assert (shown(seized)["report"], seat(seized)["sats"]) == ({"conquered": True}, M)
    for aim in (":alaska", ":mexico", ":canada", ""):
        assert refused(world(*lands, hand=["51-attack"]), f"card:51-attack{aim}") == "hyper.card-51-attack"


@pytest.mark.rule("hyper.card-lost-keys")
def test_lost_keys_costs_the_richest_opponent_30_percent():
    start = world(HOME, FAR, {"italy": 1}, {"india": 1}, hand=["lost-keys"], teams=True)
    for each, millions in zip(start.board.seats, (50, 5, 40, 10), strict=True):
        each.sats = millions * M
    assert [each["sats"] / M for each in shown(after(start, "card:lost-keys"))["seats"]] == [50, 5, 40, 7]


@pytest.mark.rule("hyper.card-diamond-hands")
def test_diamond_hands_defends_one_own_territory_until_the_next_turn():
    theirs = after(played("diamond-hands:canada", HOME, {"alaska": 9}), "end")
    assert shown(after(theirs, "next attack:alaska:canada"))["report"]["rolls"][0]["bonuses"] == [0, 1]
    assert land(after(theirs, "end"), "canada")["defence"] == [0, 0]
    start = world(HOME, FAR, hand=["diamond-hands"])
    assert refused(start, "card:diamond-hands:madagascar") == "hyper.card-diamond-hands"


@pytest.mark.rule("hyper.card-el-salvador")
def test_el_salvador_raises_or_cuts_sats_by_a_quarter():
    assert {seat(played("el-salvador", sats=8 * M, seed=seed))["sats"] for seed in range(12)} == {6 * M, 10 * M}


@pytest.mark.rule("hyper.card-exit-scam")
def test_exit_scam_takes_two_units_from_an_enemy_bank_but_never_the_last():
    enemy = {"moscow": 5, "beijing": 2, "brazil": 1, "india": 5}
    assert [land(played(f"exit-scam:{at}", HOME, enemy), at)["units"][0] for at in ("moscow", "beijing")] == [3, 1]
    for aim in ("brazil", "india", "switzerland", "honshu"):
        start = world({"honshu": 5}, enemy, hand=["exit-scam"])
        assert refused(start, f"card:exit-scam:{aim}") == "hyper.card-exit-scam"


@pytest.mark.rule("hyper.card-pizza-day")
def test_pizza_day_gives_three_plebs_for_a_tenth_of_the_sats():
    fed = played("pizza-day", sats=5 * M)
    assert (shown(fed)["recruitable"]["pleb"], seat(fed)["sats"]) == (3, 4.5 * M)


@pytest.mark.rule("hyper.card-crystal-ball")
def test_the_crystal_ball_gives_three_fiat_and_shows_its_player_the_next_card():
    seen = played("crystal-ball")
    card = shown(seen)["own"]["next_card"]
    assert (seat(seen)["fiat"], shown(seen, 1)["own"]["next_card"]) == (300, None)
    drawn = shown(after(seen, f"{CONQUEST} end"))["own"]
    assert (drawn["hand"], drawn["next_card"]) == ([card], None)


@pytest.mark.rule("hyper.card-buy-the-dip")
def test_buy_the_dip_halves_the_price_of_plebs_for_one_turn():
    cheap = after(played("buy-the-dip", fiat=3), "pleb:canada:6")
    assert seat(cheap)["fiat"] == 0
    assert [shown(after(cheap, moves))["prices"]["pleb"] for moves in ("end", "end end")] == [100, 100]


@pytest.mark.rule("hyper.card-not-your-keys")
def test_not_your_keys_makes_a_lone_enemy_unit_neutral():
    lands = {"canada": 1}, {"italy": 1, "india": 2}
    assert land(played("not-your-keys:italy", *lands), "italy") == {
        "owner": None,
        "units": [1, 0, 0],
        "defence": [0, 0],
    }
    for aim in ("india", "canada"):
        assert refused(world(*lands, hand=["not-your-keys"]), f"card:not-your-keys:{aim}") == "hyper.card-not-your-keys"
    assert GAME.outcome(played("not-your-keys:madagascar")).places == (1, 2)
