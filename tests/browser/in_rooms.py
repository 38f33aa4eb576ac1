"""Rooms between players with names, and what their page says."""

from playwright.sync_api import expect

from tests.browser.visitor import named
from tests.support.rooms import get_playing, lineup, open_room


def duel_of(league, game="rocket-league", playing=False):
    """The room, its host and its guest."""
    players = [named(league.sign_in(), name) for name in ("Ann", "Bob")]
    room = open_room(league, players, game=game)
    if playing:
        get_playing(room, *players)
    return room, players[room["host"]], players[1 - room["host"]]


def lineups_of(league):
    """Two clans' three players, the captain first, and their lineups."""
    for name in ("Home", "Away"):
        players = [named(league.sign_in(), name) for _ in range(3)]
        yield players, lineup(*players)


def next_card(visitor):
    return visitor.page.get_by_role("region", name="What is next")


def is_told(visitor, *texts):
    for text in texts:
        expect(next_card(visitor)).to_contain_text(text)
