"""A room under test, with a clock of its own."""

import pytest

from league_contracts.rooms_pb2 import DuelForfeitChanged
from league_contracts.tournament_matches_pb2 import TournamentMatchDisputed
from league_gameplay.matches.record import Ruling
from league_gameplay.rooms.machine import commands
from league_gameplay.rooms.machine.choices import choices
from league_gameplay.rooms.machine.decide import DEADLINE_TIMER, decide, open_room
from league_gameplay.rooms.machine.room import Party, Room, Wish
from league_gameplay.rooms.machine.terms import duel_terms, series_terms
from league_gameplay.rooms.settings import RoomSettings
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

MINUTE, HOUR, DAY = 60_000, 3_600_000, 86_400_000
OPENED = 1_800_000_000_000
START = OPENED + DAY
# The captains of sides 0 and 1. Side 0 hosts.
A, B = "a", "b"


class Desk:
    def __init__(self, game, terms, parties, kind, start_ms):
        self.now_ms, self.down_ms, self.timers, self.notices = OPENED, 0, {}, {}
        self.forfeits, self.disputes, self.told = [], [], []
        room = Room("r1", game, "1v1", kind, "", terms, parties, 0, self.at, start_ms)
        self._take(open_room(room, self.at))

    @property
    def at(self):
        return Instant(self.now_ms, self.now_ms - self.down_ms)

    @property
    def due_ms(self):
        """When the room's timer fires, by the calendar."""
        timer = self.timers[DEADLINE_TIMER]
        return timer.due_ms and timer.due_ms + (self.down_ms if timer.pausable else 0)

    @property
    def outcome(self):
        ending = self.room.ending
        return ending and (ending.status, ending.reason, ending.winner, ending.forfeit)

    def run(self, command):
        self._take(decide(self.room, command, self.at))
        return self

    def act(self, player, action):
        return self.run(commands.Act(player, action))

    def refused(self, player, action):
        with pytest.raises(Refusal) as refusal:
            self.act(player, action)
        return refusal.value

    def wait(self, ms):
        """Lets time pass, and fires only the timers that the room has set."""
        until_ms = self.now_ms + ms
        while self.due_ms and self.due_ms <= until_ms:
            self.now_ms = max(self.now_ms, self.due_ms)
            self.run(commands.Tick())
        self.now_ms = until_ms
        return self

    def wait_until(self, at_ms):
        return self.wait(at_ms - self.now_ms)

    def skip(self, ms):
        """Lets time pass with the timer running late."""
        self.now_ms += ms
        return self

    def outage(self, ms):
        self.down_ms += ms
        return self.skip(ms)

    def step(self, *players):
        for player in players:
            self.act(player, commands.DoStep(self.room.stage))
        return self

    def playing(self):
        if self.room.stage == "scheduled":
            self.wait_until(self.room.start_ms)
        while self.room.stage != "play":
            self.step((A, B)[self.room.awaited[0]])
            self.run(commands.Settle(None))
        return self

    def games(self, *winners):
        for winner in winners:
            self.act(A, commands.EnterGame(len(self.room.games) + 1, winner))
        return self

    def report(self, player, *score):
        return self.act(player, commands.SendScore(score))

    def accept(self, player, *score):
        return self.act(player, commands.AcceptScore(score))

    def dispute(self, player, text="It was not so.", grounds="", evidence=True):
        return self.act(player, commands.Object(grounds, text, evidence))

    def propose(self, player, kind, start_ms=None):
        return self.act(player, commands.Propose(Wish(kind, start_ms)))

    def rule(self, winner, **more):
        return self.run(commands.Decide(Ruling("admin", "So ruled.", False, self.now_ms), winner, **more))

    def choices(self, side):
        return choices(self.room, side, self.at)

    def _take(self, step):
        self.room = step.state
        self.timers |= {timer.kind: timer for timer in step.timers}
        for event in step.events:
            if isinstance(event, DuelForfeitChanged):
                self.forfeits.append((event.revision, event.forfeiter_id))
            elif isinstance(event, TournamentMatchDisputed):
                self.disputes.append(event.open)
            else:
                self.notices[event.player_id] = event.notice.kind
                self.told.append((self.now_ms, event.player_id, event.notice.kind))


def solo(player):
    return Party((player,), (player,))


def team(captain):
    """Of two, with a substitute."""
    lineup = (captain, f"{captain}2", f"{captain}3")
    return Party(lineup[:2], (captain,), f"lineup-{captain}", f"clan-{captain}", lineup)


def duel(game="rocket-league", start_ms=None):
    return Desk(game, duel_terms(game, RoomSettings()), (solo(A), solo(B)), "casual", start_ms)


def series(best_of=5, game="rocket-league", kind="casual", party=team):
    return Desk(game, series_terms(game, best_of, RoomSettings()), (party(A), party(B)), kind, START)
