"""What the league has acknowledged, as the bots noted it at the time."""

from collections import Counter
from dataclasses import dataclass, field

from league_cli.client import Client, Json


@dataclass
class NotedMatch:
    # By ply. A move that the league made for a player, such as a forced pass, is not among them.
    moves: dict[int, str] = field(default_factory=dict)
    # Fields of the match, such as `result`, as its players ended it or were told.
    ending: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Promise:
    """After an acknowledged action, `path` must show at least these fields to the reader."""

    action: str
    reader: Client
    path: str
    fields: Json


@dataclass(frozen=True)
class Approval:
    list_id: str
    player_id: str
    sats: int


@dataclass
class Journal:
    matches: dict[str, NotedMatch] = field(default_factory=dict)
    promises: list[Promise] = field(default_factory=list)
    tournament_ids: list[str] = field(default_factory=list)
    # By game, player and milliseconds.
    times: Counter[tuple[str, str, int]] = field(default_factory=Counter)
    approvals: list[Approval] = field(default_factory=list)
    takebacks: int = 0
    # What an outage may lawfully cost, and the bots began anew, such as a search whose match was called off.
    setbacks: Counter[str] = field(default_factory=Counter)

    def match(self, match_id: str) -> NotedMatch:
        return self.matches.setdefault(match_id, NotedMatch())

    def expect(self, action: str, reader: Client, path: str, /, **fields: object) -> None:
        self.promises.append(Promise(action, reader, path, fields))
