"""A socket, as the fan-out sees it."""

from typing import Protocol

from league_contracts.common_pb2 import Problem
from league_gateway.sockets.outlet import Outlet


class Listener(Protocol):
    outlet: Outlet

    def not_followed(self, match_id: str, problem: Problem) -> None:
        """The match cannot be followed, and no longer is."""

    def account_changed(self, *, in_crowd: bool) -> None:
        """Its sign-in may have ended, or its player been suspended. `in_crowd` if all sockets are told so."""
