"""Keeps the lobby alive: games to watch, a posted challenge, a season, and an opponent for whoever searches."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from league_cli.bots.traffic import GaveUp
from league_cli.client import Client, Json, connect
from league_cli.demo.blockfill import set_times
from league_cli.demo.bot import PONG, Bot
from league_cli.demo.cast import (
    CAST,
    FOR_SPECTATORS,
    FOR_THE_LADDER,
    TABLE_CAST,
    TEAM_CAST,
    TOURNAMENT_CAST,
    Pace,
    Persona,
)
from league_cli.demo.chat import fill_channel
from league_cli.demo.clans import answer_clan_invitations_and_requests, found_clans
from league_cli.demo.duels import DUELLISTS, Duellists
from league_cli.demo.fixtures import attend_fixtures, stage_fixtures
from league_cli.demo.history import play_history
from league_cli.demo.payouts import stage_payouts
from league_cli.demo.season import open_season
from league_cli.demo.tables import keep_tables
from league_cli.demo.team_matches import name_lineups, stage_team_match
from league_cli.demo.tournaments import stage_tournaments
from league_cli.demo.trackmania import run_trackmania
from league_cli.nostr_key import Key
from league_runtime.refusal import Refusal

GAME = "chess"
# Mostly blitz, so that the first ladder that a visitor opens is the fuller one.
MODES = ("blitz", "blitz", "blitz", "rapid")
GAMES_TO_WATCH = {GAME: 2, "blockli": 1, "blockspace": 1}
CORRESPONDENCE_GAMES = ("morris", "checkers")
LADDER_GAMES_AT_ONCE = 2
# About fifteen results a bot. Then the demo goes quiet.
LADDER_GAMES = 150
# The rest are rated.
CASUAL_EVERY = 5
# Never given a game among themselves, so that people find an opponent.
SPARE_BOTS = 3
TICK_S = 1.0
# Every fourth bot is looking to play Pong, from the steadiest on.
PONG_PLAYERS = slice(2, None, 4)
# Between the bots' matches of Pong. A leap of the clock stops at each ball, and must get past them.
PONG_REST_S = 20


async def run_bots(url: str, admin_key: Key) -> None:
    """Until cancelled."""
    async with connect(url) as guest, asyncio.TaskGroup() as tasks:
        bots: list[Bot] = []
        keys = [Key() for _ in CAST]
        clients = [await guest.sign_in(key) for key in keys]
        for client, persona in zip(clients, CAST, strict=True):
            await client.patch("/me", name=persona.name)
            bots.append(Bot(client, persona, {each.id for each in clients}))
            tasks.create_task(bots[-1].run())
        await found_clans(clients)
        await open_season(await guest.sign_in(admin_key), clients)
        with suppress(Refusal):
            await fill_channel(guest, keys)
        await _unless_refused(stage_fixtures(clients))
        team_players = await _troupe(guest, TEAM_CAST, tasks)
        with suppress(Refusal):
            await stage_team_match(await guest.sign_in(admin_key), team_players)
        contestants = await _troupe(guest, TOURNAMENT_CAST, tasks)
        staging = _unless_refused(_stage_and_pay(await guest.sign_in(admin_key), clients, keys, contestants))
        tasks.create_task(_unless_refused(_history_after(staging, guest, admin_key, tasks)))
        tasks.create_task(set_times(clients))
        tasks.create_task(run_trackmania(await guest.sign_in(admin_key), clients))
        host, *at_table = await _troupe(guest, TABLE_CAST, tasks)
        await _unless_refused(_trust(await guest.sign_in(admin_key), at_table))
        director = Director(guest, bots[:-DUELLISTS])
        for duty in (
            director.stage_pong,
            director.stage_games,
            partial(keep_tables, host, at_table),
            director.stage_correspondence,
            director.post_challenge,
            director.meet_searchers,
            Duellists(guest, clients[-DUELLISTS:]).act,
            partial(name_lineups, [*clients, *team_players]),
            partial(answer_clan_invitations_and_requests, clients),
            partial(attend_fixtures, clients),
        ):
            tasks.create_task(_every_tick(duty))


async def _troupe(guest: Client, cast: Sequence[Persona], tasks: asyncio.TaskGroup) -> list[Client]:
    """Bots for whom the director stages no games."""
    clients = [await guest.sign_in(Key()) for _ in cast]
    for client, persona in zip(clients, cast, strict=True):
        await client.patch("/me", name=persona.name)
        tasks.create_task(Bot(client, persona, {each.id for each in clients}).run())
    return clients


async def _trust(admin: Client, bots: Sequence[Client]) -> None:
    for bot in bots:
        await admin.put(f"/admin/players/{bot.id}/membership", member=True)


async def _unless_refused(work: Awaitable[None]) -> None:
    with suppress(Refusal, GaveUp):
        await work


async def _stage_and_pay(
    admin: Client, bots: Sequence[Client], keys: Sequence[Key], contestants: Sequence[Client]
) -> None:
    await stage_tournaments(admin, bots, contestants)
    await stage_payouts(admin, keys)


async def _history_after(staging: Awaitable[None], guest: Client, admin_key: Key, tasks: asyncio.TaskGroup) -> None:
    """Afterwards its bots answer people, who find them on the ladders."""
    await staging
    veterans = await play_history(guest, admin_key)
    for client in veterans:
        tasks.create_task(Bot(client, random.choice(CAST), {each.id for each in veterans}).run())
    tasks.create_task(_every_tick(partial(attend_fixtures, veterans)))


async def _every_tick(duty: Callable[[], Awaitable[None]]) -> None:
    while True:
        # The league may be restarting, or a demo admin may have suspended a bot or hidden the game.
        with suppress(Refusal):
            await duty()
        await asyncio.sleep(TICK_S)


async def _arrange(host: Bot, opponent: Bot, pace: Pace, terms: Json) -> None:
    for bot in (host, opponent):
        bot.book()
        bot.pace = pace
    invite = await host.client.post("/invites", to=opponent.client.id, **terms)
    await opponent.client.post(f"/invites/{invite['id']}/accept")


class Director:
    def __init__(self, guest: Client, bots: Sequence[Bot]) -> None:
        self._guest, self._bots = guest, bots
        self._bot_ids = {bot.client.id for bot in bots}
        self._ladder_games_left = LADDER_GAMES
        self._staged = 0
        self._pong_due = 0.0
        self._challenger: Bot | None = None
        self._searching: set[str] = set()
        self._invited: set[str] = set()

    async def stage_games(self) -> None:
        for game, wanted in GAMES_TO_WATCH.items():
            with suppress(Refusal):
                for _ in range(wanted - self._games_at(game, FOR_SPECTATORS)):
                    await self._stage(game, FOR_SPECTATORS)
        for _ in range(min(self._ladder_games_left, LADDER_GAMES_AT_ONCE - self._games_at(GAME, FOR_THE_LADDER))):
            self._ladder_games_left -= await self._stage(GAME, FOR_THE_LADDER)

    async def stage_correspondence(self) -> None:
        """Each of these games has one under way and one on offer."""
        posted = {invite["game"] for invite in (await self._guest.get("/invites"))["items"]}
        for game in CORRESPONDENCE_GAMES:
            host, opponent = (bot.client for bot in random.sample(self._bots, 2))
            if not (await self._guest.get("/matches", status="playing", game=game, page_size=1))["items"]:
                invite = await host.post("/invites", to=opponent.id, game=game, mode="correspondence")
                await opponent.post(f"/invites/{invite['id']}/accept")
            if game not in posted:
                await host.post("/invites", game=game, mode="correspondence", posted=True)

    async def stage_pong(self) -> None:
        """Some bots are looking to play, and two of them at a time have a match to watch."""
        players = self._bots[PONG_PLAYERS]
        if self._games_at(PONG, FOR_SPECTATORS):
            self._pong_due = time.monotonic() + PONG_REST_S
        if time.monotonic() < self._pong_due:
            return
        self._pong_due = time.monotonic() + PONG_REST_S
        for bot in players:
            await bot.client.put(f"/me/looking/{PONG}", looking=True)
        free = self._free_bots()
        if len(free) >= 2 + SPARE_BOTS and (looking := [bot for bot in free if bot in players]):
            opponent = random.choice(looking)
            host = random.choice([bot for bot in free if bot is not opponent])
            await _arrange(host, opponent, FOR_SPECTATORS, {"game": PONG, "mode": "live"})

    async def post_challenge(self) -> None:
        posted = (await self._guest.get("/invites"))["items"]
        if not any(invite["live"] and invite["by"] in self._bot_ids for invite in posted):
            self._challenger = None
            if free := self._free_bots():
                self._challenger = random.choice(free)
                await self._challenger.client.post("/invites", game=GAME, mode=MODES[0], posted=True)

    async def meet_searchers(self) -> None:
        """A search is met from the second look at it, which gives two people the chance to find each other."""
        lobby = (await self._guest.get("/lobby"))["searches"]
        searches = {each["player_id"]: each for each in lobby}
        seen_before, self._searching = self._searching, searches.keys() - self._bot_ids
        self._invited &= self._searching
        for player_id in seen_before & self._searching:
            await self._meet(searches[player_id])

    async def _meet(self, search: Json) -> None:
        game, mode, rating, rated = search["game"], search["modes"][0], search["ratings"][0], search["rated"]
        kind = "rated" if rated and not search["casual"] else "casual"
        ladder = await self._guest.get(f"/ladders/{game}/{mode}", kind=kind, page_size=200)
        ratings = {row["player_id"]: row["rating"] for row in ladder["items"]}
        gaps = {bot: abs(ratings.get(bot.client.id, ladder["starting_rating"]) - rating) for bot in self._free_bots()}
        if not gaps:
            return
        bot = min(gaps, key=gaps.__getitem__)
        bot.book()
        own = await bot.client.post("/queue", game=game, modes=[mode], rated=rated)
        # The pass takes milliseconds. A search that stayed could only meet another bot's.
        await asyncio.sleep(TICK_S / 2)
        await bot.client.delete("/queue")
        if gaps[bot] > own["window"] and search["player_id"] not in self._invited:
            # Someone far ahead of every bot need not wait for the windows to widen.
            self._invited.add(search["player_id"])
            invite = await bot.client.post("/invites", to=search["player_id"], game=game, mode=mode, rated=rated)
            bot.book((invite["expires_ms"] - invite["created_ms"]) / 1000)

    async def _stage(self, game: str, pace: Pace) -> bool:
        if len(free := self._free_bots()) < 2 + SPARE_BOTS:
            return False
        host, opponent = random.sample(free, 2)
        self._staged += 1
        terms = {"game": game, "mode": random.choice(MODES), "rated": self._staged % CASUAL_EVERY != 0}
        await _arrange(host, opponent, pace, terms)
        return True

    def _games_at(self, game: str, pace: Pace) -> int:
        return len({bot.match["id"] for bot in self._bots if bot.match and bot.is_playing_a_bot(game, pace)})

    def _free_bots(self) -> list[Bot]:
        return [bot for bot in self._bots if bot.is_free and bot is not self._challenger]
