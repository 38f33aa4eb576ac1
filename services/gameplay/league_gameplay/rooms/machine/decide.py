"""State, command and time in; new state, events and timers out."""

from collections.abc import Iterator
from dataclasses import replace

from league_contracts.rooms_pb2 import DuelForfeitChanged
from league_contracts.tournament_matches_pb2 import TournamentMatchDisputed
from league_gameplay.rooms.machine import agreements, commands, directing, disputing, notices, scores, stages, steps
from league_gameplay.rooms.machine.deadlines import catch_up, opens_ms, wake_play_ms
from league_gameplay.rooms.machine.room import Actor, Room, WhyCasual
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.step import Step, Timer

DEADLINE_TIMER = "room"
ADMISSION_ERRAND = "room-admission"
# Whoever caused the admission asks for it at once. The errand takes over if that fails.
ADMISSION_DELAY_MS = 1_000
# What a side can do over and over, and how often in one room.
REPEATABLE = (commands.PickRoster, commands.EnterGame, commands.RemoveGame, commands.Propose, commands.RestartGame)
MAX_ACTIONS = 100


def open_room(room: Room, at: Instant) -> Step[Room]:
    """The first step. Without an agreed time, both sides are there already."""
    room = room.noting("opened", None, at)
    if room.start_ms is None:
        parties = tuple(replace(party, checked_in=True) for party in room.parties)
        room = stages.to_host(replace(room, parties=parties, start_play_ms=at.play_ms), at)
    return _step(None, room, at)


def decide(room: Room, command: commands.Command, at: Instant) -> Step[Room]:
    return _step(room, _apply(catch_up(room, at), command, at), at)


def captain(room: Room, player_id: str) -> Actor:
    """Refuses anyone who cannot act for a side."""
    side = room.side_of(player_id)
    if side is None:
        raise Refusal(403, "You are not in this match. You can only follow it.")
    if player_id not in room.parties[side].captains:
        raise room.rules.room.refuse("Only your side's captains can do this. Ask one of them.", status=403)
    return Actor(side, player_id)


def _step(before: Room | None, room: Room, at: Instant) -> Step[Room]:
    room = agreements.without_stale_proposal(catch_up(room, at), at)
    calendar_ms = opens_ms(room)
    timers = [Timer(DEADLINE_TIMER, room.id, calendar_ms or wake_play_ms(room), pausable=calendar_ms is None)]
    if room.settling != bool(before and before.settling):
        timers.append(Timer(ADMISSION_ERRAND, room.id, at.now_ms + ADMISSION_DELAY_MS if room.settling else None))
    news = _dispute_news(before, room, at) if room.terms.tournament else _forfeit_news(before, room, at)
    return Step(room, [*notices.of_change(before, room, at), *news], timers)


def _dispute_news(before: Room | None, room: Room, at: Instant) -> Iterator[TournamentMatchDisputed]:
    if (is_open := room.dispute is not None) != bool(before and before.dispute):
        yield TournamentMatchDisputed(tournament_id=room.origin_id, match_id=room.id, open=is_open, at_ms=at.now_ms)


def _forfeit_news(before: Room | None, room: Room, at: Instant) -> Iterator[DuelForfeitChanged]:
    ending = room.ending
    if room.terms.format != "duel" or not ending or (before and before.revision == room.revision):
        return
    if ending.forfeit or room.revision > 1:
        yield DuelForfeitChanged(
            match_id=room.id,
            revision=room.revision,
            game=room.game,
            player_ids=room.members,
            forfeiter_id=room.members[ending.winner == 0] if ending.forfeit else "",
            at_ms=at.now_ms,
        )


def _apply(room: Room, command: commands.Command, at: Instant) -> Room:
    match command:
        case commands.Tick():
            return room
        case commands.Muster():
            return steps.muster(room, command)
        case commands.Forget(player_id):
            return disputing.forget(room, player_id)
        case commands.Settle(why_casual):
            return _settle(room, why_casual, at)
        case commands.Direct():
            return directing.decide(room, command, at)
        case commands.Delay():
            return directing.delay(room, command, at)
    if room.settling:
        raise Unavailable("The league is settling whether this match is rated, and its deadlines wait. Try again soon.")
    if isinstance(command, commands.Decide):
        return disputing.rule(room, command, at)
    by = captain(room, command.player_id)
    done = sum(entry.by is not None and entry.by.side == by.side for entry in room.log)
    if isinstance(command.action, REPEATABLE) and done >= MAX_ACTIONS:
        raise Refusal(429, f"Your side has made {MAX_ACTIONS} changes in this room. Report its result, or dispute it.")
    return _act(room, by, command.action, at)


def _act(room: Room, by: Actor, action: commands.Action, at: Instant) -> Room:
    match action:
        case commands.DoStep(step):
            return steps.do_step(room, by, step, at)
        case commands.ClaimNoShow():
            return steps.claim_no_show(room, by, at)
        case commands.PickRoster():
            return steps.pick_roster(room, by, action, at)
        case commands.EnterGame(number, winner):
            return scores.enter_game(room, by, number, winner, at)
        case commands.RemoveGame(number):
            return scores.remove_game(room, by, number, at)
        case commands.SendScore(score):
            return scores.send_score(room, by, score, at)
        case commands.AcceptScore(score):
            return scores.accept_score(room, by, score, at)
        case commands.Propose(wish):
            return agreements.propose(room, by, wish, at)
        case commands.DropProposal():
            return agreements.drop_proposal(room, by, at)
        case commands.RestartGame():
            return agreements.restart_game(room, by, action, at)
        case commands.Object():
            return disputing.object_to(room, by, action, at)
        case commands.Decline():
            return directing.decline(room, by, at)


def _settle(room: Room, why_casual: WhyCasual | None, at: Instant) -> Room:
    if room.settling_play_ms is None:
        return room
    return replace(
        room.later_by(at.play_ms - room.settling_play_ms),
        kind="casual" if why_casual else room.kind,
        why_casual=why_casual,
        begun_ms=at.now_ms,
        settling_play_ms=None,
    )
