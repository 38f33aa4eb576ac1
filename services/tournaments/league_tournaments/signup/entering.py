"""What players do about their own entry."""

from dataclasses import replace

from league_contracts import rpc
from league_contracts import tournaments_pb2 as pb
from league_contracts.common_pb2 import Done
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_tournaments import local_times, phases, roles, store, views
from league_tournaments.conduct import seams
from league_tournaments.settings import Settings
from league_tournaments.signup import admission, entries, notices, vetting
from league_tournaments.signup.rules import CONTROL, LATE_ENTRY_ID, SIGN_UP, WITHDRAW_ID
from league_tournaments.tournament import Entrant, Tournament

feature = Feature[Settings]()


@feature.handle(rpc.SignUp)
async def sign_up(service: Service[Settings], caller: Caller, request: pb.SignUpRequest) -> pb.TournamentEntry:
    seen = await roles.load_visible(service.db, request.id, caller)
    _require_open(seen, service.clock.now_ms())
    entrant = await _vetted(service, seen, caller, request.lineup_id)
    takes_a_bye = seen.status == "running" and seen.terms.format != "swiss"
    idle = await seams.idle_matches(service, seen.id) if takes_a_bye else ()
    async with service.transaction() as tx:
        tournament = await store.load(tx, request.id, lock=True)
        if row := await tx.fetchrow("SELECT * FROM entries WHERE id = $1", entrant.id):
            return views.entry(store.entrant_of(row))
        _require_open(tournament, tx.at.now_ms)
        admission.require_same_entrants(seen.terms, tournament)
        entrant = replace(entrant, checked_in=phases.checks_in(tournament, tx.at.now_ms))
        notices.tell(tx, tournament, [entrant], "added", but=caller.player_id)
        if tournament.status == "running":
            return views.entry(await entries.enter_late(tx, tournament, entrant, idle))
        await entries.enter(tx, tournament, [entrant])
        return views.entry(entrant)


@feature.command(rpc.CheckInEntry)
async def check_in(tx: Transaction[Settings], caller: Caller, request: pb.CheckInEntryRequest) -> pb.TournamentEntry:
    tournament, entrant = await _load_own(tx, request.id, caller)
    if not entrant.checked_in:
        _require_check_in(tournament, tx.at.now_ms)
        entrant = replace(entrant, checked_in=True)
        await store.save_entrants(tx, tournament.id, [entrant])
        notices.tell(tx, tournament, [entrant], None)
    return views.entry(entrant)


@feature.command(rpc.WithdrawEntry)
async def withdraw(tx: Transaction[Settings], caller: Caller, request: pb.WithdrawEntryRequest) -> Done:
    tournament, entrant = await _load_own(tx, request.id, caller)
    if entrant.captain_id != caller.player_id:
        raise Refusal(403, "Only your team's captain can withdraw it. Ask them, or a director.", rule=WITHDRAW_ID)
    if entrant.status != "withdrawn":
        if not phases.may_withdraw(tournament, entrant):
            raise Refusal(409, "Your part in this tournament is already over.", rule=WITHDRAW_ID)
        await entries.withdraw(tx, tournament, entrant)
    return Done()


async def _vetted(service: Service[Settings], tournament: Tournament, caller: Caller, lineup_id: str) -> Entrant:
    if (tournament.terms.entrants == "lineups") != bool(lineup_id):
        detail = "Players enter this tournament alone." if lineup_id else "Clans' lineups enter here. Name yours."
        raise SIGN_UP.refuse(detail, status=400)
    if lineup_id:
        (entrant,) = await vetting.lineups(service, tournament.terms, [lineup_id], caller.player_id)
    else:
        (entrant,) = await vetting.players(service, [caller.player_id])
    return replace(entrant, id=caller.creation_id or entrant.id)


async def _load_own(tx: Transaction[Settings], tournament_id: str, caller: Caller) -> tuple[Tournament, Entrant]:
    tournament = await roles.load_visible(tx, tournament_id, caller, lock=True)
    if not (own := await store.entries_of_player(tx, [tournament_id], caller.player_id)):
        raise Refusal(404, "You have not entered this tournament.")
    return tournament, own[tournament_id]


def _require_open(tournament: Tournament, now_ms: int) -> None:
    if phases.signs_up(tournament, now_ms) or phases.takes_latecomers(tournament):
        return
    if tournament.status == "draft":
        raise SIGN_UP.refuse("This is a draft. Its sign-up has not opened yet.")
    if tournament.status == "cancelled":
        raise SIGN_UP.refuse("This tournament was cancelled.")
    if tournament.terms.late_entry and tournament.status in ("sign-up", "drawing"):
        raise Refusal(409, "Sign-up has closed. Latecomers can join once the draw is made.", rule=LATE_ENTRY_ID)
    raise SIGN_UP.refuse(f"Sign-up closed on {local_times.in_words(tournament.closes_ms, tournament.time_zone)}.")


def _require_check_in(tournament: Tournament, now_ms: int) -> None:
    if (opens_ms := phases.check_in_opens_ms(tournament)) is None:
        raise CONTROL.refuse("This tournament has no check-in. Your entry stands as it is.")
    if now_ms < opens_ms:
        opens = local_times.in_words(opens_ms, tournament.time_zone)
        raise CONTROL.refuse(f"Check-in opens on {opens}.", until_ms=opens_ms)
    if not phases.checks_in(tournament, now_ms):
        raise CONTROL.refuse("Check-in ended when sign-up closed.")
