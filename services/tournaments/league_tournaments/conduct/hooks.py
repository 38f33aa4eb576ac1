"""Where other features act in the very transaction in which something happens to a tournament in play.

@hooks.opened.add
async def open_lobbies(tx: Transaction[Settings], tournament: Tournament, games: Sequence[StoredGame]) -> None: ...

The tournament's row is held. The module must be among the features of `app.py`.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, ParamSpec

from league_runtime.transaction import Transaction
from league_tournaments.conduct.game import StoredGame
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

Arguments = ParamSpec("Arguments")


class Hook(Generic[Arguments]):
    def __init__(self) -> None:
        self._handlers: list[Callable[Arguments, Awaitable[None]]] = []

    def add(self, handler: Callable[Arguments, Awaitable[None]]) -> Callable[Arguments, Awaitable[None]]:
        self._handlers.append(handler)
        return handler

    async def run(self, *arguments: Arguments.args, **named: Arguments.kwargs) -> None:
        for handler in self._handlers:
            await handler(*arguments, **named)


# New open games, which have no time yet. A handler may call `seams.await_appointment` for some.
issued = Hook[[Transaction[Settings], Tournament, Sequence[StoredGame]]]()
# The time has come for these heats, lobbies or boards, in a directed tournament too.
opened = Hook[[Transaction[Settings], Tournament, Sequence[StoredGame]]]()
# Games, as they were, that are open no more: they have a result, or were called off or taken back. The id of one that
# was taken back can be issued again later in the same transaction.
closed = Hook[[Transaction[Settings], Tournament, Sequence[StoredGame]]]()
# A director has given an open heat, lobby or board this many milliseconds more.
extended = Hook[[Transaction[Settings], Tournament, StoredGame, int]]()
# It has resumed after a pause of this many milliseconds. While it is paused, `paused_since_ms` is set.
resumed = Hook[[Transaction[Settings], Tournament, int]]()
# It has finished or been cancelled. After a correction it can finish again.
ended = Hook[[Transaction[Settings], Tournament]]()
