"""Which games the league has hidden."""

from league_contracts import rpc
from league_contracts.accounts_pb2 import GetLeagueRequest, OfferChanged
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments.settings import Settings
from league_tournaments.signup import hooks

COPY_ERRAND = "copy-offer"

feature = Feature[Settings]()


async def hidden_games(db: Queries) -> list[str]:
    return [row["game"] for row in await db.fetch("SELECT game FROM hidden_games")]


@feature.on_start
async def copy_at_start(service: Service[Settings]) -> None:
    """The last change may be older than anything that Kafka still holds."""
    await service.db.execute(
        "INSERT INTO timers (kind, key, due_ms, pausable) VALUES ($1, '', 0, false) ON CONFLICT DO NOTHING", COPY_ERRAND
    )


@feature.consume(OfferChanged)
async def copy_after_change(tx: Transaction[Settings], _: OfferChanged) -> None:
    tx.set_timer(Timer(COPY_ERRAND, "", tx.at.now_ms))


@feature.errand(COPY_ERRAND)
async def copy(service: Service[Settings], _: str) -> None:
    offer = (await service.peers.call(rpc.GetLeague, GetLeagueRequest())).offer
    async with service.transaction() as tx:
        await tx.execute("LOCK TABLE hidden_games IN EXCLUSIVE MODE")
        await tx.execute("DELETE FROM hidden_games")
        await tx.execute("INSERT INTO hidden_games SELECT DISTINCT unnest($1::text[])", list(offer.hidden_games))
        for hook in hooks.AFTER_OFFER:
            await hook(tx, offer)
        tx.hint("tournaments", "list")
