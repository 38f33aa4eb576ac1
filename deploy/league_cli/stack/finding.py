"""Finds the running league that a command is meant for."""

import os
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from league_cli.stack.data_folder import DataFolder
from league_cli.stack.state import running_state
from league_runtime.peers import Peers
from league_runtime.settings import Site, Wiring, load, read_file, variable


@dataclass(frozen=True)
class Contact:
    token: str
    peers: Mapping[str, Sequence[str]]
    public_url: str

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[Peers]:
        peers = Peers(self.token, self.peers)
        try:
            yield peers
        finally:
            await peers.close()


def find_league(folder: DataFolder) -> Contact:
    if not folder.path.exists() and (variable("wiring", "peers") in os.environ or "wiring" in read_file()):
        # Inside a service's container, where there is no launcher to ask.
        wiring = load("wiring", Wiring)
        return Contact(wiring.service_token.get_secret_value(), wiring.peers, load("site", Site).public_url.rstrip("/"))
    state = running_state(folder)
    return Contact(state.connections.service_token, state.connections.peers, state.public_url)
