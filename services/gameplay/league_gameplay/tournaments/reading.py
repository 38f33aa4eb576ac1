"""How a tournament's matches stand, for its pages and its director."""

import asyncio

from league_contracts import rpc
from league_contracts import tournament_matches_pb2 as pb
from league_contracts.method import shard_of
from league_gameplay.hall.shards import read_shards
from league_gameplay.matches import store
from league_gameplay.matches.reading_room import ReadingRoom
from league_gameplay.matches.record import TOURNAMENT
from league_gameplay.refereed.progress import Progress
from league_gameplay.rooms import store as rooms
from league_gameplay.rooms.machine.room import Room
from league_gameplay.rooms.reading import shown_to
from league_gameplay.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.instant import Instant
from league_runtime.paging import page_of
from league_runtime.refusal import Refusal
from league_runtime.service import Service

MAX_IDS = 200
AN_ADMIN = Caller(roles=("admin",))
SELECT = f"{store.SELECT_MATCH} WHERE id = ANY($1) AND origin_kind = $2 AND status <> 'starting' ORDER BY m.number"

feature = Feature[Settings]()


@feature.handle(rpc.ListTournamentMatches)
async def list_matches(
    service: Service[Settings], _: Caller, request: pb.ListTournamentMatchesRequest
) -> pb.ListTournamentMatchesResponse:
    if len(ids := list(request.ids)) > MAX_IDS:
        raise Refusal(422, f"Ask for at most {MAX_IDS} matches at a time.")
    response = pb.ListTournamentMatchesResponse()
    async with service.part(ReadingRoom).for_anyone:
        shards = await read_shards(service.db, ids)
        for row in await service.db.fetch(SELECT, ids, TOURNAMENT):
            if row["refereed"]:
                await asyncio.sleep(0)
                at = service.clock.instant(shards[shard_of(row["id"])].uptime)
                response.items.append(_of_game(row["id"], store.match_of(row)[1], at))
            else:
                response.items.append(await _of_room(service, await rooms.load(service.db, row["id"])))
    return response


@feature.handle(rpc.ListMyWaitingGames)
async def list_waiting(
    service: Service[Settings], caller: Caller, request: pb.ListMyWaitingGamesRequest
) -> pb.ListMyWaitingGamesResponse:
    select = "SELECT * FROM waiting_games WHERE $1 = ANY(player_ids) ORDER BY until_ms, match_id"
    shown, token = page_of(request, await service.db.fetch(select, caller.player_id))
    return pb.ListMyWaitingGamesResponse(items=[pb.WaitingGame(**row) for row in shown], next_page_token=token)


def _of_game(match_id: str, progress: Progress, at: Instant) -> pb.TournamentMatchState:
    due = not progress.ended and progress.under_limit
    return pb.TournamentMatchState(
        id=match_id,
        begun=bool(progress.moves),
        deadline_ms=at.rule_time_of(progress.last.deadline_ms) if due and not progress.limit_held else None,
        awaited=[progress.last.turn] if due else [],
    )


async def _of_room(service: Service[Settings], room: Room) -> pb.TournamentMatchState:
    shown = await shown_to(service, AN_ADMIN, room)
    return pb.TournamentMatchState(
        id=room.id,
        begun=all(party.checked_in for party in room.parties) or bool(room.reports),
        deadline_ms=shown.deadline_ms if shown.HasField("deadline_ms") else None,
        awaited=room.awaited,
        room=shown,
    )
