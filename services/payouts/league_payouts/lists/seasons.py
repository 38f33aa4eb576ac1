"""Gives each season a list once its review is closed."""

from league_contracts import rpc, seasons_pb2
from league_payouts import chores, ledger
from league_payouts.settings import Settings
from league_runtime.feature import Feature
from league_runtime.paging import all_pages
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.consume(seasons_pb2.SeasonChanged)
async def note_season(tx: Transaction[Settings], event: seasons_pb2.SeasonChanged) -> None:
    if event.status == "closed":
        await ledger.lock(tx)
        await chores.FIND_SEASONS.start(tx, "")


@feature.on_start
async def look_for_seasons(service: Service[Settings]) -> None:
    """Kafka may no longer hold the news of a season that closed before this service first ran."""
    async with ledger.locked(service) as tx:
        await chores.FIND_SEASONS.start(tx, "")


async def find_seasons(service: Service[Settings], _: str) -> None:
    closed = [season for season in await all_seasons(service) if season.status == "closed"]
    async with ledger.locked(service) as tx:
        insert = "INSERT INTO lists (id, season, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING id"
        for season in closed:
            if list_id := await tx.fetchval(insert, f"season-{season.number}", season.number, season.name):
                await chores.FOLLOW_LIST.start(tx, list_id)


async def all_seasons(service: Service[Settings]) -> list[seasons_pb2.Season]:
    pages = all_pages(lambda asked: service.peers.call(rpc.ListSeasons, asked), seasons_pb2.ListSeasonsRequest())
    return [season async for page in pages for season in page.items]
