"""Who may play rated."""

from collections.abc import Sequence

from league_accounts.settings import Settings
from league_runtime.service import Service


async def require_trusted(service: Service[Settings], player_ids: Sequence[str], asker_id: str) -> None:
    """Refuses unless all these players are Trusted. The asker hears of their own obstacle first."""
