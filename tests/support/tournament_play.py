"""Tournaments for tests, from their draw on."""

from tests.support.rooms import play_out
from tests.support.tournaments import current, drawn_tournament, entries_of

KNOCKOUT = {"format": "single-elimination"}
IN_ROOMS = {"game": "rocket-league", "mode": "1v1", "best_of": 3}


class Running:
    """A tournament of these players, or of this many new ones, just drawn. `run[seed]` is a player.

    A game is as the API gives it, with its `pairing`, and its `path` for the desk.
    """

    def __init__(self, league, players, organiser=None, **plan):
        self.league, self.director = league, organiser or league.admin
        tournament, self.players = drawn_tournament(league, players, organiser, **plan)
        self.id, self.path, self.plan = tournament["id"], tournament["path"], tournament["plan"]

    def __getitem__(self, seed):
        return self.players[seed - 1]

    def now(self):
        self.league.settle()
        return current(self.league, {"path": self.path})

    def pairings(self, **query):
        return self.league.guest.items(f"{self.path}/pairings", **query)

    def games(self, settle=True):
        if settle:
            self.league.settle()
        return [
            game | {"pairing": pairing, "path": f"{self.path}/pairings/{pairing['id']}/games/{game['number']}"}
            for pairing in self.pairings()
            for game in pairing["games"]
        ]

    def open_games(self, settle=True):
        return [game for game in self.games(settle) if game["status"] in ("waiting", "playing")]

    def open_pairs(self):
        return sorted(sorted(game["seeds"]) for game in self.open_games())

    def game(self, *seeds):
        """The latest between these entries."""
        return [game for game in self.games() if set(game["seeds"]) == set(seeds)][-1]

    def match(self, game):
        """The game's match in gameplay, with the `path` of its room if it has one."""
        self.league.settle()
        return self.league.guest.match(game["match_id"]) | {"path": f"/rooms/{game['match_id']}"}

    def standings(self):
        self.league.settle()
        return self.league.guest.get(f"{self.path}/standings")

    def entries(self):
        """By seed."""
        self.league.settle()
        return {entry["seed"]: entry for entry in entries_of(self.league, {"path": self.path})}

    def places(self):
        return {seed: entry["place"] for seed, entry in self.entries().items()}

    def desk(self, viewer=None):
        self.league.settle()
        return (viewer or self.director).get(f"{self.path}/desk")

    def notice(self, player, subject=""):
        """The kind of their notice about the tournament, or with `:desk` about its desk."""
        self.league.settle()
        return next((n["kind"] for n in player.items("/me/inbox") if n["subject_id"] == self.id + subject), None)

    def win(self, game, winner):
        """The players play it out: in a room with a report, else by the loser resigning."""
        if self.plan["deadlines"]["report_ms"]:
            score = [(self.plan["best_of"] // 2 + 1) * (seed == winner) for seed in game["seeds"]]
            play_out({"path": f"/rooms/{game['match_id']}"}, [self[seed] for seed in game["seeds"]], score)
        else:
            self[game["seeds"][0]].move({"id": game["match_id"]}, 0, "e2e4")
            self[sum(game["seeds"]) - winner].resign({"id": game["match_id"]})

    def enter(self, game, winner, **more):
        """The director enters or corrects the result. Gives the pairing."""
        return self.director.put(game["path"], **result(game, winner, **more))

    def finish(self, pick=min):
        """The director enters every result, with `pick` of its seeds as the winner."""
        while games := self.open_games():
            for game in games:
                self.enter(game, pick(game["seeds"]))
        return self.now()

    def cancel(self):
        return self.director.post(f"{self.path}/cancel", reason="The test is over.")


def result(game, winner, **more):
    """The body with which a director enters a result. Without a winner it is a draw."""
    places = [1 if winner in (seed, None) else 2 for seed in game["seeds"]]
    return {"seeds": game["seeds"], "places": places, "reason": "As I saw it."} | more
