"""A deleted account keeps its times, under the bare key, and nothing else."""

from collections.abc import Sequence

from league_contracts.accounts_pb2 import PlayerChanged
from league_replay_verifier.settings import Settings
from league_runtime import idempotency
from league_runtime.feature import Feature
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.consume_batch(PlayerChanged)
async def on_players_changed(tx: Transaction[Settings], events: Sequence[PlayerChanged]) -> None:
    for player_id in (event.player_id for event in events if event.deleted):
        await tx.execute("DELETE FROM seeds WHERE player_id = $1", player_id)
        await tx.execute("DELETE FROM runs WHERE player_id = $1 AND status = 'rejected'", player_id)
        await idempotency.forget_player(tx, player_id)
