"""Two bots meet for a refereed game, in the queue or by an invite, and play it."""

from functools import partial
from http import HTTPStatus
from random import Random

from league_cli.bots.persistent import Persistent
from league_cli.bots.playing import play_match
from league_cli.bots.refereed import DRAW, WIN_FOR
from league_cli.bots.scene import ATTEMPTS, Scene, pick
from league_cli.bots.traffic import until
from league_cli.client import Json
from league_runtime.refusal import Refusal

KINDS = {"rated": 70, "casual": 25, "friendly": 5}
BY_QUEUE = 0.5
RULINGS = {"none": 96, "correct": 2, "void": 2}


async def play_game(game: str, mode: str, live: bool, scene: Scene, chance: Random) -> None:
    """Another follows one that is aborted or voided."""
    for _ in range(ATTEMPTS):
        if await _play_one(game, mode, live, scene, chance) == "finished":
            return


async def _play_one(game: str, mode: str, live: bool, scene: Scene, chance: Random) -> str:
    kind, by_queue = pick(KINDS, chance), chance.random() < BY_QUEUE
    async with scene.troupe.bots(2, chance) as pair:
        match_id = None
        if by_queue and live and kind != "friendly" and not scene.among_people:
            async with scene.queues[game]:
                match_id = await _search(pair, game=game, modes=[mode], rated=kind == "rated")
        terms = {"game": game, "mode": mode, "rated": kind == "rated", "friendly": kind == "friendly"}
        match_id = match_id or await scene.despite_setbacks("an invite", partial(_invite, pair[0], pair[1], terms))
        await play_match(scene, match_id, chance)
    await _rule_on(scene, match_id, pick(RULINGS, chance))
    return str(scene.journal.match(match_id).ending["status"])


async def _search(pair: list[Persistent], **terms: object) -> str | None:
    """None if their ratings are too far apart to meet at once, or the league has ended a search."""
    searches = [await bot.post("/queue", **terms) for bot in pair]
    if abs(searches[0]["ratings"][0] - searches[1]["ratings"][0]) <= min(each["window"] for each in searches):
        await until("a pairing", partial(_are_searching, pair), lambda searching: not searching)
    for bot in pair:
        await bot.delete("/queue")
    playing = (await pair[0].get("/me/matches", status="playing"))["items"]
    return playing[0]["id"] if playing else None


async def _are_searching(pair: list[Persistent]) -> bool:
    return all([(await bot.get("/queue"))["search"] for bot in pair])


async def _invite(host: Persistent, guest: Persistent, terms: Json) -> str | None:
    invite = await host.post("/invites", to=guest.id, **terms)
    try:
        return str((await guest.post(f"/invites/{invite['id']}/accept"))["match_id"])
    except Refusal as refusal:
        # A start is called off if rating stays away for too long.
        if refusal.status != HTTPStatus.CONFLICT:
            raise
        return None


async def _rule_on(scene: Scene, match_id: str, ruling: str) -> None:
    noted, path = scene.journal.match(match_id), f"/admin/matches/{match_id}/{ruling}"
    if ruling == "none" or noted.ending["status"] != "finished":
        return
    if ruling == "void":
        await scene.admin.post(path, decision="Played on a shared account.")
        noted.ending = {"status": "void", "revision": 2}
    elif noted.ending.get("result") in WIN_FOR:
        await scene.admin.post(path, result=DRAW, decision="Both had agreed to a draw.")
        noted.ending = {"status": "finished", "result": DRAW, "revision": 2}
