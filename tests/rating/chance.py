"""Random leagues with tight limits, so that every one of them is reached."""

from contextlib import suppress

from league_contracts.seasons_pb2 import MiningPlan
from league_rating.fold.books import UnfitFact
from league_rating.record.facts import (
    BlockVoided,
    ChampionshipStream,
    ClubChoice,
    MiningChange,
    Restriction,
    ReviewClosed,
)
from league_rating.record.public import CLUBS
from league_rating.seasons.plans import changed_while_running
from league_runtime.refusal import Refusal
from tests.rating.records import DAY, HOUR, Story, player

PLAYERS = [player(number) for number in range(1, 6)]
TIGHT = {
    "season_weeks": 2,
    "era_days": 5,
    "supply_sats": 150_000,
    "daily_limit": 2,
    "provisional_k": 300,
    "k": 200,
    "race_history_games": 2,
    "race_double_week": 2,
    "race_reward_games": 2,
    "race_flag_losses": 2,
    "race_upset_cap": 0.9,
    "race_pair_limit": 2,
    "rated_pair_limit": 2,
}
LADDERS = [("chess", "blitz")] * 3 + [("chess", "daily"), ("blockli", "blitz")]
ENDS = ["1-0", "1-0", "0-1", "0-1", "1/2-1/2"]


def random_story(chance, steps=400):
    story, running, ended = Story(**TIGHT), [], []
    for number, who in enumerate(PLAYERS):
        story.join(who, CLUBS[number % 2])

    def start():
        story.clans = {who: chance.choice(["red", "blue", "green"]) for who in PLAYERS if chance.random() < 0.6}
        one, two, three, four = chance.sample(PLAYERS, 4)
        kind = chance.choice(["rated"] * 8 + ["casual", "friendly", "tournament"])
        if chance.random() < 0.1:
            running.append(story.start(("left", one, two), ("right", three, four), kind, "rocket-league", "2v2"))
        else:
            running.append(story.start(one, two, kind, *chance.choice(LADDERS)))

    def finish():
        if running:
            match, outcome = running.pop(chance.randrange(len(running))), chance.choice([*ENDS, *ENDS, "aborted"])
            # Results reach the record late, and so out of order. But no match ends before its season begins.
            admitted = story.books.admissions[match]
            earliest_ms = story.books.season(admitted.season).starts_ms if admitted and admitted.season else 0
            ended_ms = max(earliest_ms, story.now - chance.choice([0, 0, HOUR, DAY]))
            story.finish(match, outcome, chance.choice([5, 10, 30, 30, 30]), ended_ms, forfeit=chance.random() < 0.05)
            ended.extend([match] * (outcome != "aborted"))

    def revise():
        if ended:
            story.finish(chance.choice(ended[-20:]), chance.choice([*ENDS, "void", "void"]))

    def wait():
        story.wait(chance.choice([1, HOUR, 5 * HOUR, DAY, 3 * DAY]))
        if story.season.stage != "running" and chance.random() < 0.3:
            story.open_season()

    def govern():
        number, who = chance.randint(1, story.season.number), chance.choice(PLAYERS)
        weights = [{"game": "chess", "mode": "blitz", "weight": chance.choice([0.5, 1, 2])}]
        wish = MiningPlan(groups=[{"id": "chess", "share_percent": chance.choice([20, 32]), "weights": weights}])
        decisions = [
            lambda: ClubChoice(who, chance.choice(CLUBS)),
            lambda: Restriction(who, restricted=chance.random() < 0.3),
            lambda: MiningChange(story.season.number, changed_while_running(story.season, wish, story.now)),
            lambda: BlockVoided(number, chance.randint(1, 5)),
            lambda: chance.choice([ReviewClosed(number), ChampionshipStream(number)]),
        ]
        with suppress(UnfitFact, Refusal):
            story.enter(chance.choice(decisions)())

    for _ in range(steps):
        chance.choices([start, finish, revise, wait, govern], [10, 10, 2, 3, 2])[0]()
    return story
