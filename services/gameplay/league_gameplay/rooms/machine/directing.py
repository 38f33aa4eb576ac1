"""What only a tournament's room knows: being declined, delayed, and decided at any stage."""

from dataclasses import replace

from league_gameplay.rooms.machine import stages
from league_gameplay.rooms.machine.choices import choices
from league_gameplay.rooms.machine.commands import Delay, Direct
from league_gameplay.rooms.machine.room import SIDES, Actor, Ending, Room
from league_gameplay.rooms.machine.wording import where_it_stands
from league_gameplay.rules import DECLINE
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal


def decline(room: Room, by: Actor, at: Instant) -> Room:
    declined = Ending("finished", "declined", 1 - by.side, forfeit=True)
    if room.ending == declined:
        return room
    if not room.terms.survival:
        raise Refusal(409, "Only a match of a survival format can be declined.", rule=DECLINE)
    if "decline" not in choices(room, by.side, at):
        cause = where_it_stands(room) if room.ending else "A match can be declined only until your side has checked in."
        raise Refusal(409, cause, rule=DECLINE)
    return stages.end(stages.begin(room, at).noting("decline", by, at), declined, at)


def delay(room: Room, word: Delay, at: Instant) -> Room:
    if room.ending:
        return room
    more_ms = max(0, word.extended_ms - room.extended_ms)
    held_play_ms = at.play_ms if word.held else None
    return replace(room.later_by(more_ms), extended_ms=room.extended_ms + more_ms, held_play_ms=held_play_ms)


def decide(room: Room, word: Direct, at: Instant) -> Room:
    winner = word.places.index(1) if 2 in word.places else None
    score = word.score
    if winner is None or word.forfeit:
        score = ()
    elif len(score) != len(SIDES) or not score[winner] > score[1 - winner] >= 0:
        score = (1 - winner, winner) if room.terms.best_of == 1 else ()
    ending = Ending("finished" if word.places else "void", "ruling", winner, word.forfeit, score)
    return stages.end(replace(stages.begin(room, at) if word.places else room, ruling=word.ruling), ending, at)
