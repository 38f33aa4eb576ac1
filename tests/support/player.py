"""A synchronous client of the HTTP API. Paths start after /api/v1."""

from league_cli.nostr_key import Key
from tests.support.socket import Socket

SCHOLARS_MATE = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"]
FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"]


class Player:
    """A guest, or someone who is signed in. Keywords are the JSON body, or for GET and DELETE the query."""

    def __init__(self, url, http, token=None, key=None):
        self.url, self.http, self.token, self.key = url, http, token, key
        self.id = key.id if key else None

    def __repr__(self):
        return f"Player({self.id[:8] if self.id else 'guest'})"

    def request(self, method, path, /, *, headers=None, **options):
        """The httpx response, whatever its status. Takes httpx's options, such as `content`."""
        signed_in = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.http.request(method, f"{self.url}/api/v1{path}", headers=signed_in | (headers or {}), **options)

    def send(self, method, path, /, *, headers=None, **fields):
        """The httpx response, whatever its status."""
        place = "params" if method in ("GET", "DELETE") else "json"
        return self.request(method, path, headers=headers, **{place: fields or None})

    def refused(self, method, path, /, **fields):
        """The problem, with its `status`, `detail` and `rule`, of a request that must get a 4xx."""
        response = self.send(method, path, **fields)
        assert response.is_client_error, f"{method} {path} answered {response.status_code}: {response.text}"
        assert response.headers["content-type"].startswith("application/problem+json")
        return response.json()

    def call(self, method, path, /, **fields):
        response = self.send(method, path, **fields)
        assert response.is_success, f"{method} {path} answered {response.status_code}: {response.text}"
        return response.json()

    def get(self, path, /, **query):
        return self.call("GET", path, **query)

    def post(self, path, /, **body):
        return self.call("POST", path, **body)

    def put(self, path, /, **body):
        return self.call("PUT", path, **body)

    def patch(self, path, /, **body):
        return self.call("PATCH", path, **body)

    def delete(self, path, /, **query):
        return self.call("DELETE", path, **query)

    def items(self, path, /, **query):
        """Every item of a list, over all its pages."""
        page = self.get(path, **query)
        found = page["items"]
        while page.get("next_page_token"):
            page = self.get(path, **query, page_token=page["next_page_token"])
            found += page["items"]
        return found

    def sign_in(self, key=None):
        key = key or Key()
        session = self.post("/sign-in", headers={"Authorization": key.authorization(f"{self.url}/api/v1/sign-in")})
        return Player(self.url, self.http, session["token"], key)

    def via(self, url):
        """The same sign-in, through another gateway."""
        return Player(url, self.http, self.token, self.key)

    def socket(self, **options):
        """An open socket, signed in unless this is a guest."""
        return Socket(self.url, self.token, **options)

    def match(self, match):
        """The match as it is now, given its id or an earlier copy."""
        return self.get(f"/matches/{match if isinstance(match, str) else match['id']}")

    def playing(self):
        return [match for match in self.get("/me/matches")["items"] if match["status"] == "playing"]

    def start_game(self, other, game="chess", mode="blitz", **terms):
        """Invites the other, who accepts. Gives the match and (white, black)."""
        invite = self.post("/invites", to=other.id, game=game, mode=mode, **terms)
        match = self.match(other.post(f"/invites/{invite['id']}/accept")["match_id"])
        return match, seats(match, self, other)

    def move(self, match, ply, move):
        return self.post(f"/matches/{match['id']}/moves", ply=ply, move=move)

    def resign(self, match):
        return self.post(f"/matches/{match['id']}/resign")

    def rating(self, game="chess", mode="blitz", kind="casual"):
        """The rating and the number of results; (1000, 0) before the first."""
        for row in self.get(f"/players/{self.id}/ratings")["items"]:
            if (row["game"], row["mode"], row["kind"]) == (game, mode, kind):
                return row["rating"], row["results"]
        return 1000, 0


def seats(match, *players):
    """The players, first mover first."""
    return tuple(sorted(players, key=lambda player: match["players"].index(player.id)))


def play(match, players, moves, first_ply=0):
    """Plays the moves in turn. `players` is (white, black)."""
    for ply, move in enumerate(moves, first_ply):
        players[ply % 2].move(match, ply, move)
