"""Tells a player, their open pages and those of the admins what has changed on their record."""

from collections.abc import Iterable
from typing import Any

from league_accounts.last_admin import acting_admins
from league_accounts.settings import Settings
from league_contracts.fair_play_pb2 import RatedPlayBarred
from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_runtime.refusal import Refusal
from league_runtime.transaction import Transaction


def notify(tx: Transaction[Settings], recipient_id: str, kind: str, topic: str, **more: Any) -> None:
    notice = Notice(kind=kind, subject_id=f"fair:{topic}", at_ms=tx.at.now_ms, **more)
    tx.emit(NoticeRaised(player_id=recipient_id, notice=notice))


def withdraw_rated(tx: Transaction[Settings], player_id: str, why: Refusal) -> None:
    tx.emit(RatedPlayBarred(player_id=player_id, problem=why.problem(), at_ms=tx.at.now_ms))


async def hint(tx: Transaction[Settings], player_ids: Iterable[str]) -> None:
    """Not on the player's public topic, since a ban is not public."""
    for reader_id in {*player_ids, *await acting_admins(tx, tx.at.now_ms)}:
        tx.hint(f"me:{reader_id}", "conduct")
