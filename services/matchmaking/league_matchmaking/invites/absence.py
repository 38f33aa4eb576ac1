"""Takes a posted live challenge out of the lobby while its owner is gone. Its link keeps working."""

from league_matchmaking.settings import Settings
from league_runtime.clock import real_ms
from league_runtime.feature import Feature
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.job("absent-challengers")
async def mark_absent(service: Service[Settings]) -> None:
    absence_ms = service.settings.absence_s * 1000
    rows = await service.db.fetch(
        """SELECT id, sender_id, sender_absent FROM invites
           WHERE posted AND live AND status = 'pending' AND created_real_ms <= $1""",
        real_ms() - absence_ms,
    )
    if not rows:
        return
    absent = await service.live.absent_for([row["sender_id"] for row in rows], absence_ms)
    for invite_id, sender_id, was_absent in rows:
        if was_absent != (sender_id in absent):
            await service.db.execute("UPDATE invites SET sender_absent = $2 WHERE id = $1", invite_id, not was_absent)
            service.hint("lobby", "invites")
