"""`league referee`: judges games from standard input, with no server."""

import json
import sys
from typing import Annotated, Any

import typer

from league_gameplay.games import GAMES
from league_gameplay.games.protocol import result_of
from league_gameplay.games.referee import judge


def referee(game: Annotated[str, typer.Argument(help="A game's id, such as chess.")]) -> None:
    """Judge each JSON line {"moves": [...], "setup": {...}} on standard input.

    Prints {"legal": [...], "result": ...} for it, or {"illegal": INDEX}. Moves are in canonical notation.
    A line that cannot be read gets {"error": ...}, and the exit status is 1.
    """
    if game not in GAMES:
        raise typer.BadParameter(f"there is no referee for “{game}”. The games are: {', '.join(GAMES)}.")
    failed = False
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.strip():
            continue
        try:
            answer = _answer(game, line)
        except (ValueError, RecursionError) as error:
            answer, failed = {"error": f"Line {number}: {error}"}, True
        print(json.dumps(answer), flush=True)
    raise typer.Exit(int(failed))


def _answer(game_id: str, line: bytes) -> dict[str, Any]:
    case, game = json.loads(line), GAMES[game_id]
    if not isinstance(case, dict) or not isinstance(moves := case.get("moves"), list):
        raise ValueError("it must be an object with a list of `moves`.")
    if not isinstance(setup := case.get("setup") or {}, dict):
        raise ValueError("`setup` must be an object.")
    verdict = judge(game, setup, [move if isinstance(move, str) else "" for move in moves])
    if verdict.illegal is not None:
        return {"illegal": verdict.illegal}
    if verdict.outcome:
        places = verdict.outcome.places
        return {"legal": [], "result": result_of(places)} | ({"places": places} if len(places) > 2 else {})
    return {"legal": sorted(game.legal_moves(verdict.position)), "result": None}
