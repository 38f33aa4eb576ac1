"""Starting a match: seats, colours, and rating's admission of a match that may be rated."""

from dataclasses import replace

from league_contracts import rpc
from league_contracts.gameplay_pb2 import ListSeatsRequest, ListSeatsResponse, Match, Seat, StartMatchRequest
from league_gameplay.games import GAMES, REFEREED
from league_gameplay.games.pong.game import PONG
from league_gameplay.games.pong.rules import LADDER
from league_gameplay.games.protocol import Outcome
from league_gameplay.games.table_game import TableGame
from league_gameplay.hall.hall import Hall
from league_gameplay.matches import reservations, seats, start_ids, store, tables, waiting_games
from league_gameplay.matches.admission import admission_request
from league_gameplay.matches.beginning import begin
from league_gameplay.matches.bot_limit import over_bot_limit
from league_gameplay.matches.group_starts import begin_in_group
from league_gameplay.matches.messages import result_event, side_messages
from league_gameplay.matches.new_records import new_records
from league_gameplay.matches.record import Appointment, MatchRecord
from league_gameplay.refereed.modes import PRACTICE
from league_gameplay.rules import ONE_LIVE_GAME
from league_gameplay.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, Unavailable, answer_or_refusal, refusal_of
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction

KINDS = ("casual", "friendly", "rated", "tournament", PRACTICE)
ADMISSION = "admission"
ADMISSION_RETRY_MS = 3_000
# Players are not kept seated for longer than this while rating is down.
ADMISSION_LIMIT_MS = 30_000
STILL_STARTING = "SELECT * FROM matches WHERE id = $1 AND status = 'starting'"

feature = Feature[Settings]()


@feature.handle(rpc.StartMatch)
async def start_match(service: Service[Settings], _: Caller, request: StartMatchRequest) -> Match:
    check(request)
    await service.part(Hall).shards.own(request.id)
    if begun := await begin_in_group(service, request):
        return begun
    async with service.transaction() as tx:
        await start_ids.lock(tx, request.id)
        if not await start_ids.is_answered(tx, request.id) and (begun := await _create(service, tx, request)):
            return begun
    await admit(service, request.id)
    await start_ids.require_unrefused(service.db, request.id)
    table = await service.part(Hall).table(request.id)
    return await service.part(Hall).stored_message(table, None)


@feature.errand(ADMISSION)
async def retry_admission(service: Service[Settings], match_id: str) -> None:
    """Through the match's owner, who must hear of its deadline."""
    if row := await service.db.fetchrow(STILL_STARTING, match_id):
        sides = side_messages(store.record_of(row))
        request = StartMatchRequest(id=match_id, game=row["game"], mode=row["mode"], kind=row["kind"], sides=sides)
        await refusal_of(service.peers.call(rpc.StartMatch, request))


async def admit(service: Service[Settings], match_id: str) -> None:
    """Finishes or cancels a match that is still starting."""
    if not (row := await service.db.fetchrow(STILL_STARTING, match_id)):
        return
    record = store.record_of(row)
    request = await admission_request(service, record)
    answer: str | Refusal
    try:
        answer = (await service.peers.call(rpc.AdmitMatch, request)).kind
    except Unavailable:
        if record.appointment or service.clock.now_ms() < record.started_ms + ADMISSION_LIMIT_MS:
            raise
        answer = Refusal(409, "Rated games cannot start at the moment. Try again later, or play a casual game.")
    except Refusal as refusal:
        # Nobody could take the place of a player who has an appointment, so it is kept, as a casual game.
        # A tournament's game must move no rating, and is refused instead.
        if record.appointment and refusal.status >= 500:
            raise
        answer = refusal
        if record.appointment and not record.in_tournament:
            # Another attempt may be admitted as rated meanwhile. Rating keeps the first admission, which decides.
            request.kind = "casual"
            again = await answer_or_refusal(service.peers.call(rpc.AdmitMatch, request))
            answer = "casual" if isinstance(again, Refusal) else again.kind
    async with service.transaction() as tx:
        await start_ids.lock(tx, match_id)
        if await tx.fetchrow(STILL_STARTING, match_id):
            tx.set_timer(Timer(ADMISSION, match_id, None))
            if isinstance(answer, Refusal):
                await _cancel(tx, record, answer)
            else:
                if record.appointment and record.in_tournament:
                    # The wait for rating is charged to nobody.
                    by_ms = record.appointment.first_move_by_ms + tx.at.now_ms - record.started_ms
                    record = replace(record, appointment=replace(record.appointment, first_move_by_ms=by_ms))
                record = replace(record, kind=answer, status="playing", started_ms=tx.at.now_ms)
                update = "UPDATE matches SET kind = $2, status = $3, started_ms = $4 WHERE id = $1"
                await tx.execute(update, match_id, record.kind, record.status, record.started_ms)
                await begin(service, tx, record)


@feature.handle(rpc.ListSeats)
async def list_seats(service: Service[Settings], _: Caller, request: ListSeatsRequest) -> ListSeatsResponse:
    rows = await service.db.fetch(
        """SELECT player_id, coalesce(r.holder_id, s.match_ids[1], s.holder_id) AS holder_id,
                  r.holder_id IS NOT NULL AS reserved
           FROM (SELECT * FROM seats WHERE player_id = ANY($1)) s
           FULL JOIN (SELECT * FROM reservations WHERE player_id = ANY($1)) r USING (player_id)""",
        list(request.player_ids),
    )
    awaited = await waiting_games.awaited_among(service.db, request.player_ids, service.clock.now_ms())
    found = {player: Seat(player_id=player, holder_id=game, awaited=True) for player, game in awaited.items()}
    return ListSeatsResponse(items=(found | {row["player_id"]: Seat(**row) for row in rows}).values())


def check(request: StartMatchRequest) -> None:
    players = [player for side in request.sides for player in side.player_ids]
    start_ids.check(request.id)
    is_practice = request.kind == PRACTICE
    game = (GAMES if is_practice else REFEREED).get(request.game)
    if not game or request.mode not in ((PRACTICE,) if is_practice else game.modes):
        raise Refusal(422, f"There is no game “{request.game}” with a mode “{request.mode}”.")
    if request.kind not in KINDS:
        raise Refusal(422, f"A match's kind is one of {', '.join(KINDS)}.")
    if game is PONG and (request.kind != "casual" or request.HasField("first_move_by_ms")):
        raise LADDER.refuse(f"{game.name} is played by invite, on its one permanent ladder.", status=422)
    if isinstance(game, TableGame):
        tables.check_seats(game, request)
        return
    seated = [len(side.player_ids) + (is_practice and side.bot == PRACTICE) for side in request.sides]
    if seated != [1] * len(game.side_names) or len(set(players)) < len(players):
        raise Refusal(422, f"{game.name} takes {len(game.side_names)} different players, one a side.")


async def _create(service: Service[Settings], tx: Transaction[Settings], request: StartMatchRequest) -> Match | None:
    """Stores the match, or its refusal. Gives the match if it has begun."""
    (record,) = await new_records(tx, [request])
    if request.HasField("first_move_by_ms"):
        record = await _appoint(tx, record, request.first_move_by_ms)
    elif await reservations.reserved_among(tx, record.players):
        await _refuse(tx, record.id, reservations.refusal(alone=record.is_practice))
        return None
    elif refusal := await over_bot_limit(tx, record):
        await _refuse(tx, record.id, refusal)
        return None
    elif record.control.live and await waiting_games.awaited_among(tx, record.players, tx.at.now_ms):
        detail = "One of the players has a tournament game that is about to start. Try again when it has ended."
        await _refuse(tx, record.id, Refusal(409, detail, rule=ONE_LIVE_GAME))
        return None
    elif record.control.live and await seats.take(tx, record.players, record.id):
        detail = "One of the players is in another live game. Try again when it has ended."
        await _refuse(tx, record.id, Refusal(409, detail, rule=ONE_LIVE_GAME))
        return None
    return await enter(service, tx, record)


async def enter(service: Service[Settings], tx: Transaction[Settings], record: MatchRecord) -> Match | None:
    """Stores a match whose players are seated. Gives it, unless it has yet to be admitted."""
    await store.insert(tx, record)
    if record.status == "starting":
        tx.set_timer(Timer(ADMISSION, record.id, tx.at.now_ms + ADMISSION_RETRY_MS))
        return None
    return await begin(service, tx, record)


async def _appoint(tx: Transaction[Settings], record: MatchRecord, first_move_by_ms: int) -> MatchRecord:
    """Seats the players. While one is engaged elsewhere and the first move is not yet due, nothing is stored."""
    engaged = await reservations.reserved_among(tx, record.players, but_by=record.origin_id)
    engaged |= await seats.take(tx, record.players, record.id)
    if engaged and tx.at.now_ms < first_move_by_ms:
        detail = "One of the players is in another live game, and is waited for."
        raise Refusal(409, detail, rule=ONE_LIVE_GAME, until_ms=first_move_by_ms)
    sides = tuple(index for index, side in enumerate(record.sides) if engaged.intersection(side.player_ids))
    control = replace(record.control, first_move_ms=tx.settings.appointed_first_move_s * 1000)
    return replace(record, control=control, appointment=Appointment(first_move_by_ms, sides))


async def _refuse(tx: Transaction[Settings], match_id: str, refusal: Refusal) -> None:
    await tx.execute("DELETE FROM seats WHERE holder_id = $1", match_id)
    await start_ids.refuse(tx, match_id, refusal)


async def _cancel(tx: Transaction[Settings], record: MatchRecord, refusal: Refusal) -> None:
    if record.appointment and record.appointment.seat_id:
        await seats.release(tx, record.players, record.id, record.appointment.seat_id)
    await _refuse(tx, record.id, refusal)
    await tx.execute("DELETE FROM matches WHERE id = $1", record.id)
    # Rating may have admitted it without the answer arriving.
    tx.emit(result_event(record.ended(Outcome((), "not-started"), tx.at.now_ms), (), (), tx.at.now_ms))
