"""Plays a game of turns that the league referees, from its start to its end."""

from contextlib import ExitStack, closing
from http import HTTPStatus
from random import Random

from league_cli.bots.boards import BOARDS
from league_cli.bots.boards.board import Board
from league_cli.bots.move_socket import MoveSocket
from league_cli.bots.persistent import Persistent
from league_cli.bots.scene import ATTEMPTS, Scene, pick
from league_cli.bots.traffic import tried
from league_cli.client import Json
from league_runtime.refusal import Refusal

# How the players mean to end a game, unless the rules end it first.
INTENTIONS = {"play-on": 30, "resign": 42, "agree": 14, "resign-early": 8, "flag": 4, "abort": 2, "stay-away": 1}
PLIES = {"play-on": (120, 160), "resign-early": (4, 30), "abort": (0, 1), "stay-away": (0, 1)}
USUAL_PLIES = (42, 64)
# The share of games. A move over a socket costs both ends a fraction of one over HTTP.
BY_HTTP = 0.1
# The share of games in which a player thinks better of one move.
WITH_TAKEBACK, TAKEBACK_PLY = 0.1, 6
# Bots may hear of a game too late for its first move. No other deadline may catch them, since outages are credited.
MISSED_START = ("no-first-move", "no-show")
WIN_FOR = ("1-0", "0-1")
DRAW = "1/2-1/2"
# A deadline that is reached to the millisecond may not have passed.
PAST_MS = 1_000


async def play_refereed(scene: Scene, match: Json, chance: Random) -> None:
    players = [scene.troupe.by_id[player_id] for player_id in match["players"]]
    path, noted = f"/matches/{match['id']}", scene.journal.match(match["id"])
    intention = pick(_intentions(scene, match), chance)
    board = BOARDS.get(match["game"], Board)(match, scene.guest)
    try:
        await _move(scene, match, players, board, chance.randint(*PLIES.get(intention, USUAL_PLIES)), chance)
        if board.turn is not None:
            noted.ending = await _end(scene, path, players, intention, chance)
    except Refusal as refusal:
        if refusal.status != HTTPStatus.CONFLICT or (await scene.guest.get(path))["reason"] not in MISSED_START:
            raise
        scene.journal.setbacks["a first move"] += 1
    if not noted.ending:
        noted.ending = ending_of(await scene.guest.get(path))


def ending_of(match: Json) -> Json:
    return {name: match[name] for name in ("status", "result", "reason")}


def _intentions(scene: Scene, match: Json) -> dict[str, int]:
    # Others wait for a game of a tournament or a team.
    private = match["origin"]["kind"] not in ("tournament", "team-match")
    waits = private and match["live"] and scene.time.leaps
    allowed = {"abort": private, "flag": waits, "stay-away": waits}
    return {intention: weight for intention, weight in INTENTIONS.items() if allowed.get(intention, True)}


async def _move(scene: Scene, match: Json, players: list[Persistent], board: Board, plies: int, chance: Random) -> None:
    by_socket, takes_back = chance.random() >= BY_HTTP, chance.random() < WITH_TAKEBACK
    with ExitStack() as stack:
        sockets = [stack.enter_context(closing(MoveSocket(player, match["id"]))) for player in players]
        while board.ply < plies and (side := board.turn) is not None:
            ply, move = board.ply, board.choose(chance)
            if by_socket:
                await sockets[side].move(ply, move)
            else:
                await players[side].post(f"/matches/{match['id']}/moves", ply=ply, move=move)
            if takes_back and ply == TAKEBACK_PLY:
                takes_back = False
                # Not every game, mode and move allows it.
                if await tried(players[side], f"/matches/{match['id']}/takeback", ply=ply):
                    scene.journal.takebacks += 1
                    continue
            scene.journal.match(match["id"]).moves[ply] = move
            await board.follow(move)


async def _end(scene: Scene, path: str, players: list[Persistent], intention: str, chance: Random) -> Json:
    """Gives the ending that the rules promise for what the players did."""
    side = chance.randrange(len(players))
    if intention == "flag":
        await _let_the_time_run_out(scene, path)
        return {"status": "finished", "reason": "timeout"}
    if intention == "stay-away":
        await _let_the_time_run_out(scene, path)
        return {"status": "aborted", "reason": "no-first-move"}
    if intention == "agree":
        for player in (players[side], players[1 - side]):
            await player.post(f"{path}/draw")
        return {"status": "finished", "result": DRAW, "reason": "agreement"}
    await players[side].post(f"{path}/resign")
    if intention == "abort":
        return {"status": "aborted", "result": None}
    return {"status": "finished", "result": WIN_FOR[1 - side], "reason": "resignation"}


async def _let_the_time_run_out(scene: Scene, path: str) -> None:
    # Each outage moves the deadline.
    for _ in range(ATTEMPTS):
        if (match := await scene.guest.get(path))["status"] != "playing":
            break
        await scene.time.reach(match["clock"]["deadline_ms"] + PAST_MS)
