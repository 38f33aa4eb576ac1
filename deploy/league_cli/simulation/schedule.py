"""Which acts and faults a seed gives each day of a season."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from league_cli.bots import programme
from league_cli.bots.programme import Act, Offer
from league_cli.bots.scene import pick
from league_cli.services import SERVICES

MATCHES_A_DAY = 150
MATCHES_FOR_EACH_FORMAT_AGAIN = 700
MOST_ENTRIES, MOST_ENTRIES_IN_A_DAY = 8, 4
# What fills a season up, once it has all that there is to play.
FILLING = {
    programme.games: 40,
    programme.searches: 30,
    programme.duels: 10,
    programme.series: 13,
    programme.times: 6,
    programme.practice: 2,
    programme.team_matches: 1,
    programme.tables: 2,
}

MATCHES_A_FAULT = 64
SERVERS = ("kafka", "postgres", "redis")
# Even the shortest season has a fault of each.
FIRST_TARGETS = (*SERVERS, "gameplay", "rating", "gateway")
# Some are too short to count as an outage, and some outlast a lease and a Kafka session.
PAUSE_S = (0.5, 8.0)
MOST_WRITES_BEFORE, ACTS_AFTER_A_FAULT = 6, 4
# Deadlines are met in leaps. So many of a day's last faults wait for one.
IN_LEAP = 0.5
MOST_DELAY_S = 0.01
CLOSING_TARGETS = ("rating", "kafka", "postgres")
# About what a leap takes that meets some deadlines.
LEAP_S = 0.5

Harm = Literal["kill", "pause"]


@dataclass(frozen=True)
class Fault:
    harm: Harm
    process: str
    pause_s: float
    # From its place in the day, it waits for so many writes, and then gives the last a head start.
    writes_before: int = 0
    delay_s: float = 0
    # No write but a leap of the clock will do.
    in_leap: bool = False


@dataclass(frozen=True)
class Day:
    acts: list[Act]
    # By the index of the act with which each is armed.
    faults: dict[int, Fault] = field(default_factory=dict)


@dataclass(frozen=True)
class Schedule:
    days: list[Day]
    # It strikes during the leap over the season's end.
    closing_fault: Fault | None
    # Each strikes while the wallet has made one of the season's payments and not yet said so.
    payment_faults: list[Fault]

    @property
    def fault_count(self) -> int:
        return sum(len(day.faults) for day in self.days) + bool(self.closing_fault) + len(self.payment_faults)


def schedule(offer: Offer, seed: int, matches: int, with_faults: bool) -> Schedule:
    """The acts are the same with and without faults."""
    chance, day_count = Random(f"acts {seed}"), math.ceil(matches / MATCHES_A_DAY)
    acts = [act for kind in FILLING for act in kind(offer)]
    for _ in range(math.ceil(matches / MATCHES_FOR_EACH_FORMAT_AGAIN)):
        acts += programme.tournaments(offer, MOST_ENTRIES if day_count > 1 else MOST_ENTRIES_IN_A_DAY, chance)
    planned = sum(act.matches for act in acts)
    while planned < matches:
        acts.append(pick({act: act.weight for act in pick(FILLING, chance)(offer)}, chance))
        planned += acts[-1].matches
    chance.shuffle(acts)
    days = [Day(acts[number::day_count]) for number in range(day_count)]
    if not with_faults:
        return Schedule(days, None, [])
    chance = Random(f"faults {seed}")
    spots = [(day, index) for day in days for index in range(1, len(day.acts) - ACTS_AFTER_A_FAULT, ACTS_AFTER_A_FAULT)]
    count = max(len(FIRST_TARGETS), matches // MATCHES_A_FAULT)
    for (day, index), fault in zip(chance.sample(spots, count), _faults(chance), strict=False):
        day.faults[index] = fault
    for day in days:
        if day.faults and chance.random() < IN_LEAP:
            last = max(day.faults)
            day.faults[last] = replace(day.faults[last], in_leap=True, delay_s=chance.uniform(0, LEAP_S))
    at_payments = [Fault("kill", "payouts", 0), Fault("kill", "postgres", 0), Fault("pause", "payouts", PAUSE_S[1])]
    closing = Fault("kill", chance.choice(CLOSING_TARGETS), 0, delay_s=chance.uniform(0, LEAP_S), in_leap=True)
    return Schedule(days, closing if day_count > 1 else None, at_payments[:day_count])


def _faults(chance: Random) -> Iterator[Fault]:
    """No process has the same harm twice before every one has had both."""
    harms: tuple[Harm, Harm] = ("kill", "pause")
    first = [(harms[number % 2], name) for number, name in enumerate(chance.sample(FIRST_TARGETS, len(FIRST_TARGETS)))]
    others = [pair for pair in itertools.product(harms, (*SERVERS, *SERVICES)) if pair not in first]
    for harm, process in itertools.cycle([*first, *chance.sample(others, len(others))]):
        pause_s = round(chance.uniform(*PAUSE_S), 1) if harm == "pause" else 0
        yield Fault(harm, process, pause_s, chance.randint(1, MOST_WRITES_BEFORE), chance.uniform(0, MOST_DELAY_S))
