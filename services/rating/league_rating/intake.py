"""What enters the record from the settings and from other services."""

from collections.abc import Sequence

from msgspec import convert

from league_contracts.accounts_pb2 import OfferChanged, PlayerChanged
from league_contracts.fair_play_pb2 import LinksChanged
from league_contracts.gameplay_pb2 import MatchResult, RulingMade
from league_contracts.team_matches_pb2 import TeamMatchResult
from league_rating.record import translating
from league_rating.record.facts import AccountLink, NewAccount, OwnRuling, RaceSwitch
from league_rating.settings import Settings
from league_rating.storage.writer import Writer
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.on_start
async def record_settings(service: Service[Settings]) -> None:
    async with service.transaction() as tx:
        writer = await Writer.of(tx)
        await writer.append_now(tx.settings.elo_settings())
        await writer.append_now(tx.settings.season_settings())
        await writer.append_now(tx.settings.score_settings())


@feature.consume_batch(MatchResult)
async def record_results(tx: Transaction[Settings], events: Sequence[MatchResult]) -> None:
    # Partitions arrive one after another, so a backlog is put back in the order in which its games ended.
    results = [(translating.result(event), event.at_ms) for event in sorted(events, key=lambda event: event.at_ms)]
    await (await Writer.of(tx)).append(results)


@feature.consume(TeamMatchResult)
async def record_team_result(tx: Transaction[Settings], event: TeamMatchResult) -> None:
    if event.status != "cancelled":
        await (await Writer.of(tx)).append([(translating.team_result(event), event.at_ms)])


@feature.consume(RulingMade)
async def record_own_ruling(tx: Transaction[Settings], event: RulingMade) -> None:
    if event.own:
        fact = convert({"match_id": event.match_id, "admin_id": event.admin_id}, OwnRuling)
        await (await Writer.of(tx)).append([(fact, event.at_ms)])


@feature.consume_batch(PlayerChanged)
async def record_accounts(tx: Transaction[Settings], events: Sequence[PlayerChanged]) -> None:
    new = [(convert({"player_id": e.player_id}, NewAccount), e.joined_ms) for e in events if e.version == 1]
    if new:
        await (await Writer.of(tx)).append(new)


@feature.consume(LinksChanged)
async def record_links(tx: Transaction[Settings], event: LinksChanged) -> None:
    shared = {"main_id": event.main_id, "linked": event.linked, "own_admin_id": event.own_admin_id or None}
    links = [(convert({"player_id": each, **shared}, AccountLink), event.at_ms) for each in event.player_ids]
    await (await Writer.of(tx)).append(links)


@feature.consume(OfferChanged)
async def record_offer(tx: Transaction[Settings], event: OfferChanged) -> None:
    await (await Writer.of(tx)).append([(RaceSwitch(on=not event.banner_race_hidden), event.at_ms)])
