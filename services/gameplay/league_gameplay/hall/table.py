"""One game in its owner's memory."""

from collections.abc import Callable
from dataclasses import replace

import orjson

from league_contracts.gameplay_pb2 import Absence, Match
from league_contracts.method import shard_of
from league_gameplay.games import REFEREED
from league_gameplay.games.protocol import Outcome
from league_gameplay.games.table_game import TableGame
from league_gameplay.hall.link import Link
from league_gameplay.matches.messages import match_frame, match_message
from league_gameplay.matches.record import MatchRecord
from league_gameplay.refereed import rallies
from league_gameplay.refereed.attendance import Attendance
from league_gameplay.refereed.contest import Contest, Terms
from league_gameplay.refereed.lag import Lag
from league_gameplay.refereed.presence import Presence
from league_gameplay.refereed.progress import Progress
from league_gameplay.rules import BOARD_RESTART, TOURNAMENT_FIRST_MOVE
from league_gameplay.settings import Settings
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.units import DAY_MS

# A bot's turn is a deadline too, so that it is taken up again if the process that was thinking dies.
BOT_RETRY_MS = 10_000
# A limit that stands still needs no attention, and its release sets the row anew.
HELD_WAKE_MS = 365 * DAY_MS


def next_wake_ms(record: MatchRecord, progress: Progress, at: Instant, settings: Settings) -> int:
    """The rule time at which the game next needs attention if nobody acts."""
    if progress.limit_held:
        return at.now_ms + HELD_WAKE_MS
    deadline_ms = at.rule_time_of(progress.last.deadline_ms)
    if _is_bots_turn(record, progress):
        return min(deadline_ms, at.now_ms + (BOT_RETRY_MS if progress.moves else 0))
    return deadline_ms - (settings.reminder_s * 1000 if record.by_correspondence and not progress.reminded else 0)


def _is_bots_turn(record: MatchRecord, progress: Progress) -> bool:
    return record.sides[progress.last.turn].bot is not None or progress.last.turn in progress.standing.out


class Table:
    """It runs ahead of storage by the batch being committed, so nothing of it is shown before that batch ends."""

    __slots__ = (
        "absences",
        "attendance",
        "batch",
        "contest",
        "id",
        "lags",
        "links",
        "presence",
        "record",
        "shard",
        "wake_ms",
    )

    def __init__(self, record: MatchRecord, progress: Progress, wake_ms: int, at: Instant, settings: Settings) -> None:
        game = REFEREED[record.game]
        terms = Terms(
            game,
            record.setup,
            record.control,
            record.kind != "tournament" and not record.appointment,
            settings.takeback_s * 1000,
            settings.takebacks_per_move,
            record.appointment is not None,
        )
        if record.in_tournament:
            terms = replace(terms, no_show_rule=BOARD_RESTART if record.restarts_once else TOURNAMENT_FIRST_MOVE)
        outcome = Outcome(record.places, record.reason or "") if progress.ended else None
        self.id, self.shard, self.record = record.id, shard_of(record.id), record
        self.contest = Contest(terms, progress, game.replay(record.setup, progress.moves), outcome)
        # The time in the game's row of `deadlines`.
        self.wake_ms = wake_ms
        # The number of the last batch that holds a change of this game.
        self.batch = 0
        self.attendance = Attendance(len(record.sides), at.play_ms)
        # In a game in real time, it takes the place of attendance.
        self.presence: Presence | None = None
        if record.in_real_time:
            self.presence = Presence(self.contest.position.rally.numbers, at.play_ms, progress.last.kind != "start")
        # The absences that followers have been told of.
        self.absences: dict[int, int] = {}
        self.lags = [Lag(settings.lag_allowance_ms)] * len(record.sides)
        self.links: set[Link] = set()

    def seat_of(self, player_id: str) -> int:
        side = self.record.side_of(player_id)
        if side is None:
            raise Refusal(403, "You are not playing in this game. You can only watch it.")
        return side

    @property
    def bot_to_move(self) -> bool:
        return not self.contest.outcome and _is_bots_turn(self.record, self.contest.progress)

    @property
    def grace_ms(self) -> int:
        """How long after the deadline a move that was made in time may still arrive."""
        return self.lags[self.contest.progress.last.turn].credit_ms

    def absent_now(self, at: Instant, settings: Settings) -> dict[int, int]:
        if self.presence:
            return rallies.absences(self.contest, self.presence, at)
        running = self.record.control.live and not self.contest.outcome and self.contest.progress.all_have_moved
        return self.attendance.absences(at.play_ms, settings) if running and not self.record.at_table else {}

    def message(self, at: Instant, settings: Settings, side: int | None = None) -> Match:
        match = match_message(self.record, self.contest.progress, at)
        match.view = orjson.dumps(self.contest.terms.game.view(self.contest.position, side)).decode()
        for absent, claimable_ms in self.absent_now(at, settings).items():
            match.absences.append(Absence(side=absent, claimable_ms=at.rule_time_of(claimable_ms)))
        return match

    def own_frames(self, frame_for: Callable[[int], str]) -> dict[str, str] | None:
        """By player, in a game whose seats have views of their own."""
        if not self.record.at_table:
            return None
        return {player: frame_for(index) for index, side in enumerate(self.record.sides) for player in side.player_ids}

    def match_frames(self, at: Instant, settings: Settings) -> tuple[str, dict[str, str] | None]:
        """A spectator's, and the players' own."""
        own = self.own_frames(lambda side: match_frame(self.message(at, settings, side)))
        return match_frame(self.message(at, settings)), own

    def note_end(self, outcome: Outcome, at: Instant) -> None:
        self.record = self.record.ended(outcome, at.now_ms)
        if isinstance(game := self.contest.terms.game, TableGame):
            self.record = self.record.with_takings(game.takings(self.contest.position))
