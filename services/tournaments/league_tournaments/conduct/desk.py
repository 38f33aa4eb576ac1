"""The director's desk, and how a player calls for it."""

from collections.abc import AsyncIterator, Sequence

from google.api.httpbody_pb2 import HttpBody

from league_contracts import rpc
from league_contracts import tournament_play_pb2 as pb
from league_contracts.common_pb2 import Done
from league_contracts.tournament_matches_pb2 import GetTournamentMatchEvidenceRequest, TournamentMatchState
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_tournaments import roles
from league_tournaments.conduct import desk_items, directors, games, matches, reading
from league_tournaments.conduct.game import Decision, StoredGame
from league_tournaments.formats.engine import GameId
from league_tournaments.settings import Settings

MOST_ITEMS = 200
MOST_DEADLINES = 200
MOST_LOGGED = 100

feature = Feature[Settings]()


@feature.handle(rpc.GetDesk)
async def get_desk(service: Service[Settings], caller: Caller, request: pb.GetDeskRequest) -> pb.Desk:
    async with service.db.snapshot() as db:
        tournament = await directors.load(db, request.id, caller)
        select = "SELECT * FROM desk_items WHERE tournament_id = $1 ORDER BY since_ms, id LIMIT $2"
        rows = await db.fetch(select, request.id, MOST_ITEMS)
        ids = [GameId(row["pairing_id"], row["number"]) for row in rows]
        concerned = {game.id: game for game in await games.named(db, request.id, ids)}
        pairings = await reading.named_pairings(
            db, request.id, [each.pairing_id for each in ids], service.clock.now_ms()
        )
        entrants = await games.entrants(db, request.id, (seed for game in concerned.values() for seed in game.seeds))
        hosted = (await games.where(db, request.id, f"{games.IS_OPEN} AND hosted"))[:MOST_DEADLINES]
        select = "SELECT * FROM desk_log WHERE tournament_id = $1 ORDER BY number DESC LIMIT $2"
        log = await db.fetch(select, request.id, MOST_LOGGED)
    others = await directors.colleagues(service, tournament, caller)
    states = await _states(service, list({*hosted, *concerned.values()}))
    desk = pb.Desk(
        deadlines=_deadlines(hosted, states),
        log=[pb.DeskAction(by=row["by_id"], what=row["what"], reason=row["reason"], at_ms=row["at_ms"]) for row in log],
    )
    for row, game in zip(rows, (concerned[each] for each in ids), strict=True):
        may_rule = caller.may_rule(games.people(entrants[seed] for seed in game.seeds), others)
        state = states.get(game.match_id or "")
        desk.items.add(
            id=row["id"],
            kind=row["kind"],
            pairing=pairings[game.id.pairing_id],
            number=game.id.number,
            by=row["by_id"] or None,
            # A party reads neither what the other side told the directors nor its evidence.
            text=row["text"] if may_rule or row["by_id"] in ("", caller.player_id) else "",
            room=state.room if may_rule and state and state.HasField("room") else None,
            since_ms=row["since_ms"],
            may_rule=may_rule,
        )
    return desk


@feature.stream(rpc.GetDeskEvidence)
async def get_evidence(
    service: Service[Settings], caller: Caller, request: pb.GetDeskEvidenceRequest
) -> AsyncIterator[HttpBody]:
    await directors.load(service.db, request.id, caller)
    asked = GetTournamentMatchEvidenceRequest(tournament_id=request.id, id=request.evidence_id)
    async for part in service.peers.stream(rpc.GetTournamentMatchEvidence, asked):
        yield part


@feature.handle(rpc.DismissDeskItem)
async def dismiss_item(service: Service[Settings], caller: Caller, request: pb.DismissDeskItemRequest) -> Done:
    others = await directors.colleagues(service, await directors.load(service.db, request.id, caller), caller)
    async with service.transaction() as tx:
        tournament = await directors.load(tx, request.id, caller, lock=True)
        delete = "DELETE FROM desk_items WHERE tournament_id = $1 AND id = $2 RETURNING *"
        if not (item := await tx.fetchrow(delete, request.id, request.item_id)):
            return Done()
        game = await games.load(tx, request.id, GameId(item["pairing_id"], item["number"]))
        own = directors.rules_on_own(caller, await games.parties(tx, request.id, [game]), others)
        what = f"Took the item about {game.name} off the desk."
        if item["kind"] == "dispute" and game.is_open:
            raise Refusal(409, "This match cannot end without a ruling. Enter its result.")
        if item["kind"] == "dispute" and game.result:
            await matches.settle(tx, game, game.result, Decision(caller.player_id, request.reason.strip(), own))
            what = f"Upheld the result of {game.name}."
        # A second match would cut the game off from one that has started since.
        elif item["kind"] == "refused" and game.status == "waiting":
            await matches.order(tx, request.id, [game])
            what = f"Had {game.name} started again."
        desk_items.changed(tx, request.id)
        await directors.log(tx, tournament, caller, rpc.DismissDeskItem, what, request.reason)
    return Done()


@feature.command(rpc.CallDirector)
async def call_director(tx: Transaction[Settings], caller: Caller, request: pb.CallDirectorRequest) -> Done:
    await roles.load_visible(tx, request.id, caller, lock=True)
    game = await games.load(tx, request.id, GameId(request.pairing_id, request.number))
    if caller.player_id not in await games.parties(tx, request.id, [game]):
        raise Refusal(403, "Only a player of this game can call the director to it.")
    if not game.is_open:
        raise Refusal(409, "This game is over.")
    if not request.text.strip():
        raise Refusal(400, "Tell the director what the matter is.")
    await desk_items.put(tx, request.id, game.id, "call", by=caller.player_id, text=request.text.strip())
    return Done()


@feature.export("calls_to_directors")
async def export_calls(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    select = (
        "SELECT tournament_id, pairing_id, number, text, since_ms FROM desk_items WHERE by_id = $1 AND kind = 'call'"
    )
    for row in await service.db.fetch(select, player_id):
        yield dict(row)


async def _states(service: Service[Settings], of: Sequence[StoredGame]) -> dict[str, TournamentMatchState]:
    """A director needs the desk most when gameplay is down."""
    try:
        return await matches.states(service, of)
    except Unavailable:
        return {}


def _deadlines(hosted: Sequence[StoredGame], states: dict[str, TournamentMatchState]) -> list[pb.DeskDeadline]:
    return [
        pb.DeskDeadline(
            pairing_id=game.id.pairing_id,
            number=game.id.number,
            deadline_ms=state.deadline_ms,
            awaited_seeds=[game.seeds[side] for side in state.awaited],
        )
        for game in hosted
        if (state := states.get(game.match_id or "")) and state.HasField("deadline_ms")
    ]
