"""Keeps entries true to what becomes of their players and clans."""

from collections.abc import AsyncIterator
from dataclasses import replace

from league_contracts.accounts_pb2 import PlayerChanged
from league_contracts.clans_pb2 import ClanLeadersChanged
from league_runtime.feature import Feature
from league_runtime.transaction import Transaction
from league_tournaments import catalogue, store
from league_tournaments.settings import Settings
from league_tournaments.signup import entries, notices
from league_tournaments.tournament import Entrant, Status, Tournament

OPEN: tuple[Status, ...] = ("draft", "sign-up")

feature = Feature[Settings]()


@feature.consume(PlayerChanged)
async def drop_player(tx: Transaction[Settings], event: PlayerChanged) -> None:
    """A suspension that ends before the start costs nobody their entry."""
    if not event.deleted and event.suspended_from != "everything":
        return
    async for tournament, entrant in _locked_entries(
        tx, OPEN, "player_ids @> ARRAY[$1] OR captain_id = $1", event.player_id
    ):
        if not event.deleted and 0 < event.suspended_until_ms <= tournament.starts_ms:
            continue
        roster = tuple(each for each in entrant.player_ids if each != event.player_id)
        if len(roster) < catalogue.players_a_side(tournament.terms.game, tournament.terms.mode):
            await _drop(tx, tournament, entrant)
        else:
            captain_id = roster[0] if entrant.captain_id == event.player_id else entrant.captain_id
            await store.save_entrants(tx, tournament.id, [replace(entrant, player_ids=roster, captain_id=captain_id)])
    if event.deleted:
        await _withdraw_deleted(tx, event.player_id)


async def _withdraw_deleted(tx: Transaction[Settings], player_id: str) -> None:
    """Nobody need wait for them to appear. A team may go on with a substitute, which is for its captain to say."""
    alone = "captain_id = $1 AND cardinality(player_ids) = 1 AND status = 'entered'"
    async for tournament, entrant in _locked_entries(tx, ("drawing", "running"), alone, player_id):
        await entries.withdraw(tx, tournament, entrant)


@feature.consume(ClanLeadersChanged)
async def follow_clan(tx: Transaction[Settings], event: ClanLeadersChanged) -> None:
    """Whoever no longer leads a clan no longer acts for its lineup."""
    async for tournament, entrant in _locked_entries(tx, OPEN, "clan_id = $1", event.clan_id):
        if entrant.captain_id in event.leader_ids and not event.disbanded:
            continue
        others = [each for each in await store.entrants(tx, tournament.id) if each.id != entrant.id]
        free = [each for each in event.leader_ids if not any(each in other.people for other in others)]
        if free and not event.disbanded:
            await store.save_entrants(tx, tournament.id, [replace(entrant, captain_id=free[0])])
        else:
            await _drop(tx, tournament, entrant)


async def _locked_entries(
    tx: Transaction[Settings], statuses: tuple[Status, ...], condition: str, value: str
) -> AsyncIterator[tuple[Tournament, Entrant]]:
    for row in await tx.fetch(
        f"""SELECT * FROM tournaments WHERE status = ANY($2)
            AND id IN (SELECT tournament_id FROM entries WHERE {condition}) ORDER BY id FOR UPDATE""",
        *(value, statuses),
    ):
        for entry in await tx.fetch(
            f"SELECT * FROM entries WHERE ({condition}) AND tournament_id = $2", value, row["id"]
        ):
            yield store.tournament_of(row), store.entrant_of(entry)


async def _drop(tx: Transaction[Settings], tournament: Tournament, entrant: Entrant) -> None:
    notices.tell(tx, tournament, [entrant], "removed")
    await entries.remove(tx, tournament, entrant)
