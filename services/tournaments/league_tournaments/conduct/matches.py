"""Has gameplay start, delay and settle matches. Each order is stored first, and repeated until it is taken."""

from collections.abc import Collection, Sequence
from typing import Any

from league_contracts import rpc
from league_contracts import tournament_matches_pb2 as pb
from league_contracts.ladder_table import TABLE_GAMES
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.refusal import Refusal, refusal_of
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.catalogue import FORMATS
from league_tournaments.conduct import desk_items, games, notices
from league_tournaments.conduct.game import Decision, StoredGame
from league_tournaments.formats.play import Entry, Result
from league_tournaments.settings import Settings
from league_tournaments.tournament import Entrant, Tournament

MATCH = "match"
# How soon a match starts once a busy player is free.
ASK_AGAIN_MS = 2_000
MOST_ASKED = 200

feature = Feature[Settings]()


async def order(tx: Transaction[Any], tournament_id: str, due: Sequence[StoredGame]) -> None:
    match_ids = [new_id() for _ in due]
    await tx.execute(
        """INSERT INTO matches (tournament_id, id, seeds)
           SELECT $1, id, string_to_array(seeds, ' ')::int[] FROM unnest($2::text[], $3::text[]) new (id, seeds)""",
        *(tournament_id, match_ids, [" ".join(map(str, game.seeds)) for game in due]),
    )
    await tx.execute(
        """UPDATE games g SET match_id = new.id FROM unnest($2::text[], $3::int[], $4::text[]) new (pairing, number, id)
           WHERE (g.tournament_id, g.pairing_id, g.number) = ($1, new.pairing, new.number)""",
        *(tournament_id, *games.id_columns([game.id for game in due]), match_ids),
    )
    _send(tx, match_ids)


async def delay(tx: Transaction[Any], of: Collection[StoredGame], extra_ms: int = 0) -> None:
    """Tells gameplay of an extension, whether the tournament is paused, and who at a table has left it."""
    match_ids = [game.match_id for game in of if game.match_id]
    update = "UPDATE matches SET delays = delays + 1, extended_ms = extended_ms + $2 WHERE id = ANY($1)"
    await tx.execute(update, match_ids, extra_ms)
    _send(tx, match_ids)


async def settle(tx: Transaction[Any], game: StoredGame, result: Result, decision: Decision) -> None:
    """Without places, the match is void."""
    if not game.match_id:
        return
    settlement = pb.SettleTournamentMatchRequest(
        id=game.match_id,
        places=result.places,
        forfeit=bool(result.places and result.absent),
        score=result.score,
        by=decision.by or "",
        decision=decision.text,
        own=decision.own,
    )
    update = "UPDATE matches SET settlements = settlements + 1, settlement = $2 WHERE id = $1"
    await tx.execute(update, game.match_id, settlement.SerializeToString())
    _send(tx, [game.match_id])


async def states(service: Service[Settings], of: Collection[StoredGame]) -> dict[str, pb.TournamentMatchState]:
    match_ids = [game.match_id for game in of if game.match_id]
    found: dict[str, pb.TournamentMatchState] = {}
    for first in range(0, len(match_ids), MOST_ASKED):
        request = pb.ListTournamentMatchesRequest(ids=match_ids[first : first + MOST_ASKED])
        found |= {state.id: state for state in (await service.peers.call(rpc.ListTournamentMatches, request)).items}
    return found


@feature.errand(MATCH)
async def send_orders(service: Service[Settings], match_id: str) -> None:
    async with service.db.snapshot() as db:
        if not (match := await db.fetchrow("SELECT * FROM matches WHERE id = $1", match_id)):
            return
        tournament = await store.load(db, match["tournament_id"])
        game = await games.of_match(db, tournament.id, match_id)
        departed = await _departed(db, tournament, match["seeds"])
    if match["settlements"]:
        await _send_settlement(service, match)
        return
    paused = tournament.paused_since_ms is not None
    if match["delays"]:
        request = pb.DelayTournamentMatchRequest(
            id=match_id, number=match["delays"], held=paused, extended_ms=match["extended_ms"], departed=departed
        )
        await service.peers.call(rpc.DelayTournamentMatch, request)
    if game and game.status == "waiting" and not paused:
        await _start(service, tournament, game, match_id, departed)


async def _departed(db: Queries, tournament: Tournament, seeds: Sequence[Entry]) -> list[int]:
    """The sides that forfeit at a table, where the others play on. Any other match ends in a walkover."""
    if tournament.terms.game not in TABLE_GAMES:
        return []
    entrants = await games.entrants(db, tournament.id, seeds)
    return [side for side, seed in enumerate(seeds) if entrants[seed].status in ("withdrawn", "disqualified")]


async def _send_settlement(service: Service[Settings], match: Row) -> None:
    settlement = pb.SettleTournamentMatchRequest.FromString(match["settlement"])
    settlement.number = match["settlements"]
    await service.peers.call(rpc.SettleTournamentMatch, settlement)
    update = "UPDATE matches SET settled = greatest(settled, $2) WHERE id = $1"
    await service.db.execute(update, match["id"], settlement.number)


async def _start(
    service: Service[Settings], tournament: Tournament, game: StoredGame, match_id: str, departed: Sequence[int]
) -> None:
    # Or gameplay would find the players busy in a match that the tournament has already ended.
    select = "SELECT * FROM matches WHERE tournament_id = $1 AND settled < settlements AND seeds && $2"
    for earlier in await service.db.fetch(select, tournament.id, game.seeds):
        await _send_settlement(service, earlier)
    entrants = await games.entrants(service.db, tournament.id, game.seeds)
    request = _request(tournament, game, [entrants[seed] for seed in game.seeds], service.settings)
    request.departed.extend(departed)
    if refusal := await refusal_of(service.peers.call(rpc.StartTournamentMatch, request)):
        await _refused(service, tournament.id, match_id, refusal)
        return
    async with service.transaction() as tx:
        await store.load(tx, tournament.id, lock=True)
        await desk_items.take_off(tx, tournament.id, [game.id], "refused")
        await tx.execute(
            """UPDATE games SET hosted = true, status = CASE status WHEN 'waiting' THEN 'playing' ELSE status END
               WHERE match_id = $1""",
            match_id,
        )
        await notices.hint(tx, tournament.id, [game])


async def _refused(service: Service[Settings], tournament_id: str, match_id: str, refusal: Refusal) -> None:
    async with service.transaction() as tx:
        await store.load(tx, tournament_id, lock=True)
        game = await games.of_match(tx, tournament_id, match_id)
        if not game or game.status != "waiting":
            return
        if refusal.until_ms is None:
            await desk_items.put(tx, tournament_id, game.id, "refused", text=refusal.detail)
        else:
            tx.set_timer(Timer(MATCH, match_id, tx.at.now_ms + ASK_AGAIN_MS))


def _request(
    tournament: Tournament, game: StoredGame, sides: Sequence[Entrant], settings: Settings
) -> pb.StartTournamentMatchRequest:
    terms = tournament.terms
    return pb.StartTournamentMatchRequest(
        id=game.match_id or "",
        tournament_id=tournament.id,
        tournament_name=tournament.name,
        round=game.spot.round,
        game=terms.game,
        mode=terms.mode,
        sides=[
            pb.TournamentSide(
                player_ids=side.player_ids,
                captain_ids=[side.captain_id],
                lineup_id=side.lineup_id or "",
                clan_id=side.clan_id or "",
            )
            for side in sides
        ],
        cup=tournament.cup is not None,
        start_ms=game.start_ms or 0,
        first_move_ms=terms.deadlines.first_move_ms,
        restart_once=terms.game not in ("chess", *TABLE_GAMES),
        best_of=terms.best_of,
        no_show_ms=terms.deadlines.no_show_ms,
        report_ms=terms.deadlines.report_ms,
        answer_ms=terms.deadlines.answer_ms,
        reminders_ms=settings.reminders_ms,
        survival=FORMATS[terms.format].survival,
        seat_id=tournament.id if terms.format == "parallel-survival" else "",
    )


def _send(tx: Transaction[Any], match_ids: Collection[str]) -> None:
    for match_id in match_ids:
        tx.set_timer(Timer(MATCH, match_id, tx.at.now_ms))
