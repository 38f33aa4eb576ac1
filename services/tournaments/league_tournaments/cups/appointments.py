"""The times of a cup's matches: stored, changed by their players, and handed to the runner once they are fixed."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace

from pydantic import TypeAdapter

from league_contracts import cups_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments import roles, store
from league_tournaments.conduct import games, hooks, notices, seams
from league_tournaments.conduct.game import StoredGame
from league_tournaments.cups import scheduling
from league_tournaments.cups.rules import SCHEDULING
from league_tournaments.cups.scheduling import Arrangement
from league_tournaments.formats.engine import GameId
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

DUE = "cup-arrangement"
ARRANGEMENT = TypeAdapter(Arrangement)

feature = Feature[Settings]()


@feature.handle(rpc.GetCupSchedule)
async def schedule(service: Service[Settings], caller: Caller, request: pb.GetCupScheduleRequest) -> pb.CupSchedule:
    await roles.load_visible(service.db, request.id, caller)
    appointments = [_shown(*each, caller) for each in (await _stored(service.db, request.id)).items()]
    return pb.CupSchedule(appointments=appointments, max_times=service.settings.cup_times)


@feature.command(rpc.ProposeCupTimes)
async def propose(tx: Transaction[Settings], caller: Caller, request: pb.ProposeCupTimesRequest) -> pb.CupAppointment:
    def change(before: Arrangement) -> Arrangement:
        return scheduling.propose(before, caller.player_id, list(request.times_ms), tx.at.now_ms, tx.settings)

    return await _act(tx, caller, request.id, request.pairing_id, change)


@feature.command(rpc.AcceptCupTime)
async def accept(tx: Transaction[Settings], caller: Caller, request: pb.AcceptCupTimeRequest) -> pb.CupAppointment:
    def change(before: Arrangement) -> Arrangement:
        return scheduling.accept(before, caller.player_id, request.time_ms, tx.at.now_ms, tx.settings)

    return await _act(tx, caller, request.id, request.pairing_id, change)


@feature.command(rpc.DropCupProposal)
async def drop(tx: Transaction[Settings], caller: Caller, request: pb.DropCupProposalRequest) -> pb.CupAppointment:
    return await _act(tx, caller, request.id, request.pairing_id, lambda before: replace(before, proposal=None))


@hooks.issued.add
async def open_round(tx: Transaction[Settings], cup: Tournament, issued: Sequence[StoredGame]) -> None:
    if not (cup.cup and cup.ends_ms and cup.terms.round_interval_ms):
        return
    now_ms = tx.at.now_ms
    round_ends_ms = min(now_ms + cup.terms.round_interval_ms, cup.ends_ms)
    await seams.await_appointment(tx, cup.id, [game.id for game in issued])
    for game in issued:
        if game.id.number > 1:
            # Both are there for the replay of a draw.
            await seams.appoint(tx, cup.id, game.id, now_ms)
            continue
        players = tuple(each.captain_id for each in (await games.entrants(tx, cup.id, game.seeds)).values())
        arranged = scheduling.arrange(players, game.spot.round, round_ends_ms, cup.time_zone, now_ms, tx.settings)
        await _save(tx, cup, game.id.pairing_id, None, arranged)


@hooks.closed.add
async def forget(tx: Transaction[Settings], cup: Tournament, closed: Sequence[StoredGame]) -> None:
    if cup.cup and closed:
        delete = "DELETE FROM cup_arrangements WHERE tournament_id = $1 AND pairing_id = ANY($2)"
        await tx.execute(delete, cup.id, [game.id.pairing_id for game in closed])
        tx.hint(f"tournament:{cup.id}", "schedule")


@hooks.resumed.add
async def lengthen_round(tx: Transaction[Settings], cup: Tournament, paused_ms: int) -> None:
    for pairing_id, before in (await _stored(tx, cup.id)).items():
        if not before.fixed:
            ends_ms = before.round_ends_ms + paused_ms
            later = scheduling.arrange(before.players, before.round, ends_ms, cup.time_zone, tx.at.now_ms, tx.settings)
            await _save(tx, cup, pairing_id, None, replace(later, proposers=before.proposers))


@feature.timer(DUE)
async def on_time(tx: Transaction[Settings], key: str) -> None:
    cup_id, pairing_id = key.split(":")
    cup = await store.load(tx, cup_id, lock=True)
    if cup.paused_since_ms is None and (before := (await _stored(tx, cup_id)).get(pairing_id)):
        await _save(tx, cup, pairing_id, before, scheduling.as_of(before, tx.at.now_ms, tx.settings))


async def _act(
    tx: Transaction[Settings],
    caller: Caller,
    cup_id: str,
    pairing_id: str,
    change: Callable[[Arrangement], Arrangement],
) -> pb.CupAppointment:
    cup = await roles.load_visible(tx, cup_id, caller, lock=True)
    if not (before := (await _stored(tx, cup_id)).get(pairing_id)):
        raise Refusal(404, "No open match of that name has a time to agree.", rule=SCHEDULING.id)
    if caller.player_id not in before.players:
        raise SCHEDULING.refuse("Only its two players agree a match's time.", status=403)
    if cup.paused_since_ms is not None:
        raise SCHEDULING.refuse("An admin has paused this cup. Its round is made longer when it goes on.")
    after = change(scheduling.as_of(before, tx.at.now_ms, tx.settings))
    await _save(tx, cup, pairing_id, before, after)
    return _shown(pairing_id, after, caller)


async def _stored(db: Queries, cup_id: str) -> dict[str, Arrangement]:
    rows = await db.fetch("SELECT * FROM cup_arrangements WHERE tournament_id = $1 ORDER BY pairing_id", cup_id)
    return {row["pairing_id"]: ARRANGEMENT.validate_json(row["arrangement"]) for row in rows}


async def _save(
    tx: Transaction[Settings], cup: Tournament, pairing_id: str, before: Arrangement | None, after: Arrangement
) -> None:
    tx.set_timer(Timer(DUE, f"{cup.id}:{pairing_id}", scheduling.next_change_ms(after, tx.settings)))
    if after == before:
        return
    await tx.execute(
        """INSERT INTO cup_arrangements VALUES ($1, $2, $3)
           ON CONFLICT (tournament_id, pairing_id) DO UPDATE SET arrangement = $3""",
        *(cup.id, pairing_id, ARRANGEMENT.dump_json(after).decode()),
    )
    tx.hint(f"tournament:{cup.id}", "schedule")
    if after.fixed:
        await seams.appoint(tx, cup.id, GameId(pairing_id, 1), after.start_ms)
        return
    for player, other in (after.players, after.players[::-1]):
        if after.proposal and after.proposal.by == other:
            notices.tell(tx, cup, [player], "tournament-proposal", player_id=other, due_ms=after.proposal.answer_by_ms)
        elif not after.proposal:
            notices.tell(tx, cup, [player], "tournament-unagreed", player_id=other, due_ms=after.start_ms)


def _shown(pairing_id: str, arrangement: Arrangement, caller: Caller) -> pb.CupAppointment:
    proposal = arrangement.proposal if caller.player_id in arrangement.players else None
    return pb.CupAppointment(
        pairing_id=pairing_id,
        player_ids=arrangement.players,
        round=arrangement.round,
        round_ends_ms=arrangement.round_ends_ms,
        start_ms=arrangement.start_ms,
        agreed=arrangement.agreed,
        fixed=arrangement.fixed,
        proposal=pb.CupProposal(**asdict(proposal)) if proposal else None,
    )
