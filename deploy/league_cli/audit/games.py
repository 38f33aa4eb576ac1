"""Replays a recorded game, and checks that its result fits."""

from typing import Any

from league_cli.audit import pong, tables
from league_cli.audit.findings import Disagreement, Unreadable
from league_gameplay.games import REFEREED
from league_gameplay.games.pong.game import PONG
from league_gameplay.games.protocol import Game, Outcome, result_of
from league_gameplay.games.referee import judge
from league_gameplay.games.table_game import FORFEIT, TableGame
from league_gameplay.refereed.contest import DECLINED, NO_SHOW
from league_rating.record.facts import TEAM_MATCH, TOURNAMENT, Result

RULING = "ruling"
ABORTED = ()


def check_game(result: Result) -> None:
    if (game := REFEREED.get(result.game)) is None:
        raise Unreadable(f"This release has no referee for {result.game}. Audit with the league's own release.")
    if game is PONG:
        pong.check_terms(result)
    setup = {} if result.setup is None else result.setup
    if not isinstance(setup, dict):
        raise Disagreement("its setup is not an object")
    try:
        verdict = judge(game, setup, result.moves)
    except (ValueError, TypeError, AttributeError, LookupError) as error:
        raise Disagreement(f"no game can start from its setup ({error})") from None
    if verdict.illegal is not None:
        fault = "comes after the end of the game" if verdict.outcome else "is not legal"
        raise Disagreement(f"the move {result.moves[verdict.illegal]} at ply {verdict.illegal} {fault}")
    made = pong.first_side_contacts(result) if game is PONG else verdict.first_mover_moves
    if made != result.first_mover_moves:
        raise Disagreement(f"the first mover made {made} moves, not {result.first_mover_moves}")

    if isinstance(game, TableGame):
        tables.check_takings(game, verdict.position, result)
    elif any(side.team or side.forfeit or side.loot_sats for side in result.sides):
        raise Disagreement("only the sides of a game at a table have teams, forfeits and loot")

    stated = Outcome(tuple(side.place for side in result.sides if side.place), result.reason or "no reason")
    if (result.status == "finished") != bool(stated.places):
        raise Disagreement(f"it is {result.status}, but its sides have {'places' if stated.places else 'none'}")
    # A tournament can decide a game that is still running.
    if result.reason == RULING and result.origin == TOURNAMENT:
        return
    if (result.reason == RULING) != (result.revision > 1):
        raise Disagreement("every revision after the first is a ruling, and the first is not")
    if result.reason == RULING:
        return
    if result.reason in (NO_SHOW, DECLINED) and result.origin in (TEAM_MATCH, TOURNAMENT):
        if result.status == "aborted" or result.forfeit != bool(stated.places):
            raise Disagreement("a no-show is either a forfeit or void")
    elif isinstance(game, TableGame) and result.forfeit != (result.reason == FORFEIT):
        raise Disagreement("a game at a table is a forfeit if forfeits ended it, and not otherwise")
    elif result.forfeit and not isinstance(game, TableGame):
        raise Disagreement("only a ruling can make a forfeit of a refereed game")
    elif result.status == "void":
        raise Disagreement("only a ruling can void a match")
    if verdict.outcome and stated != verdict.outcome:
        raise Disagreement(f"it is recorded as {_worded(stated)}, but the moves give {_worded(verdict.outcome)}")
    if not verdict.outcome and stated.places not in _ends_off_the_board(game, verdict.position, result):
        raise Disagreement(f"it is recorded as {_worded(stated)}, which cannot follow from these moves")


def _ends_off_the_board(game: Game[Any], position: object, result: Result) -> list[tuple[int, ...]]:
    """The places that the stated reason allows, in a position where the game could have gone on."""
    if game is PONG:
        return pong.ends_off_the_field(result)
    if isinstance(game, TableGame):
        return [ABORTED] if tables.never_began(result) else []

    def lost_by_default(loser: int) -> tuple[int, ...]:
        return Outcome.win(1 - loser, "").places if game.can_win(position, 1 - loser) else (1, 1)

    all_have_moved = len(result.moves) >= len(result.sides)
    appointed, in_tournament = result.origin in (TEAM_MATCH, TOURNAMENT), result.origin == TOURNAMENT
    match result.reason:
        case "resignation" if all_have_moved or appointed or result.kind == "tournament":
            return [(1, 2), (2, 1)]
        case "no-show" if appointed and not all_have_moved:
            return [(1, 2)] if result.moves else [(1, 2), (2, 1), ()]
        case "declined" if in_tournament and not result.moves:
            return [(1, 2), (2, 1)]
        case "resignation" | "no-first-move" if not all_have_moved and not appointed:
            return [ABORTED]
        case "not-started" if not result.moves:
            return [ABORTED]
        case "agreement":
            return [(1, 1)]
        case "timeout" if all_have_moved or (in_tournament and result.moves and result.game != "chess"):
            return [lost_by_default(game.turn(position))]
        case "disconnect" if all_have_moved:
            return [lost_by_default(0), lost_by_default(1)]
    return []


def _worded(outcome: Outcome) -> str:
    return f"{result_of(outcome.places) or outcome.places or 'aborted'} by {outcome.reason}"
