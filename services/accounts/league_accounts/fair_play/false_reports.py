"""Keeps each match's confirmed false report, and tells of the bans that follow."""

from prometheus_client import Counter

from league_accounts.fair_play import bars, telling
from league_accounts.settings import Settings
from league_contracts.gameplay_pb2 import RulingMade
from league_runtime.feature import Feature
from league_runtime.step import Timer
from league_runtime.transaction import Transaction

CONFIRMED = Counter("league_false_reports", "False reports that admins confirmed")
BANS = Counter("league_bans", "Bans from rated play that began or grew longer")

END_TIMER = "ban-end"

feature = Feature[Settings]()


@feature.consume(RulingMade)
async def note_ruling(tx: Transaction[Settings], ruling: RulingMade) -> None:
    """A match's rulings arrive in order. One that names the same reporter again keeps the first date."""
    held_id = await tx.fetchval("SELECT player_id FROM false_reports WHERE match_id = $1", ruling.match_id) or ""
    if ruling.keeps_false_report or held_id == ruling.false_reporter_id:
        return
    # Two of a player's matches may be ruled on at once, and each ruling must see the other.
    lock = "SELECT id FROM players WHERE id IN ($1, $2) ORDER BY id FOR NO KEY UPDATE"
    player_ids = [row["id"] for row in await tx.fetch(lock, held_id, ruling.false_reporter_id)]
    before = {player_id: await _banned_until_ms(tx, player_id) for player_id in player_ids}
    if held_id:
        await tx.execute("DELETE FROM false_reports WHERE match_id = $1", ruling.match_id)
        telling.notify(tx, held_id, "fair-cleared", ruling.match_id)
    if ruling.false_reporter_id in player_ids:
        insert = "INSERT INTO false_reports VALUES ($1, $2, $3)"
        await tx.execute(insert, ruling.match_id, ruling.false_reporter_id, ruling.at_ms)
        telling.notify(tx, ruling.false_reporter_id, "fair-false-report", ruling.match_id)
        CONFIRMED.inc()
    for player_id in player_ids:
        _tell_of_ban(tx, player_id, before[player_id], await _banned_until_ms(tx, player_id))
    await telling.hint(tx, player_ids)


@feature.timer(END_TIMER)
async def run_out(tx: Transaction[Settings], player_id: str) -> None:
    """The time alone frees the player. This tells them."""
    await tx.execute("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", player_id)
    if until_ms := await _banned_until_ms(tx, player_id):
        tx.set_timer(Timer(END_TIMER, player_id, until_ms))
    else:
        telling.notify(tx, player_id, "fair-ban-ended", "ban")
        await telling.hint(tx, [player_id])


def _tell_of_ban(tx: Transaction[Settings], player_id: str, before_ms: int | None, until_ms: int | None) -> None:
    if until_ms == before_ms:
        return
    tx.set_timer(Timer(END_TIMER, player_id, until_ms))
    telling.notify(tx, player_id, "fair-ban" if until_ms else "fair-ban-ended", "ban", due_ms=until_ms)
    if until_ms and until_ms > (before_ms or 0):
        telling.withdraw_rated(tx, player_id, bars.ban_to_player(until_ms))
        BANS.inc()


async def _banned_until_ms(tx: Transaction[Settings], player_id: str) -> int | None:
    rows = await tx.fetch("SELECT at_ms FROM false_reports WHERE player_id = $1", player_id)
    return bars.banned_until_ms((row["at_ms"] for row in rows), tx.at.now_ms, tx.settings)
