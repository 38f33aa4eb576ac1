"""Taking a match to the admins, and their ruling."""

from dataclasses import replace

from league_gameplay.rooms import rules
from league_gameplay.rooms.machine import stages
from league_gameplay.rooms.machine.choices import choices
from league_gameplay.rooms.machine.commands import Decide, Object
from league_gameplay.rooms.machine.room import Actor, Cause, Ending, Room, Statement
from league_gameplay.rooms.machine.scores import check_score
from league_gameplay.rooms.machine.wording import worded
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.rules import duration

MAX_STATEMENTS = 10


def object_to(room: Room, by: Actor, objection: Object, at: Instant) -> Room:
    grounds, text = objection.grounds or ("no-show" if room.claim else "score"), objection.text.strip()
    if grounds not in room.terms.grounds:
        raise rules.RULING.refuse(f"`grounds` must be one of {', '.join(room.terms.grounds)}.", status=422)
    own = [statement for statement in room.statements if statement.by.side == by.side]
    if room.dispute and own and (own[-1].grounds, own[-1].text) == (grounds, text):
        return room
    if "dispute" not in choices(room, by.side, at):
        raise rules.RULING.refuse(_why_not(room, by.side))
    if len(own) >= MAX_STATEMENTS:
        raise rules.RULING.refuse(f"A side can send the admins {MAX_STATEMENTS} statements about a match.")
    room = replace(room, statements=(*room.statements, Statement(by, grounds, text, at.now_ms)))
    if room.dispute:
        return room
    cause = _cause(room, by.side)
    against_a_score = cause == "objection" or (room.ending and room.ending.score)
    if against_a_score and room.terms.evidence_required and not objection.has_evidence:
        raise rules.FINAL.refuse("An objection needs evidence. Add a screenshot of the end screen or match history.")
    if cause == "result":
        room = replace(room, appealed=(*room.appealed, by.side))
    return stages.to_admins(room, cause, by, at)


def rule(room: Room, decision: Decide, at: Instant) -> Room:
    winner, score = decision.winner, decision.score
    if room.ending and room.ending.status == "aborted":
        raise rules.RULING.refuse("The match was cancelled, so it has no result to change.")
    if winner is not None and room.begun_ms is None:
        raise rules.RULING.refuse("The match has not begun, so it can only be voided.")
    if score:
        check_score(room, score)
        if decision.forfeit or score.index(max(score)) != winner:
            raise Refusal(422, f"The score {worded(score)} does not fit the result. A forfeit has no score.")
    elif winner is not None and not decision.forfeit and room.terms.best_of == 1:
        score = (1 - winner, winner)
    false_report = room.false_report if decision.false_report is None else decision.false_report
    if decision.false_report:
        _check_false_report(room, false_report, winner, score)
    ending = Ending("void" if winner is None else "finished", "ruling", winner, decision.forfeit, score)
    return stages.end(replace(room, ruling=decision.ruling, false_report=false_report), ending, at)


def forget(room: Room, player_id: str) -> Room:
    statements = (replace(each, text="") if each.by.player_id == player_id else each for each in room.statements)
    return replace(room, statements=tuple(statements))


def _cause(room: Room, side: int) -> Cause:
    if room.ending:
        return "result"
    if room.claim and room.claim.side != side:
        return "contest"
    return "objection" if room.stage == "answer" and side in room.awaited else "problem"


def _why_not(room: Room, side: int) -> str:
    if room.terms.tournament and (room.ruling or not room.ending):
        return "There is nothing to dispute here now. Turn to the tournament's director."
    if not room.ending:
        return "The match has not begun, so there is nothing to dispute. You can propose to move or cancel it."
    if room.ending.status == "aborted":
        return "The match was cancelled, so there is nothing to dispute."
    if room.ruling:
        return "An admin has ruled on this match. Ask them if that seems wrong."
    if side in room.appealed:
        return "Your side has already disputed this result."
    return f"A result can be disputed for {duration(room.terms.dispute_ms / 1000)}, and that time has passed."


def _check_false_report(room: Room, number: int, winner: int | None, score: tuple[int, ...]) -> None:
    if not 1 <= number <= len(room.reports):
        raise rules.FALSE_REPORT.refuse(f"This match has no report number {number}.", status=422)
    report = room.reports[number - 1]
    if winner != 1 - report.by.side:
        raise rules.FALSE_REPORT.refuse("The side whose report was false loses. Name the other as winner.", status=422)
    if report.score == score:
        raise rules.FALSE_REPORT.refuse("That report gives the very score that you rule, so it is true.", status=422)
