"""One refereed game under its clocks. Each function takes a contest and a time, and gives the change, or refuses."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from league_gameplay.games.protocol import Game, Outcome, Setup
from league_gameplay.games.table_game import TableGame
from league_gameplay.refereed.modes import TimeControl
from league_gameplay.refereed.progress import Event, Kind, Progress
from league_gameplay.rules import DISCONNECT, FIRST_MOVE, FLAG, MOVE_TIME, RESIGN_DRAW, TAKEBACK_CLOCKS, TAKEBACK_WINDOW
from league_gameplay.teams.rules import START
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

NO_SHOW, DECLINED, RULED = "no-show", "declined", "ruling"
ENDING_RULES = {"timeout": FLAG.id, "no-first-move": FIRST_MOVE.id}


@dataclass(frozen=True, slots=True)
class Terms:
    """What is fixed when a game starts."""

    game: Game[Any]
    setup: Setup
    control: TimeControl
    # False in tournaments and team matches, where leaving early is a loss.
    abortable: bool = True
    takeback_ms: int = 0
    takebacks_per_move: int = 0
    # It starts by itself, so a missed first move is a forfeit.
    appointed: bool = False
    # The rule under which that happens.
    no_show_rule: str = START.id


class Contest(NamedTuple):
    terms: Terms
    progress: Progress
    position: Any
    # Set once it has ended. An aborted game's outcome has no places.
    outcome: Outcome | None = None


# Each contest in a change is one event further than the one before.
Change = tuple[Contest, ...]


def expire(contest: Contest, at: Instant, lag_ms: int = 0) -> Change:
    """Ends the game, or at a table the turn, if time is up. It comes before every command: the deadline decides."""
    progress, last = contest.progress, contest.progress.last
    if contest.outcome or at.play_ms - lag_ms < last.deadline_ms or progress.limit_held:
        return ()
    if isinstance(game := contest.terms.game, TableGame):
        return _moved_at_table(contest, game, "forced-move", game.timeout_move, at, {})
    came = {*progress.arrived, *progress.movers}
    if progress.clock_runs and last.turn in came:
        return (end(contest, _lost_by_default(contest, last.turn, "timeout"), at),)
    if not contest.terms.appointed:
        return (end(contest, Outcome((), "no-first-move"), at),)
    if not progress.standing.first_mover_bound or progress.movers:
        return no_show(contest, came, at)
    if progress.standing.restarted:
        # The second mover was not bound to appear, and so is missing only if both are.
        return no_show(contest, {1 - last.turn} if came else (), at)
    deadline_ms = at.play_ms + contest.terms.control.first_move_ms
    return (noted(contest, "restart", last.turn, at, since_ms=at.play_ms, deadline_ms=deadline_ms),)


def no_show(contest: Contest, came: Collection[int], at: Instant) -> Change:
    """The side that came wins. If both did, the side to move loses; if neither did, nobody wins."""
    turn = contest.progress.last.turn
    winner = next((side for side in (1 - turn, turn) if side in came), None)
    return (end(contest, Outcome((), NO_SHOW) if winner is None else Outcome.win(winner, NO_SHOW), at),)


def arrive(contest: Contest, side: int, at: Instant) -> Change:
    """Notes, once, that a player has opened the board of a match by appointment."""
    if not contest.terms.appointed or contest.outcome or side in contest.progress.arrived:
        return ()
    return (noted(contest, "arrival", side, at),)


def is_repeat(contest: Contest, side: int, ply: int, move: str) -> bool:
    """Whether this very move, in any spelling, has been accepted already."""
    progress, terms = contest.progress, contest.terms
    if not 0 <= ply < len(progress.moves) or progress.movers[ply] != side:
        return False
    if progress.moves[ply] == move:
        return True
    try:
        return terms.game.play(terms.game.replay(terms.setup, progress.moves[:ply]), move)[1] == progress.moves[ply]
    except Refusal:
        return False


def play(
    contest: Contest,
    side: int,
    ply: int,
    move: str,
    at: Instant,
    *,
    seen_event: int | None = None,
    lag_ms: int = 0,
    awaited: Mapping[int, int] | None = None,
    by_bot: bool = False,
) -> Change:
    """`awaited` says until when the clock of each side that is not back from an outage waits."""
    require_running(contest)
    game, progress = contest.terms.game, contest.progress
    if isinstance(game, TableGame) and side in progress.standing.out and not by_bot:
        raise game.forfeit_rule.refuse("You are out of this game. You can only watch it.")
    if side != progress.last.turn:
        raise game.turn_rule.refuse(f"It is {game.side_names[progress.last.turn]}'s turn. Wait for that move.")
    if ply != len(progress.moves):
        raise Refusal(409, f"The next move is ply {len(progress.moves)}, not {ply}. Look at the game again.")
    if seen_event is not None and seen_event < progress.position_event:
        raise Refusal(409, "The position has changed since you saw it. Look at the game again.")
    if isinstance(game, TableGame):
        if game.is_the_leagues(move):
            raise game.forfeit_rule.refuse("Only the league makes this move. To leave the game, resign.", status=422)
        return _moved_at_table(contest, game, "move", move, at, awaited or {})
    change: list[Contest] = []
    next_move: str | None = move
    while next_move is not None:
        contest = _moved(contest, "forced-move" if change else "move", next_move, at, lag_ms, awaited or {})
        change.append(contest)
        if outcome := game.outcome(contest.position):
            return (*change, end(contest, outcome, at))
        next_move = game.forced_move(contest.position)
    return tuple(change)


def take_back(contest: Contest, side: int, ply: int | None, at: Instant) -> Change:
    """Undoes the side's last move. `ply` names that move, so that a repeated request cannot undo a second one."""
    terms, progress, undo = contest.terms, contest.progress, contest.progress.undo
    if contest.outcome:
        raise TAKEBACK_WINDOW.refuse("The game is over, and its moves stand.")
    if progress.takebacks and (ply, side) == (len(progress.moves), progress.last.turn):
        return ()
    moved_last = progress.movers[-1:] == (side,)
    if moved_last and not terms.game.can_take_back(terms.game.replay(terms.setup, progress.moves[:-1])):
        raise terms.game.takeback_rule.refuse(f"This move cannot be taken back in {terms.game.name}.")
    if moved_last and undo is None and progress.last.kind == "move":
        raise TAKEBACK_WINDOW.refuse("This move has been taken back too often, so it stands.")
    if undo is None or undo.side != side or ply not in (None, len(undo.before.moves)):
        raise TAKEBACK_WINDOW.refuse("Only your own last move can be taken back, and only until your opponent replies.")
    if at.play_ms >= undo.until_ms:
        raise TAKEBACK_WINDOW.refuse("It is too late to take this move back.")
    before = undo.before
    if at.play_ms >= before.last.deadline_ms:
        raise TAKEBACK_CLOCKS.refuse("Your time would have run out by now, so the move stands.")
    timing = {"since_ms": max(at.play_ms, before.last.since_ms), "deadline_ms": before.last.deadline_ms}
    undone = noted(contest, "takeback", side, at, clock_ms=_time_left(before, at.play_ms), turn=side, **timing)
    return (undone._replace(position=terms.game.replay(terms.setup, before.moves)),)


def remind(contest: Contest, at: Instant, lead_ms: int) -> Change:
    """Notes, once for each turn, that the deadline is no more than `lead_ms` away."""
    progress = contest.progress
    if contest.outcome or progress.reminded or progress.limit_held or at.play_ms < progress.last.deadline_ms - lead_ms:
        return ()
    return (noted(contest, "reminder", progress.last.turn, at),)


def resign(contest: Contest, side: int, at: Instant) -> Change:
    require_running(contest)
    if isinstance(game := contest.terms.game, TableGame):
        is_out = side in contest.progress.standing.out
        return () if is_out else _moved_at_table(contest, game, "forced-move", game.forfeit_move(side), at, {})
    if contest.terms.abortable and not contest.progress.all_have_moved:
        return (end(contest, Outcome((), "resignation"), at),)
    return (end(contest, Outcome.win(1 - side, "resignation"), at),)


def offer_draw(contest: Contest, side: int, at: Instant) -> Change:
    """Offers a draw, or accepts the opponent's offer."""
    require_running(contest)
    progress = contest.progress
    if progress.standing.at_table:
        raise RESIGN_DRAW.refuse(f"{contest.terms.game.name} has no draws by agreement. Play on, or leave.")
    if progress.draw_offer == side:
        return ()
    if progress.draw_offer is not None:
        return (end(contest, Outcome.draw("agreement"), at),)
    if side in progress.declined:
        raise RESIGN_DRAW.refuse("Your offer was declined. You can offer again after the next move.")
    return (noted(contest, "draw-offer", side, at),)


def decline_draw(contest: Contest, side: int, at: Instant) -> Change:
    require_running(contest)
    return () if contest.progress.draw_offer in (None, side) else (noted(contest, "draw-decline", side, at),)


def claim(contest: Contest, side: int, at: Instant, claimable_ms: int | None) -> Change:
    """`claimable_ms` is the play time at which the opponent has been away for long enough; None if connected."""
    require_running(contest)
    if isinstance(game := contest.terms.game, TableGame):
        raise game.forfeit_rule.refuse("There is nothing to claim: whoever stays away forfeits by running out of time.")
    if not contest.terms.control.live or not contest.progress.all_have_moved:
        raise DISCONNECT.refuse("A win can be claimed only in a live game, once both sides have moved.")
    if claimable_ms is None:
        raise DISCONNECT.refuse("Your opponent is connected. Play on.")
    if at.play_ms < claimable_ms:
        raise DISCONNECT.refuse("Your opponent still has time to come back.", until_ms=at.rule_time_of(claimable_ms))
    return (end(contest, _lost_by_default(contest, 1 - side, "disconnect"), at),)


def hold(contest: Contest, outages: int, stopped_ms: int, until_ms: int, at: Instant) -> Change:
    """After an outage that began at `stopped_ms`: the running clock waits until `until_ms`, unless resumed."""
    last = contest.progress.last
    if not contest.outcome and contest.progress.limit_held:
        return (noted(contest, "hold", last.turn, at, outages=outages),)
    if contest.outcome or last.deadline_ms <= stopped_ms:
        return ()
    return (_restarted(contest, "hold", max(stopped_ms, last.since_ms), until_ms, outages, at),)


def resume(contest: Contest, side: int, at: Instant) -> Change:
    """The player of this side is back."""
    last = contest.progress.last
    if contest.outcome or side != last.turn or last.since_ms <= at.play_ms:
        return ()
    return (_restarted(contest, "resume", last.since_ms, at.play_ms, last.outages, at),)


def require_running(contest: Contest) -> None:
    if contest.outcome:
        reason = contest.outcome.reason
        rule = ENDING_RULES.get(reason)
        rule = MOVE_TIME.id if rule and not contest.terms.control.live else rule
        rule = contest.terms.no_show_rule if reason == NO_SHOW else rule
        raise Refusal(409, f"The game is over ({reason.replace('-', ' ')}).", rule=rule)


def _lost_by_default(contest: Contest, loser: int, reason: str) -> Outcome:
    can_win = contest.terms.game.can_win(contest.position, 1 - loser)
    return Outcome.win(1 - loser, reason) if can_win else Outcome.draw(reason)


def _time_left(progress: Progress, play_ms: int) -> int:
    """The clock of the side to move."""
    spent_ms = max(0, play_ms - progress.last.since_ms) if progress.clock_runs else 0
    return max(0, progress.remaining_ms[progress.last.turn] - spent_ms)


def _moved(contest: Contest, kind: Kind, move: str, at: Instant, lag_ms: int, awaited: Mapping[int, int]) -> Contest:
    terms, progress, last = contest.terms, contest.progress, contest.progress.last
    position, canonical = terms.game.play(contest.position, move)
    side, turn = last.turn, terms.game.turn(position)
    clock_ms = _time_left(progress, at.play_ms - lag_ms) + (terms.control.increment_ms if progress.clock_runs else 0)
    if not terms.control.live:
        clock_ms = terms.control.initial_ms
    if turn == side:
        budget_ms = clock_ms
    elif turn in progress.movers or progress.standing.first_mover_bound:
        budget_ms = progress.remaining_ms[turn] if terms.control.live else clock_ms
    else:
        budget_ms = terms.control.first_move_ms
    since_ms = max(at.play_ms, awaited.get(turn, 0))
    timing = since_ms, since_ms + budget_ms, last.outages, at.now_ms
    undoable = progress.takebacks < terms.takebacks_per_move and terms.game.can_take_back(contest.position)
    undo_until_ms = at.play_ms + terms.takeback_ms if undoable else None
    event = Event(last.number + 1, kind, side, canonical, clock_ms, turn, *timing, undo_until_ms)
    return Contest(terms, progress.after(event), position)


def _moved_at_table(
    contest: Contest, game: TableGame[Any], kind: Kind, move: str, at: Instant, awaited: Mapping[int, int]
) -> Change:
    """The move counts as that of the side whose turn it is, also if it is another's forfeit."""
    progress, last, turn_ms = contest.progress, contest.progress.last, contest.terms.control.initial_ms
    position, _ = game.play(contest.position, move)
    if (turn := game.turn(position)) == last.turn:
        since_ms = last.since_ms if progress.limit_held else max(at.play_ms, last.since_ms)
        timing = max(0, last.deadline_ms - since_ms), turn, since_ms, last.deadline_ms
    else:
        since_ms = max(at.play_ms, awaited.get(turn, 0))
        timing = turn_ms, turn, since_ms, since_ms + turn_ms
    event = Event(last.number + 1, kind, last.turn, move, *timing, last.outages, at.now_ms)
    change = [Contest(contest.terms, progress.after(event), position)]
    if outcome := game.outcome(position):
        return change[0], end(change[0], outcome, at)
    for side in game.out(position):
        if side not in progress.standing.out:
            change.append(noted(change[-1], "leave", side, at))
    return tuple(change)


def noted(contest: Contest, kind: Kind, side: int, at: Instant, **changes: Any) -> Contest:
    progress = contest.progress
    changes.setdefault("clock_ms", progress.remaining_ms[side])
    event = progress.last._replace(number=progress.last.number + 1, kind=kind, side=side, move=None, at_ms=at.now_ms)
    changes["undo_until_ms"] = None
    return contest._replace(progress=progress.after(event._replace(**changes)))


def _restarted(contest: Contest, kind: Kind, stopped_ms: int, since_ms: int, outages: int, at: Instant) -> Contest:
    last = contest.progress.last
    return noted(
        contest,
        kind,
        last.turn,
        at,
        clock_ms=_time_left(contest.progress, stopped_ms),
        since_ms=since_ms,
        deadline_ms=since_ms + last.deadline_ms - stopped_ms,
        outages=outages,
    )


def end(contest: Contest, outcome: Outcome, at: Instant) -> Contest:
    clock_ms = _time_left(contest.progress, at.play_ms)
    return noted(contest, "end", contest.progress.last.turn, at, clock_ms=clock_ms)._replace(outcome=outcome)
