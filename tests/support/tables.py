"""Tables of Hyperbitcoinization, and turns played as the league's bot would."""

from random import Random

from league_cli.bots.boards import BOARDS
from tests.support.waiting import eventually

GAME = "hyperbitcoinization"


def gather(host, *guests, bots=0, mode="live", **terms):
    """Gives the path of a full table."""
    seats = 1 + len(guests) + bots
    path = f"/tables/{host.post('/tables', game=GAME, mode=mode, seats=seats, **terms)['id']}"
    for guest in guests:
        guest.post(f"{path}/join")
    for seat in range(seats - bots, seats):
        host.put(f"{path}/seats/{seat}", bot=True)
    return path


def start(host, *guests, **terms):
    return host.match(host.post(f"{gather(host, *guests, **terms)}/start")["match_id"])


def seat_of(match, player):
    return next(seat for seat, side in enumerate(match["sides"]) if player.id in side["player_ids"])


def in_order(match, players):
    return sorted(players, key=lambda player: seat_of(match, player))


def own_turn(player, match):
    """Waits for it, or for the end, and gives the match as the player sees it."""

    def look():
        now = player.match(match)
        return now if now["turn"] in (None, seat_of(now, player)) else None

    return eventually(look, "the player's turn", seconds=180)


def play_turn(player, match, until_phase=None):
    """Gives the match as the player sees it afterwards."""
    now = own_turn(player, match)
    while now["turn"] == seat_of(now, player) and now["view"]["phase"] != until_phase:
        move = BOARDS[GAME](now, None).choose(Random(0))
        player.move(match, len(now["moves"]), move)
        now = player.match(match)
        if move == "end" or move.startswith("fortify"):
            break
    return now
