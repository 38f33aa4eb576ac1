"""Games, the final score, and the other side's agreement."""

from dataclasses import replace

from league_gameplay.rooms import rules
from league_gameplay.rooms.machine import stages
from league_gameplay.rooms.machine.choices import choices
from league_gameplay.rooms.machine.room import SIDES, Actor, Game, Report, Room, Score
from league_gameplay.rooms.machine.wording import where_it_stands, worded
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.rules import counted

# Each new report gives the other side its time afresh, so there must be an end to them.
MAX_REPORTS = 5


def enter_game(room: Room, by: Actor, number: int, winner: int, at: Instant) -> Room:
    if winner not in SIDES:
        raise Refusal(422, "`winner` must be 0 or 1, the side that won the game.")
    games = list(room.games)
    if 1 <= number <= len(games) and games[number - 1].winner == winner:
        return room
    _require_games(room, by, at)
    if not 1 <= number <= len(games) + 1:
        raise rules.PROVISIONAL.refuse(f"Games are entered one by one, and the next is game {len(games) + 1}.")
    if number <= len(games):
        games[number - 1] = replace(games[number - 1], winner=winner)
    else:
        games.append(Game(winner, tuple(party.roster for party in room.parties)))
    if (earlier := replace(room, games=tuple(games[:-1]))).decided:
        over = f"The series is over at {worded(earlier.games_won)}"
        then = "Send in the final score." if number == len(games) else "Take back the last game first."
        raise rules.MAJORITY.refuse(f"{over}, so it can have no game {len(games)}. {then}")
    return room.noting("game", by, at, games=tuple(games))


def remove_game(room: Room, by: Actor, number: int, at: Instant) -> Room:
    if number > len(room.games):
        return room
    _require_games(room, by, at)
    if number != len(room.games) or not room.games:
        raise rules.PROVISIONAL.refuse("Only the last game can be taken back. An earlier one's winner can be changed.")
    return room.noting("game-removed", by, at, games=room.games[:-1])


def check_score(room: Room, score: Score) -> None:
    needed, best_of = room.terms.wins_needed, room.terms.best_of
    if len(score) != len(SIDES):
        raise room.rules.score.refuse("`score` is two numbers: the games that each side has won.", status=422)
    if max(score) != needed or not 0 <= min(score) < needed:
        won = f"the winner has {counted(needed, 'game')} and the loser fewer"
        raise room.rules.score.refuse(f"{worded(score)} is no final score in a best of {best_of}: {won}.", status=422)


def send_score(room: Room, by: Actor, score: Score, at: Instant) -> Room:
    check_score(room, score)
    theirs = room.standing_score(1 - by.side)
    if score == theirs:
        return _agree(room, by, score, at)
    if score == room.standing_score(by.side) or _is_settled_at(room, score):
        return room
    if "report" not in choices(room, by.side, at):
        answer = f"The other side has reported {worded(theirs or ())}. Agree to that, or object."
        raise room.rules.report.refuse(answer if theirs else where_it_stands(room))
    if sum(report.by.side == by.side for report in room.reports) >= MAX_REPORTS:
        raise room.rules.report.refuse(f"A side can send in {MAX_REPORTS} scores. Tell the admins in a dispute.")
    earlier = (replace(report, standing=False) if report.by.side == by.side else report for report in room.reports)
    room = room.noting("report", by, at, reports=(*earlier, Report(by, score, at.now_ms)))
    return room if room.dispute else replace(room, stage="answer", due_ms=at.play_ms + room.terms.answer_ms, reminded=0)


def accept_score(room: Room, by: Actor, score: Score, at: Instant) -> Room:
    check_score(room, score)
    theirs = room.standing_score(1 - by.side)
    if score == theirs:
        return _agree(room, by, score, at)
    if _is_settled_at(room, score):
        return room
    if theirs:
        raise room.rules.answer.refuse(f"The other side's score is {worded(theirs)}. Look at it again.")
    own = room.standing_score(by.side) is not None
    raise room.rules.answer.refuse("Only the other side can agree to your score." if own else where_it_stands(room))


def _agree(room: Room, by: Actor, score: Score, at: Instant) -> Room:
    return stages.end(room.noting("confirm", by, at), stages.by_score(score, "agreement"), at)


def _is_settled_at(room: Room, score: Score) -> bool:
    return room.ending is not None and room.ending.score == score and not room.dispute


def _require_games(room: Room, by: Actor, at: Instant) -> None:
    if room.terms.best_of == 1:
        raise rules.PROVISIONAL.refuse("This match is one game, so report its result.")
    if "game" not in choices(room, by.side, at):
        raise rules.PROVISIONAL.refuse(where_it_stands(room))
