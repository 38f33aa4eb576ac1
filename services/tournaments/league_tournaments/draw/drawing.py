"""The steps of a draw. Each can be repeated, and of two copies the first to commit decides."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments import catalogue, store
from league_tournaments.draw import order
from league_tournaments.draw.headers import Header
from league_tournaments.record import reporting
from league_tournaments.settings import Settings
from league_tournaments.signup import notices
from league_tournaments.tournament import Entrant, Tournament

JOB = "draws"
CONDUCT_TIMER = "conduct"


async def begin(tx: Transaction[Settings], tournament: Tournament, entrants: Sequence[Entrant]) -> None:
    await tx.execute(
        "INSERT INTO draws (tournament_id, keys, closed_ms, secret, waits_for) VALUES ($1, $2, $3, $4, $5)",
        *(tournament.id, sorted(each.captain_id for each in entrants), tx.at.now_ms, secrets.token_hex(32)),
        "The league is asking for Bitcoin's newest block, to name the one after it.",
    )
    await reporting.closed(tx, tournament)
    tx.wake(JOB)


def waiting_for_block(height: int) -> str:
    return f"The draw waits for Bitcoin block {height:,} to be mined. That takes about 10 minutes."


async def name_height(tx: Transaction[Settings], tournament_id: str, tip_height: int, tip: Header) -> None:
    await tx.execute(
        """UPDATE draws SET height = $2, tip_header = $3, waits_for = $4, failures = 0
           WHERE tournament_id = $1 AND height IS NULL""",
        *(tournament_id, tip_height + 1, tip.hex, waiting_for_block(tip_height + 1)),
    )
    tx.hint(f"tournament:{tournament_id}", "tournament")


async def draw(tx: Transaction[Settings], tournament_id: str, block: Header) -> None:
    before = await store.load(tx, tournament_id, lock=True)
    if before.status != "drawing":
        return
    keys = await tx.fetchval(
        """UPDATE draws SET block_hash = $2, block_header = $3, drawn_ms = $4, waits_for = NULL, failures = 0
           WHERE tournament_id = $1 RETURNING keys""",
        *(tournament_id, block.hash, block.hex, tx.at.now_ms),
    )
    by_key = {each.captain_id: each for each in await store.entrants(tx, tournament_id)}
    ordered = [by_key[key] for key in order.drawn_order(block.hash, keys)]
    entrants = order.seeded(ordered, catalogue.team_size(before.terms))
    await store.save_entrants(tx, tournament_id, entrants)
    after = await store.save(tx, before, replace(before, status="running", awaits_start=before.terms.wait_for_start))
    await reporting.drawn(tx, after)
    notices.tell(tx, after, [each for each in entrants if each.status == "entered"], "drawn")
    notices.tell(tx, after, [each for each in entrants if each.status == "reserve"], "reserve")
    tx.set_timer(Timer(CONDUCT_TIMER, tournament_id, tx.at.now_ms))
