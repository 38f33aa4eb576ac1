"""What an organiser does with a tournament up to its close."""

from dataclasses import replace

from league_contracts import rpc
from league_contracts import tournaments_pb2 as pb
from league_contracts.common_pb2 import Done
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.ids import PUBLIC_KEY, new_id
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_tournaments import phases, roles, store, views
from league_tournaments.settings import Settings
from league_tournaments.signup import admission, entries, lifecycle, notices, offer, plans, vetting
from league_tournaments.signup.rules import CONTROL, SIGN_UP
from league_tournaments.tournament import Tournament

MAX_DIRECTORS = 50

feature = Feature[Settings]()


@feature.handle(rpc.CheckTournamentPlan)
async def check_plan(
    service: Service[Settings], caller: Caller, request: pb.CheckTournamentPlanRequest
) -> pb.PlanCheck:
    now_ms = service.clock.now_ms()
    existing = await load_to_change(service.db, request.id, caller, now_ms, lock=False) if request.id else None
    planned, faults = plans.examine(request.plan, await _circumstances(service.db, service.settings, now_ms, existing))
    problems = [pb.PlanProblem(field=field, problem=fault.problem()) for field, fault in faults.items()]
    return pb.PlanCheck(problems=problems, plan=views.plan(planned) if planned else None)


@feature.command(rpc.CreateTournament)
async def create(tx: Transaction[Settings], caller: Caller, request: pb.CreateTournamentRequest) -> pb.Tournament:
    planned = plans.read(request.plan, await _circumstances(tx, tx.settings, tx.at.now_ms, None))
    draft = await lifecycle.create(tx, replace(planned, id=new_id(), organiser_id=caller.player_id))
    return await views.tournament(tx, draft, caller, tx.at.now_ms)


@feature.command(rpc.UpdateTournament)
async def update(tx: Transaction[Settings], caller: Caller, request: pb.UpdateTournamentRequest) -> pb.Tournament:
    before = await load_to_change(tx, request.id, caller, tx.at.now_ms)
    after = plans.read(request.plan, await _circumstances(tx, tx.settings, tx.at.now_ms, before))
    return await views.tournament(tx, await lifecycle.revise(tx, before, after), caller, tx.at.now_ms)


@feature.command(rpc.DeleteTournament)
async def delete(tx: Transaction[Settings], caller: Caller, request: pb.DeleteTournamentRequest) -> Done:
    draft = await roles.load_to_organise(tx, request.id, caller)
    if draft.status != "draft":
        raise CONTROL.refuse("Only a draft can be deleted. Cancel this tournament instead, with a reason.")
    # Other services have heard of the draft.
    await store.save(tx, draft, replace(draft, status="cancelled"))
    await tx.execute("DELETE FROM tournaments WHERE id = $1", draft.id)
    return Done()


@feature.command(rpc.OpenTournament)
async def open_sign_up(tx: Transaction[Settings], caller: Caller, request: pb.OpenTournamentRequest) -> pb.Tournament:
    tournament = await load_to_change(tx, request.id, caller, tx.at.now_ms)
    if tournament.status == "draft":
        # Its times may have passed, or its game been hidden, since it was saved.
        plans.read(views.plan(tournament), await _circumstances(tx, tx.settings, tx.at.now_ms, tournament))
        tournament = await lifecycle.revise(tx, tournament, replace(tournament, status="sign-up"))
    return await views.tournament(tx, tournament, caller, tx.at.now_ms)


@feature.command(rpc.CloseSignUp)
async def close_now(tx: Transaction[Settings], caller: Caller, request: pb.CloseSignUpRequest) -> pb.Tournament:
    tournament = await load_to_change(tx, request.id, caller, tx.at.now_ms)
    if tournament.status == "draft":
        raise CONTROL.refuse("This is a draft. Open its sign-up first.")
    return await views.tournament(tx, await lifecycle.close(tx, tournament), caller, tx.at.now_ms)


@feature.command(rpc.SetDirectors)
async def set_directors(tx: Transaction[Settings], caller: Caller, request: pb.SetDirectorsRequest) -> pb.Tournament:
    before = await roles.load_to_organise(tx, request.id, caller)
    _refuse_cup(before)
    named = tuple(dict.fromkeys(request.player_ids))
    if len(named) > MAX_DIRECTORS:
        raise Refusal(400, f"A tournament can have {MAX_DIRECTORS} directors, not {len(named)}.")
    if not all(map(PUBLIC_KEY.fullmatch, named)):
        raise Refusal(400, "A player's id is their public key, in 64 lower-case hex digits.")
    after = await store.save(tx, before, replace(before, director_ids=named))
    return await views.tournament(tx, after, caller, tx.at.now_ms)


@feature.handle(rpc.AddEntries)
async def add_entries(service: Service[Settings], caller: Caller, request: pb.AddEntriesRequest) -> pb.Tournament:
    terms = (await load_to_change(service.db, request.id, caller, service.clock.now_ms(), lock=False)).terms
    wanted, other = ("lineup_ids", "player_ids") if terms.entrants == "lineups" else ("player_ids", "lineup_ids")
    if not (ids := getattr(request, wanted)) or getattr(request, other):
        raise Refusal(400, f"Name those who are to enter this tournament in `{wanted}`.")
    vetted = await (
        vetting.lineups(service, terms, ids) if terms.entrants == "lineups" else vetting.players(service, ids)
    )
    async with service.transaction() as tx:
        tournament = await load_to_change(tx, request.id, caller, tx.at.now_ms)
        admission.require_same_entrants(terms, tournament)
        roles.act_as_director(tx, tournament, caller, rpc.AddEntries, request.reason)
        field = admission.Field(tournament, await store.entrants(tx, tournament.id))
        newcomers = [replace(each, checked_in=True) for each in vetted if not field.holds(each)]
        notices.tell(tx, tournament, newcomers, "added", but=caller.player_id)
        await entries.enter(tx, tournament, newcomers)
        return await views.tournament(tx, await store.load(tx, tournament.id), caller, tx.at.now_ms)


@feature.command(rpc.RemoveEntry)
async def remove_entry(tx: Transaction[Settings], caller: Caller, request: pb.RemoveEntryRequest) -> pb.Tournament:
    tournament = await roles.load_to_organise(tx, request.id, caller)
    if not phases.may_change(tournament, tx.at.now_ms):
        raise CONTROL.refuse("Sign-up has closed. From the draw on, a director can withdraw the entry.")
    row = await tx.fetchrow("SELECT * FROM entries WHERE (tournament_id, id) = ($1, $2)", request.id, request.entry_id)
    if not row:
        raise Refusal(404, "This tournament has no such entry. It may have withdrawn.")
    notices.tell(tx, tournament, [store.entrant_of(row)], "removed", but=caller.player_id)
    await entries.remove(tx, tournament, store.entrant_of(row))
    return await views.tournament(tx, await store.load(tx, tournament.id), caller, tx.at.now_ms)


async def load_to_change(db: Queries, tournament_id: str, caller: Caller, now_ms: int, lock: bool = True) -> Tournament:
    tournament = await roles.load_to_organise(db, tournament_id, caller, lock=lock)
    _refuse_cup(tournament)
    if not phases.may_change(tournament, now_ms):
        raise SIGN_UP.refuse("Sign-up has closed, so this tournament's rules, prizes and entry list are fixed.")
    return tournament


def _refuse_cup(tournament: Tournament) -> None:
    if tournament.cup:
        raise Refusal(409, "The league runs its cups by itself, and they have no organiser.", rule="cup.automatic")


async def _circumstances(
    db: Queries, settings: Settings, now_ms: int, existing: Tournament | None
) -> plans.Circumstances:
    count = (await store.entry_counts(db, [existing.id])).get(existing.id, 0) if existing else 0
    return plans.Circumstances(settings, await offer.hidden_games(db), now_ms, existing, count)
