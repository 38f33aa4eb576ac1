"""Trusted players, and games long enough to mine and to score."""

from tests.support.player import play

HOUR_S, DAY_S, WEEK_S = 3_600, 86_400, 604_800
# Twenty moves each, in which nothing is taken or repeated.
LONG_GAME = [
    *(move for file in "abcdefgh" for move in (f"{file}2{file}3", f"{file}7{file}6")),
    *(move for file in "abcdefgh" for move in (f"{file}3{file}4", f"{file}6{file}5")),
    *("a1a2", "a8a7", "h1h2", "h8h7", "a2a3", "a7a6", "h2h3", "h7h6"),
]


def member(league, club=None):
    player = league.sign_in()
    league.admin.put(f"/admin/players/{player.id}/membership", member=True)
    if club:
        player.put("/me/club", club=club)
    return player


def advance_to(league, at_ms):
    league.advance((at_ms - league.settle()["now_ms"]) / 1000)


def advance_to_next_day(league):
    """To one in the morning, so that no test runs across a UTC midnight by chance."""
    advance_to(league, 1000 * ((league.settle()["now_ms"] // 1000 // DAY_S + 1) * DAY_S + HOUR_S))


def start(winner, loser, moves=20, **terms):
    """A rated game in which the first mover has made this many moves."""
    match, players = winner.start_game(loser, **{"rated": True} | terms)
    play(match, players, LONG_GAME[: max(2, 2 * moves - 1)])
    return match


def win(league, winner, loser, moves=20, **terms):
    """Gives the match's id and what it did."""
    match = start(winner, loser, moves, **terms)
    loser.resign(match)
    return match["id"], effects(league, match["id"])


def effects(league, match_id):
    league.settle()
    return league.guest.get(f"/matches/{match_id}/effects")


def correct(league, match_id, winner):
    result = "1-0" if league.guest.match(match_id)["players"][0] == winner.id else "0-1"
    league.admin.post(f"/admin/matches/{match_id}/correct", result=result)
    return effects(league, match_id)


def race(league, season="current"):
    return league.guest.get(f"/seasons/{season}/race")


def points(standing):
    return *(round(club["points"], 3) for club in standing["clubs"]), standing["games"]


def career(player):
    return player.get(f"/players/{player.id}/career")
