"""Flags, and the restrictions that may follow from them."""

import orjson

from league_contracts import race_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_contracts.self_dealing import NO_SELF_DEALING_ID
from league_rating import rules
from league_rating.asking import player_asked
from league_rating.record.facts import Restriction
from league_rating.settings import Settings
from league_rating.storage import tables
from league_rating.storage.writer import Writer
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction

OPEN_FLAGS = """
    SELECT player_id, losses.flagged_ms, flagged_for FROM losses LEFT JOIN cleared_flags AS cleared USING (player_id)
    WHERE losses.flagged_ms > coalesce(cleared.flagged_ms, 0) AND (losses.flagged_ms, player_id) > ($1, $2)
        AND player_id NOT IN (SELECT player_id FROM restrictions)
    ORDER BY losses.flagged_ms, player_id LIMIT $3"""

feature = Feature[Settings]()


@feature.handle(rpc.ListRaceFlags)
async def list_flags(
    service: Service[Settings], _: Caller, request: pb.ListRaceFlagsRequest
) -> pb.ListRaceFlagsResponse:
    page = Page.of(request, 0, "")
    rows = await service.db.fetch(OPEN_FLAGS, *page.after, page.limit)
    shown, token = page.cut(rows, lambda row: (row["flagged_ms"], row["player_id"]))
    items = [pb.RaceFlag(player_id=player, flagged_ms=ms, match_ids=orjson.loads(ids)) for player, ms, ids in shown]
    return pb.ListRaceFlagsResponse(items=items, next_page_token=token)


@feature.command(rpc.DismissRaceFlags)
async def dismiss_flags(tx: Transaction[Settings], admin: Caller, request: pb.DismissRaceFlagsRequest) -> Done:
    _require_not_own(admin, request.id)
    await _clear_flags(tx, player_asked(request.id))
    return Done()


@feature.handle(rpc.ListRestrictions)
async def list_restrictions(
    service: Service[Settings], _: Caller, request: pb.ListRestrictionsRequest
) -> pb.ListRestrictionsResponse:
    page = Page.of(request, HIGHEST_KEY, "")
    rows = await service.db.fetch(
        "SELECT * FROM restrictions WHERE (at_ms, player_id) < ($1, $2) ORDER BY at_ms DESC, player_id DESC LIMIT $3",
        *(*page.after, page.limit),
    )
    shown, token = page.cut(rows, lambda row: (row["at_ms"], row["player_id"]))
    return pb.ListRestrictionsResponse(items=[pb.Restriction(**row) for row in shown], next_page_token=token)


@feature.command(rpc.RestrictPlayer)
async def restrict(tx: Transaction[Settings], _: Caller, request: pb.RestrictPlayerRequest) -> Done:
    if not (reason := request.reason.strip()):
        raise rules.RESTRICTED.refuse("`reason` is missing. The player will see it.", status=422)
    if not await tables.CAREERS.get(tx, player_asked(request.id)):
        raise Refusal(404, "No player has this id.")
    await (await Writer.of(tx)).append_now(Restriction(request.id, restricted=True))
    await tx.execute(
        "INSERT INTO restrictions VALUES ($1, $2, $3) ON CONFLICT (player_id) DO UPDATE SET reason = $2",
        *(request.id, reason, tx.at.now_ms),
    )
    await _clear_flags(tx, request.id)
    return Done()


@feature.command(rpc.LiftRestriction)
async def lift(tx: Transaction[Settings], admin: Caller, request: pb.LiftRestrictionRequest) -> Done:
    _require_not_own(admin, request.id)
    await (await Writer.of(tx)).append_now(Restriction(player_asked(request.id), restricted=False))
    await tx.execute("DELETE FROM restrictions WHERE player_id = $1", request.id)
    return Done()


def _require_not_own(admin: Caller, player_id: str) -> None:
    if not admin.may_rule({player_id}):
        raise Refusal(403, "This account is your own. Leave it to another admin.", rule=NO_SELF_DEALING_ID)


async def _clear_flags(tx: Transaction[Settings], player_id: str) -> None:
    await tx.execute(
        """INSERT INTO cleared_flags SELECT player_id, flagged_ms FROM losses
           WHERE player_id = $1 AND flagged_ms IS NOT NULL
           ON CONFLICT (player_id) DO UPDATE SET flagged_ms = excluded.flagged_ms""",
        player_id,
    )
    tx.hint("season", "race")
