"""What players and guests see of the queue."""

from collections.abc import AsyncIterator

from league_contracts import rpc
from league_contracts.matchmaking_pb2 import GetLobbyRequest, GetMySearchRequest, Lobby, MySearch, QueueCount, Search
from league_matchmaking.neighbours import load_catalogue
from league_matchmaking.queue import searches
from league_matchmaking.queue.searches import LONGEST_WAIT_FIRST, UNPAIRED
from league_matchmaking.queue.ticket import switch_hint_at
from league_matchmaking.rated.copies import RUNNING_SEASON
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service

feature = Feature[Settings]()

HINT_SIZE = 20
LOBBY_SIZE = 50


@feature.handle(rpc.GetMySearch)
async def my_search(service: Service[Settings], caller: Caller, request: GetMySearchRequest) -> MySearch:
    ticket = (await searches.tickets_of(service.db, [caller.player_id])).get(caller.player_id)
    if ticket is None:
        ended = await service.db.fetchrow(
            """SELECT search_ended_rule, search_ended_detail FROM players
               WHERE id = $1 AND search_ended_detail IS NOT NULL""",
            caller.player_id,
        )
        return MySearch(ended=Reason(*ended).refusal().problem() if ended else None)
    at, hint_ms = service.clock.instant(), switch_hint_at(ticket, service.settings)
    others = []
    if at.play_ms >= hint_ms:
        condition = f"game = $1 AND NOT modes <@ $2::text[] AND {UNPAIRED} {LONGEST_WAIT_FIRST} LIMIT $3"
        others = await searches.tickets_where(service.db, condition, ticket.game, ticket.modes, HINT_SIZE)
    return MySearch(
        search=searches.as_message(ticket, at, service.settings),
        other_modes=[searches.as_message(other, at, service.settings) for other in others],
        hint_ms=at.rule_time_of(hint_ms),
    )


@feature.handle(rpc.GetLobby)
async def lobby(service: Service[Settings], caller: Caller, request: GetLobbyRequest) -> Lobby:
    catalogue = await load_catalogue(service)
    rows = await service.db.fetch(
        f"""SELECT game, mode, count(*) AS searching,
                count(*) FILTER (WHERE NOT rated OR {RUNNING_SEASON} = 0) AS for_casual,
                count(*) FILTER (WHERE rated OR {RUNNING_SEASON} = 0) AS for_rated
            FROM searches, unnest(modes) AS mode WHERE {UNPAIRED} GROUP BY game, mode"""
    )
    counts = {(row["game"], row["mode"]): QueueCount(**row) for row in rows}
    condition = f"game = ANY($1) AND {UNPAIRED} {LONGEST_WAIT_FIRST} LIMIT $2"
    tickets = await searches.tickets_where(service.db, condition, catalogue.offered, LOBBY_SIZE)
    at = service.clock.instant()
    return Lobby(
        online=await service.live.count_online(),
        queues=[
            counts.get((game.id, mode.id), QueueCount(game=game.id, mode=mode.id))
            for game in catalogue.games
            for mode in game.modes
            if game.offered and mode.live and not game.by_invite
        ],
        searches=[searches.as_message(ticket, at, service.settings) for ticket in tickets],
    )


@feature.export("searches")
async def export(service: Service[Settings], player_id: str) -> AsyncIterator[Search]:
    for ticket in (await searches.tickets_of(service.db, [player_id])).values():
        yield searches.as_message(ticket, service.clock.instant(), service.settings)
