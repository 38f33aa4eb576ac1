"""Keeps the forfeits of casual 1v1s, from which a pause follows (`duel.pause`)."""

from collections.abc import AsyncIterator, Sequence

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_contracts.rooms_pb2 import DuelForfeitChanged
from league_matchmaking import rules
from league_matchmaking.duels.pause import pauses_among
from league_matchmaking.duels.withdrawing import withdraw
from league_matchmaking.players import lock_players
from league_matchmaking.reasons import PLAYER_UNAVAILABLE, Reason
from league_matchmaking.settings import Settings
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()

PAUSED = Reason(rules.DUEL_PAUSE.id, "You are paused from casual 1v1 for not showing up to matches.")
# A forfeit that a ruling upholds keeps its time, and so does not start the pause again.
KEEP_LATEST = """
    INSERT INTO duel_forfeits AS held (match_id, revision, player_id, at_ms) VALUES ($1, $2, $3, $4)
    ON CONFLICT (match_id) DO UPDATE
    SET revision = $2, player_id = $3, at_ms = CASE WHEN held.player_id = $3 THEN held.at_ms ELSE $4 END
    WHERE held.revision < $2"""


@feature.consume_batch(DuelForfeitChanged)
async def on_forfeits(tx: Transaction[Settings], events: Sequence[DuelForfeitChanged]) -> None:
    games = {player_id: event.game for event in events for player_id in event.player_ids}
    players = await lock_players(tx, games)
    before = await pauses_among(tx, tx.settings, players, tx.at.now_ms)
    for event in events:
        await tx.execute(KEEP_LATEST, event.match_id, event.revision, event.forfeiter_id or None, event.at_ms)
    after = await pauses_among(tx, tx.settings, players, tx.at.now_ms)
    await withdraw(tx, after, PAUSED, PLAYER_UNAVAILABLE, PAUSED)
    for player_id in players:
        if before.get(player_id) != after.get(player_id):
            kind = "duel-paused" if player_id in after else ""
            notice = Notice(kind=kind, subject_id="pause", game=games[player_id], mode="1v1", at_ms=tx.at.now_ms)
            tx.emit(NoticeRaised(player_id=player_id, notice=notice))
            tx.hint(f"me:{player_id}", "duels")


@feature.export("duel_forfeits")
async def export(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    own = "SELECT match_id, at_ms FROM duel_forfeits WHERE player_id = $1 ORDER BY at_ms"
    for row in await service.db.fetch(own, player_id):
        yield dict(row)
