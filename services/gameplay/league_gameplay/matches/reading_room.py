"""Reads of whole games share the event loop and the connections with moves, so they take turns."""

import asyncio

from league_gameplay.settings import Settings
from league_runtime.service import Service


class ReadingRoom:
    def __init__(self, service: Service[Settings]) -> None:
        self.for_anyone = asyncio.Lock()
        # Apart, because players learn of their games from their own list.
        self.for_own_matches = asyncio.Lock()
