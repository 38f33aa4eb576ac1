"""A director enters or corrects a result."""

from league_contracts import rpc
from league_contracts.common_pb2 import Problem
from league_contracts.tournament_play_pb2 import EnterResultRequest, TournamentPairing
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_tournaments.conduct import (
    desk_items,
    directors,
    entered,
    games,
    matches,
    metrics,
    places,
    plays,
    progress,
    reading,
    results,
    runner,
    seams,
)
from league_tournaments.conduct.game import Decision, StoredGame
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.play import Result
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

# Each is lost only to another copy of the service that stores a step at that very moment.
CORRECTION_ATTEMPTS = 5

feature = Feature[Settings]()


@feature.handle(rpc.EnterResult)
async def enter_result(service: Service[Settings], caller: Caller, request: EnterResultRequest) -> TournamentPairing:
    tournament = await directors.load(service.db, request.id, caller)
    game = await games.load(service.db, request.id, GameId(request.pairing_id, request.number))
    _require_changeable(tournament, game)
    result = entered.result_of(request, tournament, game)
    parties = await games.parties(service.db, request.id, [game])
    own = directors.rules_on_own(caller, parties, await directors.colleagues(service, tournament, caller))
    await decide(service, caller, request.id, game, result, Decision(caller.player_id, request.reason.strip(), own))
    async with service.db.snapshot() as db:
        return await reading.pairing(db, request.id, game.id.pairing_id, service.clock.now_ms())


async def decide(
    service: Service[Settings], caller: Caller, tournament_id: str, game: StoredGame, result: Result, decision: Decision
) -> None:
    if game.is_open:
        await _enter(service, caller, tournament_id, game, result, decision)
        await runner.await_step(service, tournament_id)
    # The same again is a retry, unless it restores a match that was voided or upholds one that is disputed.
    elif game.result != result or game.voided or game.id in await desk_items.disputed(service.db, tournament_id):
        directors.required(decision.text)
        await _correct(service, caller, tournament_id, game, result, decision)


async def _enter(
    service: Service[Settings], caller: Caller, tournament_id: str, game: StoredGame, result: Result, decision: Decision
) -> None:
    async with service.transaction() as tx:
        tournament = await _lock_as_seen(tx, caller, tournament_id, game)
        await seams.record_result(tx, tournament, game.id, result, decision)
        await directors.log(
            tx, tournament, caller, rpc.EnterResult, f"Entered the result of {game.name}.", decision.text
        )


async def _correct(
    service: Service[Settings], caller: Caller, tournament_id: str, game: StoredGame, result: Result, decision: Decision
) -> None:
    own_runner = service.part(runner.Runner)
    async with own_runner.turn(tournament_id):
        for _ in range(CORRECTION_ATTEMPTS):
            play = await plays.load(service.db, tournament_id)
            begun = await seams.begun_games(service.db, tournament_id, await seams.idle_matches(service, tournament_id))
            step = await own_runner.compute(progress.corrected, play, game.id, result, begun)
            if isinstance(step, Problem):
                raise Refusal.of(step)
            async with service.transaction() as tx:
                tournament = await _lock_as_seen(tx, caller, tournament_id, game)
                if await plays.still_holds(tx, tournament_id, play, step):
                    # First, so that the record does not take the new result for the match's own.
                    await matches.settle(tx, game, result, decision)
                    await runner.apply(tx, tournament, step)
                    await _note_correction(tx, caller, tournament, game, result, decision)
                    return
    raise Unavailable("The tournament kept moving on while the correction was worked out. Try again.")


async def _note_correction(
    tx: Transaction[Settings],
    caller: Caller,
    tournament: Tournament,
    game: StoredGame,
    result: Result,
    decision: Decision,
) -> None:
    await results.save(tx, tournament.id, game, result, decision)
    await desk_items.take_off(tx, tournament.id, [game.id])
    await directors.log(tx, tournament, caller, rpc.EnterResult, f"Corrected the result of {game.name}.", decision.text)
    metrics.RESULTS.labels("correction").inc()


async def _lock_as_seen(tx: Transaction[Settings], caller: Caller, tournament_id: str, seen: StoredGame) -> Tournament:
    tournament = await directors.load(tx, tournament_id, caller, lock=True)
    game = await games.load(tx, tournament_id, seen.id)
    _require_changeable(tournament, game)
    if (game.seeds, game.result) != (seen.seeds, seen.result):
        raise Refusal(409, "This game has changed just now. Look at it again.")
    return tournament


def _require_changeable(tournament: Tournament, game: StoredGame) -> None:
    places.require_unlocked(tournament)
    if tournament.status == "cancelled":
        raise Refusal(409, "This tournament was cancelled.")
    if game.status == "called-off":
        raise Refusal(409, "This game was called off, because its pairing was decided without it.")
