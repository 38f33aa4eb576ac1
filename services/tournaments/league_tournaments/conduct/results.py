"""Takes in results, from gameplay or whoever else has one. The runner then works out what follows."""

from collections.abc import Sequence

from league_contracts.tournament_matches_pb2 import TournamentMatchDisputed, TournamentMatchEnded
from league_runtime.feature import Feature
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.conduct import desk_items, games, hooks, metrics, notices, plays
from league_tournaments.conduct.game import Decision, StoredGame
from league_tournaments.formats.play import Result
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

VOIDED_IN_PLAY = "The match was voided outside the tournament, so both sides count as missing."
VOIDED_LATER = "The match was voided outside the tournament. Its result stands here unless you correct it."
CHANGED_LATER = "The match was given another result outside the tournament. The old one stands unless you correct it."

feature = Feature[Settings]()


async def record(
    tx: Transaction[Settings], tournament: Tournament, game: StoredGame, result: Result, decision: Decision
) -> None:
    """The first result of an open game. The tournament's row must be held."""
    await save(tx, tournament.id, game, result, decision)
    await close(tx, tournament, [game])
    plays.wake(tx, tournament.id)
    metrics.RESULTS.labels("director" if decision.by else "play").inc()


async def save(
    tx: Transaction[Settings], tournament_id: str, game: StoredGame, result: Result, decision: Decision
) -> None:
    await tx.execute(
        """UPDATE games SET status = 'finished', result = $4, entered_by = $5, decision = $6, own = $7, voided = false
           WHERE (tournament_id, pairing_id, number) = ($1, $2, $3)""",
        *(tournament_id, *game.id, games.result_json(result), decision.by, decision.text, decision.own),
    )


async def close(tx: Transaction[Settings], tournament: Tournament, closed: Sequence[StoredGame]) -> None:
    """Clears up after games that are open no more."""
    if closed:
        await desk_items.take_off(tx, tournament.id, [game.id for game in closed])
        await hooks.closed.run(tx, tournament, closed)
        await notices.hint(tx, tournament.id, closed)


@feature.consume(TournamentMatchEnded)
async def match_ended(tx: Transaction[Settings], event: TournamentMatchEnded) -> None:
    tournament = await store.find(tx, event.tournament_id, lock=True)
    update = "UPDATE matches SET revision = $2 WHERE id = $1 AND revision < $2 RETURNING settlements"
    settlements = await tx.fetchval(update, event.match_id, event.revision)
    game = await games.of_match(tx, event.tournament_id, event.match_id)
    if not tournament or not game or settlements is None:
        return
    await tx.execute("UPDATE games SET hosted = true WHERE match_id = $1", event.match_id)
    result, elsewhere = _result(event, game), event.cause == "elsewhere"
    if game.is_open:
        await record(tx, tournament, game, result, Decision())
        if elsewhere and not result.places:
            await _flag(tx, tournament, game, result, VOIDED_IN_PLAY)
    # A director's word outranks what was played before it reached gameplay.
    elif game.result and game.result.places != result.places and (elsewhere or not settlements):
        await _flag(tx, tournament, game, result, CHANGED_LATER if result.places else VOIDED_LATER)


@feature.consume(TournamentMatchDisputed)
async def match_disputed(tx: Transaction[Settings], event: TournamentMatchDisputed) -> None:
    """A room's result can be disputed too, when its game is long closed."""
    await store.find(tx, event.tournament_id, lock=True)
    game = await games.of_match(tx, event.tournament_id, event.match_id)
    if game and event.open:
        await desk_items.put(tx, event.tournament_id, game.id, "dispute")
    elif game:
        await desk_items.take_off(tx, event.tournament_id, [game.id], "dispute")


def _result(event: TournamentMatchEnded, game: StoredGame) -> Result:
    if not event.places:
        return Result((), game.seeds)
    absent = tuple(game.seeds[side] for side in event.absent)
    forfeited = tuple(game.seeds[side] for side in event.forfeited)
    return Result(tuple(event.places), absent, tuple(event.score), tuple(event.race), forfeited=forfeited)


async def _flag(tx: Transaction[Settings], tournament: Tournament, game: StoredGame, there: Result, text: str) -> None:
    await tx.execute("UPDATE games SET voided = $2 WHERE match_id = $1", game.match_id, not there.places)
    tx.hint(f"tournament:{tournament.id}", "play")
    if tournament.status != "cancelled":
        await desk_items.put(tx, tournament.id, game.id, "voided", text=text)
