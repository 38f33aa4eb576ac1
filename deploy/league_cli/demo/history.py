"""Fills in a past behind the lobby: the bots of the simulated season play each game, series and format."""

import asyncio
from dataclasses import replace
from random import Random

from league_cli.bots import programme
from league_cli.bots.persistent import Persistent
from league_cli.bots.scene import LeagueTime, Scene
from league_cli.bots.traffic import GaveUp
from league_cli.client import Client
from league_cli.nostr_key import Key
from league_runtime.refusal import Refusal

GAMES_OF_EACH_MODE = 3
# One act at a time and a rest after each, so that a visitor's own games come first.
REST_S = 0.5


async def play_history(plain: Client, admin_key: Key) -> list[Client]:
    """Gives the bots who played it, and are now free."""
    guest, chance = Persistent(plain.url, plain.http), Random()
    scene = Scene(guest, await guest.sign_in(admin_key), LeagueTime(), among_people=True)
    offer = await programme.Offer.of(guest)
    # A leaderboard lasts as long as its window, and the demo's clock is the visitor's to move.
    offer = replace(offer, formats=[each for each in offer.formats if each["id"] != "leaderboard"])
    acts = [*programme.games(offer) * GAMES_OF_EACH_MODE, *programme.series(offer), *programme.tables(offer)]
    acts += programme.tournaments(offer, programme.LEAST_ENTRIES, chance)
    for act in chance.sample(acts, len(acts)):
        try:
            await act.play(scene, chance)
        except* (Refusal, GaveUp):
            # A demo admin may have suspended a bot, hidden the game or cancelled the tournament.
            pass
        await asyncio.sleep(REST_S)
    return [replace(plain, token=bot.token, id=bot.id) for bot in scene.troupe.by_id.values()]
