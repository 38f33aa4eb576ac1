"""Plays one season on a sandbox, from Block 0 to its payouts."""

import asyncio
import itertools
import math
import time
from collections.abc import Callable
from functools import partial
from random import Random

from league_cli.bots import payouts
from league_cli.bots.meeting import play_game
from league_cli.bots.persistent import Persistent
from league_cli.bots.scene import Scene
from league_cli.bots.traffic import GaveUp, until
from league_cli.client import Json
from league_cli.local_league import LocalLeague
from league_cli.simulation.evidence import count_long_games
from league_cli.simulation.saboteur import Saboteur
from league_cli.simulation.schedule import Day, Fault, Schedule
from league_cli.simulation.stage import Stage, reasons
from league_cli.simulation.wallets import Wallets
from league_contracts.score_weeks import Week
from league_runtime.refusal import Refusal
from league_runtime.units import DAY_MS, HOUR_MS, MINUTE_MS

SETTINGS: dict[str, Json] = {
    # New accounts score in the race.
    "rating": {"race_history_games": 2, "race_account_age_s": 60},
    "replay-verifier": {"blocks": 10},
    # Every leap of the clock would wait for the deadlines of cups, which the bots do not enter.
    "tournaments": {"cup_days": {}},
    # Only with monitoring. A rate needs two scrapes of a process, which may not live long.
    "stack": {"scrape_interval_s": 3},
    # These are in real time, which no leap shortens.
    "payouts": {"lease_s": 3, "unknown_after_s": 3, "wallet_pay_timeout_s": 10},
}
SEASON_LIST = "season-1"
ERA_DAYS = 7
# Play begins in the morning, so that no day's games and no leaderboard run into the next day or week.
MORNING_MS = 6 * HOUR_MS
WALLET_MISHAPS = ["fail", "succeed", "pay_silently", "succeed"]


class Season:
    def __init__(
        self, league: LocalLeague, guest: Persistent, admin: Persistent, seed: int, tell: Callable[[str], None]
    ) -> None:
        self.stage, self.saboteur = Stage(guest), Saboteur(league, guest.traffic)
        self.scene, self.wallets = Scene(guest, admin, self.stage), Wallets(league.state, guest.http)
        self.began_s = time.time()
        self._seed, self._tell, self._act_numbers = seed, tell, itertools.count()

    async def play(self, schedule: Schedule, matches: int) -> None:
        """What goes wrong is left in the stage's `failures`."""
        try:
            async with asyncio.TaskGroup() as beside:
                sabotage = beside.create_task(self.saboteur.run())
                await self._play_to_the_end(schedule, matches)
                sabotage.cancel()
        except* (Refusal, GaveUp) as errors:
            self.stage.failures += [f"The season: {reason}" for reason in reasons(errors)]
        finally:
            await self.stage.stop()

    async def _play_to_the_end(self, schedule: Schedule, matches: int) -> None:
        first_day_ms = Week.at(self.stage.now_ms()).ends_ms + MORNING_MS
        await self.stage.leap_to(first_day_ms)
        weeks, mining = math.ceil(len(schedule.days) / 7), {"era_days": ERA_DAYS}
        season = await self.scene.admin.post("/admin/seasons", name="Simulated", weeks=weeks, mining=mining)
        for number, day in enumerate(schedule.days):
            await self.stage.leap_to(first_day_ms + number * DAY_MS)
            await self._play_day(day)
            self._tell(f"Day {number + 1} of {len(schedule.days)}: {self._progress()}")
            if self.stage.gave_up:
                break
        await self._top_up(matches)
        await self._let_faults_land()
        if schedule.closing_fault:
            self.saboteur.arm(schedule.closing_fault)
        wallet_uri = await self._close(season["ends_ms"])
        await self._let_faults_land()
        await self._pay(wallet_uri, schedule.payment_faults)
        self._tell(f"The season is paid: {self._progress()}")

    async def _play_day(self, day: Day) -> None:
        for index, act in enumerate(day.acts):
            await self.stage.room_for_an_act()
            if fault := day.faults.get(index):
                self.saboteur.arm(fault)
            self.stage.begin(act.name, act.play(self.scene, self._chance()))
        await self.stage.finish()

    async def _top_up(self, matches: int) -> None:
        """Tournaments are shorter or longer by chance, and so are games. Chess makes up for what is lacking."""
        while not self.stage.gave_up:
            played = [each async for each in self.scene.guest.items("/matches")]
            long, refereed = count_long_games(played)
            if (lacking := max(matches - len(played), refereed - 2 * long)) <= 0:
                return
            for _ in range(lacking):
                await self.stage.room_for_an_act()
                self.stage.begin("chess blitz", play_game("chess", "blitz", True, self.scene, self._chance()))
            await self.stage.finish()
            if self.stage.failures:
                return

    async def _let_faults_land(self) -> None:
        while self.saboteur.pending:
            await self.stage.leap_to(self.stage.now_ms() + MINUTE_MS)

    async def _close(self, ends_ms: int) -> str:
        """Gives the connection of the wallet that is to pay."""
        admin = self.scene.admin
        await self.stage.leap_to(ends_ms + HOUR_MS)
        await until("the review", partial(admin.get, "/seasons/1"), lambda season: season["status"] == "review")
        season = await admin.post("/admin/seasons/1/close-review")
        return await payouts.connect_wallet(admin, "/admin/league-wallet", 3 * season["mined_sats"])

    async def _pay(self, uri: str, faults: list[Fault]) -> None:
        admin = self.scene.admin
        shown = await payouts.listed_payouts(admin, SEASON_LIST)
        for fault, payout in zip(faults, shown["items"], strict=False):
            await self.wallets.tell(uri, hold_after=["pay_invoice"])
            self.scene.journal.approvals.extend(await payouts.approve(admin, shown["list"], [payout]))
            held = await until("a payment", partial(self.wallets.payments_held, uri))
            await self.saboteur.strike_during_payments(fault, held)
            await self.wallets.tell(uri, hold_after=[])
        await self.wallets.tell(uri, pay=WALLET_MISHAPS)
        await payouts.pay_out(self.scene, SEASON_LIST)

    def _chance(self) -> Random:
        return Random(f"act {self._seed} {next(self._act_numbers)}")

    def _progress(self) -> str:
        return f"{len(self.scene.journal.matches)} matches, {len(self.saboteur.blows)} faults."
