"""Finds the running league that a command is meant for."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from league_cli.stack.data_folder import DataFolder
from league_cli.stack.state import running_state
from league_runtime.settings import Site, Wiring, load, read_file, variable


@dataclass(frozen=True)
class Contact:
    token: str
    peers: Mapping[str, Sequence[str]]
    public_url: str


def find_league(folder: DataFolder) -> Contact:
    if not folder.path.exists() and (variable("wiring", "peers") in os.environ or "wiring" in read_file()):
        # Inside a service's container, where there is no launcher to ask.
        wiring = load("wiring", Wiring)
        return Contact(wiring.service_token.get_secret_value(), wiring.peers, load("site", Site).public_url.rstrip("/"))
    state = running_state(folder)
    return Contact(state.connections.service_token, state.connections.peers, state.public_url)
