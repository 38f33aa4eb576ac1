"""One of everything that a path can name, each among players of its own."""

import secrets
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from tests.support import chat, cups, duels, fixtures, heats, rated_games, rooms, scores, tournaments
from tests.support.blockfill import started_run
from tests.support.clans import found_clan
from tests.support.lightning import Lightning
from tests.support.payouts import Pot, finished_with_pot, winner
from tests.support.player import Player, play
from tests.support.team_matches import book, team_of
from tests.support.tmnf import FIRST, PostingServer
from tests.support.tournament_play import IN_ROOMS, Running

HOUR_S = 3_600
# Nothing lapses while a slow machine works through the routes.
SETTINGS = {
    "matchmaking": {"invite_lapse_s": HOUR_S, "duel_invite_lapse_s": HOUR_S, "duel_ready_s": HOUR_S},
    "tournaments": {"cup_days": {"rocket-league": "Saturday"}, "cup_regions": {"eu": "Europe/Berlin"}},
}


@dataclass(frozen=True)
class Thing:
    # By the name of a path's variable or of a field. `id` is the thing's own.
    values: dict
    # Those whose thing it is.
    people: tuple = ()


def guest_with_token(league):
    return Player(league.url, league.http, f"guest.{secrets.token_hex(16)}")


@cache
def _cup_of(league):
    """A league has one at a time, which its scenes share."""
    cup = cups.cup_of(league, "rocket-league")
    players = cups.sign_up(league, cup, 6)
    cups.advance_to(league, cup["closes_ms"])
    first, *_ = league.guest.get(f"{cup['path']}/schedule")["appointments"]
    time_ms = cup["closes_ms"] + 15 * HOUR_S * 1000
    values = {"id": cup["id"], "pairing_id": first["pairing_id"], "times_ms": [time_ms], "time_ms": time_ms}
    return Thing(values, tuple(map(players.get, first["player_ids"])))


class Scene:
    """`things` are listed under the segment that comes before their id in a path, such as `matches`."""

    def __init__(self, league):
        self.league, self.things = league, defaultdict(list)
        # Texts that only some may read, by what they are.
        self.private = {}
        # First, since it moves the clock by days.
        self.things["tournaments"].append(_cup_of(league))
        self._season()
        self._players()
        self._games()
        self._clan()
        self._rooms()
        self._fixtures()
        self._tournaments()
        self._payouts()
        self._times()
        self.now_ms = league.settle()["now_ms"]

    def add(self, nouns, thing_id, *people, **values):
        for noun in nouns.split():
            self.things[noun].append(Thing({"id": thing_id} | values, people))

    def _secret(self, what):
        return self.private.setdefault(what, f"private{secrets.token_hex(6)}")

    def _new(self, count):
        return [self.league.sign_in() for _ in range(count)]

    def _season(self):
        league = self.league
        # An earlier scene may have begun it, and generated requests may have changed it in any way.
        league.admin.send("POST", "/admin/seasons", name="Genesis")
        self.miner, loser = (rated_games.member(league) for _ in range(2))
        for one, other, club in ((self.miner, loser, "bitcoinia"), (loser, self.miner, "etheryst")):
            one.put(f"/me/opponents/{other.id}")
            one.send("PUT", "/me/club", club=club)
        league.settle()
        rated = self.miner.send("POST", "/invites", to=loser.id, game="chess", mode="blitz", rated=True).is_success
        match = rated_games.start(self.miner, loser, rated=rated)
        loser.resign(match)
        self.add("matches blocks", match["id"], self.miner, loser)

    def _players(self):
        league, (self.regular, self.bystander) = self.league, self._new(2)
        self.add("players opponents mutes authors restrictions flags", self.bystander.id, self.regular)
        duels.look(self.bystander)
        self.bystander.patch("/me/gamer-tags", gamer_tags=[{"platform": "steam", "tag": self._secret("a gamer tag")}])
        self.bystander.put("/me/lightning-address", address=f"{self._secret('a saved address')}@wallet.sandbox")
        self.regular.post(f"/players/{self.bystander.id}/reports", category="other", note=self._secret("a report"))
        self.add(
            "player-reports", league.admin.get("/admin/player-reports", target_id=self.bystander.id)["items"][0]["id"]
        )
        self.member_link = league.admin.post("/admin/member-links", label=self._secret("a link's label"), max_uses=50)
        self.add("member-links", self.member_link["id"])
        self.poll = chat.poll(self.miner.key, chat.channel_named(league, "chess"))
        self.offer = league.guest.get("/league")["offer"]
        for track in league.guest.get("/music/tracks")["items"][:1]:
            self.add("tracks", track["id"], uid=FIRST.uid)

    def _games(self):
        for game, mode, moves in (("chess", "daily", ["e2e4", "e7e5"]), ("morris", "correspondence", ["d2", "d6"])):
            match, players = self.league.start_game(game=game, mode=mode)
            play(match, players, moves)
            self.add("matches", match["id"], *players)
        guest = guest_with_token(self.league)
        self.add("matches", guest.post("/practice", game="checkers")["id"], guest)
        one, other = self._new(2)
        self.add("invites", one.post("/invites", to=other.id, game="chess", mode="blitz")["id"], one, other)
        terms = {"game": "hyperbitcoinization", "mode": "correspondence", "seats": 3}
        waiting, full = (one.post("/tables", **terms)["id"] for _ in range(2))
        for table_id in (waiting, full):
            other.post(f"/tables/{table_id}/join")
            self.add("tables", table_id, one, other)
        one.put(f"/tables/{full}/seats/2", bot=True)

    def _clan(self):
        owner, member, invited, applicant = self._new(4)
        clan = found_clan(owner, member)
        owner.post(f"{clan['path']}/invitations", player_id=invited.id)
        applicant.post(f"{clan['path']}/request")
        for concerned in (member, invited, applicant):
            own = {"player_id": concerned.id, "player_ids": [member.id], "game": "rocket-league", "mode": "2v2"}
            self.add("clans", clan["id"], owner, concerned, clan_id=clan["id"], **own)

    def _rooms(self):
        league = self.league
        inviting, checking, playing, disputing, finished = (self._new(2) for _ in range(5))
        self.add("duel-invites", duels.invite(*inviting)["id"], *inviting)
        self.add("ready-checks", duels.invited_check(*checking)["id"], *checking)
        series = rooms.open_series(league, playing)
        rooms.get_playing(series, *playing)
        self.add("rooms matches", series["id"], *playing, player_ids=[playing[0].id])
        room = rooms.open_room(league, disputing)
        self.add("evidence", self._dispute(room, [1, 0], *disputing))
        self.add("rooms matches", room["id"], *disputing)
        room = rooms.open_room(league, finished)
        rooms.play_out(room, finished, [1, 0])
        self.add("rooms matches", room["id"], *finished)

    def _dispute(self, room, score, reporter, objector):
        """Gives the id of the evidence."""
        rooms.get_playing(room, reporter, objector)
        reporter.post(f"{room['path']}/report", score=score)
        evidence = rooms.upload(objector, room, rooms.picture()).raise_for_status().json()
        objector.post(f"{room['path']}/dispute", grounds="score", text=self._secret("a dispute's text"))
        return evidence["id"]

    def _fixtures(self):
        one, other = self._new(2)
        start_ms = fixtures.from_now(self.league, 2 * HOUR_S)
        self.add("challenges", fixtures.challenge(one, other, [start_ms])["id"], one, other, start_ms=start_ms)
        home, away = (team_of(self._new(2)) for _ in range(2))
        match_id = book(self.league, home, away, in_minutes=120).rpartition("/")[2]
        self.add("team-matches", match_id, home.captain, away.captain, player_ids=[each.id for each in home.players])

    def _tournaments(self):
        league = self.league
        self.organiser = organiser = tournaments.new_organiser(league)
        draft = tournaments.draft_tournament(league, organiser, description=self._secret("a draft"))
        self.add("tournaments", draft["id"], organiser)

        signing_up, entrant = tournaments.open_tournament(league, organiser, prizes={"pot_sats": 900}), *self._new(1)
        entry = entrant.post(f"{signing_up['path']}/entry")
        self.add("tournaments", signing_up["id"], organiser, entrant, entry_id=entry["id"])
        league.settle()
        self.pot = Pot(league, signing_up)
        self.private["a wallet's secret"] = self.pot.connect(0, organiser).uri.partition("secret=")[2][:64]
        self.add("top-ups", league.guest.post("/top-ups", pot_id=self.pot.id, sats=21)["id"])

        chess = Running(league, 2, organiser, mode="daily")
        self.add("matches", self._running(chess)["match_id"], *chess.players)

        in_rooms = Running(league, 2, organiser, **IN_ROOMS)
        [game] = in_rooms.open_games()
        evidence_id = self._dispute(in_rooms.match(game), [2, 0], *(in_rooms[seed] for seed in game["seeds"]))
        self._running(in_rooms, evidence_id=evidence_id, item_id=in_rooms.desk()["items"][0]["id"])
        self.add("rooms", game["match_id"], *in_rooms.players)

        lobby = Running(league, 3, organiser, **heats.LOBBIES)
        if lobby.open_games()[0]["status"] == "waiting":
            organiser.post(f"{lobby.path}/start")
        self.private["a lobby's password"] = heats.heat_of(lobby, lobby[1])["password"]
        self._running(lobby, screenshot_id=heats.report(lobby, lobby[1], [1, 2, 3])["screenshot"]["id"])

    def _running(self, run, **more):
        [game] = run.open_games()
        seeds = game["seeds"]
        values = {"pairing_id": game["pairing"]["id"], "entry_id": run.entries()[1]["id"], "seeds": seeds} | more
        self.add("tournaments", run.id, run.director, *run.players, places=list(range(1, len(seeds) + 1)), **values)
        return game

    def _payouts(self):
        league = self.league
        winners = [winner(league), winner(league)]
        pot = finished_with_pot(league, winners, organiser=self.organiser, fixed_sats=[500, 300])
        self.private["a winner's address"] = winners[0].account.address
        self.add("tournaments", pot.id, self.organiser, *winners)
        self.add("payout-lists", pot.id, **pot.approval(winners[0]))
        for each in winners:
            self.add("payouts", pot.payout_of(each)["id"], each)
        self.spare_wallets = [Lightning.of(league).wallet(1_000) for _ in range(2)]

    def _times(self):
        league = self.league
        [runner] = self._new(1)
        path, submission = started_run(runner)
        self.add("runs", path.rpartition("/")[2], runner, **submission)
        self.server = PostingServer(league)
        self.server.beat()
        self.private["a server's key"] = self.server.issued["key"]
        self.add("servers", PostingServer(league).issued["id"])
        driver, self.login = self.server.driver()
        self.add("links", driver.id)
        time = scores.drive(self.bystander, 31_000, league.settle()["now_ms"])
        scores.publish(league, time)
        self.add("attempts times", time.attempt_id)
        self.add("weeks", league.guest.get("/blockfill/weeks")["items"][0]["id"])
        self.add("scores", "", game="tmnf", week="current")
