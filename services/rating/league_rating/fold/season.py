"""A season that has opened: its calendar, and its running totals."""

from typing import Literal

from msgspec import Struct

from league_rating.record.facts import Boundary
from league_rating.record.public import CLUBS, WEEK_MS, Club
from league_rating.record.terms import MiningTerms
from league_runtime.units import DAY_MS

# Games, then each club's points.
Totals = tuple[int, int, int]


class Season(Struct):
    number: int
    starts_ms: int
    weeks: int
    mining: MiningTerms
    race_closes_ms: int
    # The race's totals for each week.
    scored: list[Totals]
    stage: Literal["running", "review", "closed"] = "running"
    race_closed: bool = False
    # The latest whose beginning has been recorded.
    week: int = 1
    era: int = 1
    height: int = 0
    # By era and group.
    mined_sats: dict[int, dict[str, int]] = {}

    @staticmethod
    def opening(number: int, starts_ms: int, weeks: int, mining: MiningTerms) -> "Season":
        return Season(number, starts_ms, weeks, mining, starts_ms + weeks * WEEK_MS, [(0, 0, 0)] * weeks)

    @property
    def ends_ms(self) -> int:
        return self.week_starts_ms(self.weeks + 1)

    @property
    def eras(self) -> int:
        return self.era_at(self.ends_ms - 1)

    def runs_at(self, at_ms: int) -> bool:
        return self.stage == "running" and at_ms < self.ends_ms

    def week_at(self, at_ms: int) -> int:
        return max(0, at_ms - self.starts_ms) // WEEK_MS + 1

    def era_at(self, at_ms: int) -> int:
        return max(0, at_ms - self.starts_ms) // (self.mining.era_days * DAY_MS) + 1

    def week_starts_ms(self, week: int) -> int:
        return self.starts_ms + (week - 1) * WEEK_MS

    def era_starts_ms(self, era: int) -> int:
        return min(self.starts_ms + (era - 1) * self.mining.era_days * DAY_MS, self.ends_ms)

    def next_boundary(self) -> tuple[int, Boundary] | None:
        """The one that is to be recorded next, and its time."""
        if self.stage != "running":
            return None
        ahead = []
        if self.week < self.weeks:
            ahead.append((self.week_starts_ms(self.week + 1), Boundary(self.number, "week", self.week + 1)))
        if self.era < self.eras:
            ahead.append((self.era_starts_ms(self.era + 1), Boundary(self.number, "era", self.era + 1)))
        if not self.race_closed:
            ahead.append((self.race_closes_ms, Boundary(self.number, "race-end")))
        return min([*ahead, (self.ends_ms, Boundary(self.number, "season-end"))], key=lambda each: each[0])

    def mined_in(self, era: int, group_id: str) -> int:
        return self.mined_sats.get(era, {}).get(group_id, 0)

    def add_mined(self, era: int, group_id: str, sats: int) -> None:
        self.mined_sats.setdefault(era, {})[group_id] = self.mined_in(era, group_id) + sats

    def standing(self, weeks: int | None = None) -> Totals:
        return summed(self.scored[:weeks])


def summed(parts: list[Totals]) -> Totals:
    return sum(each[0] for each in parts), sum(each[1] for each in parts), sum(each[2] for each in parts)


def leader_of(totals: Totals) -> Club | None:
    _, first, second = totals
    return None if first == second else CLUBS[second > first]
