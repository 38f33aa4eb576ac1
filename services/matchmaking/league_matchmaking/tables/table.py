"""A table, and what can be done at it. Each function gives the table afterwards, or refuses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import Literal

from league_contracts.gameplay_pb2 import Game
from league_contracts.tables_pb2 import OpenTableRequest
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_matchmaking.tables.rules import FACTIONS_ID, TABLES, TEAMS_ID, WIN_ID
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Seat:
    """A free seat has no faction, and a bot's no player."""

    faction: str = ""
    player_id: str | None = None
    # In a game of teams.
    clan_id: str | None = None

    @property
    def is_bots(self) -> bool:
        return bool(self.faction) and not self.player_id


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    game: str
    mode: str
    host_id: str
    teams: bool
    friendly: bool
    posted: bool
    round_limit: int
    # All that the game has.
    factions: tuple[str, ...]
    created_ms: int
    expires_play_ms: int
    seats: tuple[Seat, ...]
    status: Literal["open", "starting", "started", "closed"] = "open"
    invited_ids: tuple[str, ...] = ()
    invitations_sent: int = 0
    # From the start on: what gameplay is asked for.
    match_id: str | None = None
    kind: str | None = None
    refused: Reason | None = None

    @property
    def player_ids(self) -> list[str]:
        return [seat.player_id for seat in self.seats if seat.player_id]

    @property
    def is_full(self) -> bool:
        return all(seat.faction for seat in self.seats)

    @property
    def opponents(self) -> Iterator[set[str]]:
        for (index, one), (other_index, other) in combinations(enumerate(self.seats), 2):
            if one.player_id and other.player_id and not (self.teams and index % 2 == other_index % 2):
                yield {one.player_id, other.player_id}

    def clan_of(self, team: int) -> str | None:
        return next((seat.clan_id for seat in self.seats[team::2] if seat.clan_id), None)

    def index_of(self, player_id: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.player_id == player_id), None)

    def with_seat(self, index: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]), refused=None)


def opened(table_id: str, host_id: str, asked: OpenTableRequest, game: Game, at: Instant, settings: Settings) -> Table:
    """It has yet to be joined by its host. The mode must be one of the game's."""
    if not game.HasField("table"):
        raise TABLES.refuse(f"{game.name} is not played at tables. Send an invite instead.", status=422)
    if not 2 <= asked.seats <= len(game.side_names):
        raise TABLES.refuse(f"`seats` must be from 2 to {len(game.side_names)}.", status=422)
    if asked.teams and asked.seats not in game.table.team_seats:
        raise Refusal(422, f"Clans play with {' or '.join(map(str, game.table.team_seats))} `seats`.", rule=TEAMS_ID)
    limits = game.table.round_limits
    if (round_limit := asked.round_limit if asked.HasField("round_limit") else limits[0]) not in limits:
        raise Refusal(422, f"`round_limit` must be one of {', '.join(map(str, limits))}; 0 is none.", rule=WIN_ID)
    live = any(mode.live for mode in game.modes if mode.id == asked.mode)
    return Table(
        id=table_id,
        game=game.id,
        mode=asked.mode,
        host_id=host_id,
        teams=asked.teams,
        friendly=asked.friendly,
        posted=asked.posted,
        round_limit=round_limit,
        factions=tuple(game.table.factions),
        created_ms=at.now_ms,
        expires_play_ms=at.play_ms + 1000 * (settings.open_lapse_s if live else settings.challenge_lapse_s),
        seats=(Seat(),) * asked.seats,
    )


def as_of(table: Table, at: Instant) -> Table:
    """The deadline decides, not the timer."""
    return replace(table, status="closed") if table.status == "open" and at.play_ms >= table.expires_play_ms else table


def join(table: Table, player_id: str, clan_id: str | None, faction: str) -> Table:
    _require_open(table)
    if (index := table.index_of(player_id)) is None:
        index = _seat_for(table, clan_id)
        seat = Seat(_free_faction(table), player_id, clan_id if table.teams else None)
        table = replace(table.with_seat(index, seat), invited_ids=_without(table.invited_ids, player_id))
    return _choose_faction(table, index, faction) if faction else table


def leave(table: Table, player_id: str) -> Table:
    index = table.index_of(player_id)
    if table.status == "closed" or index is None:
        return replace(table, invited_ids=_without(table.invited_ids, player_id))
    _require_open(table)
    return replace(table, status="closed") if player_id == table.host_id else table.with_seat(index, Seat())


def invite(table: Table, by_id: str, player_id: str, settings: Settings) -> Table:
    _require_open(table)
    if table.index_of(by_id) is None:
        raise TABLES.refuse("Only those who sit at a table can invite to it. Take a seat first.", status=403)
    if player_id in (*table.player_ids, *table.invited_ids):
        return table
    if table.invitations_sent >= settings.max_table_invitations:
        raise TABLES.refuse(f"This table has sent {table.invitations_sent} invitations. Share its link.", status=429)
    return replace(table, invited_ids=(*table.invited_ids, player_id), invitations_sent=table.invitations_sent + 1)


def set_seat(table: Table, by_id: str, index: int, bot: bool) -> Table:
    _require_host(table, by_id)
    _require_open(table)
    if not 0 <= index < len(table.seats):
        raise TABLES.refuse(f"`seat` must be from 0 to {len(table.seats) - 1}.", status=422)
    seat = table.seats[index]
    if seat.player_id == table.host_id:
        raise TABLES.refuse("That is your own seat. To close the table, leave it.")
    if not bot:
        return table.with_seat(index, Seat())
    if seat.player_id:
        raise TABLES.refuse("A player has taken this seat. Free it first, if you want a bot there.")
    return table if seat.is_bots else table.with_seat(index, Seat(_free_faction(table)))


def start(table: Table, by_id: str, match_id: str, kind: str) -> Table:
    _require_host(table, by_id)
    if table.status in ("starting", "started"):
        return table
    _require_open(table)
    if not table.is_full:
        raise TABLES.refuse("A seat is still free. Wait for a player, or give it to a bot.")
    return replace(table, status="starting", match_id=match_id, kind=kind, refused=None)


def settle(table: Table, match_id: str, refused: Reason | None) -> Table:
    """Takes gameplay's answer."""
    if (table.status, table.match_id) != ("starting", match_id):
        return table
    if refused:
        return replace(table, status="open", match_id=None, kind=None, refused=refused)
    return replace(table, status="started")


def order_of_play(table: Table) -> list[Seat]:
    """The match's id is the lot, so that a start which is repeated asks for the same. Teams still alternate."""
    lot = Random(table.match_id)
    if not table.teams:
        return lot.sample(table.seats, len(table.seats))
    teams = [lot.sample(table.seats[team::2], len(table.seats) // 2) for team in lot.sample(range(2), 2)]
    return [seat for pair in zip(*teams, strict=True) for seat in pair]


def _seat_for(table: Table, clan_id: str | None) -> int:
    indexes = range(len(table.seats))
    if table.teams:
        if not clan_id:
            raise Refusal(409, "Clan plays against clan at this table. Join a clan first.", rule=TEAMS_ID)
        team = next((team for team in range(2) if table.clan_of(team) in (clan_id, None)), None)
        if team is None:
            raise Refusal(409, "Two other clans play at this table. Open one for yours.", rule=TEAMS_ID)
        indexes = indexes[team::2]
    if (free := next((index for index in indexes if not table.seats[index].faction), None)) is None:
        raise TABLES.refuse("Your clan's seats are taken." if table.teams else "The table is full. Open another.")
    return free


def _choose_faction(table: Table, index: int, faction: str) -> Table:
    if faction not in table.factions:
        raise Refusal(422, f"`faction` must be one of {', '.join(table.factions)}.", rule=FACTIONS_ID)
    own = table.seats[index]
    for other_index, other in enumerate(table.seats):
        if other.faction == faction and other_index != index:
            if other.player_id:
                raise Refusal(409, "Another player has this faction. Choose a different one.", rule=FACTIONS_ID)
            table = table.with_seat(other_index, Seat(own.faction))
    return table.with_seat(index, replace(own, faction=faction))


def _free_faction(table: Table) -> str:
    return next(each for each in table.factions if all(seat.faction != each for seat in table.seats))


def _without(player_ids: tuple[str, ...], player_id: str) -> tuple[str, ...]:
    return tuple(each for each in player_ids if each != player_id)


def _require_open(table: Table) -> None:
    if table.status != "open":
        raise TABLES.refuse("This table is closed." if table.status == "closed" else "This table's match has begun.")


def _require_host(table: Table, player_id: str) -> None:
    if player_id != table.host_id:
        raise TABLES.refuse("Only the table's host can do that.", status=403)
