"""Two bots meet for a refereed game, in the queue or by an invite, and play it."""

from functools import partial
from random import Random

from league_cli.bots.persistent import Persistent
from league_cli.bots.playing import play_match
from league_cli.bots.refereed import DRAW, WIN_FOR
from league_cli.bots.scene import ATTEMPTS, Scene, pick
from league_cli.bots.traffic import GaveUp, match_begun_by, until

KINDS = {"rated": 70, "casual": 25, "friendly": 5}
SEARCH_KINDS = {"rated": 75, "casual": 25}
REMATCH = 0.05
RULINGS = {"none": 96, "correct": 2, "void": 2}


async def play_game(game: str, mode: str, live: bool, scene: Scene, chance: Random, *, by_queue: bool = False) -> None:
    """Another follows one that is aborted or voided."""
    for _ in range(ATTEMPTS):
        if await _play_one(game, mode, by_queue and live and not scene.among_people, scene, chance):
            return


async def play_by_invite(game: str, mode: str, scene: Scene, chance: Random) -> None:
    """A game that has no queue, and one kind of match."""

    async def attempt() -> bool | None:
        async with scene.troupe.bots(2, chance) as pair:
            await pair[1].put(f"/me/looking/{game}", looking=True)
            match_id = await _invite(scene, pair, game=game, mode=mode)
            await pair[1].put(f"/me/looking/{game}", looking=False)
            await play_match(scene, match_id, chance)
        return _is_finished(scene, match_id) or None

    await scene.despite_setbacks(f"a match of {game}", attempt)


async def _play_one(game: str, mode: str, by_queue: bool, scene: Scene, chance: Random) -> bool:
    """Says whether it has a result."""
    kind = pick(SEARCH_KINDS if by_queue else KINDS, chance)
    async with scene.troupe.bots(2, chance) as pair:
        match_id = None
        if by_queue:
            async with scene.queues[game]:
                match_id = await _search(scene, pair, game=game, modes=[mode], rated=kind == "rated")
        terms = {"game": game, "mode": mode, "rated": kind == "rated", "friendly": kind == "friendly"}
        match_id = match_id or await _invite(scene, pair, **terms)
        await play_match(scene, match_id, chance)
        if by_queue and chance.random() < REMATCH and _is_finished(scene, match_id):
            await _play_rematch(scene, pair, match_id, chance)
    await _rule_on(scene, match_id, pick(RULINGS, chance))
    return _is_finished(scene, match_id)


async def _play_rematch(scene: Scene, pair: list[Persistent], match_id: str, chance: Random) -> None:
    await pair[0].post(f"/matches/{match_id}/rematch")
    if rematch_id := await match_begun_by(pair[1], f"/matches/{match_id}/rematch"):
        await play_match(scene, rematch_id, chance)
    else:
        scene.journal.setbacks["a rematch"] += 1


async def _search(scene: Scene, pair: list[Persistent], **terms: object) -> str | None:
    """None if their ratings are too far apart to meet at once, or the league has ended a search."""
    searches = [await bot.post("/queue", **terms) for bot in pair]
    fit = abs(searches[0]["ratings"][0] - searches[1]["ratings"][0]) <= min(each["window"] for each in searches)
    if fit:
        await until("a pairing", partial(_are_searching, pair), lambda searching: not searching)
    for bot in pair:
        await bot.delete("/queue")
    if playing := (await pair[0].get("/me/matches", status="playing"))["items"]:
        return str(playing[0]["id"])
    if fit:
        if not any([(await bot.get("/queue"))["ended"] for bot in pair]):
            raise GaveUp("An acknowledged search is gone, with neither a match nor a reason.")
        scene.journal.setbacks["a search"] += 1
    return None


async def _are_searching(pair: list[Persistent]) -> bool:
    return all([(await bot.get("/queue"))["search"] for bot in pair])


async def _invite(scene: Scene, pair: list[Persistent], **terms: object) -> str:
    host, guest = pair

    async def attempt() -> str | None:
        invite = await host.post("/invites", to=guest.id, **terms)
        return await match_begun_by(guest, f"/invites/{invite['id']}/accept")

    return await scene.despite_setbacks("an invite", attempt)


def _is_finished(scene: Scene, match_id: str) -> bool:
    return bool(scene.journal.match(match_id).ending["status"] == "finished")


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
