"""One bot: it stays connected, answers people's invites, and plays whatever games it is in."""

import asyncio
import json
import random
import time
from collections.abc import Collection
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from league_cli.bots.move_socket import send_frame
from league_cli.bots.pong_socket import play_side
from league_cli.bots.racket import FIGURES, Manner, fallible
from league_cli.client import Client, Json
from league_cli.demo import board_moves, engine, tables
from league_cli.demo.cast import AGAINST_A_PERSON, FOR_SPECTATORS, Pace, Persona
from league_runtime.refusal import Refusal

RECONNECT_S = 1.0
# Hints may be lost, so a bot looks for itself this often.
LOOK_EVERY_S = 10.0
# After a game with a person, it keeps itself free for a rematch.
REMATCH_WAIT_S = 30.0
# Long enough to hear of a game that has just been arranged.
ARRANGING_S = 3.0
CORRESPONDENCE_CHANCE = 0.5
CHESS, PONG = "chess", "pong"
# In Pong, a persona lets a ball pass as often as its sloppiness is of this.
SLOPPINESS_OF_A_SURE_MISS = 300


class Bot:
    def __init__(self, client: Client, persona: Persona, bot_ids: Collection[str]) -> None:
        self.client, self.persona = client, persona
        # Its live match, kept current from the socket.
        self.match: Json | None = None
        # How it plays against other bots.
        self.pace = FOR_SPECTATORS
        self._bot_ids = bot_ids
        self._booked_until = 0.0
        self._news, self._position_changed = asyncio.Event(), asyncio.Event()
        self._chance = random.Random()
        self._figure = self._chance.choice(FIGURES)

    @property
    def is_free(self) -> bool:
        return self.match is None and time.monotonic() >= self._booked_until

    def book(self, seconds: float = ARRANGING_S) -> None:
        self._booked_until = time.monotonic() + seconds

    def is_playing_a_bot(self, game: str, pace: Pace) -> bool:
        return self.match is not None and self.match["game"] == game and self._pace_in(self.match) is pace

    async def run(self) -> None:
        while True:
            try:
                async with connect(self.client.socket_url, proxy=None) as socket, asyncio.TaskGroup() as tasks:
                    await send_frame(socket, "auth", token=self.client.token)
                    tasks.create_task(self._look_around(socket))
                    tasks.create_task(self._play())
                    while True:
                        await self._hear(socket, json.loads(await socket.recv()))
            except* (WebSocketException, OSError, Refusal):
                # Whatever was missed or refused, a new connection starts from the league's own state.
                await asyncio.sleep(RECONNECT_S)

    async def _hear(self, socket: ClientConnection, frame: Json) -> None:
        match frame["type"]:
            case "ping":
                await send_frame(socket, "pong", id=frame["id"])
            case "authenticated" | "changed":
                self._news.set()
            case "match" if frame["match"]["status"] == "playing":
                self.match = frame["match"]
                self._position_changed.set()
            case "match":
                await send_frame(socket, "unfollow", match_id=frame["match"]["id"])
                self._leave(frame["match"]["id"])
            case "move" if self.match and self.match["id"] == frame["match_id"]:
                moves = [*self.match["moves"][: frame["ply"]], frame["move"]]
                changed = {name: frame[name] for name in ("turn", "draw_offer", "event_number")}
                self.match = self.match | changed | {"moves": moves}
                self._position_changed.set()
            case "error":
                raise Refusal(frame["problem"]["status"], frame["problem"]["detail"])

    def _leave(self, match_id: str) -> None:
        if self.match and self.match["id"] == match_id:
            self.book(REMATCH_WAIT_S if self._pace_in(self.match) is AGAINST_A_PERSON else 0)
            self.match = None

    async def _look_around(self, socket: ClientConnection) -> None:
        followed = self.match["id"] if self.match else None
        if followed:
            await send_frame(socket, "follow", match_id=followed)
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), LOOK_EVERY_S)
            self._news.clear()
            running = (await self.client.get("/me/matches", status="playing"))["items"]
            in_a_room = any(match["live"] and not match["refereed"] for match in running)
            running = [match for match in running if match["refereed"]]
            playing = [match for match in running if match["live"]]
            if playing and playing[0]["id"] != followed:
                followed = playing[0]["id"]
                await send_frame(socket, "follow", match_id=followed)
            invites = (await self.client.get("/me/invites"))["items"]
            if from_people := [invite for invite in invites if invite["by"] not in self._bot_ids]:
                await self._answer(from_people[-1], playing[0] if playing else None, in_a_room)
            await tables.accept_invitations(self.client)
            for match in running:
                if not match["live"]:
                    await self._correspond(match)

    async def _correspond(self, match: Json) -> None:
        """A person is answered at once. Between bots, a move is made now and then, so that there is a game to watch."""
        if self._pace_in(match) is AGAINST_A_PERSON or self._chance.random() < CORRESPONDENCE_CHANCE:
            with suppress(Refusal):
                await self._act(match, AGAINST_A_PERSON)

    async def _answer(self, invite: Json, playing: Json | None, in_a_room: bool) -> None:
        """A person comes before a game between bots, unless a team or a tournament depends on it."""
        if not invite["live"]:
            await self.client.post(f"/invites/{invite['id']}/accept")
            return
        for_others = playing and playing["origin"]["kind"] in ("team-match", "tournament")
        if in_a_room or for_others or (playing and self._pace_in(playing) is AGAINST_A_PERSON):
            await self.client.post(f"/invites/{invite['id']}/decline")
            return
        if playing:
            self.book()
            self.match = None
            await self.client.post(f"/matches/{playing['id']}/resign")
        self.book()
        await self.client.post(f"/invites/{invite['id']}/accept")

    async def _play(self) -> None:
        while True:
            await self._position_changed.wait()
            self._position_changed.clear()
            if (match := self.match) and match["game"] == PONG:
                aim = fallible(self.persona.sloppiness / SLOPPINESS_OF_A_SURE_MISS, self._chance)
                await play_side(self.client, match, Manner(aim, self._figure), lambda frame: None)
            elif match:
                await self._act(match, self._pace_in(match))

    async def _act(self, match: Json, pace: Pace) -> None:
        side, path = match["players"].index(self.client.id), f"/matches/{match['id']}"
        try:
            if match["game"] == tables.GAME:
                if match["turn"] is not None and self.client.id in match["sides"][match["turn"]]["player_ids"]:
                    await tables.play_turn(self.client, match["id"], self._chance)
                return
            if match["draw_offer"] == 1 - side:
                agrees = match["game"] == CHESS and await asyncio.to_thread(engine.accepts_draw, match["moves"], side)
                await (self.client.post if agrees else self.client.delete)(f"{path}/draw")
            if match["turn"] == side:
                pause = asyncio.sleep(self._chance.uniform(pace.least_s, pace.most_s))
                move, _ = await asyncio.gather(self._choose(match, pace), pause)
                if move is None:
                    await self.client.post(f"{path}/resign")
                else:
                    seen = {"ply": len(match["moves"]), "seen_event": match["event_number"]}
                    await self.client.post(f"{path}/moves", move=move, **seen)
        except Refusal as refusal:
            # A 409 is a move that crossed a take-back or the end of its game, of which the bot hears anyway.
            if refusal.status != 409:
                raise

    async def _choose(self, match: Json, pace: Pace) -> str | None:
        """None gives the game up."""
        if match["game"] != CHESS:
            return await board_moves.choose(self.client, match)
        sloppiness = self.persona.sloppiness * pace.haste
        choice = await asyncio.to_thread(engine.choose, match["moves"], pace.depth, sloppiness, self._chance)
        return None if pace.resigns_at is not None and choice.score <= -pace.resigns_at else choice.move

    def _pace_in(self, match: Json) -> Pace:
        return self.pace if all(player in self._bot_ids for player in match["players"]) else AGAINST_A_PERSON
