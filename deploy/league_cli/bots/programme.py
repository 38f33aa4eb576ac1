"""What there is to play, from the league's own lists, so that a new game, mode or format is played unasked."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from league_cli.bots.fixtures import play_duel, play_series, play_team_match
from league_cli.bots.meeting import play_by_invite, play_game
from league_cli.bots.practice import practise
from league_cli.bots.scene import Scene
from league_cli.bots.tables import play_clans, play_free_for_all
from league_cli.bots.times import set_time
from league_cli.bots.tournaments import play_tournament
from league_cli.client import Client, Json
from league_contracts.ladder_table import TABLE_GAMES

# These keep the survival formats about as short as the others.
OPTIONS = {"lives": 2, "chips": 4, "round_limit": 6}
# Each move by correspondence raises a notice, which makes those games the dearest to play.
LIVE_WEIGHT = 3
LEAST_ENTRIES = 4
# Enough for two heats and a final.
HEAT_ENTRIES = 6
POT_SATS = (2_100, 21_000)
WITH_PRIZES = 0.6


@dataclass(frozen=True)
class Act:
    """Something that some bots do together, from its beginning to its end."""

    name: str
    play: Callable[[Scene, Random], Awaitable[None]]
    # About how many it takes.
    matches: int = 1
    # How often it comes up beside others of its kind.
    weight: int = 1


@dataclass(frozen=True)
class Offer:
    refereed_games: list[Json]
    room_games: list[Json]
    team_games: list[str]
    tournament_games: list[Json]
    formats: list[Json]

    @staticmethod
    async def of(guest: Client) -> "Offer":
        catalogue = await guest.get("/tournament-catalogue")
        return Offer(
            [each async for each in guest.items("/games")],
            [each async for each in guest.items("/room-games")],
            (await guest.get("/team-match-terms"))["games"],
            catalogue["games"],
            catalogue["formats"],
        )

    @property
    def score_games(self) -> list[str]:
        return [each["id"] for each in self.tournament_games if each["kind"] == "score"]


def games(offer: Offer) -> list[Act]:
    return [_game(game, mode) for game in offer.refereed_games for mode in game["modes"]]


def searches(offer: Offer) -> list[Act]:
    return [
        Act(f"{game['id']} {mode['id']} search", partial(play_game, game["id"], mode["id"], True, by_queue=True))
        for game in offer.refereed_games
        for mode in game["modes"]
        if mode["live"] and not game.get("by_invite")
    ]


def tables(offer: Offer) -> list[Act]:
    return [
        act
        for game in offer.refereed_games
        if game.get("table")
        for act in (
            Act(f"{game['id']} free-for-all", partial(play_free_for_all, game, False), weight=3),
            Act(f"{game['id']} with a bot", partial(play_free_for_all, game, True)),
            Act(f"{game['id']} between clans", partial(play_clans, game)),
        )
    ]


def duels(offer: Offer) -> list[Act]:
    return [Act(f"{game['id']} duel", partial(play_duel, game["id"])) for game in offer.room_games]


def series(offer: Offer) -> list[Act]:
    return [
        Act(f"{game['id']} {mode['id']} series", partial(play_series, game, mode))
        for game in offer.room_games
        for mode in game["modes"]
    ]


def team_matches(offer: Offer) -> list[Act]:
    return [Act(f"{game} team match", partial(play_team_match, game), 2) for game in offer.team_games]


def practice(offer: Offer) -> list[Act]:
    """The bot of a game in real time plays in the browser alone."""
    in_turns = [game["id"] for game in offer.refereed_games if not game.get("real_time")]
    return [Act(f"{game} practice", partial(practise, game), 0) for game in in_turns]


def times(offer: Offer) -> list[Act]:
    return [Act(f"{game} run", partial(set_time, game), 0) for game in offer.score_games]


def tournaments(offer: Offer, most_entries: int, chance: Random) -> list[Act]:
    """Each format once, in the least used game that suits it, and one for each game that has lobbies or tables."""
    acts, turns = [], chance.sample(offer.tournament_games, len(offer.tournament_games))
    for form in offer.formats:
        suited = [game for game in turns if form["id"] in game["formats"]]
        extra = [game for game in suited if game["kind"] == "lobby" or game["id"] in TABLE_GAMES]
        chosen = next(game for game in suited if game not in extra)
        turns.append(turns.pop(turns.index(chosen)))
        for game in (chosen, *extra):
            acts.append(_tournament(form, game, most_entries, chance))
    return acts


def _game(game: Json, mode: Json) -> Act:
    name = f"{game['id']} {mode['id']}"
    if game.get("by_invite"):
        return Act(name, partial(play_by_invite, game["id"], mode["id"]))
    return Act(name, partial(play_game, game["id"], mode["id"], mode["live"]), weight=_weight(mode))


def _tournament(form: Json, game: Json, most_entries: int, chance: Random) -> Act:
    modes: list[Json] = game["modes"] or [{"id": "", "players_a_side": 1, "live": True}]
    (mode,) = chance.choices(modes, [_weight(each) for each in modes])
    name = f"{form['name']} of {game['name']}"
    options = {key: OPTIONS[key] for key in form["options"] if key in OPTIONS}
    plan = {"name": name, "game": game["id"], "mode": mode["id"], "format": form["id"], "options": options}
    if game["best_of"]:
        plan["best_of"] = chance.choice(game["best_of"])
    if mode["players_a_side"] > 1:
        plan["entrants"] = chance.choice(("lineups", "mixed"))
    if chance.random() < WITH_PRIZES:
        plan["prizes"] = {"pot_sats": chance.randint(*POT_SATS)}
    in_heats = not game["modes"] or form["id"] == "free-for-all"
    entries = HEAT_ENTRIES if in_heats else chance.randint(LEAST_ENTRIES, most_entries)
    play = partial(play_tournament, plan, entries, mode["players_a_side"])
    return Act(f"{game['id']} {form['id']}", play, 0 if in_heats else 2 * entries)


def _weight(mode: Json) -> int:
    return LIVE_WEIGHT if mode["live"] else 1
