"""Takes a match room from its first step to its result."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from random import Random

from PIL import Image

from league_cli.bots.refereed import PAST_MS, WIN_FOR
from league_cli.bots.scene import ATTEMPTS, Scene, pick
from league_cli.bots.traffic import until
from league_cli.client import Client, Json

STEPS = ("check-in", "host", "join")
# What the loser does about the winner's report.
ANSWERS = {"confirm": 84, "object": 8, "ignore": 8}


async def play_room(scene: Scene, match: Json, chance: Random) -> None:
    path, noted = f"/rooms/{match['id']}", scene.journal.match(match["id"])
    room = await scene.guest.get(path)
    captains = [scene.troupe.by_id[side["captain_ids"][0]] for side in room["sides"]]
    winners = _winners_of_games(room["best_of"], chance)
    winner, answer = winners[-1], pick(_answers(scene, room), chance)
    await do_steps(path, captains)
    score = await report(path, captains[winner], winners)
    scene.journal.expect("A report", scene.guest, path, reports=[{"side": winner, "score": score}])
    loser, reason = captains[1 - winner], "agreement"
    if answer == "confirm":
        await loser.post(f"{path}/confirm", score=score)
    elif answer == "object":
        await loser.upload(f"{path}/evidence", screenshot())
        await loser.post(f"{path}/dispute", grounds="score", text="It was the other way round.")
        scene.journal.expect(
            "An objection", scene.admin, path, statements=[{"by": loser.id}], evidence=[{"by": loser.id}]
        )
        winner, reason = 1 - winner, "ruling"
        await scene.admin.post(f"/admin/matches/{match['id']}/correct", result=WIN_FOR[winner], decision="As shown.")
    else:
        await _leave_unanswered(scene, path)
        reason = "unanswered"
    noted.ending = {"status": "finished", "result": WIN_FOR[winner], "reason": reason}


async def do_steps(path: str, captains: Sequence[Client]) -> None:
    """Until the stage is `play`. The captains are in the order of the sides."""

    async def step_if_due() -> Json:
        room = await captains[0].get(path)
        while room["stage"] in STEPS and room["awaited"]:
            room = await captains[room["awaited"][0]].post(f"{path}/steps", step=room["stage"])
        return room

    await until(f"play in {path}", step_if_due, lambda room: room["stage"] not in ("scheduled", *STEPS))


async def report(path: str, captain: Client, winners: Sequence[int]) -> list[int]:
    """`winners` has the side that won each game. Gives the score."""
    for number, winner in enumerate(winners if len(winners) > 1 else (), 1):
        await captain.put(f"{path}/games/{number}", winner=winner)
    score = [winners.count(side) for side in (0, 1)]
    await captain.post(f"{path}/report", score=score)
    return score


@cache
def screenshot() -> bytes:
    file = BytesIO()
    Image.new("RGB", (64, 36), "orange").save(file, "PNG")
    return file.getvalue()


def _winners_of_games(best_of: int, chance: Random) -> list[int]:
    winners: list[int] = []
    while max(winners.count(0), winners.count(1)) <= best_of // 2:
        winners.append(chance.randrange(2))
    return winners


def _answers(scene: Scene, room: Json) -> dict[str, int]:
    # Others wait for a tournament's room.
    private = room["origin"]["kind"] != "tournament"
    allowed = {"object": private, "ignore": private and scene.time.leaps and room["terms"]["unanswered"] == "confirm"}
    return {answer: weight for answer, weight in ANSWERS.items() if allowed.get(answer, True)}


async def _leave_unanswered(scene: Scene, path: str) -> None:
    # Each outage moves the deadline.
    for _ in range(ATTEMPTS):
        if (room := await scene.guest.get(path))["stage"] == "ended":
            break
        await scene.time.reach(room["deadline_ms"] + PAST_MS)
