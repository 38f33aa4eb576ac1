"""The one handler behind every stored state machine."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from league_runtime.instant import Instant
from league_runtime.section import Section
from league_runtime.step import Step
from league_runtime.transaction import Transaction

S = TypeVar("S", bound=Section)
State = TypeVar("State")
Command = TypeVar("Command")


@dataclass(frozen=True)
class Workflow(Generic[S, State, Command]):
    """`load` locks the state's row, or refuses if there is none. `decide` is pure."""

    load: Callable[[Transaction[S], str], Awaitable[State]]
    decide: Callable[[State, Command, Instant], Step[State]]
    save: Callable[[Transaction[S], State], Awaitable[None]]

    async def run(self, tx: Transaction[S], key: str, command: Command) -> State:
        before = await self.load(tx, key)
        return await self.store(tx, self.decide(before, command, tx.at), before)

    async def store(self, tx: Transaction[S], step: Step[State], before: State | None = None) -> State:
        """Stores a step's state, events and timers together. Call it directly for a workflow's first step."""
        if step.state != before:
            await self.save(tx, step.state)
        for event in step.events:
            tx.emit(event)
        for timer in step.timers:
            tx.set_timer(timer)
        return step.state
