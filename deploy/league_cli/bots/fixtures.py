"""Two sides agree on a match that is played in a room or on several boards, and play it."""

import asyncio
from collections.abc import Sequence
from functools import partial
from random import Random

from league_cli.bots.meeting import KINDS
from league_cli.bots.persistent import Persistent
from league_cli.bots.playing import play_match
from league_cli.bots.refereed import PAST_MS
from league_cli.bots.scene import Scene, pick
from league_cli.bots.traffic import until
from league_cli.client import Client, Json
from league_runtime.units import MINUTE_MS

# Check-in is open as soon as it is booked.
SERIES_IN_MS = 9 * MINUTE_MS
TIME_TO_NAME_MS = 10 * MINUTE_MS


async def play_duel(game: str, scene: Scene, chance: Random) -> None:
    async with scene.troupe.bots(2, chance) as pair:
        async with scene.queues[game]:
            room_id = await scene.despite_setbacks("a ready check", partial(_search, pair, game))
        await play_match(scene, room_id, chance)


async def play_series(game: Json, mode: Json, scene: Scene, chance: Random) -> None:
    """`game` and `mode` are as `/room-games` lists them."""
    kind = pick(KINDS, chance)
    terms = {"format": "series", "game": game["id"], "mode": mode["id"], "best_of": chance.choice(game["best_of"])}
    terms |= {"rated": kind == "rated", "friendly": kind == "friendly"}

    async def play(challenger: Client, other: Client, to: str) -> None:
        await play_match(scene, await book(challenger, other, to, scene.time.now_ms() + SERIES_IN_MS, terms), chance)

    if mode["players_a_side"] == 1:
        async with scene.troupe.bots(2, chance) as (one, other):
            await play(one, other, other.id)
    else:
        async with scene.troupe.clans(2, chance) as (home, away):
            await play(home.owner, away.owner, away.id)


async def play_team_match(game: str, scene: Scene, chance: Random) -> None:
    offered = await scene.guest.get("/team-match-terms")
    boards = chance.choice(offered["boards"])
    async with scene.troupe.clans(2, chance) as clans:
        home, away = clans
        rated = (pair := frozenset((home.id, away.id))) not in scene.rated_clan_pairs
        scene.rated_clan_pairs.add(pair)
        terms = {"format": "team-match", "game": game, "boards": boards, "rated": rated}
        start_ms = scene.time.now_ms() + offered["min_lead_ms"] + TIME_TO_NAME_MS
        path = f"/team-matches/{await book(home.owner, away.owner, away.id, start_ms, terms)}"
        for clan in clans:
            await clan.owner.put(f"{path}/lineup", player_ids=[each.id for each in clan.members[:boards]])
        await scene.time.reach(start_ms + PAST_MS)
        team = await until(f"the boards of {path}", partial(scene.guest.get, path), _has_started)
        await asyncio.gather(
            *(play_match(scene, each["match_id"], Random(chance.random())) for each in team["pairings"])
        )
        scene.journal.expect("A team match", scene.guest, path, status="finished", reason="boards")


async def book(challenger: Client, other: Client, to: str, start_ms: int, terms: Json) -> str:
    """`to` is the other's id, or their clan's. Gives the match's."""
    challenge = await challenger.post("/challenges", to=to, times_ms=[start_ms], **terms)
    return str((await other.post(f"/challenges/{challenge['id']}/accept", start_ms=start_ms))["match_id"])


def _has_started(team: Json) -> bool:
    return bool(team["pairings"]) and all(board["match_id"] for board in team["pairings"])


async def _search(pair: Sequence[Persistent], game: str) -> str | None:
    earlier = (await pair[0].get("/me/duels"))["ready_check"] or {"id": None}
    for bot in pair:
        await bot.post("/duel-queue", game=game, platform="pc", crossplay=True)

    async def new_check() -> Json:
        check: Json = (await pair[0].get("/me/duels"))["ready_check"] or earlier
        return check if check["id"] != earlier["id"] else {}

    check = await until("a ready check", new_check)
    for bot in pair:
        check = await bot.post(f"/ready-checks/{check['id']}/ready")
    room_id: str | None = check["room_id"]
    return room_id
