"""A game's stored events, and what they add up to. Folding them needs neither the referee nor any setting.

Times are in play time, which stands still during outages, except `at_ms`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from league_gameplay.refereed.modes import TimeControl

Kind = Literal[
    "start",
    "arrival",
    "move",
    "forced-move",
    "takeback",
    "draw-offer",
    "draw-decline",
    "reminder",
    "hold",
    "resume",
    "restart",
    "pause",
    "unpause",
    "extension",
    "leave",
    "end",
]


class Event(NamedTuple):
    """What happened, and the turn as it stands afterwards."""

    number: int
    kind: Kind
    side: int
    move: str | None
    # The time that `side` has afterwards.
    clock_ms: int
    turn: int
    # From when the side to move is charged. After an outage this may lie ahead.
    since_ms: int
    deadline_ms: int
    # How many outages of its shard the game has allowed for.
    outages: int
    at_ms: int
    # For a move that can be taken back: until when.
    undo_until_ms: int | None = None


class Undo(NamedTuple):
    """A move that its side can take back."""

    side: int
    until_ms: int
    before: "Progress"

    def later_by(self, ms: int) -> "Undo":
        last, earlier = self.before.last, self.before.undo
        last = last._replace(since_ms=last.since_ms + ms, deadline_ms=last.deadline_ms + ms)
        return Undo(
            self.side, self.until_ms + ms, replace(self.before, last=last, undo=earlier and earlier.later_by(ms))
        )


class Standing(NamedTuple):
    """What a game in a tournament, or at a table, carries from move to move."""

    # The first-move limit binds the first mover alone, and the second mover's clock runs from the first move.
    first_mover_bound: bool = False
    by_correspondence: bool = False
    restarted: bool = False
    paused: bool = False
    extended_ms: int = 0
    draw_refused: bool = False
    at_table: bool = False
    # The sides whose players are eliminated or have forfeited. A bot plays any turn that they still have.
    out: tuple[int, ...] = ()


AT_FIRST = Standing()
# Copying this many costs less than setting them aside.
SET_ASIDE_MOVES = 64


@dataclass(frozen=True, slots=True)
class Progress:
    last: Event
    moves: tuple[str, ...]
    movers: tuple[int, ...]
    move_clocks_ms: tuple[int, ...]
    # Each side's time as of `last.since_ms`.
    remaining_ms: tuple[int, ...]
    # The number of the last event that changed the position.
    position_event: int = 0
    draw_offer: int | None = None
    # The sides whose offer was declined since the last move.
    declined: tuple[int, ...] = ()
    undo: Undo | None = None
    # Whether the side to move has been reminded of its deadline.
    reminded: bool = False
    # How often a move from this position has been taken back.
    takebacks: int = 0
    # In a match by appointment: the sides that have opened the board.
    arrived: tuple[int, ...] = ()
    standing: Standing = AT_FIRST

    @property
    def ended(self) -> bool:
        return self.last.kind == "end"

    @property
    def clock_runs(self) -> bool:
        """Whether the side to move is past any first-move limit."""
        standing = self.standing
        return standing.at_table or self.last.turn in self.movers or (standing.first_mover_bound and bool(self.movers))

    @property
    def under_limit(self) -> bool:
        """Whether the deadline is one that a tournament can hold or extend, as a running live clock is not."""
        return self.standing.by_correspondence or self.standing.at_table or not self.clock_runs

    @property
    def limit_held(self) -> bool:
        """Whether that deadline stands still. What is left of it is then `deadline_ms - since_ms`."""
        return self.standing.paused and self.under_limit

    @property
    def all_have_moved(self) -> bool:
        return all(side in self.movers for side in range(len(self.remaining_ms)))

    def after(self, event: Event) -> "Progress":
        side = event.side
        base = self.undo.before if self.undo and event.kind == "takeback" else self
        remaining = (*base.remaining_ms[:side], event.clock_ms, *base.remaining_ms[side + 1 :])
        if event.move is not None:
            played = (*self.moves, event.move), (*self.movers, side), (*self.move_clocks_ms, event.clock_ms)
            offer = side if self.draw_offer == side else None
            undo = self._undo_after(event)
            reminded = self.reminded and self.standing.at_table and event.turn == side
            return Progress(
                event, *played, remaining, event.number, offer, (), undo, reminded, 0, self.arrived, self.standing
            )
        after = replace(base, last=event, remaining_ms=remaining, arrived=self.arrived, standing=self.standing)
        match event.kind:
            case "arrival":
                return replace(after, arrived=(*self.arrived, side))
            case "takeback":
                return replace(
                    after, position_event=event.number, draw_offer=self.draw_offer, takebacks=base.takebacks + 1
                )
            case "hold" | "resume" if self.undo:
                # The wait after an outage is charged to nobody, so the chance to take back waits too.
                return replace(after, undo=self.undo.later_by(event.deadline_ms - self.last.deadline_ms))
            case "draw-offer":
                return replace(after, draw_offer=side)
            case "draw-decline" if self.draw_offer is not None:
                declined = (*self.declined, self.draw_offer)
                return replace(after._with(draw_refused=True), draw_offer=None, declined=declined)
            case "restart":
                return replace(after._with(restarted=True), reminded=False, draw_offer=None, declined=())
            case "pause" | "unpause":
                return after._with(paused=event.kind == "pause")
            case "extension":
                extended_ms = self.standing.extended_ms + event.deadline_ms - self.last.deadline_ms
                return replace(after._with(extended_ms=extended_ms), reminded=False)
            case "leave":
                return after._with(out=(*self.standing.out, side))
            case "reminder":
                return replace(after, reminded=True)
            case "end":
                return replace(after, draw_offer=None, undo=None)
        return after

    def _with(self, **changes: Any) -> "Progress":
        return replace(self, standing=self.standing._replace(**changes))

    def _undo_after(self, move: Event) -> Undo | None:
        """Any move of the opponent's is a reply. A side's own forced move goes back with the one that led to it."""
        own = self.undo if self.undo and self.undo.side == move.side else None
        if move.kind == "forced-move":
            return own
        if move.undo_until_ms is None:
            return None
        return Undo(move.side, move.undo_until_ms, self if own is self.undo else replace(self, undo=None))


def first_event(control: TimeControl, turn: int, play_ms: int, outages: int, at_ms: int) -> Event:
    deadline_ms = play_ms + control.first_move_ms
    return Event(0, "start", turn, None, control.initial_ms, turn, play_ms, deadline_ms, outages, at_ms)


def fold(events: Sequence[Event], sides: int, standing: Standing = AT_FIRST) -> Progress:
    """Each move copies the lists of moves, so those that can no longer be taken back are set aside meanwhile."""
    progress = Progress(events[0], (), (), (), (events[0].clock_ms,) * sides, standing=standing)
    final = (index for index, event in enumerate(events) if event.kind == "move" and event.undo_until_ms is None)
    settled = max(final, default=0) + 1
    aside: dict[str, list[object]] = {"moves": [], "movers": [], "move_clocks_ms": []}
    for index in range(1, settled):
        progress = progress.after(events[index])
        if progress.undo is None and (len(progress.moves) >= SET_ASIDE_MOVES or index == settled - 1):
            for name, earlier in aside.items():
                earlier.extend(getattr(progress, name))
            progress = replace(progress, moves=(), movers=(), move_clocks_ms=())
    whole: dict[str, Any] = {name: tuple(earlier) for name, earlier in aside.items()}
    progress = replace(progress, **whole)
    for event in events[settled:]:
        progress = progress.after(event)
    return progress
