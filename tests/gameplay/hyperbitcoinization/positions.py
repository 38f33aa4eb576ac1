"""Positions made to order. Whatever a test does not name is neutral with 2 plebs."""

import random

from league_gameplay.games import GAMES
from league_gameplay.games.hyperbitcoinization.state import NEUTRAL
from league_gameplay.games.hyperbitcoinization.world import IDS, INDEX, SPACE_OF
from league_gameplay.games.settings import GameSettings
from tests.gameplay.games import playing

GAME = GAMES["hyperbitcoinization"]
M = 1_000_000


def setup_of(seats=2, seed=0, teams=False, round_limit=None, bots=(), **settings):
    duel = GAME.setup("live", random.Random(seed).randbytes(32), GameSettings(**settings))
    return GAME.at_table(duel, GAME.factions[:seats], teams, round_limit, bots)


def space(name):
    return {each: 1 for each in IDS if SPACE_OF[INDEX[each]] == name}


def world(*lands, hand=(), fiat=0, sats=0, phase="recruit", neutral=None, **terms):
    """Each seat's land, as plebs or as (plebs, maxis, ASICs) by territory. It is the first seat's turn in round 2."""
    position = GAME.start(setup_of(len(lands), **terms))
    board = position.board
    board.owners[:], board.units[:] = [NEUTRAL] * len(IDS), [2] * len(IDS)
    for seat, land in (*enumerate(lands), (NEUTRAL, neutral or {})):
        for name, troops in land.items():
            plebs, maxis, asics = (troops, 0, 0) if isinstance(troops, int) else troops
            at = INDEX[name]
            board.owners[at], board.units[at] = seat, plebs + maxis + asics
            board.maxis[at], board.asics[at] = maxis, asics
    for seat, land in zip(board.seats, lands, strict=True):
        seat.land, seat.fiat, seat.sats, seat.loot_sats = sum(1 << INDEX[name] for name in land), 0, 0, 0
    board.round, board.phase, board.free_plebs = 2, phase, 0
    board.seats[0].fiat, board.seats[0].sats, position.secrets.hands[0] = round(100 * fiat), sats, tuple(hand)
    return position


def after(position, moves):
    return playing.after(GAME, position, moves)


def refused(position, move):
    """The rule that refuses."""
    return playing.refusal(GAME, position, move).rule


def shown(position, side=0):
    return GAME.view(position, side)


def land(position, name):
    return shown(position)["territories"][name]


def seat(position, index=0):
    return shown(position)["seats"][index]
