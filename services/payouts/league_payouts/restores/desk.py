"""What admins see after a restore."""

from league_contracts import restores_pb2 as pb
from league_contracts import rpc
from league_payouts import views
from league_payouts.real_time import as_rule_ms
from league_payouts.restores import store as restores
from league_payouts.restores.evidence import OTHER_WALLET, FoundPayment
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import MAX_SIZE, Page
from league_runtime.service import Service

WALLETS = """SELECT pot_id, coalesce(lists.name, '') AS name, began_real_ms, histories.problem,
                    wallets.id = restored_pots.wallet_id AS is_original
             FROM wallets JOIN restored_pots USING (pot_id) JOIN histories ON histories.wallet_id = wallets.id
             LEFT JOIN lists ON lists.id = pot_id WHERE in_use ORDER BY histories.problem = '', name, pot_id LIMIT $1"""
HELD = f"""SELECT * FROM payouts WHERE {restores.HELD} AND (list_id, place, id) > ($1, $2::bigint, $3)
           ORDER BY list_id, place, id LIMIT $4"""
FOUND = """SELECT * FROM (
               SELECT found_payments.*, coalesce(lists.name, '') AS name, payouts.player_id,
                      (dismissed OR payouts.id IS NOT NULL OR state = 'failed')::int AS done
               FROM found_payments LEFT JOIN attempts USING (payment_hash) LEFT JOIN payouts ON payouts.id = payout_id
               LEFT JOIN lists ON lists.id = found_payments.pot_id) AS found
           WHERE (done, created_at_s, id) > ($1::bigint, $2, $3) ORDER BY done, created_at_s, id LIMIT $4"""

feature = Feature[Settings]()


@feature.handle(rpc.GetRestore)
async def get_restore(service: Service[Settings], _: Caller, request: object) -> pb.Restore:
    clock = service.clock
    async with service.db.snapshot() as db:
        if not (restore := await restores.latest(db)):
            return pb.Restore(status="none")
        held = await db.fetchval(f"SELECT count(*) FROM payouts WHERE {restores.HELD}")
        unexplained = await db.fetchval(
            f"SELECT count(*) FROM found_payments WHERE state <> 'failed' AND NOT dismissed AND {restores.UNMATCHED}"
        )
        wallets = await db.fetch(WALLETS, MAX_SIZE)
    resumed_real_ms = restore.resumed_real_ms
    return pb.Restore(
        status="paused" if not resumed_real_ms else "reconciling" if held or unexplained else "reconciled",
        backup_ms=as_rule_ms(restore.backup_at_s, clock),
        restored_ms=as_rule_ms(restore.restored_at_s, clock),
        resumed_ms=resumed_real_ms and resumed_real_ms + clock.offset_ms,
        resumed_by=restore.resumed_by,
        held_payouts=held,
        unexplained_payments=unexplained,
        wallets=[
            pb.WalletHistory(
                pot_id=row["pot_id"],
                name=row["name"],
                read_ms=row["began_real_ms"] + clock.offset_ms,
                problem=row["problem"] or ("" if row["is_original"] else OTHER_WALLET),
            )
            for row in wallets
        ],
    )


@feature.handle(rpc.ListHeldPayouts)
async def list_held(
    service: Service[Settings], admin: Caller, request: pb.ListHeldPayoutsRequest
) -> pb.ListHeldPayoutsResponse:
    page = Page.of(request, "", 0, "")
    async with service.db.snapshot() as db:
        found = await db.fetch(HELD, *page.after, page.limit)
        rows, token = page.cut(found, lambda row: (row["list_id"], row["place"], row["id"]))
        items = await views.payout_views(service, db, rows, admin)
    return pb.ListHeldPayoutsResponse(items=items, next_page_token=token)


@feature.handle(rpc.ListFoundPayments)
async def list_found(
    service: Service[Settings], _: Caller, request: pb.ListFoundPaymentsRequest
) -> pb.ListFoundPaymentsResponse:
    page = Page.of(request, -1, 0, "")
    found = await service.db.fetch(FOUND, *page.after, page.limit)
    rows, token = page.cut(found, lambda row: (row["done"], row["created_at_s"], row["id"]))
    items = []
    for row in rows:
        payment = FoundPayment(**{name: row[name] for name in FoundPayment.__slots__})
        items.append(views.found_view(service, payment, row["name"], row["player_id"]))
    return pb.ListFoundPaymentsResponse(items=items, next_page_token=token)
