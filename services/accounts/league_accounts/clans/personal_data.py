"""What clans hold about a player: their download of it, and its removal with their account."""

from collections.abc import AsyncIterator

from league_accounts.clans import changes, store, views
from league_accounts.clans.clan import Approach, without_deleted
from league_accounts.clans.lookup import clans_of
from league_accounts.settings import Settings
from league_contracts.json_form import to_json
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.export("clan")
async def export_clan(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for clan in await store.find(service.db, (await clans_of(service.db, [player_id])).values()):
        for member in clan.members:
            if member.player_id == player_id:
                lineups = [to_json(views.lineup(clan, each)) for each in clan.lineups if player_id in each.player_ids]
                summary = to_json(views.summary(clan))
                yield {"clan": summary, "role": member.role, "joined_ms": member.joined_ms, "lineups": lineups}


@feature.export("clan_approaches")
async def export_approaches(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    select = "SELECT * FROM clan_approaches WHERE $1 IN (player_id, by_id) ORDER BY number"
    for row in await service.db.fetch(select, player_id):
        yield views.approach(row["clan_id"], Approach(row["player_id"], row["by_id"], row["at_ms"]))


@feature.eraser()
async def erase(tx: Transaction[Settings], player_id: str) -> None:
    """`clan_acts` stays for its day, or deleting the account would be a way round the limits."""
    await changes.lock(tx)
    rows = await tx.fetch(
        """SELECT clan_id FROM clan_members WHERE player_id = $1
           UNION SELECT clan_id FROM clan_approaches WHERE player_id = $1""",
        player_id,
    )
    for clan in await store.find(tx, [row["clan_id"] for row in rows]):
        await changes.commit(tx, clan, without_deleted(clan, player_id, tx.at.now_ms), player_id)
