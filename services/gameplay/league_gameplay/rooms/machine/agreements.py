"""What takes both sides: moving, cancelling, ending a dead game, and a restart that the rules do not grant."""

from dataclasses import replace

from league_gameplay.rooms import rules
from league_gameplay.rooms.machine import stages
from league_gameplay.rooms.machine.choices import choices
from league_gameplay.rooms.machine.commands import RestartGame
from league_gameplay.rooms.machine.room import Actor, Ending, Proposal, Restart, Room, Wish
from league_gameplay.rooms.machine.wording import where_it_stands
from league_gameplay.rules import VOTE_END
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.rules import Rule, duration

VOTED = Ending("finished", "agreement")


def propose(room: Room, by: Actor, wish: Wish, at: Instant) -> Room:
    if wish.kind == "end":
        return _vote_to_end(room, by, at)
    if wish.kind not in ("move", "cancel"):
        raise Refusal(422, "`kind` must be move or cancel, or in a survival format end.")
    if room.terms.tournament:
        raise Refusal(409, "Its players cannot move or cancel a tournament's match here. See the tournament's page.")
    if wish.kind == "cancel":
        if room.ending and room.ending.reason == "cancelled":
            return room
        if "cancel" not in choices(room, by.side, at):
            raise room.rules.room.refuse("A match can be cancelled only until a game or a score has been entered.")
        return _wish(room, by, Wish("cancel"), at)
    if wish.start_ms is not None and wish.start_ms == room.start_ms:
        return room
    if "move" not in choices(room, by.side, at):
        raise room.rules.room.refuse("A match can be moved only until it has begun.")
    check_start(wish.start_ms, room.terms.move_ahead_ms, room.rules.room, at)
    return _wish(room, by, wish, at)


def check_start(start_ms: int | None, ahead_ms: int, rule: Rule, at: Instant) -> None:
    if start_ms is None:
        raise rule.refuse("Name the time in `start_ms`.", status=422)
    if start_ms <= at.now_ms:
        raise rule.refuse("That time has passed. Choose a later one.", status=422)
    if start_ms > at.now_ms + ahead_ms:
        raise rule.refuse(f"Choose a time within the next {duration(ahead_ms / 1000)}.", status=422)


def drop_proposal(room: Room, by: Actor, at: Instant) -> Room:
    return room.noting("proposal-dropped", by, at, proposal=None) if room.proposal else room


def restart_game(room: Room, by: Actor, asked: RestartGame, at: Instant) -> Room:
    if not room.terms.restarts:
        raise rules.RESTART.refuse("Only Age of Empires II has restarts.")
    game_number, earlier = asked.game_number, sum(each.game_number == asked.game_number for each in room.restarts)
    if 1 <= asked.restart_number <= earlier:
        return room
    if "restart" not in choices(room, by.side, at):
        raise rules.RESTART.refuse("No game is left to restart." if room.stage == "play" else where_it_stands(room))
    if game_number != len(room.games) + 1:
        raise rules.RESTART.refuse(f"Only the game being played can be restarted, which is game {len(room.games) + 1}.")
    if asked.restart_number != earlier + 1:
        raise rules.RESTART.refuse(f"This would be restart {earlier + 1} of that game. Look at the room again.")
    if asked.early and not earlier:
        return _restarted(room, by, agreed=False, at=at)
    return _wish(room, by, Wish("restart", game_number=game_number, restart_number=earlier + 1), at)


def without_stale_proposal(room: Room, at: Instant) -> Room:
    if not (proposal := room.proposal):
        return room
    wish = proposal.wish
    outlived = wish.kind == "restart" and wish.game_number != len(room.games) + 1
    return replace(room, proposal=None) if outlived or wish.kind not in choices(room, proposal.side, at) else room


def _vote_to_end(room: Room, by: Actor, at: Instant) -> Room:
    if room.ending == VOTED:
        return room
    if "end" not in choices(room, by.side, at):
        raise Refusal(409, "Only a match of a survival format can be ended by vote, while it is played.", rule=VOTE_END)
    return _wish(room, by, Wish("end"), at)


def _wish(room: Room, by: Actor, wish: Wish, at: Instant) -> Room:
    if room.proposal == Proposal(by.side, wish):
        return room
    if room.proposal != Proposal(1 - by.side, wish):
        return room.noting(f"proposed-{wish.kind}", by, at, proposal=Proposal(by.side, wish))
    if wish.kind == "cancel":
        return stages.end(room, Ending("aborted", "cancelled"), at)
    if wish.kind == "end":
        return stages.end(room, VOTED, at)
    if wish.kind == "restart":
        return _restarted(room, by, agreed=True, at=at)
    parties = tuple(replace(party, checked_in=False) for party in room.parties)
    return room.noting(
        "moved", by, at, stage="scheduled", start_ms=wish.start_ms, booked=at, parties=parties, proposal=None
    )


def _restarted(room: Room, by: Actor, agreed: bool, at: Instant) -> Room:
    restart = Restart(len(room.games) + 1, by.side, agreed, at.now_ms)
    other = room.proposal if room.proposal and room.proposal.wish.kind != "restart" else None
    return room.noting("restart", by, at, restarts=(*room.restarts, restart), proposal=other)
