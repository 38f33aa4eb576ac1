"""A director starts, pauses or cancels a tournament, dismisses an entry, or gives a game more time."""

from dataclasses import replace
from typing import Literal

from league_contracts import rpc
from league_contracts import tournament_play_pb2 as pb
from league_contracts import tournaments_pb2 as shown
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.rules import duration
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_runtime.units import DAY_MS
from league_tournaments import store, views
from league_tournaments.conduct import (
    desk_items,
    directors,
    ending,
    games,
    hooks,
    matches,
    notices,
    places,
    reading,
    schedule,
    seams,
)
from league_tournaments.conduct.game import StoredGame
from league_tournaments.conduct.rules import CONTROL_ID
from league_tournaments.deadline_settings import LONGEST_S, SHORTEST_S
from league_tournaments.formats.engine import GameId
from league_tournaments.record import reporting
from league_tournaments.settings import Settings
from league_tournaments.tournament import ENDED, Entrant, Tournament

# Of one match, all together.
MOST_EXTENDED_MS = 90 * DAY_MS

feature = Feature[Settings]()


@feature.command(rpc.StartTournament)
async def start(tx: Transaction[Settings], caller: Caller, request: pb.StartTournamentRequest) -> shown.Tournament:
    before = tournament = await _load_running(tx, request.id, caller)
    now_ms = tx.at.now_ms
    if before.paused_since_ms is not None:
        raise _refuse("The tournament is paused. Resume it first.")
    if before.awaits_start or now_ms < before.starts_ms:
        if before.cup:
            raise _refuse("A cup starts at its time.")
        tournament = await store.save(tx, before, replace(before, awaits_start=False, starts_ms=now_ms))
        await schedule.time_anew(tx, tournament)
        await directors.log(tx, tournament, caller, rpc.StartTournament, "Started round 1.", request.reason)
    return await views.tournament(tx, tournament, caller, now_ms)


@feature.command(rpc.PauseTournament)
async def pause(tx: Transaction[Settings], caller: Caller, request: pb.PauseTournamentRequest) -> shown.Tournament:
    before = tournament = await _load_running(tx, request.id, caller)
    now_ms = tx.at.now_ms
    if request.paused != (before.paused_since_ms is not None):
        tournament = await store.save(tx, before, replace(before, paused_since_ms=now_ms if request.paused else None))
        unplayed = await games.all_open(tx, tournament.id)
        await matches.delay(tx, unplayed)
        await notices.hint(tx, tournament.id, unplayed)
        if before.paused_since_ms is not None:
            await hooks.resumed.run(tx, tournament, now_ms - before.paused_since_ms)
            await schedule.resume(tx, tournament)
        what = "Paused all deadlines." if request.paused else "Resumed the tournament."
        await directors.log(tx, tournament, caller, rpc.PauseTournament, what, request.reason)
    return await views.tournament(tx, tournament, caller, now_ms)


@feature.command(rpc.CancelTournament)
async def cancel(tx: Transaction[Settings], caller: Caller, request: pb.CancelTournamentRequest) -> shown.Tournament:
    tournament = await directors.load(tx, request.id, caller, lock=True)
    if tournament.status == "draft":
        raise _refuse("Nobody has seen a draft. Delete it instead.")
    if tournament.status not in ENDED:
        tournament = await ending.cancel(tx, tournament, directors.required(request.reason))
        await directors.log(tx, tournament, caller, rpc.CancelTournament, "Cancelled the tournament.", request.reason)
    elif tournament.status != "cancelled":
        raise _refuse("This tournament is over.")
    return await views.tournament(tx, tournament, caller, tx.at.now_ms)


@feature.handle(rpc.DismissEntry)
async def dismiss(service: Service[Settings], caller: Caller, request: pb.DismissEntryRequest) -> shown.TournamentEntry:
    others = await directors.colleagues(service, await directors.load(service.db, request.id, caller), caller)
    reason = directors.required(request.reason)
    why: Literal["withdrawn", "disqualified"] = "disqualified" if request.disqualify else "withdrawn"
    async with service.transaction() as tx:
        tournament = await directors.load(tx, request.id, caller, lock=True)
        select = "SELECT * FROM entries WHERE tournament_id = $1 AND id = $2"
        if not (row := await tx.fetchrow(select, request.id, request.entry_id)):
            raise Refusal(404, "This tournament has no such entry.")
        if (entrant := store.entrant_of(row)).status == why:
            return views.entry(entrant)
        _require_dismissable(tournament, entrant, request.disqualify)
        if entrant.seed and caller.own_ids.isdisjoint(games.people([entrant])):
            opposed = await games.open_for(tx, tournament.id, entrant.seed)
            directors.rules_on_own(caller, await games.parties(tx, tournament.id, opposed), others)
        entrant = await seams.depart(tx, tournament, entrant, why)
        if tournament.status == "finished":
            revised = replace(tournament, places_revision=tournament.places_revision + 1)
            await reporting.disqualified_afterwards(tx, await store.save(tx, tournament, revised))
        notices.tell(tx, tournament, games.people([entrant]), f"tournament-{why}")
        whom = f"seed {entrant.seed}" if entrant.seed else "an entry before the draw"
        what = f"{'Disqualified' if request.disqualify else 'Withdrew'} {whom}."
        await directors.log(tx, tournament, caller, rpc.DismissEntry, what, reason)
        return views.entry(entrant)


@feature.command(rpc.ExtendDeadline)
async def extend(tx: Transaction[Settings], caller: Caller, request: pb.ExtendDeadlineRequest) -> pb.TournamentPairing:
    tournament = await _load_running(tx, request.id, caller)
    game = await games.load(tx, request.id, GameId(request.pairing_id, request.number))
    if not SHORTEST_S * 1000 <= request.by_ms <= LONGEST_S * 1000:
        raise Refusal(422, f"An extension is from {duration(SHORTEST_S)} to {duration(LONGEST_S)}.")
    # A deadline cannot wait for an admin, so only the tournament's own directors count as others.
    directors.rules_on_own(
        caller, await games.parties(tx, tournament.id, [game]), desk_items.named_directors(tournament)
    )
    await _extend(tx, tournament, game, request.by_ms)
    await notices.hint(tx, tournament.id, [game])
    what = f"Gave {duration(request.by_ms // 1000)} more to {game.name}."
    await directors.log(tx, tournament, caller, rpc.ExtendDeadline, what, request.reason)
    return await reading.pairing(tx, tournament.id, game.id.pairing_id, tx.at.now_ms)


async def _extend(tx: Transaction[Settings], tournament: Tournament, game: StoredGame, by_ms: int) -> None:
    if not game.is_open:
        raise _refuse("This game is over.")
    if game.match_id:
        if await tx.fetchval("SELECT extended_ms FROM matches WHERE id = $1", game.match_id) + by_ms > MOST_EXTENDED_MS:
            raise _refuse(f"A match can be given {duration(MOST_EXTENDED_MS // 1000)} more in all.")
        await matches.delay(tx, [game], by_ms)
    elif game.status == "waiting" and game.spot.stage == "board":
        raise _refuse("A leaderboard's window opens at its time. Once it is open, it can be extended.")
    elif game.status == "waiting" and game.start_ms:
        await schedule.set_times(tx, tournament, [replace(game, start_ms=max(game.start_ms, tx.at.now_ms) + by_ms)])
        await schedule.keep(tx, tournament)
    elif game.status == "playing" and game.is_crowded:
        await hooks.extended.run(tx, tournament, game, by_ms)
    else:
        raise _refuse("No deadline runs for this game.")


def _require_dismissable(tournament: Tournament, entrant: Entrant, disqualify: bool) -> None:
    if tournament.status in ("draft", "sign-up"):
        raise _refuse("Sign-up has not closed yet. Until then, the organiser removes an entry.")
    # A cheat who is found out after the final must not be paid.
    if tournament.status in ENDED and not (tournament.status == "finished" and disqualify):
        raise _refuse("This tournament is over.")
    places.require_unlocked(tournament)
    if entrant.status not in ("entered", "withdrawn"):
        raise _refuse(f"This entry takes no part: it is {entrant.status}.")


async def _load_running(tx: Transaction[Settings], tournament_id: str, caller: Caller) -> Tournament:
    tournament = await directors.load(tx, tournament_id, caller, lock=True)
    if tournament.status != "running":
        raise _refuse("This tournament is over." if tournament.status in ENDED else "The draw has not been made yet.")
    return tournament


def _refuse(detail: str) -> Refusal:
    return Refusal(409, detail, rule=CONTROL_ID)
