"""A bot that plays casual live chess, by chance. docs/api.md explains it.

pip install chess coincurve httpx websockets
python chess_bot.py http://127.0.0.1:8000 --name "Random bot" --queue
"""

import argparse
import base64
import hashlib
import json
import random
import sys
import time
from pathlib import Path
from typing import Any

import chess
import httpx
from coincurve import PrivateKey
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect


def load_key(file: Path) -> PrivateKey:
    """The key is the account, so it is made once and kept."""
    if not file.exists():
        file.touch(mode=0o600)
        file.write_text(PrivateKey().to_hex())
    return PrivateKey.from_hex(file.read_text().strip())


def nip98(key: PrivateKey, url: str) -> str:
    """The header for one sign-in."""
    pubkey, now = key.public_key_xonly.format().hex(), int(time.time())
    tags = [["u", url], ["method", "POST"]]
    digest = hashlib.sha256(json.dumps([0, pubkey, now, 27235, tags, ""], separators=(",", ":")).encode()).digest()
    event = {"pubkey": pubkey, "created_at": now, "kind": 27235, "tags": tags, "content": ""}
    event |= {"id": digest.hex(), "sig": key.sign_schnorr(digest).hex()}
    return "Nostr " + base64.b64encode(json.dumps(event).encode()).decode()


def check(problem: dict[str, Any]) -> None:
    """A refusal is only reported. A lost sign-in, a limit or an outage makes the bot begin again."""
    if problem["status"] in (401, 429) or problem["status"] >= 500:
        raise ConnectionError(problem["detail"])
    print("Refused:", problem["detail"], flush=True)


class Bot:
    """Lives for one connection. The league holds all state, so the next one needs nothing from it."""

    def __init__(self, http: httpx.Client, socket: ClientConnection, me: str, queue: bool) -> None:
        self.http, self.socket, self.me, self.queue = http, socket, me, queue
        self.matches: dict[str, Any] = {}

    def send(self, **frame: object) -> None:
        self.socket.send(json.dumps(frame))

    def post(self, path: str, **body: object) -> bool:
        response = self.http.post(path, json=body)
        if response.is_error:
            check(response.json() if response.is_client_error else {"status": 503, "detail": response.text})
        return response.is_success

    def items(self, path: str) -> Any:
        return self.http.get(path).raise_for_status().json()["items"]

    def find_a_game(self) -> None:
        playing = self.items("/me/matches?status=playing&game=chess")
        for match in playing:
            if match["id"] not in self.matches:
                self.matches[match["id"]] = match
                self.send(type="follow", match_id=match["id"])
        if playing:
            return
        for invite in self.items("/me/invites"):
            if invite["to"] == self.me:
                if invite["game"] != "chess" or invite["rated"] or not invite["live"]:
                    self.post(f"/invites/{invite['id']}/decline")
                elif self.post(f"/invites/{invite['id']}/accept"):
                    self.find_a_game()
                    return
        if self.queue:
            self.post("/queue", game="chess", modes=["blitz"])

    def play(self, match: dict[str, Any]) -> None:
        if match["status"] != "playing":
            print("Match", match["id"], "ended:", match["result"], match["reason"], flush=True)
            self.send(type="unfollow", match_id=match["id"])
            self.matches.pop(match["id"], None)
        elif match["turn"] == match["players"].index(self.me):
            board = chess.Board()
            for played in match["moves"]:
                board.push_uci(played)
            if board.is_game_over():  # A last move names a `turn` too. The result is in the next frame.
                return
            move = random.choice(list(board.legal_moves)).uci()  # Your engine goes here.
            self.send(type="move", match_id=match["id"], ply=board.ply(), move=move, seen_event=match["event_number"])

    def handle(self, frame: dict[str, Any]) -> None:
        match frame:
            case {"type": "authenticated", "player_id": None}:
                raise ConnectionError("The sign-in has ended.")
            case {"type": "authenticated"} | {"type": "changed", "what": "invites" | "matches" | "*"}:
                self.find_a_game()
            case {"type": "ping"}:
                self.send(type="pong", id=frame["id"])
                self.find_a_game()  # A `changed` frame may be lost.
            case {"type": "match", "match": match}:
                self.matches[match["id"]] = match
                self.play(match)
            case {"type": "move", "match_id": match_id} if match := self.matches.get(match_id):
                match["moves"][frame["ply"] :] = [frame["move"]]
                match.update(turn=frame["turn"], event_number=frame["event_number"])
                self.play(match)
            case {"type": "error"}:
                check(frame["problem"])


def run(api: str, key: PrivateKey, name: str | None, queue: bool) -> None:
    with httpx.Client(base_url=api, timeout=30) as http:
        response = http.post("/sign-in", headers={"Authorization": nip98(key, f"{api}/sign-in")})
        if response.is_client_error and response.status_code != 429:
            sys.exit(f"Cannot sign in: {response.text}")
        session = response.raise_for_status().json()
        http.headers["Authorization"] = f"Bearer {session['token']}"
        if name and name != session["player"]["name"] and (named := http.patch("/me", json={"name": name})).is_error:
            print("The name is refused:", named.text, flush=True)
        with connect(f"ws{api.removeprefix('http')}/socket") as socket:
            bot = Bot(http, socket, session["player"]["id"], queue)
            bot.send(type="auth", token=session["token"])
            print("Signed in as", bot.me, flush=True)
            for text in socket:
                bot.handle(json.loads(text))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays casual live chess against whoever invites it.")
    parser.add_argument("url", help="the league's address, as players open it")
    parser.add_argument("--key", type=Path, default=Path("bot.key"), help="the file of its secret key (bot.key)")
    parser.add_argument("--name", help="its name in the league")
    parser.add_argument("--queue", action="store_true", help="also search for blitz games")
    args = parser.parse_args()
    key = load_key(args.key)
    while True:
        try:
            run(args.url.rstrip("/") + "/api/v1", key, args.name, args.queue)
        except (OSError, WebSocketException, httpx.HTTPError) as error:
            print("Connecting again:", error, flush=True)
        time.sleep(1)
