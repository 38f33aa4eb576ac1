"""Moves a tournament on: reads its play, works out what is due, and stores that unless the play has changed since."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_runtime.workers import Workers
from league_tournaments import store
from league_tournaments.conduct import ending, games, hooks, matches, metrics, notices, plays, results, schedule
from league_tournaments.conduct.game import Decision
from league_tournaments.conduct.plays import StoredPlay
from league_tournaments.conduct.progress import Issued, Progress, advanced
from league_tournaments.formats.play import Entry, Result
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

Answer = TypeVar("Answer")

# Up to here a step takes milliseconds, far less than a worker process needs to start.
MOST_ENTRIES_IN_A_THREAD = 16
# Well within the time that a gateway waits for an answer.
AWAIT_STEP_S = 10
TAKEN_BACK = "The tournament has taken this match back, after a corrected result or for a latecomer."
WALKOVER = "A side has left the tournament or declined its games."
ABANDONED = "The tournament's time ran out before this match was played."

feature = Feature[Settings]()


class Runner:
    def __init__(self, _: Service[Settings]) -> None:
        self._workers = Workers(1)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def turn(self, tournament_id: str) -> asyncio.Lock:
        """It only spares wasted work within this process. `plays.still_holds` is what keeps steps apart."""
        return self._turns.setdefault(tournament_id, asyncio.Lock())

    async def compute(self, work: Callable[..., Answer], play: StoredPlay, *arguments: Any) -> Answer:
        run = asyncio.to_thread if play.entries <= MOST_ENTRIES_IN_A_THREAD else self._workers.run
        with metrics.STEP_SECONDS.time():
            return await run(work, play.json, play.abandoned, *arguments)


@feature.errand(plays.CONDUCT)
async def conduct(service: Service[Settings], tournament_id: str) -> None:
    runner = service.part(Runner)
    async with runner.turn(tournament_id):
        async with service.transaction() as tx:
            tournament = await store.find(tx, tournament_id, lock=True)
            if not tournament or tournament.status != "running":
                return
            await plays.outline(tx, tournament)
        play = await plays.load(service.db, tournament_id)
        progress = await runner.compute(advanced, play)
        async with service.transaction() as tx:
            tournament = await store.load(tx, tournament_id, lock=True)
            if tournament.status != "running":
                return
            if await plays.still_holds(tx, tournament_id, play, progress):
                await apply(tx, tournament, progress)
            else:
                plays.wake(tx, tournament_id)


async def await_step(service: Service[Settings], tournament_id: str) -> None:
    """So that an answer can show what a result has led to. If that takes long or fails, the result is safe anyway."""
    done = asyncio.Event()

    async def step() -> None:
        try:
            await conduct(service, tournament_id)
        finally:
            done.set()

    service.spawn(step())
    with suppress(TimeoutError):
        await asyncio.wait_for(done.wait(), AWAIT_STEP_S)


async def apply(tx: Transaction[Settings], tournament: Tournament, progress: Progress) -> None:
    """Stores a step and does all that goes with it. The tournament's row must be held."""
    closed = await games.named(tx, tournament.id, progress.believed_open)
    for game in closed:
        await matches.settle(tx, game, *_outcome(progress.changed.get(game.id)))
    await results.close(tx, tournament, closed)
    await plays.save(tx, tournament.id, progress)
    await _update_entries(tx, tournament, progress)

    if progress.places:
        tournament = await ending.finish(tx, tournament, progress.places)
    elif tournament.status == "finished":
        tournament = await ending.reopen(tx, tournament)
    issued = await games.named(tx, tournament.id, [each for each, new in progress.added.items() if new.stand == "open"])
    if issued:
        metrics.GAMES.inc(len(issued))
        await hooks.issued.run(tx, tournament, issued)
    await schedule.keep(tx, tournament)
    await notices.hint(tx, tournament.id, issued)
    decided = {seed for pairing in progress.pairings.values() if pairing.verdict for seed in pairing.entries}
    for player_id in games.people((await games.entrants(tx, tournament.id, decided)).values()):
        tx.hint(f"me:{player_id}", "tournaments")


def _outcome(now: Issued | None) -> tuple[Result, Decision]:
    """For the match of a game that a step has closed."""
    if not now:
        return Result(()), Decision(text=TAKEN_BACK)
    if now.game.result:
        return now.game.result, Decision(text=ABANDONED)
    losers = tuple(seed for seed, place in zip(now.game.entries, now.walkover, strict=False) if place > 1)
    return Result(now.walkover, losers), Decision(text=WALKOVER)


async def _update_entries(tx: Transaction[Settings], tournament: Tournament, progress: Progress) -> None:
    await tx.execute(
        """UPDATE entries SET played = NOT played
           WHERE tournament_id = $1 AND seed IS NOT NULL AND played <> (seed IN (SELECT unnest($2::int[])))""",
        *(tournament.id, progress.played),
    )
    await _set_disqualified(tx, tournament, progress.disqualified, True)
    await _set_disqualified(tx, tournament, progress.pardoned, False)


async def _set_disqualified(
    tx: Transaction[Settings], tournament: Tournament, seeds: Collection[Entry], out: bool
) -> None:
    if entrants := (await games.entrants(tx, tournament.id, seeds)).values():
        changed = [replace(each, status="disqualified" if out else "entered") for each in entrants]
        await store.save_entrants(tx, tournament.id, changed)
        notices.tell(tx, tournament, games.people(entrants), "tournament-disqualified" if out else "")
