"""Stored codes and links."""

from collections.abc import AsyncIterator, Collection, Mapping

from league_contracts import rpc
from league_contracts import tmnf_pb2 as pb
from league_contracts.accounts_pb2 import PlayerChanged
from league_contracts.common_pb2 import Done
from league_contracts.score_weeks import Week
from league_contracts.trust_pb2 import ListSavedLoginsRequest, SavedLogin, SavedLoginDropped
from league_replay_verifier.settings import Settings
from league_replay_verifier.tmnf import schedule
from league_replay_verifier.tmnf.link import Code, issue, redeem
from league_replay_verifier.tmnf.rules import GAME, LINK
from league_replay_verifier.tmnf.text import typed_code
from league_runtime.accounts import require_offered
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.instant import Instant
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


async def saved_logins(service: Service[Settings], player_ids: Collection[str]) -> dict[str, SavedLogin]:
    if not player_ids:
        return {}
    answer = await service.peers.call(rpc.ListSavedLogins, ListSavedLoginsRequest(player_ids=player_ids))
    return {each.player_id: each for each in answer.items}


@feature.handle(rpc.GetTmnfLink)
async def get_link(service: Service[Settings], caller: Caller, request: pb.GetTmnfLinkRequest) -> pb.TmnfLink:
    async with service.db.snapshot() as db:
        return await _link_of(db, caller.player_id, service.clock.instant(), service.settings)


@feature.handle(rpc.IssueLinkCode)
async def issue_code(service: Service[Settings], caller: Caller, request: pb.IssueLinkCodeRequest) -> pb.TmnfLink:
    await require_offered(service, GAME)
    player_id = caller.player_id
    saved = (await saved_logins(service, [player_id])).get(player_id, SavedLogin())
    async with service.transaction() as tx:
        await schedule.lock(tx)
        # The news that an earlier login was dropped may still be on its way.
        await _end(tx, player_id, saved_by_ms=saved.saved_ms - 1)
        linked = (await _link_of(tx, player_id, tx.at, tx.settings)).HasField("linked_ms")
        code = issue(player_id, saved.login, saved.saved_ms, linked, tx.at.play_ms, tx.settings)
        await tx.execute("DELETE FROM tmnf_codes WHERE player_id = $1", player_id)
        await tx.execute(
            "INSERT INTO tmnf_codes VALUES ($1, $2, $3, $4, $5)",
            *(player_id, code.login, code.saved_ms, code.code, code.expires_play_ms),
        )
        return await _link_of(tx, player_id, tx.at, tx.settings)


async def hear(tx: Transaction[Settings], line: pb.PostedLine, saved: Mapping[str, SavedLogin]) -> pb.Reply:
    """Under the lock. `saved` is what accounts says now of the players who have a code or a link for the login."""
    if (typed := typed_code(line.text)) is None:
        return pb.Reply()
    login = line.login.lower()
    codes = [Code(**row) for row in await tx.fetch("SELECT * FROM tmnf_codes WHERE login = $1", login)]
    codes = [each for each in codes if (now := saved.get(each.player_id)) and now.saved_ms == each.saved_ms]
    holder = await tx.fetchval("SELECT player_id FROM tmnf_links WHERE login = $1 AND until_ms IS NULL", login)
    counted = await tx.fetch(
        """SELECT player_id FROM tmnf_links AS link WHERE login = $1 AND EXISTS (
               SELECT FROM tmnf_finishes WHERE player_id = link.player_id AND rule IS NULL
                   AND finished_ms >= greatest(from_ms, $2) AND finished_ms < until_ms)""",
        *(login, Week.at(tx.at.now_ms).starts_ms),
    )
    counted_for, names = [row["player_id"] for row in counted], {key: each.name for key, each in saved.items()}
    outcome = redeem(login, typed, codes, holder, counted_for, names, tx.at.play_ms, tx.settings)
    for code in outcome.missed:
        update = "UPDATE tmnf_codes SET wrong_guesses = $2 WHERE player_id = $1"
        await tx.execute(update, code.player_id, code.wrong_guesses)
        tx.hint(f"me:{code.player_id}", "tmnf")
    if used := outcome.used:
        await _end(tx, used.player_id)
        insert = "INSERT INTO tmnf_links VALUES ($1, $2, $3, $4)"
        await tx.execute(insert, used.player_id, login, used.saved_ms, tx.at.now_ms)
    return pb.Reply(accepted=bool(outcome.used), text=outcome.text)


@feature.command(rpc.UnlinkMyLogin)
async def unlink_own(tx: Transaction[Settings], caller: Caller, request: pb.UnlinkMyLoginRequest) -> pb.TmnfLink:
    await schedule.lock(tx)
    await _end(tx, caller.player_id)
    return pb.TmnfLink()


@feature.command(rpc.UnlinkLogin)
async def unlink(tx: Transaction[Settings], _: Caller, request: pb.UnlinkLoginRequest) -> Done:
    await schedule.lock(tx)
    if not (await _link_of(tx, request.id, tx.at, tx.settings)).HasField("linked_ms"):
        raise LINK.refuse("This player has no linked login.", status=404)
    await _end(tx, request.id)
    return Done()


@feature.consume(SavedLoginDropped)
async def on_login_dropped(tx: Transaction[Settings], event: SavedLoginDropped) -> None:
    await schedule.lock(tx)
    await _end(tx, event.player_id, saved_by_ms=event.saved_ms)


@feature.consume(PlayerChanged)
async def on_player_changed(tx: Transaction[Settings], event: PlayerChanged) -> None:
    if event.deleted:
        await schedule.lock(tx)
        # A key may have come back as a new account before this news arrives.
        for table in ("tmnf_codes", "tmnf_links"):
            delete = f"DELETE FROM {table} WHERE player_id = $1 AND saved_ms <= $2"
            await tx.execute(delete, event.player_id, event.at_ms)
        update = "UPDATE tmnf_finishes SET player_id = NULL WHERE player_id = $1 AND finished_ms <= $2"
        await tx.execute(update, event.player_id, event.at_ms)


@feature.export("tmnf_links")
async def export_links(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    select = "SELECT login, from_ms, until_ms FROM tmnf_links WHERE player_id = $1 ORDER BY from_ms"
    for row in await service.db.fetch(select, player_id):
        yield dict(row)


async def _end(tx: Transaction[Settings], player_id: str, saved_by_ms: int = 2**62) -> None:
    """Ends the player's link and code, if they are for a login that was saved by then."""
    await tx.execute("DELETE FROM tmnf_codes WHERE player_id = $1 AND saved_ms <= $2", player_id, saved_by_ms)
    await tx.execute(
        "UPDATE tmnf_links SET until_ms = $3 WHERE player_id = $1 AND saved_ms <= $2 AND until_ms IS NULL",
        *(player_id, saved_by_ms, tx.at.now_ms),
    )
    tx.hint(f"me:{player_id}", "tmnf")


async def _link_of(db: Queries, player_id: str, at: Instant, settings: Settings) -> pb.TmnfLink:
    select = "SELECT from_ms FROM tmnf_links WHERE player_id = $1 AND until_ms IS NULL"
    link = pb.TmnfLink(linked_ms=await db.fetchval(select, player_id))
    row = await db.fetchrow("SELECT * FROM tmnf_codes WHERE player_id = $1", player_id)
    if row and (code := Code(**row)).is_open(at.play_ms, settings):
        link.code, link.code_expires_ms = code.code, at.rule_time_of(code.expires_play_ms)
    return link
