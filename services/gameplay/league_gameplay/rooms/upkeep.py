"""What happens to a room without its players: deadlines, rating's admission, and news of their clans and accounts."""

from collections.abc import Sequence
from contextlib import suppress

from league_contracts import rpc
from league_contracts.accounts_pb2 import PlayerChanged
from league_contracts.clans_pb2 import ClanLeadersChanged, ListLineupsRequest
from league_contracts.seasons_pb2 import FixtureOutlook, ForeseeFixtureRequest
from league_gameplay.matches.admission import admission_request
from league_gameplay.rooms import store
from league_gameplay.rooms.machine.commands import Forget, Muster, Settle, Tick
from league_gameplay.rooms.machine.decide import ADMISSION_ERRAND, DEADLINE_TIMER
from league_gameplay.rooms.machine.room import Room, WhyCasual
from league_gameplay.rooms.messages import record_of
from league_gameplay.settings import Settings
from league_runtime import idempotency
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, Unavailable, answer_or_refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.timer(DEADLINE_TIMER)
async def on_deadline(tx: Transaction[Settings], room_id: str) -> None:
    await store.run(tx, room_id, Tick())


@feature.errand(ADMISSION_ERRAND)
async def retry_admission(service: Service[Settings], room_id: str) -> None:
    await settled(service, await store.load(service.db, room_id))


async def settled(service: Service[Settings], room: Room) -> Room:
    """Has rating admit a room that is waiting for it. A series that it refuses is played casual."""
    if not room.settling:
        return room
    why, request = None, await admission_request(service, record_of(room))
    admission = await answer_or_refusal(service.peers.call(rpc.AdmitMatch, request))
    if isinstance(admission, Refusal):
        # Another attempt may be admitted as rated meanwhile. Rating keeps the first admission, so its answer decides.
        request.kind = "casual"
        if (await service.peers.call(rpc.AdmitMatch, request)).kind != "rated":
            # Not the refusal's words: they name the player, and the room is public and outlasts an account.
            why = WhyCasual(admission.rule, "One of the players could not play rated when it began.")
    elif admission.kind != "rated":
        cause = (await foresee(service, room, (), "")).casual
        why = WhyCasual(cause.rule or None, cause.detail or "It could not be rated when it began.")
    async with service.transaction() as tx:
        return await store.run(tx, room.id, Settle(why))


async def foresee(service: Service[Settings], room: Room, player_ids: Sequence[str], asker_id: str) -> FixtureOutlook:
    question = ForeseeFixtureRequest(
        game=room.game,
        mode=room.mode,
        holder_ids=[party.lineup_id or party.roster[0] for party in room.parties],
        player_ids=player_ids,
        asker_id=asker_id,
        start_ms=room.begun_ms or room.start_ms or 0,
    )
    return await service.peers.call(rpc.ForeseeFixture, question)


async def mustered(service: Service[Settings], room: Room) -> Room:
    """With its lineups and captains as they are now. In a tournament, or while accounts is down, they stay."""
    sides = {party.lineup_id: side for side, party in enumerate(room.parties) if party.lineup_id}
    if not sides or room.terms.tournament:
        return room
    with suppress(Unavailable):
        for lineup in (await service.peers.call(rpc.ListLineups, ListLineupsRequest(ids=sides))).items:
            news = Muster(sides[lineup.id], tuple(lineup.player_ids), tuple(lineup.captain_ids))
            if (news.lineup, news.captains) != (room.parties[news.side].lineup, room.parties[news.side].captains):
                async with service.transaction() as tx:
                    room = await store.run(tx, room.id, news)
    return room


@feature.consume(ClanLeadersChanged)
async def on_leaders_changed(tx: Transaction[Settings], event: ClanLeadersChanged) -> None:
    """So that a new captain hears of the clan's open rooms before looking at them."""
    select = "SELECT id FROM rooms WHERE clan_ids @> ARRAY[$1] AND ended_ms IS NULL ORDER BY id"
    for row in await tx.fetch(select, event.clan_id):
        room = await store.load(tx, row["id"], lock=True)
        if room.terms.tournament:
            continue
        side = [party.clan_id for party in room.parties].index(event.clan_id)
        await store.run(tx, room.id, Muster(side, room.parties[side].lineup, tuple(event.leader_ids)))


@feature.consume_batch(PlayerChanged)
async def on_players_changed(tx: Transaction[Settings], events: Sequence[PlayerChanged]) -> None:
    for player_id in (event.player_id for event in events if event.deleted):
        for row in await tx.fetch("SELECT id FROM rooms WHERE author_ids @> ARRAY[$1] ORDER BY id", player_id):
            await store.run(tx, row["id"], Forget(player_id))
        await tx.execute("DELETE FROM evidence WHERE player_id = $1", player_id)
        await idempotency.forget_player(tx, player_id)
