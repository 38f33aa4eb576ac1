"""Invitation links that make their opener a member."""

from league_accounts import store, views
from league_accounts.settings import Settings
from league_accounts.trust.members import admit
from league_accounts.trust.rules import SOURCES
from league_contracts import rpc
from league_contracts import trust_pb2 as pb
from league_contracts.accounts_pb2 import Account
from league_runtime.caller import Caller
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.plain_text import tidy
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.tokens import hashed, new_token
from league_runtime.transaction import Transaction
from league_runtime.units import DAY_MS

MAX_USES = 10_000
DEFAULT_DAYS, MAX_DAYS = 7, 365
FIELDS = ("id", "label", "max_uses", "used_by", "created_by", "created_ms", "expires_ms")
ENDINGS = {"revoked": "has been withdrawn", "used_up": "has been used up", "expired": "has expired"}

feature = Feature[Settings]()


@feature.command(rpc.CreateMemberLink)
async def create(tx: Transaction[Settings], caller: Caller, request: pb.CreateMemberLinkRequest) -> pb.MemberLink:
    max_uses = request.max_uses if request.HasField("max_uses") else 1
    days = request.days if request.HasField("days") else DEFAULT_DAYS
    if not 1 <= max_uses <= MAX_USES:
        raise SOURCES.refuse(f"A link is for 1 to {MAX_USES:,} people (`max_uses`).", status=400)
    if not 1 <= days <= MAX_DAYS:
        raise SOURCES.refuse(f"A link lasts 1 to {MAX_DAYS} days (`days`).", status=400)
    secret, now_ms = new_token(), tx.at.now_ms
    (row,) = await tx.fetch(
        """INSERT INTO member_links (id, secret_hash, label, created_by, created_ms, expires_ms, max_uses)
           VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *""",
        *(new_id(), hashed(secret), tidy(request.label), caller.player_id),
        *(now_ms, now_ms + days * DAY_MS, max_uses),
    )
    return _link(row, now_ms, secret)


@feature.handle(rpc.ListMemberLinks)
async def list_links(
    service: Service[Settings], _: Caller, request: pb.ListMemberLinksRequest
) -> pb.ListMemberLinksResponse:
    page, now_ms = Page.of(request, HIGHEST_KEY), service.clock.now_ms()
    select = "SELECT * FROM member_links WHERE number < $1 ORDER BY number DESC LIMIT $2"
    rows, token = page.cut(await service.db.fetch(select, *page.after, page.limit), lambda row: [row["number"]])
    return pb.ListMemberLinksResponse(items=[_link(row, now_ms) for row in rows], next_page_token=token)


@feature.command(rpc.RevokeMemberLink)
async def revoke(tx: Transaction[Settings], _: Caller, request: pb.RevokeMemberLinkRequest) -> pb.MemberLink:
    row = await tx.fetchrow("UPDATE member_links SET revoked = true WHERE id = $1 RETURNING *", request.id)
    if row is None:
        raise Refusal(404, "No invitation link has this id.")
    return _link(row, tx.at.now_ms)


@feature.command(rpc.ClaimMemberLink)
async def claim(tx: Transaction[Settings], caller: Caller, request: pb.ClaimMemberLinkRequest) -> Account:
    account = await store.load_own(tx, caller, lock=True)
    link = await tx.fetchrow("SELECT * FROM member_links WHERE secret_hash = $1 FOR UPDATE", hashed(request.secret))
    if link is None:
        raise SOURCES.refuse("This invitation link is incomplete, or is not this league's. Copy all of it.", status=404)
    if not account.member:
        if ending := ENDINGS.get(_status(link, tx.at.now_ms)):
            raise SOURCES.refuse(f"This invitation link {ending}. Ask an admin for a new one.", status=410)
        # Or whoever an admin has removed could walk back in.
        if account.id in link["used_by"]:
            raise SOURCES.refuse("You have used this invitation link before. Ask an admin to make you a member.")
        await tx.execute("UPDATE member_links SET used_by = used_by || $2::text WHERE id = $1", link["id"], account.id)
        await admit(tx, [account.id])
    return views.private(await store.load(tx, account.id), tx.at.now_ms, online=True)


def _status(link: Row, now_ms: int) -> str:
    if link["revoked"]:
        return "revoked"
    if len(link["used_by"]) >= link["max_uses"]:
        return "used_up"
    return "expired" if now_ms >= link["expires_ms"] else "open"


def _link(row: Row, now_ms: int, secret: str = "") -> pb.MemberLink:
    return pb.MemberLink(**{field: row[field] for field in FIELDS}, status=_status(row, now_ms), secret=secret)
