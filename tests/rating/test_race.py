import itertools

import pytest

from league_rating import explanations
from league_rating.fold.books import UnfitFact
from league_rating.fold.state import Reward, Standing
from league_rating.race.standing import defender_in, pair_with, standing_of, winner_of
from league_rating.race.weekly_text import BiggestUpset, plain, weekly_text
from league_rating.record.facts import ChampionshipStream, ClubChoice, RaceSwitch, Restriction
from league_rating.record.public import Side
from tests.rating.records import ANN, BOB, CAT, DAN, DAY, HOUR, WEEK, Story, player, result

NUMBERS = itertools.count(1)
B, E = "bitcoinia", "etheryst"


def racing(**settings):
    """Ann and Cat race for Bitcoinia, Bob and Dan for Etheryst, and nobody needs a history."""
    story = Story(**{"race_history_games": 0, "rated_pair_limit": 100} | settings)
    for who, club in ((ANN, B), (CAT, B), (BOB, E), (DAN, E)):
        story.join(who, club)
    return story


def rival(story, club):
    return story.join(player(next(NUMBERS)), club)


def rate(story, ratings):
    for who, rating in ratings.items():
        story.books.standings[who, "chess", "blitz", story.season.number] = Standing(rating, wins=5)


def game(story, white=ANN, black=BOB, outcome="1-0", ratings=(1300, 1300), **terms):
    """Each side's points to three decimals, or the rule that kept the game from scoring."""
    rate(story, dict(zip((white, black), ratings, strict=True)))
    return scored(story, story.play(white, black, outcome, **terms))


def scored(story, outcome):
    if outcome.race:
        return tuple(round(points / 10**6, 3) for points in outcome.race.points)
    return explanations.no_race(outcome.why_no_race, story.books.terms.race).rule


def bar(story, number=0):
    standing = standing_of(story.books.seasons[number - 1].standing())
    return *(club.share_percent for club in standing.clubs), standing.games


def win_season(story, white, black, wins):
    for _ in range(wins):
        game(story, white, black)
        story.wait(DAY)
    story.end_season()


@pytest.mark.rule("banner.eligible")
@pytest.mark.parametrize(
    ("terms", "scores"),
    [
        ({"moves": 8}, True),
        ({"kind": "tournament"}, True),
        ({"game": "blockspace"}, True),
        ({"game": "checkers", "mode": "correspondence"}, True),
        ({"moves": 7}, False),
        ({"black": CAT}, False),
        ({"black": player(0)}, False),
        ({"kind": "casual"}, False),
        ({"kind": "friendly"}, False),
        ({"game": "pong", "mode": "live"}, False),
        ({"game": "fc26", "mode": "1v1"}, False),
    ],
)
def test_a_rated_or_tournament_game_of_8_moves_between_the_clubs_scores(terms, scores):
    story = racing()
    assert game(story, **terms) == ((1, 0) if scores else "banner.eligible")
    assert dict(story.books.racers) == ({(1, ANN, B): (1, 10**6), (1, BOB, E): (1, 0)} if scores else {})


@pytest.mark.rule("banner.eligible")
def test_a_game_against_a_bot_and_an_aborted_one_do_not_score():
    story = racing()
    against_bot = result("m", sides=(Side((ANN,), place=1), Side((), bot="easy", place=2)), finished_ms=story.now)
    assert story.enter(against_bot).race is None
    assert story.play(outcome="aborted").race is None
    assert bar(story) == (50, 50, 0)


@pytest.mark.rule("league.offer")
def test_nothing_scores_while_the_race_is_switched_off():
    story = racing()
    before, during = story.start(), story.start()
    story.finish(before)
    story.enter(RaceSwitch(on=False))
    outcome = story.finish(during)
    assert (outcome.race, outcome.why_no_race) == (None, None)
    assert story.finish(before, "0-1").race
    story.enter(RaceSwitch(on=True))
    assert story.finish(during, "0-1").race is None
    assert game(story) == (1, 0)


@pytest.mark.rule("banner.club-at-finish")
def test_a_game_scores_for_the_club_at_its_end_and_a_change_waits_for_the_next_week():
    story = racing()
    newcomer = story.join(player(next(NUMBERS)))
    match = story.start(newcomer, BOB)
    story.wait(HOUR)
    story.enter(ClubChoice(newcomer, B))
    assert story.finish(match).race.clubs == (B, E)

    story.enter(ClubChoice(ANN, E))
    story.wait(WEEK - HOUR - 1)
    assert game(story) == (1, 0)
    across = story.start(ANN, CAT)
    story.wait(1)
    assert story.finish(across).race.clubs == (E, B)
    assert (story.books.racers[1, ANN, B], story.season.standing(1)) == ((1, 10**6), (2, 2 * 10**6, 0))


@pytest.mark.rule("banner.club-at-finish")
def test_a_change_can_be_withdrawn_and_is_at_once_between_seasons():
    story = racing()
    story.enter(ClubChoice(ANN, E))
    assert story.enter(ClubChoice(ANN, E)) is None
    story.enter(ClubChoice(ANN, B))
    story.end_season()
    assert story.books.career(ANN).club_at(story.now) == B
    story.enter(ClubChoice(ANN, E))
    assert story.books.career(ANN).club_at(story.now) == E


@pytest.mark.rule("banner.win-value")
@pytest.mark.parametrize(
    ("winner", "loser", "worth"),
    [(1300, 1300, 1.000), (1200, 1450, 1.617), (1450, 1200, 0.383), (1350, 1450, 1.280), (1800, 1200, 0.061)],
)
def test_a_win_is_worth_twice_what_was_not_expected_and_a_loss_deducts_nothing(winner, loser, worth):
    assert game(racing(), ratings=(winner, loser)) == (worth, 0)
    assert game(racing(), outcome="0-1", ratings=(loser, winner)) == (0, worth)


@pytest.mark.rule("banner.draw-value")
def test_a_draw_gives_each_club_half_of_its_players_win():
    story = racing()
    assert game(story, outcome="1/2-1/2", ratings=(1200, 1450)) == (0.808, 0.192)
    assert sum(story.season.standing()[1:]) == 10**6


@pytest.mark.rule("banner.ratings")
@pytest.mark.parametrize("kind", ["rated", "tournament"])
def test_the_ratings_are_those_of_the_seasons_ladder_as_the_game_began(kind):
    story = racing()
    story.play(kind="casual")
    story.play(mode="rapid")
    rate(story, {ANN: 1200, BOB: 1450})
    match = story.start(kind=kind)
    story.play(ANN, DAN)
    assert scored(story, story.finish(match)) == (1.617, 0)


@pytest.mark.rule("banner.share")
def test_a_clubs_score_is_its_share_of_all_points():
    story = racing()
    assert (bar(story), standing_of(story.season.standing()).HasField("leader")) == ((50, 50, 0), False)
    game(story, ratings=(1200, 1450))
    game(story, outcome="0-1", ratings=(1200, 1450))
    game(story, outcome="1/2-1/2", ratings=(1200, 1450))
    assert (bar(story), standing_of(story.season.standing()).leader) == ((80.8, 19.2, 3), B)


@pytest.mark.rule("banner.share")
def test_the_shares_add_up_to_100_where_both_would_round_up():
    assert [club.share_percent for club in standing_of((1, 1_235, 765)).clubs] == [61.8, 38.2]


@pytest.mark.rule("banner.double-week")
def test_games_that_end_in_week_9_score_double():
    story = racing()
    story.wait(8 * WEEK - 1)
    assert game(story) == (1, 0)
    into = story.start(CAT, DAN)
    story.wait(1)
    assert scored(story, story.finish(into)) == (2, 0)
    assert game(story, outcome="1/2-1/2", ratings=(1200, 1450)) == (1.617, 0.383)
    out_of = story.start(CAT, DAN, mode="rapid")
    story.wait(WEEK)
    assert scored(story, story.finish(out_of)) == (1, 0)


@pytest.mark.rule("banner.close")
def test_the_stream_closes_the_race_in_week_13_for_good():
    story = racing()
    story.wait(12 * WEEK - 1)
    with pytest.raises(UnfitFact):
        story.enter(ChampionshipStream(1))
    story.wait(1)
    counted, on_its_way, too_late = story.start(), story.start(CAT, DAN), story.start(BOB, CAT)
    story.finish(counted)
    story.wait(HOUR)
    story.enter(ChampionshipStream(1))
    assert scored(story, story.finish(on_its_way, ended_ms=story.now - 1)) == (1, 0)
    assert scored(story, story.finish(too_late)) == "banner.close"
    story.wait(0)
    story.finish(counted, "0-1")
    story.finish(on_its_way, "void")
    story.enter(Restriction(ANN, restricted=True))
    assert (bar(story), winner_of(story.season)) == ((100, 0, 2), B)


@pytest.mark.rule("banner.close")
def test_without_a_stream_the_race_closes_with_the_season():
    story = racing()
    story.wait(13 * WEEK - 1)
    assert (game(story), winner_of(story.season)) == ((1, 0), None)
    match = story.start()
    story.wait(1)
    assert (scored(story, story.finish(match)), winner_of(story.season)) == ("banner.close", B)


@pytest.mark.rule("banner.history")
def test_both_need_ten_earlier_rated_or_tournament_games_of_8_moves():
    story = racing(race_history_games=10)
    for _ in range(10):
        story.play(ANN, CAT)
    for terms in [{"kind": "tournament"}] * 8 + [{}, {"kind": "casual"}, {"moves": 7}, {"outcome": "aborted"}]:
        story.play(BOB, player(0), **terms)
    assert game(story) == "banner.history"
    tenth = story.last
    assert game(story) == (1, 0)
    assert scored(story, story.finish(tenth, "0-1")) == "banner.history"


@pytest.mark.rule("banner.history")
def test_both_accounts_must_be_seven_days_old():
    story = racing()
    young = story.join(player(next(NUMBERS)), E, days_ago=0)
    story.wait(7 * DAY - 1)
    assert game(story, black=young) == "banner.history"
    story.wait(1)
    assert game(story, black=young) == (1, 0)


@pytest.mark.rule("banner.pair-limit")
def test_three_games_of_a_pair_score_in_any_24_hours():
    story = racing()
    story.wait(22 * HOUR)
    for terms in ({}, {"mode": "rapid"}, {"game": "blockli", "outcome": "1/2-1/2"}):
        assert story.play(**terms).race
        story.wait(HOUR)
    story.wait(21 * HOUR - 1)
    assert (game(story, BOB, ANN), game(story, ANN, DAN)) == ("banner.pair-limit", (1, 0))
    story.wait(1)
    assert [game(story), game(story)] == [(1, 0), "banner.pair-limit"]


@pytest.mark.rule("banner.upset-cap")
def test_one_players_losses_hand_over_two_bonus_points_in_any_seven_days():
    story = racing()

    def upset():
        return game(story, rival(story, B), BOB, ratings=(1200, 1450))[0]

    assert upset() == 1.617
    story.wait(DAY)
    assert [upset() for _ in range(4)] == [1.617, 1.617, 1.150, 1]
    assert game(story, ratings=(1450, 1200)) == (0.383, 0)
    assert game(story, black=DAN, ratings=(1200, 1450)) == (1.617, 0)
    story.wait(6 * DAY - 1)
    assert upset() == 1
    story.wait(1)
    assert [upset(), upset()] == [1.617, 1]
    story.wait(7 * WEEK)
    assert [upset() for _ in range(5)] == [3.233, 3.233, 3.233, 2.3, 2]


@pytest.mark.rule("banner.flag")
def test_five_losses_in_seven_days_as_a_75_percent_favourite_raise_a_flag():
    story, losses = racing(), []

    def lose(lead):
        game(story, rival(story, B), BOB, ratings=(1200, 1200 + lead))
        losses.append(story.last)
        return story.books.losses[BOB].flagged_for

    # A lead of 191 is expected to score 75.02 %, and one of 190 74.91 %.
    lose(191)
    story.wait(7 * DAY)
    assert [lose(lead) for lead in (191, 191, 191, 191, 190)] == [()] * 5
    assert lose(191) == (*losses[1:5], losses[6])
    story.finish(losses[2], "void")
    assert story.books.losses[BOB].flagged_ms is None


def test_a_flag_outlasts_its_season():
    story = racing(race_flag_losses=1)
    game(story, ratings=(1200, 1450))
    flagged_for = story.last
    story.end_season()
    story.open_season()
    game(story, ratings=(1200, 1250))
    assert story.books.losses[BOB].flagged_for == (flagged_for,)


@pytest.mark.rule("banner.restricted")
def test_a_restriction_drops_this_seasons_games_until_it_is_lifted():
    story = racing()
    win_season(story, ANN, BOB, 1)
    story.open_season()
    for pair in ((ANN, BOB), (DAN, ANN), (DAN, CAT)):
        game(story, *pair)
    story.enter(Restriction(ANN, restricted=True))
    game(story)
    assert (bar(story, 1), bar(story, 2)) == ((100, 0, 1), (0, 100, 1))
    story.enter(Restriction(BOB, restricted=True))
    story.enter(Restriction(ANN, restricted=False))
    assert bar(story) == (0, 100, 2)
    story.enter(Restriction(BOB, restricted=False))
    assert bar(story) == (50, 50, 4)


def test_a_revision_takes_the_points_back_and_scores_the_new_result_in_the_games_own_week():
    story = racing()
    game(story, ratings=(1200, 1450))
    story.wait(8 * WEEK)
    assert scored(story, story.finish(story.last, "0-1")) == (0, 0.383)
    assert (story.season.standing(1)[0], story.books.losses[BOB].upsets) == (1, ())
    story.finish(story.last, "void")
    assert (bar(story), set(story.books.racers.values())) == ((50, 50, 0), {(0, 0)})


@pytest.mark.rule("banner.rewards")
def test_ten_race_games_earn_xp_and_for_the_winning_club_a_badge():
    story = racing()
    for day in range(10):
        game(story)
        game(story, CAT, DAN, moves=8 if day else 7)
        story.wait(DAY)
    assert not story.books.rewards
    ratings = dict(story.books.standings)
    story.end_season()
    assert story.books.rewards == {(ANN, 1): Reward(B, 10, 1_000, won=True), (BOB, 1): Reward(E, 10, 500, won=False)}
    assert story.books.standings == ratings


@pytest.mark.rule("banner.rewards", "banner.restricted")
def test_a_level_race_has_no_winner_and_dropped_games_earn_nothing():
    story = racing(race_reward_games=1)
    game(story, outcome="1/2-1/2")
    game(story, CAT, DAN)
    story.enter(Restriction(DAN, restricted=True))
    story.end_season()
    assert winner_of(story.season) is None
    assert story.books.rewards == {(ANN, 1): Reward(B, 1, 500, won=False), (BOB, 1): Reward(E, 1, 500, won=False)}


@pytest.mark.rule("banner.reward-club")
@pytest.mark.parametrize(("first", "later"), [(B, E), (E, B)])
@pytest.mark.parametrize(("games", "rewarded"), [((11, 10), 0), ((10, 11), 1), ((10, 10), 1), ((9, 9), None)])
def test_whoever_changed_clubs_is_rewarded_with_the_one_they_played_more_for(first, later, games, rewarded):
    story = racing()
    mover = rival(story, first)
    for other, count in zip((later, first), games, strict=True):
        for _ in range(count):
            game(story, mover, rival(story, other))
        story.enter(ClubChoice(mover, other))
        story.wait(WEEK)
    story.end_season()
    reward = story.books.rewards[mover, 1]
    assert (reward and (reward.club, reward.games)) == (
        None if rewarded is None else ((first, later)[rewarded], games[rewarded])
    )


@pytest.mark.rule("banner.two-seasons", "banner.defender")
@pytest.mark.parametrize(
    ("first", "second", "defender", "winners"),
    [
        ((ANN, BOB, 1), (ANN, BOB, 1), B, [B]),
        ((ANN, BOB, 1), (BOB, ANN, 2), B, [E]),
        ((BOB, ANN, 3), (ANN, BOB, 2), E, [E]),
        ((ANN, BOB, 2), (BOB, ANN, 2), B, [B, E]),
        ((ANN, BOB, 0), (BOB, ANN, 1), None, [E]),
    ],
)
def test_seasons_are_raced_in_pairs(first, second, defender, winners):
    story = racing()
    seasons = story.books.seasons
    assert defender_in(1, seasons) is defender_in(2, seasons) is None
    win_season(story, *first)
    story.open_season()
    assert (defender_in(2, seasons), bar(story), list(pair_with(2, seasons).winners)) == (defender, (50, 50, 0), [])
    win_season(story, *second)
    story.open_season()
    assert list(pair_with(1, seasons).winners) == list(pair_with(2, seasons).winners) == winners
    assert (defender_in(3, seasons), pair_with(3, seasons).first_season, pair_with(3, seasons).total.games) == (
        None,
        3,
        0,
    )


@pytest.mark.rule("banner.weekly-update")
def test_the_weekly_post_gives_the_week_the_season_and_the_biggest_upset():
    story = racing()
    game(story, BOB, ANN)
    story.wait(WEEK)
    game(story, ratings=(1200, 1450))
    story.wait(WEEK)
    game(story)
    assert weekly_text(
        story.season, "Spring", 2, {B: "Orange", E: "Violet"}, BiggestUpset("Ann", 250)
    ).splitlines() == [
        "**Banner Race, Spring, week 2**",
        "This week: Orange 1.62 – Violet 0.00 over 1 game",
        "The season: Orange 61.8 % – Violet 38.2 % over 2 games",
        "Biggest upset: Ann, over a rival rated 250 higher",
    ]


@pytest.mark.parametrize(
    "name", ["@everyone", "<@123>", "<@&9>", "**x**", "[a](https://b.example)", "discord.gg/x", "a\n# b"]
)
def test_a_name_in_a_post_is_neither_markup_nor_a_mention(name):
    shown = plain(name)
    assert shown.replace("\\", "").replace("\u200b", "") == " ".join(name.split())
    assert not any(live in shown for live in ("@e", "@1", "@&", "**", "](", "://", ".gg", "\n"))
