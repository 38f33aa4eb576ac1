"""Who may play rated."""

from collections.abc import Sequence

from prometheus_client import Counter

from league_accounts import store
from league_accounts.settings import Settings
from league_accounts.trust.rank import advice
from league_accounts.trust.rules import GATE
from league_accounts.trust.standings import standings_of
from league_runtime.service import Service

REFUSALS = Counter("league_trust_refusals", "Checks for rated play that failed for want of trust, previews included")


async def require_trusted(service: Service[Settings], player_ids: Sequence[str], asker_id: str) -> None:
    """Refuses unless all these players are Trusted. The asker hears of their own obstacle first."""
    settings = service.settings
    standings = await standings_of(service.db, player_ids, settings)
    for player_id in sorted(player_ids, key=lambda each: each != asker_id):
        if (standing := standings[player_id]).trusted:
            continue
        REFUSALS.inc()
        if player_id == asker_id:
            detail = (
                f"Rated play needs trust rank {settings.trusted_rank}, and yours is {standing.rank}. "
                f"{advice(standing, settings)}"
            )
        else:
            name = (await store.load(service.db, player_id)).shown_name
            detail = f"{name} is not Trusted yet, and rated play needs that of every player. Play a casual match."
        raise GATE.refuse(detail, status=403)
