"""One game. In each tick, first auto-shift, falling and locking act, and then the tick's key events, in order."""

from collections import deque
from itertools import islice

from league_replay_verifier.blockfill.engine.run import Handling
from league_replay_verifier.blockfill.engine.v1 import bags
from league_replay_verifier.blockfill.engine.v1.field import EMPTY, ROW, VISIBLE, clear_rows
from league_replay_verifier.blockfill.engine.v1.log import (
    ANTICLOCKWISE,
    CLOCKWISE,
    HALF_TURN,
    HARD_DROP,
    HOLD,
    LEFT,
    RIGHT,
    SOFT_DROP,
)
from league_replay_verifier.blockfill.engine.v1.pieces import KICKS, SHAPES, SPAWNS

PREVIEWS = 5
GRAVITY_TICKS = 60
LOCK_DELAY_TICKS = 30
LOCK_RENEWALS = 15

PLAYING, FINISHED, TOPPED_OUT = "playing", "finished", "topped-out"
# Later than any tick.
NEVER = 1 << 29

_QUARTER_TURNS = {CLOCKWISE: 1, HALF_TURN: 2, ANTICLOCKWISE: 3}


class Game:
    """Changes in place, for speed. Whatever happens by itself has the tick at which it is due, so that the ticks
    between can be skipped."""

    # Of the falling piece.
    piece: str
    facing: int
    shape: int
    place: int
    fall_at: int
    lock_at: int
    renewals: int
    # The lowest row that its place has been in.
    lowest: int

    def __init__(self, seed: str, blocks: int, handling: Handling) -> None:
        self.blocks = blocks
        self.handling = handling
        self.status = PLAYING
        self.tick = 0
        self.field = EMPTY
        self.mined = 0
        self.placed = 0
        self.held = ""
        self.may_hold = True
        self.keys_down: set[str] = set()
        # Of auto-shift: -1, 0 or 1. It is charged once its delay is over.
        self.direction = 0
        self.charged = False
        self.shift_at = NEVER
        self._pieces = bags.pieces(seed)
        self.previews = deque(islice(self._pieces, PREVIEWS))
        self._spawn(self._next_piece())

    def advance(self, tick: int) -> None:
        """Plays on until the key events of this tick are next, or the game is over."""
        while self.status == PLAYING and self.tick < tick:
            # A lock is overdue while its piece is in the air.
            now = self.tick = max(self.tick + 1, min(self.shift_at, self.fall_at, self.lock_at, tick))
            if now >= self.shift_at:
                self.charged = True
                interval = self.handling.repeat_interval
                self.shift_at = now + interval if interval else NEVER
                if interval:
                    self._step(self.direction)
                self._settle()
            if now >= self.fall_at:
                self._step(-ROW)
                self._schedule_fall()
                self._settle()
            if now >= self.lock_at and not self._fits(self.place - ROW):
                self._lock()
                self._settle()

    def key(self, letter: str) -> None:
        """Applies an event of the log to a game that is not over."""
        if letter.islower():
            self._release(letter.upper())
        else:
            self._press(letter)
        self._settle()

    def _press(self, key: str) -> None:
        self.keys_down.add(key)
        if key in (LEFT, RIGHT):
            self._aim(-1 if key == LEFT else 1)
            self._step(self.direction)
        elif key == HARD_DROP:
            self.place = self._furthest(-ROW)
            self._lock()
        elif key == SOFT_DROP:
            self._step(-ROW)
            self._schedule_fall()
        elif key != HOLD:
            self._turn((self.facing + _QUARTER_TURNS[key]) % 4)
        elif self.may_hold:
            piece, self.held, self.may_hold = self.held or self._next_piece(), self.piece, False
            self._spawn(piece)

    def _release(self, key: str) -> None:
        self.keys_down.discard(key)
        if key == SOFT_DROP:
            self._schedule_fall()
        elif key == LEFT and self.direction < 0:
            self._aim(1 if RIGHT in self.keys_down else 0)
        elif key == RIGHT and self.direction > 0:
            self._aim(-1 if LEFT in self.keys_down else 0)

    def _aim(self, direction: int) -> None:
        self.direction, self.charged = direction, False
        self.shift_at = self.tick + self.handling.auto_shift_delay if direction else NEVER

    def _schedule_fall(self) -> None:
        soft = self.handling.soft_drop_interval if SOFT_DROP in self.keys_down else 0
        self.fall_at = self.tick + (soft or GRAVITY_TICKS)

    def _settle(self) -> None:
        """Applies the intervals of 0, and starts the lock delay of a piece that has come to rest."""
        if self.status != PLAYING:
            return
        slides = self.charged and not self.handling.repeat_interval
        sinks = SOFT_DROP in self.keys_down and not self.handling.soft_drop_interval
        while True:
            if slides and self._fits(self.place + self.direction):
                self._move_to(self._furthest(self.direction))
            elif sinks and self._fits(self.place - ROW):
                self._move_to(self._furthest(-ROW))
            else:
                break
        if self.lock_at == NEVER and not self._fits(self.place - ROW):
            self.lock_at = self.tick + LOCK_DELAY_TICKS

    def _fits(self, place: int) -> bool:
        return not self.field & (self.shape << place)

    def _furthest(self, step: int) -> int:
        field, shape, place = self.field, self.shape, self.place
        while not field & (shape << (place + step)):
            place += step
        return place

    def _step(self, step: int) -> None:
        if self._fits(self.place + step):
            self._move_to(self.place + step)

    def _turn(self, facing: int) -> None:
        shape = SHAPES[self.piece][facing]
        for kick in KICKS[self.piece][self.facing, facing]:
            if not self.field & (shape << (self.place + kick)):
                self.facing, self.shape = facing, shape
                self._move_to(self.place + kick)
                return

    def _move_to(self, place: int) -> None:
        self.place = place
        if place // ROW < self.lowest:
            self.lowest, self.lock_at = place // ROW, NEVER
        elif self.lock_at != NEVER and self.renewals < LOCK_RENEWALS:
            self.renewals += 1
            self.lock_at = self.tick + LOCK_DELAY_TICKS

    def _lock(self) -> None:
        cells = self.shape << self.place
        self.field, cleared = clear_rows(self.field | cells)
        self.mined += cleared
        self.placed += 1
        self.may_hold = True
        if self.mined >= self.blocks:
            self.status = FINISHED
        elif not cleared and not cells & VISIBLE:
            self.status = TOPPED_OUT
        else:
            self._spawn(self._next_piece())

    def _next_piece(self) -> str:
        self.previews.append(next(self._pieces))
        return self.previews.popleft()

    def _spawn(self, piece: str) -> None:
        self.piece, self.facing = piece, 0
        self.shape = SHAPES[piece][0]
        self.place = SPAWNS[piece]
        self.lowest = self.place // ROW
        self.lock_at, self.renewals = NEVER, 0
        self._schedule_fall()
        if not self._fits(self.place):
            self.status = TOPPED_OUT
