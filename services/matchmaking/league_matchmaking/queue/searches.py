"""The stored searches. Whoever changes one holds its player's lock."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from league_contracts.matchmaking_pb2 import Search
from league_matchmaking import metrics
from league_matchmaking.queue.ticket import Ticket, widens_at, window
from league_matchmaking.rated.copies import RUNNING_SEASON
from league_matchmaking.rated.prospects import NO_SEASON
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_runtime.clock import real_ms
from league_runtime.database import Queries
from league_runtime.instant import Instant
from league_runtime.transaction import Transaction

PAIRING_JOB = "pairing"

# Ratings are looked up each time, so a result that arrives during a search counts, and so does a season's start or end.
SELECT_TICKETS = f"""
    SELECT player_id, game, modes, rated, {RUNNING_SEASON} > 0, since_play_ms, ARRAY(
        SELECT coalesce(
            (SELECT rating FROM ratings
             WHERE (player_id, game, mode) = (searches.player_id, searches.game, wanted.mode)
                 AND season = CASE WHEN searches.rated THEN {RUNNING_SEASON} ELSE 0 END),
            (SELECT rating FROM starting_rating),
            0)
        FROM unnest(modes) WITH ORDINALITY AS wanted (mode, number) ORDER BY number
    ) AS ratings
    FROM searches"""
UNPAIRED = "NOT EXISTS (SELECT FROM players WHERE id = player_id AND starting_match_id IS NOT NULL)"
LONGEST_WAIT_FIRST = "ORDER BY since_play_ms, player_id"


@dataclass(frozen=True, slots=True)
class Wish:
    """What a player asks the queue for."""

    player_id: str
    game: str
    modes: tuple[str, ...]
    rated: bool
    vetted_season: int


async def tickets_where(db: Queries, condition: str, *arguments: object) -> list[Ticket]:
    rows = await db.fetch(f"{SELECT_TICKETS} WHERE {condition}", *arguments)
    return [
        Ticket(player_id, game, tuple(modes), tuple(ratings), rated and in_season, since_ms, rated and not in_season)
        for player_id, game, modes, rated, in_season, since_ms, ratings in rows
    ]


async def tickets_of(db: Queries, player_ids: Collection[str]) -> dict[str, Ticket]:
    return {each.player_id: each for each in await tickets_where(db, "player_id = ANY($1)", list(player_ids))}


async def begin(tx: Transaction[Settings], wishes: Sequence[Wish], asked_ms: int) -> None:
    """Takes one wish a player. The search that they already have keeps its place, if it is the same."""
    await tx.execute(
        """WITH cleared AS (
               UPDATE players SET search_ended_rule = NULL, search_ended_detail = NULL
               WHERE id = ANY($1) AND search_ended_detail IS NOT NULL)
           INSERT INTO searches AS held (
               player_id, game, modes, rated, vetted_season, since_play_ms, asked_ms, asked_real_ms)
           SELECT player_id, game, string_to_array(modes, ' '), rated, season, $6, $7, $8
           FROM unnest($1::text[], $2::text[], $3::text[], $4::boolean[], $5::integer[])
               AS wish (player_id, game, modes, rated, season)
           ON CONFLICT (player_id) DO UPDATE
           SET since_play_ms = CASE
                   WHEN (held.game, held.modes, held.rated) = (excluded.game, excluded.modes, excluded.rated)
                   THEN held.since_play_ms ELSE excluded.since_play_ms END,
               game = excluded.game, modes = excluded.modes, rated = excluded.rated,
               vetted_season = excluded.vetted_season,
               asked_ms = excluded.asked_ms, asked_real_ms = excluded.asked_real_ms""",
        *zip(*((w.player_id, w.game, " ".join(w.modes), w.rated, w.vetted_season) for w in wishes), strict=True),
        *(tx.at.play_ms, asked_ms, real_ms()),
    )
    for wish in wishes:
        metrics.SEARCHES.labels(wish.game).inc()
    hint(tx, (wish.player_id for wish in wishes))
    tx.wake(PAIRING_JOB)


async def end(tx: Transaction[Settings], outcome: str, condition: str, *arguments: object) -> list[str]:
    """Ends the searches that meet the condition, and gives their players."""
    rows = await tx.fetch(f"DELETE FROM searches WHERE {condition} RETURNING player_id", *arguments)
    player_ids = [row["player_id"] for row in rows]
    metrics.SEARCHES_ENDED.labels(outcome).inc(len(player_ids))
    hint(tx, player_ids)
    return player_ids


async def drop(tx: Transaction[Settings], reason: Reason, condition: str, *arguments: object) -> None:
    """Ends searches against their players' will, and keeps the reason for them to read."""
    if player_ids := await end(tx, "dropped", condition, *arguments):
        await tx.execute(
            "UPDATE players SET search_ended_rule = $2, search_ended_detail = $3 WHERE id = ANY($1)",
            *(player_ids, reason.rule, reason.detail),
        )


def as_message(ticket: Ticket, at: Instant, settings: Settings) -> Search:
    return Search(
        player_id=ticket.player_id,
        game=ticket.game,
        modes=ticket.modes,
        ratings=ticket.ratings,
        rated=ticket.rated or ticket.off_season,
        casual=NO_SEASON if ticket.off_season else None,
        since_ms=at.rule_time_of(ticket.since_ms),
        window=window(ticket, at.play_ms, settings),
        widens_ms=at.rule_time_of(widens_at(ticket, at.play_ms, settings)),
    )


def hint(tx: Transaction[Settings], player_ids: Iterable[str]) -> None:
    for player_id in player_ids:
        tx.hint(f"me:{player_id}", "search")
        tx.hint("lobby", "searches")
